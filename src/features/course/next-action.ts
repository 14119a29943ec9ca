// The one thing that a student should do next.

export type NextAction =
  | { kind: "check" }
  | { kind: "answer" | "step"; step: number }
  | { kind: "exercise"; id: string }
  | { kind: "hand-in" };

export interface Standing {
  /** The step in view. */
  step: number;
  /** By step. */
  passed: boolean[];
  /** By step: it has a question, and no answer yet. */
  unanswered: boolean[];
  /** The first exercise after this one that has a step left to pass. */
  nextExercise?: string;
}

export function nextAction({ step, passed, unanswered, nextExercise }: Standing): NextAction {
  if (!passed[step]) return { kind: "check" };
  if (unanswered[step]) return { kind: "answer", step };
  if (step + 1 < passed.length) return { kind: "step", step: step + 1 };
  // The end of the exercise: what was skipped comes before what follows.
  if (passed.includes(false)) return { kind: "step", step: passed.indexOf(false) };
  if (unanswered.includes(true)) return { kind: "answer", step: unanswered.indexOf(true) };
  return nextExercise === undefined ? { kind: "hand-in" } : { kind: "exercise", id: nextExercise };
}

/** The step, from 0, that `&step=` names. Undefined if the exercise has no such step. */
export function stepNamed(text: string | undefined, count: number): number | undefined {
  const number = Number(text);
  return Number.isInteger(number) && number >= 1 && number <= count ? number - 1 : undefined;
}

/** Where an exercise opens when its address names no step. */
export function firstUnfinished(passed: boolean[]): number {
  return passed.includes(false) ? passed.indexOf(false) : passed.length - 1;
}
