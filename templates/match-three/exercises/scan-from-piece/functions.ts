// Compares the student's two functions with the rules.

import { fail, type Point } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { linesThrough, nameOf, runFrom, type Grid } from "../../board.ts";
import { callOnGrid, isCells, shown } from "../../calls.ts";
import type { Table } from "../../table.ts";
import { samplesFor, type Sample } from "./boards.ts";

const DIRECTIONS = ["RIGHT", "DOWN", "LEFT", "UP"] as const;
const MOST_LISTED = 6;

interface Call {
  name: string;
  /** What follows `grid`, `x` and `y`, as values and as a student would write them. */
  rest: unknown[];
  written: unknown[];
  rule(grid: Grid, cell: Point): Point[] | null;
}

function listed(value: unknown): string {
  if (!isCells(value) || value.length === 0) return shown(value);
  const more = value.length > MOST_LISTED ? ` … (${value.length})` : "";
  return value.slice(0, MOST_LISTED).map(nameOf).join(" ") + more;
}

/** The cells may come in any order. */
function agree(seen: unknown, wanted: Point[] | null): boolean {
  const sorted = (cells: Point[]): string => cells.map(nameOf).sort().join();
  return wanted === null ? seen === null : isCells(seen) && sorted(seen) === sorted(wanted);
}

const flipped = ({ x, y }: Point): Point => ({ x: y, y: x });

/** A slip that explains every one of a function's answers. */
function slipOf(table: Table, samples: Sample[], call: Call): Text | undefined {
  const explains = (rule: Call["rule"], rest = call.rest): boolean =>
    samples.every(({ grid, cells, name }) =>
      cells.every((cell) => {
        const seen = callOnGrid(table.game, call.name, grid, [cell.x, cell.y, ...rest], name);
        return agree(seen, rule(grid, cell));
      }),
    );
  if (!explains(call.rule) && explains(call.rule, [...call.rest, 3])) {
    return {
      es: `\`${call.name}\` acierta si recibe un \`min\` de 3, pero no si se omite. Dale ese valor por defecto: \`min = 3\`.`,
      en: `\`${call.name}\` is right when it is given a \`min\` of 3, but not when that is left out. Make it the default: \`min = 3\`.`,
    };
  }
  // On a board with no line, looking at it could not be told from never finding anything.
  table.paint(() => table.kinds[0]);
  const readsBoard = explains((_, cell) => call.rule(table.board, cell));
  table.arrange([]);
  if (readsBoard) {
    return {
      es: `\`${call.name}\` mira el \`board\` del juego; debería mirar el tablero que recibe, \`grid\`.`,
      en: `\`${call.name}\` looks at the game's \`board\`; it should look at the one that it is given, \`grid\`.`,
    };
  }
  const transposed = (grid: Grid): Grid => grid.map((row, y) => row.map((_, x) => grid[x]?.[y]));
  const mixedUp: Call["rule"][] = [
    (grid, cell) => call.rule(transposed(grid), cell),
    (grid, cell) => call.rule(grid, cell)?.map(flipped) ?? null,
    (grid, cell) => call.rule(grid, flipped(cell)),
  ];
  if (!mixedUp.some((rule) => explains(rule))) return undefined;
  return {
    es: `\`${call.name}\` confunde \`x\` con \`y\`. Una casilla es \`vec2(x, y)\`, pero su gema está en \`grid[y][x]\`: primero la fila.`,
    en: `\`${call.name}\` mixes up \`x\` and \`y\`. A cell is \`vec2(x, y)\`, but its gem is at \`grid[y][x]\`: the row comes first.`,
  };
}

function wrongAnswer(seen: unknown, wanted: Point[] | null, where: Text, call: string): Text {
  const names = isCells(seen) ? seen.map(nameOf) : [];
  const twice = names.find((name, i) => names.indexOf(name) !== i);
  if (twice) {
    return {
      es: `${where.es}, \`${call}\` devolvió la casilla ${twice} más de una vez; cada una debería aparecer una sola vez.`,
      en: `${where.en}, \`${call}\` returned the cell ${twice} more than once; each should be there just once.`,
    };
  }
  return {
    es: `${where.es}, \`${call}\` devolvió ${listed(seen)}; debería devolver ${listed(wanted)}.`,
    en: `${where.en}, \`${call}\` returned ${listed(seen)}; it should return ${listed(wanted)}.`,
  };
}

function expectAnswers(table: Table, calls: Call[]): void {
  const samples = samplesFor(table);
  for (const call of calls) {
    for (const { grid, cells, name } of samples) {
      for (const cell of cells) {
        const seen = callOnGrid(table.game, call.name, grid, [cell.x, cell.y, ...call.rest], name);
        const wanted = call.rule(grid, cell);
        if (agree(seen, wanted)) continue;
        const written = `${call.name}(${["grid", cell.x, cell.y, ...call.written].join(", ")})`;
        // Plain figures only: a wrong function may well crash at an edge or a hole.
        const slip = call === calls[0] ? slipOf(table, samples.slice(0, 5), call) : undefined;
        fail(slip ?? wrongAnswer(seen, wanted, name, written));
      }
    }
  }
}

export function expectMatchInDirection(table: Table): void {
  const calls = [[], [2], [4], [1]].flatMap((min) =>
    DIRECTIONS.map((name): Call => {
      // The game's very own, which a student may compare with `===`.
      const direction = table.game.k[name];
      const step = { x: direction.x, y: direction.y };
      return {
        name: "matchInDirection",
        rest: [direction, ...min],
        written: [name, ...min],
        rule(grid, cell) {
          const run = runFrom(grid, cell, step);
          return run.length >= (min[0] ?? 3) ? run : null;
        },
      };
    }),
  );
  expectAnswers(table, calls);
}

/** The game itself needs no other `min` than the usual one. */
export function expectMatchAt(table: Table, otherMinimums: number[] = []): void {
  const calls = [[], ...otherMinimums.map((min) => [min])].map((min): Call => ({
    name: "matchAt",
    rest: min,
    written: min,
    rule: (grid, cell) => linesThrough(grid, cell, min[0]),
  }));
  expectAnswers(table, calls);
}
