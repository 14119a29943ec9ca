// An exercise that its teacher is still writing. Its start code and its solution are projects.

import * as v from "valibot";
import type { Fact, Play } from "../../project/facts/check.ts";
import { FactSchema, PlaySchema, WORDING, type OwnExercise, type Wording } from "./exercise.ts";

export interface Draft extends Wording {
  version: 1;
  play?: Play;
  /** Those that the teacher has ticked. */
  facts: Fact[];
}

export const DraftSchema: v.GenericSchema<unknown, Draft> = v.object({
  version: v.literal(1),
  ...WORDING,
  play: v.optional(PlaySchema),
  facts: v.array(FactSchema),
});

export const EMPTY_DRAFT: Draft = { version: 1, title: "", task: "", hints: [], facts: [] };

export function draftOf({ title, task, hints, check }: OwnExercise): Draft {
  return { version: 1, title, task, hints, ...check };
}
