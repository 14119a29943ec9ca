// Where a lesson's region or a step's target is in the student's code.

import type { StepTarget } from "../../catalog/exercises.ts";
import type { Place } from "../../project/problem.ts";
import type { Code } from "../../project/project.ts";
import { findRegions } from "../../project/regions.ts";

/** Where a region is now, in whichever file the student has moved it to. */
export function locateRegion(code: Code, name: string): (Place & { endLine: number }) | undefined {
  for (const file of new Set([code.entry, ...Object.keys(code.files)])) {
    const region = findRegions(code.files[file] ?? "").find((found) => found.name === name);
    if (region !== undefined)
      return { file, line: region.line, column: 1, endLine: region.endLine };
  }
  return undefined;
}

/** The line that a step is about. With its region gone, the text is looked for everywhere. */
export function locateTarget(code: Code, { region, find }: StepTarget): Place | undefined {
  const block = locateRegion(code, region);
  if (find === undefined) return block;
  // New code goes below the marker: typed on its line, it would be part of a comment.
  if (find === "#endregion")
    return block && { file: block.file, line: block.endLine + 1, column: 1 };
  const anywhere = Object.keys(code.files).map((file) => ({ file, line: 1, endLine: Infinity }));
  for (const { file, line, endLine } of block === undefined ? anywhere : [block, ...anywhere]) {
    const lines = (code.files[file] ?? "").split("\n").slice(line - 1, endLine);
    const index = lines.findIndex((text) => text.includes(find));
    if (index >= 0)
      return { file, line: line + index, column: (lines[index] ?? "").indexOf(find) + 1 };
  }
  return block;
}
