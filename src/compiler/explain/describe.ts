// Turns errors into problems that a beginner can act on. The page loads this only when one occurs.

import type { Place, Problem } from "../../project/problem.ts";
import type { Files, Project } from "../../project/project.ts";
import type { Build } from "../../protocol/build.ts";
import type { Fault } from "../../protocol/fault.ts";
import { importProblem } from "../import-problem.ts";
import { offsetOf, wordAt } from "../lines.ts";
import { withAdvice, type Spot } from "./advice.ts";
import { adviseOnArt } from "./art.ts";
import { adviseOnClosed } from "./closed.ts";
import { adviseOnKaplay } from "./kaplay.ts";
import { adviseOnError, ENDLESS_LOOP } from "./run.ts";
import { inStudentNames, traceStack } from "./stack.ts";
import { adviseOnSyntax } from "./syntax/syntax.ts";
import { adviseOnType } from "./types.ts";

export { findOddCharacters } from "./syntax/odd-characters.ts";

/** TypeScript's "Cannot find module '…'". */
const NO_MODULE = [2307, 2792];

/** "Cannot find name '…'. Did you mean '…'?" */
const GUESSED_NAME = 2552;

/** TypeScript takes `player` for a slip of `layer`. The explanation makes its own guess. */
function withoutGuess({ message, translation, ...problem }: Problem): Problem {
  const firstSentence = (text: string): string => text.replace(/\. .*/s, ".");
  return {
    ...problem,
    message: firstSentence(message),
    translation: translation && firstSentence(translation),
    fix: undefined,
  };
}

function spotOf(place: Place | undefined, files: Files): Spot {
  if (place === undefined || !Object.hasOwn(files, place.file)) return { source: "", offset: 0 };
  const source = files[place.file] ?? "";
  return { source, offset: offsetOf(source, place) };
}

function runProblem(message: string, place: Place | undefined, files: Files): Problem {
  const { source, offset } = spotOf(place, files);
  if (source === "") return { kind: "run", message };
  const length = wordAt(source, offset)?.length ?? 1;
  return { kind: "run", message, place, length };
}

/** `project` has the files that `build` was made from. */
export function describeFault(fault: Fault, build: Build, project: Project): Problem {
  const { files } = project;
  if (fault.kind === "loop") {
    return { ...runProblem("Endless loop", fault.place, files), explanation: ENDLESS_LOOP };
  }
  const { place, inLibrary } = traceStack(fault.stack, build, files);
  const message = inLibrary ? fault.message : inStudentNames(fault.message, build, files);
  const advice =
    adviseOnClosed(message) ??
    adviseOnArt(message, { files, place }) ??
    adviseOnKaplay(message, { project, place, known: fault.known }) ??
    adviseOnError(message, { ...spotOf(place, files), inLibrary });
  return withAdvice(runProblem(message, place, files), advice, files);
}

/** Adds an explanation, and a fix where one is clear, to a build or type problem. */
export function explain(problem: Problem, files: Files): Problem {
  const { kind, message, code, place, explanation } = problem;
  if (explanation !== undefined || kind === "run") return problem;
  const spot = spotOf(place, files);
  if (code === undefined) return withAdvice(problem, adviseOnSyntax(message, spot), files);
  if (NO_MODULE.includes(code)) {
    const specifier = /'(.*?)'/.exec(message)?.[1] ?? "";
    return {
      ...problem,
      explanation: importProblem(specifier, place?.file ?? "", files).explanation,
    };
  }
  const advice = adviseOnType(code, message, spot);
  return withAdvice(code === GUESSED_NAME ? withoutGuess(problem) : problem, advice, files);
}

/** The student's innermost line in a few frames of a stack trace. */
export function placeIn(position: string, build: Build, files: Files): Place | undefined {
  return traceStack(position, build, files).place;
}
