import type { CourseExercise } from "../../catalog/exercises.ts";
import { loadTasks, type ExerciseWithTask } from "../../catalog/texts.ts";
import { language } from "../../ui/language.ts";
import { useLoaded, type LoadState } from "../../ui/useLoaded.ts";

/** Exercises with their texts, in the page's language. */
export function useTasks(exercises: CourseExercise[]): LoadState<ExerciseWithTask[]> {
  const code = language.value;
  return useLoaded(() => loadTasks(exercises, code), [code, exercises.map(({ id }) => id).join()]);
}
