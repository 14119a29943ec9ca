import { language } from "../../app/settings.ts";
import type { CourseExercise } from "../../catalog/exercises.ts";
import { loadTask } from "../../catalog/texts.ts";
import { useLoaded, type LoadState } from "../../ui/useLoaded.ts";
import type { Column } from "../review/csv/lines.ts";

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
