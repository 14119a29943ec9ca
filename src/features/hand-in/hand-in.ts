// What a student's work on a game comes to, as it is handed in.

import type { Task } from "../../catalog/prose.ts";
import type { HandIn } from "../../formats/hand-in.ts";
import type { ExerciseProgress, Progress } from "../../project/progress.ts";
import type { Project } from "../../project/project.ts";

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

/** Opened hints stay out: asking for help must cost a student nothing. */
export function handInOf(student: string, project: Project, progress: Progress): HandIn {
  const handed = Object.entries(progress)
    .filter(([, work]) => hasWork(work))
    .map(([id, work]): [string, ExerciseProgress] => {
      const steps = work.steps.map(({ passed }, step) => {
        const answer = answerOf(work, step);
        return { ...(passed && { passed }), ...(answer !== "" && { answer }) };
      });
      return [id, { ...work, steps }];
    });
  return { student: student.trim(), project, progress: Object.fromEntries(handed) };
}
