import type { Exercise, StepTarget } from "../../templates/template.ts";
import type { Place } from "../project/problem.ts";
import type { ExerciseProgress } from "../project/progress.ts";
import type { Code } from "../project/project.ts";
import { findRegions } from "../project/regions.ts";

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

/** Where a region is now, in whichever file the student has moved it to. */
export function locateRegion(code: Code, name: string): (Place & { endLine: number }) | undefined {
  for (const file of new Set([code.entry, ...Object.keys(code.files)])) {
    const region = findRegions(code.files[file] ?? "").find((found) => found.name === name);
    if (region !== undefined)
      return { file, line: region.line, column: 1, endLine: region.endLine };
  }
  return undefined;
}

/** The line that a step is about. With its region gone, the text is looked for everywhere. */
export function locateTarget(code: Code, { region, find }: StepTarget): Place | undefined {
  const block = locateRegion(code, region);
  if (find === undefined) return block;
  const anywhere = Object.keys(code.files).map((file) => ({ file, line: 1, endLine: Infinity }));
  for (const { file, line, endLine } of block === undefined ? anywhere : [block, ...anywhere]) {
    const lines = (code.files[file] ?? "").split("\n").slice(line - 1, endLine);
    const index = lines.findIndex((text) => text.includes(find));
    if (index >= 0)
      return { file, line: line + index, column: (lines[index] ?? "").indexOf(find) + 1 };
  }
  return block;
}
