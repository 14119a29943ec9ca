import { applyPatch } from "diff";
import type { CourseExercise } from "./exercises.ts";
import { loadFrom } from "./texts.ts";

const patches = import.meta.glob<string>("/templates/*/exercises/*/solution-*.patch", {
  query: "?raw",
  import: "default",
});

/** The starter with an exercise done up to and including `step`. Steps count from 0. */
export async function solvedStarter(
  { template, id }: CourseExercise,
  step: number,
  starter: string,
): Promise<string> {
  if (step < 0) return starter;
  const path = `/templates/${template}/exercises/${id}/solution-${step + 1}.patch`;
  const text = applyPatch(starter, await loadFrom(patches, path));
  if (text === false) throw new Error(`${path} does not fit its starter`);
  return text;
}
