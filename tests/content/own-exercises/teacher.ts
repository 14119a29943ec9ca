// Does in Node what the teacher's steps do on the page.

import * as v from "valibot";
import { study } from "../../../src/features/own-exercises/facts/study.ts";
import type { OwnCheck, Play, PlayInput } from "../../../src/project/facts/check.ts";
import { programOf, type Build } from "../../../src/protocol/build.ts";
import { ObservedSchema, variablesOf } from "../../../src/protocol/own-check.ts";
import { VerdictSchema } from "../../../src/protocol/simulation.ts";
import { ownCheckJob } from "../../../src/sandbox/simulator/own-check.ts";
import { buildOf } from "../../support/compile.ts";
import { runInThread } from "../support/jobs.ts";

export function key(name: string, down: number, up = down + 4): PlayInput[] {
  const code = name === " " ? "Space" : name;
  return [
    [down, "keydown", name, code, ""],
    [up, "keyup", name, code, ""],
  ];
}

export function playOf(steps: number, ...inputs: PlayInput[][]): Play {
  const inOrder = inputs.flat().sort(([one], [other]) => one - other);
  const recorded = { seed: 7, epoch: 0, language: "en", steps } as const;
  return { ...recorded, inputs: inOrder, data: {}, measured: {}, luck: {} };
}

/** `source` with each text replaced by the one after it. */
export function edited(source: string, ...pairs: string[]): string {
  let text = source;
  for (let at = 0; at < pairs.length; at += 2) {
    if (!text.includes(pairs[at]!)) throw new Error(`There is no "${pairs[at]}" to replace.`);
    text = text.replace(pairs[at]!, () => pairs[at + 1]!);
  }
  return text;
}

export async function studyOf(start: string, solution: string, play: Play, task = "") {
  const builds: Record<string, Build> = {
    start: await buildOf(start),
    solution: await buildOf(solution),
  };
  async function observe(which: string, version: Play) {
    const build = builds[which]!;
    const job = { program: programOf(build, {}, "en"), variables: variablesOf(build) };
    return v.parse(ObservedSchema, await runInThread({ kind: "observe", ...job, play: version }));
  }
  return study(play, observe, task);
}

export async function verdictOn(source: string, check: OwnCheck) {
  const job = ownCheckJob(await buildOf(source), {}, { check });
  return v.parse(VerdictSchema, await runInThread(job));
}
