// The page's record of one frame's run.

import { keyOf, type Build } from "../../protocol/build.ts";
import type { Progress } from "../../protocol/game.ts";
import {
  MAX_RECORDED_STEPS,
  STEPS_PER_FINGERPRINT,
  type Fingerprint,
  type Recording,
} from "../../protocol/recording.ts";

export const MAX_PICTURES = 600;
const RECENT_PICTURES = 130;
/** Characters. Several times what a hand can do in the longest recording: a frame is a stranger. */
const MAX_SIZE = 20_000_000;

export type SceneEntry = [step: number, name: string];

export interface Tape {
  recording: Recording;
  /** The step that the frame is at, and the last one that has been played. */
  step: number;
  length: number;
  /** How much has been recorded, as JSON. */
  size: number;
  scenes: SceneEntry[];
  /** Those beyond `step` are the earlier run's, which this one is compared with. */
  fingerprints: Fingerprint[];
  comparesVariables: boolean;
  /** The first step at which an edit made the past another. */
  changedFrom?: number;
  pictures: [step: number, image: Blob][];
}

export function newTape(recording: Recording): Tape {
  return {
    recording,
    step: 0,
    length: 0,
    size: 0,
    scenes: [],
    fingerprints: [],
    pictures: [],
    comparesVariables: true,
  };
}

/** For another frame, which plays it from the start. */
export function rewound(tape: Tape): Tape {
  const { recording, fingerprints, pictures } = tape;
  return {
    ...{ ...tape, step: 0, scenes: [], fingerprints: [...fingerprints], pictures: [...pictures] },
    recording: { ...recording, facts: { ...recording.facts }, inputs: [...recording.inputs] },
  };
}

export function withoutTunes(tape: Tape, constants: string[]): Tape {
  const inputs = tape.recording.inputs.filter(
    (input) => input[1] !== "tune" || !constants.includes(input[2]),
  );
  return { ...tape, recording: { ...tape.recording, inputs } };
}

/** For a frame with other code. A constant whose value the edit changed has that value throughout. */
export function forEdit(tape: Tape, before: Build, after: Build): Tape {
  const values = new Map(after.constants.map((constant) => [keyOf(constant), constant.value]));
  const changed = before.constants.filter(
    (constant) => !Object.is(values.get(keyOf(constant)), constant.value),
  );
  const names = ({ variables }: Build): string => variables.map(({ name }) => name).join();
  const comparesVariables = names(before) === names(after);
  return { ...withoutTunes(tape, changed.map(keyOf)), comparesVariables, changedFrom: undefined };
}

export function record(tape: Tape, { step, inputs, facts, scenes, fingerprints }: Progress): void {
  const { recording } = tape;
  if (inputs.length + facts.length + scenes.length > 0)
    tape.size += JSON.stringify([inputs, facts, scenes]).length;
  if (tape.size < MAX_SIZE) {
    recording.inputs.push(...inputs);
    tape.scenes.push(...scenes);
    for (const [name, value] of facts) recording.facts[name] = value;
  }
  const first = Math.floor(Math.min(tape.step, MAX_RECORDED_STEPS) / STEPS_PER_FINGERPRINT);
  for (const [offset, now] of fingerprints.entries()) {
    const was = tape.fingerprints[first + offset];
    const differs = was && (was[0] !== now[0] || (tape.comparesVariables && was[1] !== now[1]));
    if (differs) tape.changedFrom ??= (first + offset + 1) * STEPS_PER_FINGERPRINT;
    tape.fingerprints[first + offset] = now;
  }
  tape.step = step;
  tape.length = Math.max(tape.length, step);
}

/** The game is played on from `step`. Changes of constants at that very step have been applied. */
export function cutAt(tape: Tape, step: number): void {
  const { recording } = tape;
  recording.inputs = recording.inputs.filter(
    ([at, type]) => at < step || (at === step && type === "tune"),
  );
  tape.length = step;
  tape.fingerprints.splice(Math.floor(step / STEPS_PER_FINGERPRINT));
  tape.pictures = tape.pictures.filter(([at]) => at <= step);
  if ((tape.changedFrom ?? 0) > step) tape.changedFrom = undefined;
}

export function keepPicture(tape: Tape, step: number, image: Blob): void {
  const pictures = tape.pictures.filter(([at]) => at !== step);
  pictures.push([step, image]);
  pictures.sort(([one], [other]) => one - other);
  // The older one that is least missed goes. The last minute keeps all of its own.
  if (pictures.length > MAX_PICTURES) {
    const gaps = pictures
      .slice(2, -RECENT_PICTURES)
      .map(([at], index) => at - (pictures[index]?.[0] ?? 0));
    pictures.splice(gaps.indexOf(Math.min(...gaps)) + 1, 1);
  }
  tape.pictures = pictures;
}

export function pictureNear({ pictures }: Tape, step: number): Blob | undefined {
  const distance = ([at]: Tape["pictures"][number]): number => Math.abs(at - step);
  return pictures.length > 0
    ? pictures.reduce((best, next) => (distance(next) < distance(best) ? next : best))[1]
    : undefined;
}
