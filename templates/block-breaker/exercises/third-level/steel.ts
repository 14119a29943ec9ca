// Where a level's drawing has steel, and which bricks the ball can get to around it.

import { byFrequency } from "../../../measure.ts";
import { fail, type Game, type Point, type Rgb } from "../../../play.ts";
import { isPoint } from "../../pieces.ts";

export interface Cell extends Point {
  /** Both count from 1, as a student counts in the drawing. */
  row: number;
  column: number;
}

export interface Plan {
  steel: Cell[];
  ordinary: Cell[];
  /** Half a brick's width and height. */
  half: Point;
}

/** Pixels between the places that the ball is tried at. */
const STRIDE = 2;
/** The least that shows of a brick: so many pixels, this far from the background out of 255. */
const TRACE = { pixels: 30, contrast: 12 };

function centerOf(game: Game, column: number, row: number): Point {
  const cellCenter = game.exported<unknown>("cellCenter");
  const center = typeof cellCenter === "function" ? cellCenter(column, row) : null;
  if (isPoint(center)) return { x: center.x, y: center.y };
  fail({
    es: "cellCenter(column, row) debería devolver el centro de una celda, y no lo hace.",
    en: "cellCenter(column, row) should return the centre of a cell, and it does not.",
  });
}

export function planOf(game: Game, rows: string[]): Plan {
  const cellsWith = (symbols: RegExp): Cell[] =>
    rows.flatMap((line, row) =>
      line.split("").flatMap((symbol, column) => {
        if (!symbols.test(symbol)) return [];
        return [{ ...centerOf(game, column, row), row: row + 1, column: column + 1 }];
      }),
    );
  const [first, next] = [centerOf(game, 0, 0), centerOf(game, 1, 1)];
  const half = { x: (next.x - first.x) / 2 - 1, y: (next.y - first.y) / 2 - 1 };
  return { steel: cellsWith(/#/), ordinary: cellsWith(/[1-9]/), half };
}

export function isWithin(reach: Point, a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) < reach.x && Math.abs(a.y - b.y) < reach.y;
}

/** Whether any # differs from the background, which is the screen's commonest colour. */
export function steelShows(game: Game, { steel, half }: Plan): boolean {
  const picture = game.still();
  const alike = (a: Rgb, b: Rgb): boolean =>
    a.every((part, i) => Math.abs(part - b[i]) < TRACE.contrast);
  function colorsAround(middle: Point, reach: Point, stride: number): Rgb[] {
    const colors: Rgb[] = [];
    for (let y = Math.ceil(middle.y - reach.y); y < middle.y + reach.y; y += stride) {
      for (let x = Math.ceil(middle.x - reach.x); x < middle.x + reach.x; x += stride) {
        colors.push(picture.colorAt({ x, y }));
      }
    }
    return colors;
  }
  const middle = { x: picture.width / 2, y: picture.height / 2 };
  const [[background]] = byFrequency(colorsAround(middle, middle, 30), alike);
  return steel.some(
    (cell) =>
      colorsAround(cell, half, 1).filter((it) => !alike(it, background)).length >= TRACE.pixels,
  );
}

/** An ordinary brick that a ball of this radius cannot touch, however many others it breaks. */
export function walledIn(game: Game, plan: Plan, radius: number): Cell | undefined {
  const [columns, rows] = [game.k.width(), game.k.height()].map((size) => Math.ceil(size / STRIDE));
  const reach = { x: plan.half.x + radius, y: plan.half.y + radius };
  function placesTouching(cell: Point): number[] {
    const places: number[] = [];
    const span = (middle: number, extent: number, count: number): number[] => [
      Math.max(0, Math.floor((middle - extent) / STRIDE) + 1),
      Math.min(count, Math.ceil((middle + extent) / STRIDE)),
    ];
    const [[left, right], [top, bottom]] = [
      span(cell.x, reach.x, columns),
      span(cell.y, reach.y, rows),
    ];
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) places.push(y * columns + x);
    return places;
  }

  const [BLOCKED, REACHED] = [1, 2];
  const places = new Uint8Array(columns * rows);
  for (const place of plan.steel.flatMap(placesTouching)) places[place] = BLOCKED;
  const margin = Math.floor(radius / STRIDE);
  const pending = [(rows - 1) * columns + Math.floor(columns / 2)];
  for (let place = pending.pop(); place !== undefined; place = pending.pop()) {
    const x = place % columns;
    if (places[place] !== 0 || x < margin || x >= columns - margin) continue;
    places[place] = REACHED;
    pending.push(place - 1, place + 1, place - columns, place + columns);
  }
  return plan.ordinary.find((cell) => !placesTouching(cell).some((at) => places[at] === REACHED));
}
