import type { ExerciseProgress, Progress, StepProgress } from "../../project/progress.ts";

export function mergeAnswers(here = "", other = ""): string {
  if (here.includes(other)) return here;
  return other.includes(here) ? other : `${here}\n\n${other}`;
}

function mergeSteps(here: StepProgress = {}, other: StepProgress = {}): StepProgress {
  const passed = here.passed ?? other.passed;
  const hints = Math.max(here.hints ?? 0, other.hints ?? 0);
  const answer = mergeAnswers(here.answer, other.answer);
  const picks = here.picks ?? other.picks;
  return {
    ...(passed && { passed }),
    ...(hints > 0 && { hints }),
    ...(answer && { answer }),
    ...(picks && { picks }),
  };
}

function mergeExercises(here: ExerciseProgress, other: ExerciseProgress): ExerciseProgress {
  const length = Math.max(here.steps.length, other.steps.length);
  const figures = here.figures?.length ? here.figures : other.figures;
  return {
    steps: Array.from({ length }, (_, step) => mergeSteps(here.steps[step], other.steps[step])),
    ...(figures && { figures }),
  };
}

/** Keeps every pass and every answer. Where both passed a step, `here` keeps its code. */
export function mergeProgress(here: Progress, other: Progress): Progress {
  const merged = new Map(Object.entries(here));
  for (const [id, exercise] of Object.entries(other)) {
    const mine = merged.get(id);
    merged.set(id, mine ? mergeExercises(mine, exercise) : exercise);
  }
  return Object.fromEntries(merged);
}
