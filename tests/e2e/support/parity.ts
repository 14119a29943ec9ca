import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { Tape } from "../../../src/features/game/tape.ts";
import type { Program } from "../../../src/protocol/build.ts";
import { STEPS_PER_FINGERPRINT } from "../../../src/protocol/recording.ts";
import type { Trace } from "../../../src/protocol/simulation.ts";
import { runInThread } from "../../content/support/jobs.ts";

/** On the simulator's page: what a frame played is what another frame, a worker and Node replay. */
export async function expectSameEverywhere(page: Page, program: Program, tape: Tape) {
  const { recording, fingerprints } = tape;
  const until = fingerprints.length * STEPS_PER_FINGERPRINT;
  const job = { kind: "trace", program, recording, from: 0, until } as const;
  const inNode = (await runInThread(job)) as Trace;
  expect(inNode.crashed).toBe(false);
  expect(inNode.fingerprints.filter((_, at) => (at + 1) % STEPS_PER_FINGERPRINT === 0)).toEqual(
    fingerprints,
  );
  expect(new Set(fingerprints.map(String)).size).toBeGreaterThan(5);
  expect(await page.evaluate((job) => sim.follow(job), job)).toEqual(inNode);
  const replayed = await page.evaluate(async ({ program, recording, until }) => {
    const game = await sim.host(program, recording, Math.floor(until / 3));
    await game.seek(until);
    return game.tape.fingerprints;
  }, job);
  expect(replayed).toEqual(fingerprints);
}
