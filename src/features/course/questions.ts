import { batch, signal } from "@preact/signals";
import { showExercise } from "../../app/router.ts";

/** Set until the question in view has taken the keyboard. */
export const questionWanted = signal(false);

/** Opens a step, from 0, with the caret in the box for its answer. */
export function showQuestion(exercise: string, step: number): void {
  batch(() => {
    showExercise(exercise, step);
    questionWanted.value = true;
  });
}
