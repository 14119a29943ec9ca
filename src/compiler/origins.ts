import { TraceMap, traceSegment } from "@jridgewell/trace-mapping";
import type { Node } from "acorn";
import type { Place } from "../project/problem.ts";
import type { Files } from "../project/project.ts";
import { fileOf } from "./bundling/sources.ts";
import { lineStarts } from "./lines.ts";

export interface Origin {
  place: Place;
  /** The student's text from there to the end of the file. */
  text: string;
  /** What the student called a variable that esbuild renamed. */
  name: string | undefined;
}

/** Where the student wrote a node of the bundle. Undefined for the kit's code and esbuild's. */
export type FindOrigin = (node: Pick<Node, "loc">) => Origin | undefined;

export function originFinder(map: TraceMap, files: Files): FindOrigin {
  const sources = map.sources.map((source) => {
    const file = fileOf(source ?? "");
    const text = file === undefined ? undefined : files[file];
    return file === undefined || text === undefined
      ? undefined
      : { file, text, starts: lineStarts(text) };
  });
  return ({ loc }) => {
    const segment = loc && traceSegment(map, loc.start.line - 1, loc.start.column);
    if (!segment || segment.length === 1) return undefined;
    const [, sourceIndex, line, column, nameIndex] = segment;
    const source = sources[sourceIndex];
    if (source === undefined) return undefined;
    return {
      place: { file: source.file, line: line + 1, column: column + 1 },
      text: source.text.slice((source.starts[line] ?? 0) + column),
      name: nameIndex === undefined ? undefined : map.names[nameIndex],
    };
  };
}
