// Plays a teacher's recording on any code, and reads the facts of a check off it.

import type { Fact, Play } from "../../project/facts/check.ts";
import { missOf, stepsNeeded } from "../../project/facts/judge.ts";
import { failureOf, successOf } from "../../project/facts/sentences.ts";
import type { Localized } from "../../project/language.ts";
import type { Fault } from "../../protocol/fault.ts";
import type { Observed, ObserveJob, OwnCheckJob } from "../../protocol/own-check.ts";
import { newRecording, STEPS_PER_SECOND, type Input } from "../../protocol/recording.ts";
import { startHeadless } from "../headless/game/headless-run.ts";
import type { Host } from "../headless/host.ts";
import { steerLuck } from "./luck.ts";
import { createObserver, type Observer } from "./observer.ts";

const WATCHED_SECONDS = 8;

type Following = Omit<ObserveJob, "kind">;

export type OwnEnding =
  | { kind: "pass" | "fail"; message: Localized }
  | { kind: "crashed"; fault: Fault }
  | { kind: "never-started" };

/** Never rejects. */
async function follow(host: Host, job: Following): Promise<Observed & { fault?: Fault }> {
  const { play, variables } = job;
  const { viewer } = host;
  let observer: Observer | undefined;
  let luck: Play["luck"] = {};
  let fault: Fault | undefined;
  let steps = 0;
  const alive = (): void => host.progress(steps / STEPS_PER_SECOND);
  alive();
  viewer?.show(false);
  const recording = {
    ...newRecording(play.seed, play.epoch),
    ...{ data: play.data, facts: play.measured, inputs: play.inputs as Input[] },
  };
  // The words on screen are compared with the teacher's.
  const program = { ...job.program, language: play.language };
  const { run, crash } = startHeadless(host, program, recording, {
    alive,
    crash: (found) => void (fault ??= found),
    started(k) {
      observer = createObserver(k);
      luck = steerLuck(k, play.luck, () => steps);
    },
  });
  host.onUncaught(crash);
  const loaded = await run.load(() => fault !== undefined);
  while (loaded && fault === undefined && steps < play.steps) {
    const shown = viewer !== undefined && (await viewer.nextFrame(alive));
    viewer?.show(shown);
    await run.step(shown);
    alive();
    try {
      const values = variables.map((name, at): [string, unknown] => [name, run.variables[at]?.()]);
      observer?.look(steps, run.scenes.name, values);
    } catch (thrown) {
      crash(thrown);
    }
    steps = run.steps;
  }
  await host.flush();
  host.onUncaught(() => {});
  if (viewer && fault === undefined) {
    viewer.show(true);
    run.repaint();
  }
  const crashed = fault !== undefined || !loaded || observer === undefined;
  return { steps, series: observer?.series ?? {}, luck, crashed, fault };
}

export async function observe(host: Host, job: ObserveJob): Promise<Observed> {
  const { steps, series, luck, crashed } = await follow(host, job);
  return { steps, series, luck, crashed };
}

/** A viewer is shown the last seconds before the first fact that is not true. */
export async function runOwnCheck(host: Host, job: OwnCheckJob): Promise<OwnEnding> {
  const { play, facts } = job.check;
  const until = (steps: number): Following => ({ ...job, play: { ...play, steps } });
  const seen = await follow(
    { ...host, viewer: undefined },
    until(Math.min(play.steps, stepsNeeded(facts))),
  );
  const inOrder = [...facts].sort((one, other) => one.step - other.step);
  const missed: Fact | undefined = inOrder.find((fact) => missOf(seen, fact));
  if (host.viewer) {
    const end = seen.crashed ? seen.steps : Math.min(seen.steps, missed?.to ?? Infinity);
    host.viewer.skip(Math.max(0, end / STEPS_PER_SECOND - WATCHED_SECONDS));
    await follow(host, until(end));
  }
  if (seen.fault) return { kind: "crashed", fault: seen.fault };
  if (seen.crashed) return { kind: "never-started" };
  const miss = missed && missOf(seen, missed);
  if (missed && miss) return { kind: "fail", message: failureOf(missed, miss) };
  return { kind: "pass", message: successOf(facts) };
}
