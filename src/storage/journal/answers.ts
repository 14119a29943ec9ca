// Notes of the answers that are being typed in a game's exercises.

import * as v from "valibot";
import type { Progress } from "../../project/progress.ts";
import { mergeAnswers } from "../records/merge-progress.ts";
import type { NoteKind } from "./journal.ts";

const AnswersNoteSchema = v.object({
  writer: v.string(),
  serial: v.number(),
  template: v.string(),
  answers: v.array(
    v.object({ exercise: v.string(), step: v.number(), was: v.string(), answer: v.string() }),
  ),
});
export type AnswersNote = v.InferOutput<typeof AnswersNoteSchema>;

export const ANSWER_NOTES: NoteKind<AnswersNote> = {
  prefix: "journal-answers:",
  schema: AnswersNoteSchema,
  subjectOf: ({ template }) => template,
};

export function changedAnswers(stored: Progress, now: Progress): AnswersNote["answers"] {
  return Object.entries(now).flatMap(([exercise, { steps }]) =>
    steps.flatMap(({ answer = "" }, step) => {
      const was = stored[exercise]?.steps[step]?.answer ?? "";
      return answer === was ? [] : [{ exercise, step, was, answer }];
    }),
  );
}

/** An answer that was changed elsewhere meanwhile is kept beside the noted one. */
export function withNotedAnswers(progress: Progress, { answers }: AnswersNote): Progress {
  const merged = structuredClone(progress);
  for (const { exercise, step, was, answer } of answers) {
    const { steps } = (merged[exercise] ??= { steps: [] });
    while (steps.length <= step) steps.push({});
    const stored = steps[step]?.answer ?? "";
    steps[step] = {
      ...steps[step],
      answer: stored === was ? answer : mergeAnswers(stored, answer),
    };
  }
  return merged;
}
