// The frames in a call of `loadPixels`: from text, and back to text.

import type { SyntaxNode } from "@lezer/common";
import { CLEAR, PIXEL_COLORS } from "../../catalog/art.ts";
import type { TextEdit } from "../../project/problem.ts";
import { indentAt } from "../text.ts";
import { readMap, type Cells, type MapSpot } from "./maps.ts";
import type { Spelled } from "./spelled.ts";

/** One row a line. `indent` is that of the line on which the list opens. */
export function printFrame(cells: Cells, indent = "", quote = '"'): string {
  const rows = cells.map((row) => `${indent}  ${quote}${row.join("")}${quote},\n`);
  return `[\n${rows.join("")}${indent}]`;
}

const same = (a: Cells | undefined, b: Cells | undefined): boolean =>
  a?.join("\n") === b?.join("\n");

function inserted(text: string, after: MapSpot, added: Cells[]): TextEdit {
  const indent = indentAt(text, after.start);
  const ownLine = text.slice(0, after.start).endsWith(`\n${indent}`);
  const gap = ownLine ? `,\n${indent}` : ", ";
  const quote = /(["'`])[.a-z]+\1/.exec(text.slice(after.start, after.end))?.[1];
  const printed = added.map((cells) => gap + printFrame(cells, indent, quote));
  return { start: after.end, end: after.end, text: printed.join("") };
}

function write(text: string, maps: MapSpot[], frames: Cells[]): TextEdit[] {
  const gained = frames.length - maps.length;
  const shared = Math.min(frames.length, maps.length);
  // Frames come and go where the two lists part, so that each frame keeps its own comments.
  let at = 0;
  while (at < shared && same(maps[at]?.cells, frames[at])) at++;
  if (gained > 0) at = Math.max(at, 1);
  const keptMaps = maps.filter((_, index) => index < at || index >= at - gained);
  const keptFrames = frames.filter((_, index) => index < at || index >= at + gained);
  const edits = keptMaps.flatMap((map, index) => map.written(keptFrames[index] ?? map.cells));
  const [before, lastGone, next] = [maps[at - 1], maps[at - gained - 1], maps[at - gained]];
  if (gained > 0 && before) edits.push(inserted(text, before, frames.slice(at, at + gained)));
  if (gained < 0 && lastGone) {
    const [start, end] = before ? [before.end, lastGone.end] : [maps[0]?.start, next?.start];
    if (start !== undefined && end !== undefined) edits.push({ start, end, text: "" });
  }
  return edits.filter((edit) => text.slice(edit.start, edit.end) !== edit.text);
}

/** `parts` are the arguments after the name. Undefined unless they are a well-formed sprite. */
export function readPixels(text: string, parts: SyntaxNode[]): Spelled<Cells[]> | undefined {
  // A game with `global: false` passes its engine last.
  const lists = parts.at(-1)?.name === "ArrayExpression" ? parts : parts.slice(0, -1);
  const maps = lists.flatMap((list) => readMap(text, list) ?? []);
  const frames = maps.map((map) => map.cells);
  const sizeOf = (cells: Cells): string => `${cells[0]?.length} ${cells.length}`;
  const known = (letter: string): boolean =>
    letter === CLEAR || Object.hasOwn(PIXEL_COLORS, letter);
  if (maps.length < lists.length || new Set(frames.map(sizeOf)).size !== 1) return undefined;
  if (!frames.flat(2).every(known)) return undefined;
  return { value: frames, written: (changed) => write(text, maps, changed) };
}
