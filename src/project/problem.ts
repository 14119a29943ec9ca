import type { Localized } from "./language.ts";
import type { Files } from "./project.ts";

/** A spot in the student's source. Lines and columns count from 1, columns in UTF-16 units. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** Replaces the text from offset `start` up to offset `end`. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

/** Every kind of error becomes this one record. */
export interface Problem {
  kind: "build" | "type" | "run";
  /** The original message of esbuild, TypeScript, Kaplay or the browser. */
  message: string;
  /** TypeScript's own `message`, in the page's language when that is not English. */
  translation?: string;
  /** Absent when nothing points to a line. */
  place?: Place;
  /** How many characters to underline. */
  length?: number;
  /** TypeScript's number for a type problem. */
  code?: number;
  /** What it means, in a beginner's words. */
  explanation?: Localized;
  /** One click that mends it: edits to the file of `place`. */
  fix?: { label: Localized; edits: TextEdit[] };
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const lastFirst = [...edits].sort((a, b) => b.start - a.start);
  return lastFirst.reduce(
    (result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end),
    text,
  );
}

export function placeAt(file: string, text: string, offset: number): Place {
  const lines = text.slice(0, offset).split("\n");
  return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

export interface FoundProblem extends Problem {
  /** The text of its file when it was found: its fix fits that text alone. */
  source?: string;
}

export function foundIn(files: Files, found: Problem[]): FoundProblem[] {
  return found.map((problem) => ({ ...problem, source: files[problem.place?.file ?? ""] }));
}

export function sameLine(a: Place | undefined, b: Place | undefined): boolean {
  return a !== undefined && a.file === b?.file && a.line === b.line;
}

/** Each mistake once, by whoever explains it best, with causes before their effects. */
export function distinctProblems<Found extends Problem>(
  found: Record<"build" | "characters" | "run" | "types", Found[]>,
): Found[] {
  const { build, characters, run, types } = found;
  const on = (list: Found[], { place }: Found): Found | undefined =>
    list.find((other) => sameLine(place, other.place));
  // After a syntax error, TypeScript's complaints are echoes of it.
  if (build.length > 0) return build.filter((it, at) => !on(build.slice(0, at), it));
  // What the checker has against a line says more than the crash that it leads to.
  const crashes = run.map((crash) => {
    const cause = on(types, crash);
    const { kind, message } = crash;
    return cause?.explanation ? { ...cause, kind, message, translation: undefined } : crash;
  });
  const rest = [...crashes, ...types.filter((it) => !on(run, it))];
  // A slip has no number of TypeScript's.
  const rank = ({ kind, code, place }: Found): number =>
    place === undefined ? 2 : kind === "type" && code === undefined ? 0 : 1;
  return [
    ...characters,
    ...rest.filter((it) => !on(characters, it)).sort((a, b) => rank(a) - rank(b)),
  ];
}
