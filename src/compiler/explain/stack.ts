import { TraceMap, traceSegment } from "@jridgewell/trace-mapping";
import { placeAt, type Place } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import type { Build } from "../../protocol/build.ts";
import { PROGRAM_URL } from "../../protocol/compiled.ts";
import { scan } from "../scan.ts";

/** Chromium writes `at name (address:1:2)`; Firefox and Safari write `name@address:1:2`. */
const FRAME = /^\s+at |^[^@:]*@/;
const POSITION = /:(\d+):(\d+)\)?$/;
/** Safari gives code that was evaluated from text no position: only `name@`. */
const NAME_ONLY = /^([\p{L}\d_$]*)@$/u;
/** Shorter names may be the minified engine's. */
const SHORTEST_NAME = 3;

export interface Trace {
  /** The innermost line of the student's. */
  place: Place | undefined;
  /** The error itself was thrown further in, in the engine or the kit. */
  inLibrary: boolean;
}

function declarationOf(name: string, files: Files): Place | undefined {
  if (name.length < SHORTEST_NAME) return undefined;
  const declaration = /\bfunction\s+([\p{L}\d_$]+)|\bconst\s+([\p{L}\d_$]+)\s*=\s*(?:async\b|\()/gu;
  for (const [file, source] of Object.entries(files)) {
    if (!source.includes(name)) continue;
    for (const match of scan(source).code.matchAll(declaration)) {
      if ((match[1] ?? match[2]) === name) return placeAt(file, source, match.index);
    }
  }
  return undefined;
}

export function traceStack(stack: string, build: Build, files: Files): Trace {
  const map = new TraceMap(build.map);
  const lines = build.code.split("\n");
  const frames = stack.split("\n").filter((line) => FRAME.test(line));
  let inLibrary = false;
  for (const frame of frames) {
    const position = POSITION.exec(frame);
    if (position === null) continue;
    const [line, column] = [Number(position[1]) - 1, Number(position[2]) - 1];
    // Safari's one position may be the engine's, whose lines are far longer than the program's.
    const isOurs =
      frame.slice(0, position.index).endsWith(PROGRAM_URL) && column <= (lines[line]?.length ?? -1);
    const segment = isOurs ? traceSegment(map, line, column) : null;
    if (segment !== null && segment.length !== 1) {
      const file = map.sources[segment[1]] ?? "";
      const place = { file, line: segment[2] + 1, column: segment[3] + 1 };
      if (Object.hasOwn(files, file)) return { place, inLibrary };
    }
    inLibrary = true;
  }
  for (const name of new Set(frames.map((frame) => NAME_ONLY.exec(frame)?.[1] ?? ""))) {
    const place = declarationOf(name, files);
    if (place !== undefined) return { place, inLibrary };
  }
  return { place: undefined, inLibrary };
}

/** Takes out of a browser's message the names that the compiler made up or changed. */
export function inStudentNames(message: string, build: Build, files: Files): string {
  const { names } = JSON.parse(build.map) as { names: string[] };
  const isWritten = (word: string): boolean => Object.values(files).some((s) => s.includes(word));
  return message
    .replace(/\(([\p{L}\d_$]+) ?, \$recreo\d+_read\([\d.]*\)\)/gu, "$1")
    .replace(/\$recreo\d+_read\([\d.]*\)/g, "(…)")
    .replace(/[\p{L}_$][\p{L}\d_$]*/gu, (word) => {
      // esbuild tells variables of one name apart by a number: `ball`, `ball2`.
      const isRenamed = (name: string): boolean =>
        word.startsWith(name) && /^\d+$/.test(word.slice(name.length));
      const originals = names.filter(isRenamed).sort((a, b) => b.length - a.length);
      const renamed = originals.length > 0 && !isWritten(word) && build.code.includes(word);
      return renamed ? (originals[0] ?? word) : word;
    });
}
