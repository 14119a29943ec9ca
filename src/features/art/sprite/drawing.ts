// What the tools do to a frame. Each gives a new one.

import { CLEAR } from "../../../catalog/art.ts";
import type { Cells } from "../../../editor/direct/maps.ts";

export interface Point {
  x: number;
  y: number;
}

export const widthOf = (cells: Cells): number => cells[0]?.length ?? 0;

export function blankFrame(size: number): Cells {
  return Array.from({ length: size }, () => Array<string>(size).fill(CLEAR));
}

/** A quick pointer skips pixels, which the line fills in. What falls outside is dropped. */
export function withLine(cells: Cells, from: Point, to: Point, letter: string): Cells {
  const next = cells.map((row) => [...row]);
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let step = 0; step <= steps; step++) {
    const x = Math.round(from.x + ((to.x - from.x) * step) / steps);
    const row = next[Math.round(from.y + ((to.y - from.y) * step) / steps)];
    if (row?.[x] !== undefined) row[x] = letter;
  }
  return next;
}

/** Colours the patch of one colour around `start`. Pixels that touch by a corner are not in it. */
export function withFill(cells: Cells, start: Point, letter: string): Cells {
  const [next, old] = [cells.map((row) => [...row]), cells[start.y]?.[start.x]];
  const waiting = old === undefined || old === letter ? [] : [start];
  for (const { x, y } of waiting) {
    const row = next[y];
    if (row === undefined || row[x] !== old) continue;
    row[x] = letter;
    waiting.push({ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 });
  }
  return next;
}

export function mirrored(cells: Cells, { x, y }: Point): Point {
  return { x: widthOf(cells) - 1 - x, y };
}

export function flipped(cells: Cells): Cells {
  return cells.map((row) => [...row].reverse());
}

/** Where a new edge goes: about the middle, but moved so as to keep the drawing if it fits. */
function newEdge(drawn: number[], before: number, after: number): number {
  const centred = Math.trunc((before - after) / 2);
  if (drawn.length === 0) return centred;
  const [first, last] = [Math.min(...drawn), Math.max(...drawn)];
  if (last - first >= after) return Math.round((first + last + 1 - after) / 2);
  return Math.min(first, Math.max(centred, last + 1 - after));
}

/** All frames move alike, so that the animation stays as it was. */
export function resizedFrames(frames: Cells[], size: number): Cells[] {
  const drawn = frames.flatMap((cells) =>
    cells.flatMap((row, y) => row.flatMap((letter, x) => (letter === CLEAR ? [] : [{ x, y }]))),
  );
  const along = (axis: keyof Point): number[] => [...new Set(drawn.map((point) => point[axis]))];
  const [first = []] = frames;
  const left = newEdge(along("x"), widthOf(first), size);
  const top = newEdge(along("y"), first.length, size);
  return frames.map((cells) =>
    blankFrame(size).map((row, y) => row.map((_, x) => cells[top + y]?.[left + x] ?? CLEAR)),
  );
}
