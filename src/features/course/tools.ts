import type { FunctionComponent } from "preact";
import type { CourseExercise } from "../../catalog/exercises.ts";

/** What other features offer among the exercises. */
export interface ExerciseTools {
  handIn(): void;
  /** Beside a question that asks for figures. */
  Measure?: FunctionComponent<{ exercise: CourseExercise }>;
}
