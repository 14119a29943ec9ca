// How the bot and the checks read a student's board, and the rules by which they judge it.

import { fail, type Box, type Game, type Point } from "../play.ts";

export interface Gem {
  kind: number;
  special?: unknown;
}

export type Grid = (Gem | null)[][];
export type Swap = [Point, Point];

export function isPoint(value: unknown): value is Point {
  if (typeof value !== "object" || value === null) return false;
  return "x" in value && "y" in value && Number.isFinite(value.x) && Number.isFinite(value.y);
}

function isGemOrHole(value: unknown): boolean {
  return value === null || (typeof value === "object" && "kind" in value);
}

export function boardOf(game: Game): Grid {
  const board = game.exported<Grid>("board");
  const isRow = (row: unknown): boolean => Array.isArray(row) && row.every(isGemOrHole);
  if (Array.isArray(board) && board.length > 0 && board.every(isRow)) return board;
  return fail({
    es: "`board` debería ser una lista de filas de gemas, cada gema con su `kind`, y no lo es.",
    en: "`board` should be a list of rows of gems, each gem with its `kind`, and it is not.",
  });
}

export function numberOf(game: Game, name: string): number {
  const value = game.exported<unknown>(name);
  if (typeof value === "number" && Number.isFinite(value)) return value;
  return fail({
    es: `\`${name}\` vale ${String(value)}; debería ser un número.`,
    en: `\`${name}\` is ${String(value)}; it should be a number.`,
  });
}

/** Whether the end screen was entered as a win. */
export function wonOf(game: Game): boolean {
  const won = game.sceneArgs[0];
  if (typeof won === "boolean") return won;
  return fail({
    es: "El primer argumento de la escena `end` debería ser `true` al ganar y `false` al perder.",
    en: "The first argument of the `end` scene should be `true` for a win and `false` for a loss.",
  });
}

export function centerOf(game: Game, cell: Point): Point {
  const cellCenter = game.exported<unknown>("cellCenter");
  const center: unknown =
    typeof cellCenter === "function" && cellCenter(game.k.vec2(cell.x, cell.y));
  if (isPoint(center)) return { x: center.x, y: center.y };
  return fail({
    es: "`cellCenter` debería dar el punto de la pantalla donde está una casilla, y no lo da.",
    en: "`cellCenter` should give the point on the screen where a cell is, and it does not.",
  });
}

/** The whole pixels that a cell covers on screen. */
export function boxOf(game: Game, cell: Point): Box {
  const { x, y } = centerOf(game, cell);
  const side = Math.floor(centerOf(game, { x: cell.x + 1, y: cell.y }).x - x);
  return { x: Math.round(x - side / 2), y: Math.round(y - side / 2), width: side, height: side };
}

/** The whole pixels that the board covers on screen. */
export function boardBoxOf(game: Game): Box {
  const grid = boardOf(game);
  const first = boxOf(game, { x: 0, y: 0 });
  const last = boxOf(game, { x: grid[0].length - 1, y: grid.length - 1 });
  return { ...first, width: last.x + last.width - first.x, height: last.y + last.height - first.y };
}

export function cellsOf(grid: Grid): Point[] {
  return grid.flatMap((row, y) => row.map((_, x) => ({ x, y })));
}

export function gemsOf(grid: Grid): Gem[] {
  return grid.flat().filter((gem) => gem !== null);
}

export function gemAt(grid: Grid, { x, y }: Point): Gem | null {
  return grid[y]?.[x] ?? null;
}

/** Equal for two boards that have the same kinds in the same cells. */
export function layoutOf(grid: Grid): string {
  return grid.map((row) => row.map((gem) => gem?.kind).join()).join("/");
}

/** A cell as messages write it. */
export function nameOf({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

/** A kind as messages write it: by its place in the student's list, so from 0 as in the code. */
export function kindName(kind: number): string {
  return `\`GEMS[${kind}]\``;
}

export function areNeighbours([a, b]: Swap): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
}

/** The cells of one kind from `start` onwards, `start` included. Empty from a hole. */
export function runFrom(grid: Grid, start: Point, step: Point): Point[] {
  const first = gemAt(grid, start);
  const run: Point[] = [];
  let cell = start;
  while (first && gemAt(grid, cell)?.kind === first.kind) {
    run.push(cell);
    cell = { x: cell.x + step.x, y: cell.y + step.y };
  }
  return run;
}

/** The cells, each once, of the lines of `min` or more that go through `cell`. */
export function linesThrough(grid: Grid, cell: Point, min = 3): Point[] {
  const arms = (x: number, y: number): Point[] => {
    const forwards = runFrom(grid, cell, { x, y }).slice(1);
    const both = forwards.concat(runFrom(grid, cell, { x: -x, y: -y }).slice(1));
    return both.length + 1 >= min ? both : [];
  };
  const others = [...arms(1, 0), ...arms(0, 1)];
  return others.length > 0 ? [cell, ...others] : [];
}

/** The cells that are part of a line. */
export function linedCells(grid: Grid): Point[] {
  return cellsOf(grid).filter((cell) => linesThrough(grid, cell).length > 0);
}

/** A copy of the grid, with the same gems, after a swap. */
export function swapped(grid: Grid, [a, b]: Swap): Grid {
  const copy = grid.map((row) => [...row]);
  copy[a.y][a.x] = grid[b.y][b.x];
  copy[b.y][b.x] = grid[a.y][a.x];
  return copy;
}

export function makesLine(grid: Grid, swap: Swap): boolean {
  const after = swapped(grid, swap);
  return swap.some((cell) => linesThrough(after, cell).length > 0);
}

/** Each pair of neighbours that makes a line, once. */
export function legalSwaps(grid: Grid): Swap[] {
  return cellsOf(grid)
    .flatMap((cell): Swap[] => [
      [cell, { x: cell.x + 1, y: cell.y }],
      [cell, { x: cell.x, y: cell.y + 1 }],
    ])
    .filter((swap) => swap.every((cell) => gemAt(grid, cell)) && makesLine(grid, swap));
}

/** Whether a move is still playing out, or has ended the game and the next scene is not yet up. */
export function isBusy(game: Game): boolean {
  if (game.scene !== "game") return false;
  return Boolean(game.exported<unknown>("busy")) || game.k.getSceneName() !== "game";
}

/** Gets past the title or the end screen, as a player does. */
export async function enterGame(game: Game): Promise<void> {
  const deadline = game.time + 10;
  while (game.scene !== "game") {
    if (game.time > deadline) {
      fail({
        es: "Pulsar Espacio debería llevar a la escena `game`, pero el juego no llegó a ella.",
        en: "Pressing Space should lead to the `game` scene, but the game never got there.",
      });
    }
    await game.wait(0.5);
    await game.press("space");
  }
  await game.step();
}
