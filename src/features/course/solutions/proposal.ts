import type { CourseExercise } from "../../../catalog/exercises.ts";
import { codeAfter } from "../../../catalog/solutions.ts";
import type { Language } from "../../../project/language.ts";
import { mergeLines } from "./merge.ts";

export interface Proposal {
  text: string;
  /** What it is built on: the student's code, an earlier version of it, or the bare starter. */
  keeps: "current" | "earlier" | "nothing";
}

export interface Texts {
  /** That of the comments in the student's code. */
  language: Language;
  current: string;
  /** The code that passed the student's other exercises, most recent first. */
  earlier: string[];
}

/**
 * The solution of a step, on top of as much of the student's work as it fits. Lines that merge
 * may still not make a working game, so `works` has the last word.
 */
export async function proposeSolution(
  exercise: CourseExercise,
  step: number,
  { language, current, earlier }: Texts,
  works: (text: string) => Promise<boolean>,
): Promise<Proposal> {
  const [starter, before, solution] = await Promise.all([
    codeAfter(exercise, -1, language),
    codeAfter(exercise, step - 1, language),
    codeAfter(exercise, step, language),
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
