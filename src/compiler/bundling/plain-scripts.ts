// A page's scripts that are not modules. They share their top-level names and are not strict, so
// they become one script, which is never bundled.

import {
  decodedMappings,
  encodedMappings,
  TraceMap,
  type SourceMapSegment,
} from "@jridgewell/trace-mapping";
import { scriptsOf, type Script } from "../../project/page.ts";
import type { Problem } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import { lineStarts } from "../lines.ts";
import type { Bundle } from "./bundle.ts";
import { nestingProblem } from "./nesting.ts";
import { BARE, runEsbuild, type Esbuild, type Failed, type Output } from "./run-esbuild.ts";
import { inPlace, moduleOf } from "./sources.ts";

interface Piece {
  file: string;
  text: string;
}

/** It ends the script before it, and keeps a `"use strict"` from ruling over the others. */
const BETWEEN = ";\n";
const JOINED = "scripts.js";

function piecesOf(page: string, files: Files): Piece[] {
  const waits = (script: Script): number =>
    Number(
      script.from === "file" && !!(script.tag.attributes.defer ?? script.tag.attributes.async),
    );
  return scriptsOf(page, files)
    .filter(({ isModule }) => !isModule)
    .sort((a, b) => waits(a) - waits(b))
    .flatMap((script) => {
      if (script.from === "file") return [{ file: script.path, text: files[script.path] ?? "" }];
      return script.from === "page"
        ? [{ file: page, text: inPlace(files[page] ?? "", script) }]
        : [];
    });
}

function sourceName(file: string): string {
  const { namespace, path } = moduleOf(file);
  return `${namespace}:${path}`;
}

/** `text` is parsed as a script. Its messages are about `file`. */
function parse(esbuild: Esbuild, files: Files, { file, text }: Piece): Promise<Output | Failed> {
  // Any ending but `.mjs`, which would make it strict.
  const sourcefile = sourceName(file).replace(/mjs$/, "txt");
  return runEsbuild(esbuild, files, {
    ...BARE,
    stdin: { contents: text, loader: "js", sourcefile },
  });
}

/** For each line of the joined text, its piece and its line there. */
function originsOf(pieces: Piece[]): number[][] {
  return pieces.flatMap(({ text }, index) => [
    [index, 0],
    ...lineStarts(`${text}\n`)
      .slice(1)
      .map((_, line) => [index, line]),
  ]);
}

/** Takes a map of the joined text back to the pieces. */
function mapToPieces(map: string, pieces: Piece[]): string {
  const traced = new TraceMap(map);
  const origins = originsOf(pieces);
  const mappings = decodedMappings(traced).map((line) =>
    line.map(([column, , joinedLine = 0, ...rest]) => [
      column,
      ...(origins[joinedLine] ?? [0, 0]),
      ...rest,
    ]),
  ) as SourceMapSegment[][];
  const sources = pieces.map(({ file }) => sourceName(file));
  const head = { version: 3 as const, names: [...traced.names], sources };
  return JSON.stringify({
    ...head,
    mappings: encodedMappings(new TraceMap({ ...head, mappings })),
  });
}

/** The problems of the first script that has any alone, or else those that they have together. */
async function blame(
  esbuild: Esbuild,
  files: Files,
  pieces: Piece[],
  together: Problem[],
): Promise<Failed> {
  for (const piece of pieces) {
    const alone = await parse(esbuild, files, piece);
    if (!alone.ok) return alone;
  }
  const origins = originsOf(pieces);
  const problems = together.map(({ kind, message, place, length }): Problem => {
    const [index = 0, line = 0] = origins[(place?.line ?? 1) - 1] ?? [];
    const file = pieces[index]?.file ?? "";
    return { kind, message, length, place: place && { ...place, file, line: line + 1 } };
  });
  return { ok: false, problems };
}

/** Undefined when the page has none. */
export async function joinPlainScripts(
  page: string,
  files: Files,
  esbuild: Esbuild,
): Promise<Bundle | Failed | undefined> {
  const pieces = piecesOf(page, files);
  if (pieces.length === 0) return undefined;
  const problems = pieces.flatMap(({ file, text }) => nestingProblem(file, text) ?? []);
  if (problems.length > 0) return { ok: false, problems };
  const text = pieces.map((piece) => `${BETWEEN}${piece.text.replace(/^#!/, "//")}\n`).join("");
  const output = await parse(esbuild, { [JOINED]: text }, { file: JOINED, text });
  if (!output.ok) return blame(esbuild, files, pieces, output.problems);
  const reached = pieces.map(({ file }) => file).filter((file) => file !== page);
  return { ...output, map: mapToPieces(output.map, pieces), reached };
}
