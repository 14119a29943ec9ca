import type { FunctionComponent } from "preact";
import type { CourseExercise } from "../../catalog/exercises.ts";

/** The buttons that other features put among the exercises. */
export interface ExerciseTools {
  HandIn: FunctionComponent;
  /** Beside a question that asks for figures. */
  Measure?: FunctionComponent<{ exercise: CourseExercise }>;
}
