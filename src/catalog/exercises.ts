import type { Exercise, StepTarget } from "../../templates/template.ts";
import type { ExerciseProgress } from "../project/progress.ts";
import type { Project } from "../project/project.ts";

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

export function findExercise(id: string | undefined): CourseExercise | undefined {
  return exercises.find((exercise) => exercise.id === id);
}

/** What a project's `hunt` is while this exercise is worked on. */
export function huntOf(exercise: CourseExercise | undefined): string | undefined {
  return exercise?.kind === "bug-hunt" ? exercise.id : undefined;
}

/** A bug hunt is checked on its own code alone, and no other exercise is checked on that. */
export function isCheckedOn(exercise: CourseExercise, project: Pick<Project, "hunt">): boolean {
  return huntOf(exercise) === project.hunt;
}

export function passedSteps(exercise: Exercise, progress: ExerciseProgress | undefined): boolean[] {
  return exercise.steps.map((_, step) => progress?.steps[step]?.passed !== undefined);
}
