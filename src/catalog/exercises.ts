import type { Exercise, StepTarget } from "../../templates/template.ts";
import type { ExerciseProgress } from "../project/progress.ts";

export type { StepTarget };

export interface CourseExercise extends Exercise {
  id: string;
  template: string;
}

const described = import.meta.glob<Exercise>("/templates/*/exercises/*/exercise.ts", {
  eager: true,
  import: "default",
});

const exercises: CourseExercise[] = Object.entries(described)
  .map(([path, exercise]) => {
    const [, , template = "", , id = ""] = path.split("/");
    return { ...exercise, id, template };
  })
  .sort((a, b) => a.order - b.order);

/** Easiest first. */
export function exercisesOf(template: string): CourseExercise[] {
  return exercises.filter((exercise) => exercise.template === template);
}

export function passedSteps(exercise: Exercise, progress: ExerciseProgress | undefined): boolean[] {
  return exercise.steps.map((_, step) => progress?.steps[step]?.passed !== undefined);
}
