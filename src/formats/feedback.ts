// What a teacher sends back about one hand-in.

import * as v from "valibot";
import { LocalizedSchema, type Localized } from "../project/language.ts";
import { IdSchema, MAX_ITEMS, StepNumberSchema, textUpTo } from "./assignment.ts";
import { OwnNameSchema, TimeSchema, WorksSchema, type OwnName, type Work } from "./hand-in.ts";

export const MAX_MARK_LENGTH = 20;
export const MAX_COMMENT_LENGTH = 4000;

/** How one step fared on the teacher's computer. */
export interface StepResult {
  exercise: string;
  step: number;
  kind: "pass" | "fail" | "error" | "absent";
  /** Why it did not pass. */
  message?: Localized;
}

/** Enough to say what a piece of work is, and to find it in its author's browser. */
export interface Part {
  template: string;
  name: string;
  hunt?: string;
  own?: OwnName;
  chosen?: boolean;
}

export interface Feedback {
  /** The same for all feedback on one hand-in. */
  id: string;
  student: string;
  /** The assignment's id and title, if it answered one. */
  assignment?: { id: string; title: string };
  /** When the work was handed in. */
  at?: number;
  /** As the teacher typed it. */
  mark: string;
  comment: string;
  results: StepResult[];
  parts: Part[];
  /** The work of each part, unless it would have made the link too long. */
  works?: Work[];
}

export const PartSchema: v.GenericSchema<unknown, Part> = v.object({
  template: v.string(),
  name: v.string(),
  hunt: v.optional(v.string()),
  own: v.optional(OwnNameSchema),
  chosen: v.optional(v.boolean()),
});

const ResultSchema = v.object({
  exercise: IdSchema,
  step: StepNumberSchema,
  kind: v.picklist(["pass", "fail", "error", "absent"]),
  message: v.optional(LocalizedSchema),
});

export const FeedbackSchema: v.GenericSchema<unknown, Feedback> = v.object({
  id: IdSchema,
  student: v.string(),
  assignment: v.optional(v.object({ id: IdSchema, title: v.string() })),
  at: v.optional(TimeSchema),
  mark: textUpTo(MAX_MARK_LENGTH),
  comment: textUpTo(MAX_COMMENT_LENGTH),
  results: v.pipe(v.array(ResultSchema), v.maxLength(10 * MAX_ITEMS)),
  parts: v.pipe(v.array(PartSchema), v.maxLength(MAX_ITEMS + 1)),
  works: v.optional(WorksSchema),
});

export function partOf({ project, own, chosen }: Work): Part {
  return v.parse(PartSchema, { ...project, ...(own && { own }), ...(chosen && { chosen }) });
}
