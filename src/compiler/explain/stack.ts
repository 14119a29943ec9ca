import { TraceMap, traceSegment } from "@jridgewell/trace-mapping";
import type { Place } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import type { Build } from "../../protocol/build.ts";
import { PROGRAM_URL } from "../../protocol/compiled.ts";

/** Chromium writes `at name (address:1:2)`; Firefox and Safari write `name@address:1:2`. */
const FRAME = /^\s+at |^[^@:]*@/;
const POSITION = /:(\d+):(\d+)\)?$/;

export interface Trace {
  /** The innermost line of the student's. */
  place: Place | undefined;
  /** The error itself was thrown further in, in the engine or the kit. */
  inLibrary: boolean;
}

export function traceStack(stack: string, build: Build, files: Files): Trace {
  const map = new TraceMap(build.map);
  const frames = stack.split("\n").filter((line) => FRAME.test(line));
  let inLibrary = false;
  for (const frame of frames) {
    const position = POSITION.exec(frame);
    // Safari gives no position in the engine, which is evaluated from text.
    inLibrary ||= frame.endsWith("@");
    if (position === null) continue;
    const [line, column] = [Number(position[1]) - 1, Number(position[2]) - 1];
    const isOurs = frame.slice(0, position.index).endsWith(PROGRAM_URL);
    const segment = isOurs ? traceSegment(map, line, column) : null;
    if (segment !== null && segment.length !== 1) {
      const file = map.sources[segment[1]] ?? "";
      const place = { file, line: segment[2] + 1, column: segment[3] + 1 };
      if (Object.hasOwn(files, file)) return { place, inLibrary };
    }
    inLibrary = true;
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
