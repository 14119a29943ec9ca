// The boards on which a student's functions are compared with the reference.

import type { Game, Point } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import type { Grid } from "../../board.ts";
import { across, down, type Table } from "../../table.ts";

export interface Sample {
  grid: Grid;
  /** The cells to ask about. */
  cells: Point[];
  /** Opens a message. */
  name: Text;
}

const RANDOM_BOARDS = 6;

function gridOf(game: Game, like: Grid, kindAt: (cell: Point) => number | null): Grid {
  return like.map((row, y) =>
    row.map((_, x) => {
      const kind = kindAt({ x, y });
      return kind === null ? null : { kind, offset: game.k.vec2(0, 0) };
    }),
  );
}

/** Simple figures first, so that the first failure is one that is easy to picture. */
export function samplesFor({ game, board, lastRow, lastColumn: right }: Table): Sample[] {
  const figure = (es: string, en: string, gems: Point[], holes: Point[] = []): Sample => {
    const has = (cells: Point[], { x, y }: Point): boolean =>
      cells.some((cell) => cell.x === x && cell.y === y);
    const grid = gridOf(game, board, (cell) => {
      if (has(holes, cell)) return null;
      return has(gems, cell) ? 0 : 1 + ((cell.x + cell.y) % 2);
    });
    return { grid, cells: [...gems, ...holes], name: { es, en } };
  };
  const figures = [
    figure("En una línea horizontal de tres", "In a line of three across", across(1, 2, 3)),
    figure("En una línea vertical de tres", "In a line of three down", down(2, 1, 3)),
    figure("En una pareja", "In a pair", across(1, 2, 2)),
    figure("En una línea de cuatro", "In a line of four", across(1, 2, 4)),
    figure("En una línea de cinco", "In a line of five", down(2, 1, 5)),
    figure("En una línea cortada por otro tipo", "In a line broken by another kind", [
      ...across(1, 2, 2),
      ...across(4, 2, 2),
    ]),
    figure("En una esquina de solo tres gemas", "In a corner of only three gems", [
      ...across(1, 2, 2),
      { x: 1, y: 3 },
    ]),
    figure("En una L", "In an L", [...down(1, 1, 3), ...across(2, 3, 2)]),
    figure("En una T", "In a T", [...across(1, 1, 3), ...down(2, 2, 2)]),
    figure("En una cruz", "In a cross", [...across(1, 2, 3), ...down(2, 1, 3)]),
    figure("En el borde del tablero", "At the edge of the board", [
      ...across(0, 0, 3),
      ...down(0, 0, 3),
      ...across(right - 2, lastRow, 3),
      ...down(right, lastRow - 2, 3),
    ]),
    figure("En una línea con un hueco", "In a line with a hole", across(0, 2, 6), [{ x: 3, y: 2 }]),
    figure("En una línea de huecos", "In a line of holes", [], across(1, 2, 3)),
  ];

  const random = Array.from({ length: RANDOM_BOARDS }, (): Sample => {
    const grid = gridOf(game, board, () =>
      game.random() < 0.1 ? null : Math.floor(game.random() * 2.3),
    );
    const cells = grid.flatMap((row, y) => across(0, y, row.length));
    return { grid, cells, name: { es: "En un tablero al azar", en: "On a random board" } };
  });
  return [...figures, ...random];
}
