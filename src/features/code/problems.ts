import { computed, signal } from "@preact/signals";
import { caret } from "../../app/state.ts";
import type { Problem } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";

/** A half-typed line is not a mistake yet. */
const TYPING_MS = 900;

export interface FoundProblem extends Problem {
  /** The text of its file when it was found: its fix fits that text alone. */
  source?: string;
}

export const buildProblems = signal<FoundProblem[]>([]);
export const typeProblems = signal<FoundProblem[]>([]);
export const runProblems = signal<FoundProblem[]>([]);
/** Characters from word processors that the compiler lets through. */
export const characterProblems = signal<FoundProblem[]>([]);

const typing = signal(false);
let typingTimer: number | undefined;

export function noteTyping(): void {
  typing.value = true;
  clearTimeout(typingTimer);
  typingTimer = window.setTimeout(() => (typing.value = false), TYPING_MS);
}

export function foundIn(files: Files, found: Problem[]): FoundProblem[] {
  return found.map((problem) => ({ ...problem, source: files[problem.place?.file ?? ""] }));
}

export function clearProblems(): void {
  for (const list of [buildProblems, typeProblems, runProblems, characterProblems]) list.value = [];
}

function sameLine(a: Problem["place"], b: Problem["place"]): boolean {
  return a !== undefined && a.file === b?.file && a.line === b.line;
}

let lastShown: FoundProblem[] = [];

/** What the student sees: each mistake once, by whoever explains it best. */
export const problems = computed<FoundProblem[]>(() => {
  // After a syntax error, TypeScript's complaints are echoes of it.
  const sources =
    buildProblems.value.length > 0
      ? [buildProblems.value]
      : [characterProblems.value, runProblems.value, typeProblems.value];
  const distinct = sources.flatMap((list, index) => {
    const earlier = sources.slice(0, index).flat();
    return list.filter(({ place }) => !earlier.some((other) => sameLine(place, other.place)));
  });
  const shown = distinct.filter(({ place }) => !(typing.value && sameLine(place, caret.value)));
  const unchanged =
    shown.length === lastShown.length && shown.every((problem, i) => problem === lastShown[i]);
  return unchanged ? lastShown : (lastShown = shown);
});
