// What a student's work on a game comes to, as it is handed in.

import type { Task } from "../../catalog/prose.ts";
import type { ExerciseProgress, StepProgress } from "../../project/progress.ts";

export function answerOf(work: ExerciseProgress | undefined, step: number): string {
  return work?.steps[step]?.answer?.trim() ?? "";
}

export function hasWork(work: ExerciseProgress | undefined): work is ExerciseProgress {
  if (work === undefined) return false;
  const done = work.steps.some(({ passed }, step) => passed || answerOf(work, step) !== "");
  return done || (work.figures ?? []).length > 0;
}

/** The steps, from 0, that ask a question. */
export function questionsOf(task: Task): number[] {
  return task.steps.flatMap(({ question }, step) => (question === undefined ? [] : [step]));
}

/**
 * Only the `assigned` steps, if given. Opened hints stay out: asking for help must cost a student
 * nothing.
 */
export function handedWork(work: ExerciseProgress, assigned?: number[]): ExerciseProgress {
  const steps = work.steps.map(({ passed, picks }, step): StepProgress => {
    const answer = answerOf(work, step);
    if (assigned?.includes(step) === false) return {};
    return { ...(passed && { passed }), ...(answer !== "" && { answer }), ...(picks && { picks }) };
  });
  return { ...work, steps };
}
