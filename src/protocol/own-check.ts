// The simulations behind a teacher's own exercise.

import * as v from "valibot";
import type { Observation, OwnCheck, Play } from "../project/facts/check.ts";
import type { Build, Program } from "./build.ts";

interface Watched {
  program: Program;
  /** The names of the build's variables, which the program exposes only by their order. */
  variables: string[];
}

/** Follows a play, and notes all that facts can be about. */
export interface ObserveJob extends Watched {
  kind: "observe";
  play: Play;
}

/** Its result is a `Verdict`. */
export interface OwnCheckJob extends Watched {
  kind: "own-check";
  check: OwnCheck;
}

export const variablesOf = (build: Build): string[] => build.variables.map(({ name }) => name);

export interface Observed extends Observation {
  /** What this run drew. */
  luck: Play["luck"];
  /** It crashed after `steps`, or never started. */
  crashed: boolean;
}

const finite = v.pipe(v.number(), v.finite());
export const ValueSchema = v.union([finite, v.string(), v.boolean()]);
export const LuckSchema = v.record(v.string(), v.array(v.tuple([finite, finite, finite])));

export const ObservedSchema: v.GenericSchema<unknown, Observed> = v.object({
  steps: finite,
  series: v.record(v.string(), v.array(v.tuple([finite, v.nullable(ValueSchema)]))),
  luck: LuckSchema,
  crashed: v.boolean(),
});
