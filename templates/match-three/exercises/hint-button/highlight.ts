// Reads which cells are highlighted, from two pictures of one moment: with a hint and without.

import { median } from "../../../measure.ts";
import type { Box, Picture, Point } from "../../../play.ts";
import { boardBoxOf, boxOf, cellsOf, centerOf } from "../../board.ts";
import type { Table } from "../../table.ts";

/** More than the board's own two colours differ by. */
const CONTRAST = 24;
/** Pixels of a cell that must change for a mark to count. */
export const VISIBLE = 12;
/** A mark may spill this much into the next cell. */
const SPILL = 0.45;

/** The pixels that differ in each cell, row by row. */
export function changesIn({ game, board }: Table, real: Picture, control: Picture): number[] {
  const box = boardBoxOf(game);
  const [columns, rows] = [board[0].length, board.length];
  const changes = Array<number>(columns * rows).fill(0);
  for (const { x, y } of real.differences(control, box, CONTRAST)) {
    const column = Math.floor(((x - box.x) / box.width) * columns);
    changes[Math.floor(((y - box.y) / box.height) * rows) * columns + column] += 1;
  }
  return changes;
}

function brightness(picture: Picture, box: Box): number {
  let sum = 1;
  for (let y = box.y + 2; y < box.y + box.height; y += 4) {
    for (let x = box.x + 2; x < box.x + box.width; x += 4) {
      for (const part of picture.colorAt({ x, y })) sum += part;
    }
  }
  return sum;
}

/** How much each cell stands out: by being marked or, where most are dimmed, by not being so. */
export function strengthsIn(table: Table, real: Picture, control: Picture): number[] {
  const changes = changesIn(table, real, control);
  const most = median(changes);
  if (most < VISIBLE) return changes;
  const spared = changes.map((change) => (change < most / 4 ? most : 0));
  if (spared.some(Boolean)) return spared;
  const boxes = cellsOf(table.board).map((cell) => boxOf(table.game, cell));
  const gains = boxes.map((box) => Math.log(brightness(real, box) / brightness(control, box)));
  const usual = median(gains);
  return gains.map((gain, i) => {
    const unusual = Math.abs(gain - usual);
    return unusual < 0.1 ? 0 : unusual * boxes[i].width * boxes[i].height;
  });
}

/** The cells that lie well inside all that changed: a frame may be drawn around them, not on them. */
export function framedCells({ game, board }: Table, real: Picture, control: Picture): Point[] {
  const { x, y, width, height } = boardBoxOf(game);
  const side = width / board[0].length;
  const box = { x: x - side / 2, y: y - side / 2, width: width + side, height: height + side };
  const pixels = real.differences(control, box, CONTRAST);
  const surrounds = (middle: Point, axis: "x" | "y"): boolean =>
    [-1, 1].every((way) => pixels.some((pixel) => (pixel[axis] - middle[axis]) * way > side / 4));
  return cellsOf(board).filter((cell) => {
    const middle = centerOf(game, cell);
    return surrounds(middle, "x") && surrounds(middle, "y");
  });
}

/** The two cells of a hint need not be marked alike, so the rest are set against the weaker one. */
export function litCells({ board }: Table, strengths: number[]): Point[] {
  const [first, second] = [...strengths].sort((a, b) => b - a);
  const above = (least: number): Point[] =>
    cellsOf(board).filter((_, i) => strengths[i] >= Math.max(VISIBLE, least * SPILL));
  return above(second).length === 2 ? above(second) : above(first);
}
