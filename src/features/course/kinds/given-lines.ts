// The lines that a step brings, as text in the student's code.

import type { StepTarget } from "../../../catalog/exercises.ts";
import type { Code } from "../../../project/project.ts";
import { locateRegion } from "../locate.ts";

/** The code with `lines` as the whole of the step's region, which is made if need be. */
export function withLines<Whole extends Code>(
  code: Whole,
  { region, after }: StepTarget,
  lines: string[],
): Whole {
  const present = locateRegion(code, region);
  const file = present?.file ?? code.entry;
  const text = (code.files[file] ?? "").trimEnd().split("\n");
  const anchor = after === undefined ? -1 : text.findIndex((line) => line.includes(after));
  const margin = /^[ \t]*/.exec(text[present ? present.line - 1 : anchor] ?? "")?.[0] ?? "";
  const block = [`// #region ${region}`, ...lines, "// #endregion"].map(
    (line) => line && margin + line,
  );
  if (present) text.splice(present.line - 1, present.endLine - present.line + 1, ...block);
  else text.splice(anchor < 0 ? text.length : anchor + 1, 0, "", ...block);
  return { ...code, files: { ...code.files, [file]: `${text.join("\n")}\n` } };
}

/** How deep each line lies among the brackets that the lines above it leave open. */
export function depthsOf(lines: string[]): number[] {
  let depth = 0;
  return lines.map((line) => {
    if (/^\s*[)\]}]/.test(line)) depth = Math.max(0, depth - 1);
    return /[([{]\s*(\/\/.*)?$/.test(line) ? depth++ : depth;
  });
}

export function indented(lines: string[]): string[] {
  return depthsOf(lines).map((depth, index) => "  ".repeat(depth) + lines[index]?.trim());
}

/** The student's order of so many lines. Until they have one, a mix that is the same for all. */
export function orderOf(count: number, picks: number[] = []): number[] {
  const all = Array.from({ length: count }, (_, index) => index);
  if (picks.length === count && all.every((index) => picks.includes(index))) return picks;
  // Every other line from the last up, and then the rest: no line is followed by its own next.
  const backwards = all.reverse();
  return [0, 1].flatMap((half) => backwards.filter((_, place) => place % 2 === half));
}
