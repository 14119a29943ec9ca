// One call of esbuild, with its messages turned into problems.

import type { BuildFailure, BuildOptions, BuildResult, Message } from "esbuild";
import { isSourcePath } from "../../project/paths.ts";
import { placeAt, type Problem } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import { blameUnclosed } from "../brackets.ts";
import { importProblem } from "../import-problem.ts";
import { lineStarts } from "../lines.ts";
import { fileOf } from "./sources.ts";

/** The part of esbuild's API in use: native in Node, WebAssembly in the worker. */
export interface Esbuild {
  build(options: BuildOptions): Promise<BuildResult>;
}

export type Failed = { ok: false; problems: Problem[] };

/** With no comments and no layout, an edit of those alone gives the very same code. */
export const BARE: BuildOptions = { minifyWhitespace: true, legalComments: "none" };

export interface Output {
  ok: true;
  code: string;
  /** Source map, as JSON. `fileOf` turns its sources into the project's paths. */
  map: string;
  css: string;
}

export const BUILT_IN = "built-in";
/** The text of a plugin's error whose `detail` is a specifier. Any other `detail` is a problem. */
export const UNRESOLVED = "Could not resolve";
const MAX_PROBLEMS = 20;

/** How many UTF-16 units the first `bytes` of the UTF-8 of `text` make. */
function unitsIn(text: string, bytes: number): number {
  return new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read;
}

function withProjectNames(text: string): string {
  return text
    .replace(/"(project:[^"]*\.mjs)"/g, (_, source: string) => `"${fileOf(source)}"`)
    .replace(`"${BUILT_IN}:kit"`, '"../common"')
    .replace(`"${BUILT_IN}:engine-globals"`, '"kaplay/global"')
    .replace(`"${BUILT_IN}:engine"`, '"kaplay"')
    .replace(new RegExp(`"${BUILT_IN}:\\w+:(.*?)"`), '"$1"');
}

function toProblem({ text, location, detail }: Message, files: Files): Problem {
  if (detail && text !== UNRESOLVED) return detail as Problem;
  const problem: Problem = { kind: "build", message: withProjectNames(text) };
  const file = location ? fileOf(location.file) : undefined;
  const source = file === undefined ? undefined : files[file];
  if (!location || file === undefined || source === undefined) return problem;
  const lineStart = lineStarts(source)[location.line - 1] ?? source.length;
  // The line as esbuild got it, which in a page or around `import.meta` has other bytes.
  const mark = source.startsWith("\uFEFF", lineStart) ? "\uFEFF" : "";
  const start =
    lineStart + unitsIn(mark + location.lineText.replace(/^\uFEFF/, ""), location.column);
  const place = placeAt(file, source, start);
  const length = unitsIn(source.slice(start), location.length);
  if (text === UNRESOLVED) return { ...importProblem(String(detail), file, files), place, length };
  const placed = { ...problem, place, length };
  return isSourcePath(file) ? blameUnclosed(placed, source) : placed;
}

function failure(messages: Message[], files: Files): Failed {
  const problems = messages.slice(0, MAX_PROBLEMS).map((message) => toProblem(message, files));
  return { ok: false, problems };
}

export async function runEsbuild(
  esbuild: Esbuild,
  files: Files,
  options: BuildOptions,
): Promise<Output | Failed> {
  try {
    const { outputFiles = [], warnings } = await esbuild.build({
      outfile: "game.js",
      write: false,
      // The first target at which loops, classes and top-level await stay as they were written.
      target: "es2022",
      treeShaking: false,
      ignoreAnnotations: true,
      charset: "utf8",
      sourcemap: "external",
      sourcesContent: false,
      logLevel: "silent",
      tsconfigRaw: {},
      ...options,
    });
    // A forgotten `export` is only a warning when the file has no other, and fails all the same.
    const forgotten = warnings.filter(({ text }) => text.endsWith("has no exports"));
    if (forgotten.length > 0) return failure(forgotten, files);
    const output = (ending: string): string =>
      outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
    return { ok: true, code: output(".js"), map: output(".js.map"), css: output(".css") };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    // With no message about the code, it is esbuild itself that failed.
    if (!errors?.some(({ location, detail }) => location ?? detail?.kind)) throw error;
    return failure(errors, files);
  }
}
