// Compares what `findHint` returns with the rules.

import { fail, type Point } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { areNeighbours, gemAt, legalSwaps, makesLine, nameOf } from "../../board.ts";
import type { Grid, Swap } from "../../board.ts";
import { callOnGrid, isCells, shown } from "../../calls.ts";
import { across, type Table } from "../../table.ts";

export function expectLegal(grid: Grid, swap: Swap): void {
  const [a, b] = swap.map(nameOf);
  if (!swap.every((cell) => gemAt(grid, cell)) || !areNeighbours(swap)) {
    fail({
      es: `La pista señala ${a} y ${b}; debería señalar dos casillas vecinas del tablero.`,
      en: `The hint points at ${a} and ${b}; it should point at two neighbouring cells of the board.`,
    });
  }
  if (makesLine(grid, swap)) return;
  fail({
    es: `La pista señala ${a} y ${b}, pero intercambiarlas no forma ninguna línea.`,
    en: `The hint points at ${a} and ${b}, but swapping them makes no line.`,
  });
}

export function expectAnswer({ game, board }: Table, where: Text): void {
  const hint = callOnGrid(game, "findHint", board, [], where);
  const [legal] = legalSwaps(board);
  if (!legal) {
    if (hint === null) return;
    fail({
      es: `${where.es}, \`findHint\` devolvió ${shown(hint)}; debería devolver \`null\`.`,
      en: `${where.en}, \`findHint\` returned ${shown(hint)}; it should return \`null\`.`,
    });
  }
  if (!isCells(hint) || hint.length !== 2) {
    const [a, b] = legal.map(nameOf);
    fail({
      es: `${where.es}, \`findHint\` devolvió ${shown(hint)}; debería devolver una lista de dos casillas, como ${a} y ${b}.`,
      en: `${where.en}, \`findHint\` returned ${shown(hint)}; it should return a list of two cells, such as ${a} and ${b}.`,
    });
  }
  expectLegal(board, [hint[0], hint[1]]);
}

/** Three gems that one swap lines up across: along each edge, and in each way that there is. */
function nearLines(last: number): Point[][] {
  const atEdges = [0, last].flatMap((y) => [
    [{ x: 0, y }, ...across(2, y, 2)],
    [{ x: last, y }, ...across(last - 3, y, 2)],
  ]);
  const fromAside = [0, 1, 2].flatMap((gap) =>
    [-1, 1].map((side) =>
      across(1, 2, 3).map(({ x, y }, i) => ({ x, y: i === gap ? y + side : y })),
    ),
  );
  return [...atEdges, ...fromAside];
}

export function expectRareSwaps(table: Table): void {
  const last = Math.min(table.lastRow, table.lastColumn);
  const figures = nearLines(last);
  const turned = figures.map((cells) => cells.map(({ x, y }) => ({ x: y, y: x })));
  for (const cells of [...figures, ...turned]) {
    table.paintAllBut(cells);
    table.arrange([]);
    const [[a, b]] = legalSwaps(table.board);
    const way =
      a.y === b.y ? { es: "horizontal", en: "sideways" } : { es: "vertical", en: "up and down" };
    const edge = [a, b].some(({ x, y }) => [x, y].some((place) => place === 0 || place === last));
    expectAnswer(table, {
      es: `En un tablero cuya única jugada es ${way.es}${edge ? " y está en el borde" : ""}`,
      en: `On a board whose only swap is ${way.en}${edge ? " and at the edge" : ""}`,
    });
  }
  table.paintAllBut([]);
  expectAnswer(table, { es: "En un tablero sin jugadas", en: "On a board with no swap" });
}
