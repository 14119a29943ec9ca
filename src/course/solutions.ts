import { applyPatch } from "diff";
import type { CourseExercise } from "./exercises.ts";
import { mergeLines } from "./merge.ts";
import { loadFrom } from "./texts.ts";

const patches = import.meta.glob<string>("/templates/*/exercises/*/solution-*.patch", {
  query: "?raw",
  import: "default",
});

export interface Proposal {
  text: string;
  /** What it is built on: the student's code, an earlier version of it, or the bare starter. */
  keeps: "current" | "earlier" | "nothing";
}

export interface Texts {
  starter: string;
  current: string;
  /** The code that passed the student's other exercises, most recent first. */
  earlier: string[];
}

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

/**
 * The solution of a step, on top of as much of the student's work as it fits. Lines that merge
 * may still not make a working game, so `works` has the last word.
 */
export async function proposeSolution(
  exercise: CourseExercise,
  step: number,
  { starter, current, earlier }: Texts,
  works: (text: string) => Promise<boolean>,
): Promise<Proposal> {
  const [before, solution] = await Promise.all([
    solvedStarter(exercise, step - 1, starter),
    solvedStarter(exercise, step, starter),
  ]);
  const candidates: Proposal[] = [
    { keeps: "current", text: mergeLines(before, current, solution) },
    { keeps: "current", text: mergeLines(starter, current, solution) },
    ...earlier.slice(0, 1).map((text) => ({
      keeps: "earlier" as const,
      text: mergeLines(starter, text, solution),
    })),
  ];
  const tried = new Set<string>();
  for (const candidate of candidates) {
    if (tried.has(candidate.text)) continue;
    tried.add(candidate.text);
    if (await works(candidate.text)) return candidate;
  }
  return { keeps: "nothing", text: solution };
}
