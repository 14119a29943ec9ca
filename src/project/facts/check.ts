// The check of a teacher's own exercise: a recorded play, and facts that must be true in it.
// It is data, and travels in links. docs/own-exercises.md explains it.

import type { Language } from "../language.ts";

export type Value = number | string | boolean;

/**
 * What a fact is about. `name` is a variable, a tag, some words or a number. A `property` belongs
 * to the objects with that tag, or to the one in that variable. `touch` has two tags.
 */
export interface Subject {
  kind: "scene" | "variable" | "count" | "property" | "words" | "number" | "screen" | "touch";
  name: string;
  detail: string;
}

/** Something that a person sees happen in the play, for the `nth` time, from 1. */
export interface Moment {
  kind: "start" | "press" | "release" | "click" | "scene" | "touch" | "gone" | "appears";
  name: string;
  detail: string;
  nth: number;
  step: number;
}

export interface Fact {
  subject: Subject;
  /** `stays` is `is`, where the start code changes the value and the solution does not. */
  test: "is" | "stays" | "above" | "below";
  value: Value;
  /** How far a number or a colour may be from `value`. */
  tolerance: number;
  /** The value just before, so that code which starts with the answer does not pass. */
  was?: Value;
  /** The solution brought in this variable, so a student's may have another name. */
  anyName?: boolean;
  moment: Moment;
  /** When it came true for the teacher. */
  step: number;
  /** It must be true for `hold` steps in a row, between the steps `from` and `to`. */
  from: number;
  to: number;
  hold: number;
}

/** `count` calls in one step, and the state of their generator before the first. */
export type Draws = [step: number, state: number, count: number];

/** An action of a recording, after its step. */
export type PlayInput = [step: number, type: string, ...details: Value[]];

export interface Play {
  seed: number;
  epoch: number;
  language: Language;
  steps: number;
  inputs: PlayInput[];
  /** What the game had kept with `setData`, and what was measured on the teacher's machine. */
  data: Record<string, string>;
  measured: Record<string, number>;
  /** The teacher's luck, by the call that drew it, such as `rand(-10,10)`. */
  luck: Record<string, Draws[]>;
}

export interface OwnCheck {
  play: Play;
  facts: Fact[];
}

/** Each change of one value, with the step after which it was seen. Null while there is none. */
export type Series = [step: number, value: Value | null][];

/** All that was seen in one run of a play. */
export interface Observation {
  steps: number;
  /** By `keyOf` their subjects. */
  series: Record<string, Series>;
}

/** The scene of a game that has not entered any. */
export const NO_SCENE = "";

export const MAX_PLAY_SECONDS = 60;
export const MAX_FACTS = 12;
export const MAX_DRAWS = 5000;
/** Of a name, or a text that is a value. */
export const MAX_NAME_LENGTH = 80;

export const subject = (kind: Subject["kind"], name = "", detail = ""): Subject => ({
  kind,
  name,
  detail,
});

export const keyOf = ({ kind, name, detail }: Subject): string => `${kind}\t${name}\t${detail}`;

export function subjectOf(key: string): Subject {
  const [kind, name, detail] = key.split("\t");
  return subject(kind as Subject["kind"], name, detail);
}
