// The rows as the gradebook stores them. docs/storage.md says how to change their shape.

import * as v from "valibot";
import { mirror } from "../../app/shelves.ts";
import { OutlineSchema } from "../../formats/assignment.ts";
import { PartSchema } from "../../formats/feedback.ts";
import { TimeSchema } from "../../formats/hand-in.ts";
import { LocalizedSchema } from "../../project/language.ts";
import type { Outcome, RowRecord } from "./rows.ts";

/** A class gets the same few messages over and over. */
const knownOutcomes = new Map<string, Outcome>();

function intern(outcome: Outcome): Outcome {
  const { kind, message, stamp } = outcome;
  const known = knownOutcomes.get(message.en);
  if (known?.kind === kind && known.message.es === message.es && known.stamp === stamp)
    return known;
  knownOutcomes.set(message.en, outcome);
  return outcome;
}

const OutcomeSchema = v.object({
  kind: v.picklist(["pass", "fail", "error"]),
  message: LocalizedSchema,
  stamp: v.optional(v.string()),
});

export const RowRecordSchema: v.GenericSchema<unknown, RowRecord> = v.object({
  kind: v.picklist(["hand-in", "game", "unreadable"]),
  name: v.string(),
  origin: v.string(),
  sender: v.optional(v.string()),
  addedAt: TimeSchema,
  at: v.optional(TimeSchema),
  assignment: v.optional(OutlineSchema),
  parts: v.array(PartSchema),
  exercises: v.array(v.string()),
  claims: v.array(
    v.object({
      part: v.number(),
      exercise: v.string(),
      step: v.number(),
      tried: v.optional(v.boolean()),
      outcome: v.optional(v.pipe(OutcomeSchema, v.transform(intern))),
    }),
  ),
  trials: v.array(
    v.object({
      kind: v.picklist(["runs", "unbuilt", "crashed", "hung"]),
      message: v.optional(LocalizedSchema),
    }),
  ),
  failure: v.optional(LocalizedSchema),
  linkStart: v.optional(v.string()),
});

export const rowRecords = mirror("rows", RowRecordSchema);

/** What this browser lacked is not stored, so the next visit tries again. */
export function recordFrom(row: RowRecord): RowRecord {
  const failure = row.kind === "unreadable" ? row.failure : undefined;
  return v.parse(RowRecordSchema, { ...row, failure });
}
