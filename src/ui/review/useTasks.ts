import type { CourseExercise } from "../../catalog/exercises.ts";
import { loadTask } from "../../catalog/texts.ts";
import type { Column } from "../../course/review-csv.ts";
import { language } from "../../workbench/settings.ts";
import { useLoaded, type LoadState } from "../kit/useLoaded.ts";

/** Exercises with their texts, in the page's language. */
export function useTasks(exercises: CourseExercise[]): LoadState<Column[]> {
  const code = language.value;
  return useLoaded(
    () =>
      Promise.all(
        exercises.map(async (exercise) => ({ exercise, task: await loadTask(exercise, code) })),
      ),
    [code, exercises.map(({ id }) => id).join()],
  );
}
