import { fail, type Check, type Point } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import {
  cellsOf,
  gemAt,
  isBusy,
  layoutOf,
  linesThrough,
  nameOf,
  runFrom,
  type Swap,
} from "../../board.ts";
import { callOnGrid, isCells, shown } from "../../calls.ts";
import { across, down, moveFor, Table } from "../../table.ts";
import { samplesFor } from "./boards.ts";

const DIRECTIONS = [
  { x: 1, y: 0, name: "RIGHT" },
  { x: 0, y: 1, name: "DOWN" },
  { x: -1, y: 0, name: "LEFT" },
  { x: 0, y: -1, name: "UP" },
];

/** `undefined` leaves the argument out. */
const MINIMUMS = [undefined, 2, 4];

function listed(value: unknown): string {
  return isCells(value) && value.length > 0 ? value.map(nameOf).join(" ") : shown(value);
}

/** The cells may come in any order. `call` is the call as a student would write it. */
function expectCells(seen: unknown, wanted: Point[] | null, where: Text, call: string): void {
  const sorted = (cells: Point[]): string => cells.map(nameOf).sort().join();
  if (wanted === null ? seen === null : isCells(seen) && sorted(seen) === sorted(wanted)) return;
  const names = isCells(seen) ? seen.map(nameOf) : [];
  const twice = names.find((name, i) => names.indexOf(name) !== i);
  if (twice) {
    fail({
      es: `${where.es}, \`${call}\` devolvió la casilla ${twice} más de una vez; cada una debería aparecer una sola vez.`,
      en: `${where.en}, \`${call}\` returned the cell ${twice} more than once; each should be there just once.`,
    });
  }
  fail({
    es: `${where.es}, \`${call}\` devolvió ${listed(seen)}; debería devolver ${listed(wanted)}.`,
    en: `${where.en}, \`${call}\` returned ${listed(seen)}; it should return ${listed(wanted)}.`,
  });
}

function expectMatchInDirection(table: Table): void {
  const { game } = table;
  const samples = samplesFor(table);
  for (const min of MINIMUMS) {
    const rest = min === undefined ? [] : [min];
    for (const { grid, cells, name } of samples) {
      for (const cell of cells) {
        for (const direction of DIRECTIONS) {
          const args = [cell.x, cell.y, game.k.vec2(direction.x, direction.y), ...rest];
          const seen = callOnGrid(game, "matchInDirection", grid, args, name);
          const run = runFrom(grid, cell, direction);
          const written = ["grid", cell.x, cell.y, direction.name, ...rest].join(", ");
          const wanted = run.length >= (min ?? 3) ? run : null;
          expectCells(seen, wanted, name, `matchInDirection(${written})`);
        }
      }
    }
  }
}

function expectMatchAt(table: Table): void {
  const samples = samplesFor(table);
  for (const min of MINIMUMS) {
    const rest = min === undefined ? [] : [min];
    for (const { grid, cells, name } of samples) {
      for (const cell of cells) {
        const args = [cell.x, cell.y, ...rest];
        const seen = callOnGrid(table.game, "matchAt", grid, args, name);
        expectCells(seen, linesThrough(grid, cell, min), name, `matchAt(grid, ${args.join(", ")})`);
      }
    }
  }
}

async function expectLegalSwapsTaken(table: Table): Promise<void> {
  for (const cells of [across(1, 3, 3), down(3, 1, 3)]) {
    const { swap, lines } = moveFor(table.kinds[0], cells);
    const orders: [Swap, Text][] = [
      [swap, { es: "segunda", en: "second" }],
      [[swap[1], swap[0]], { es: "primera", en: "first" }],
    ];
    for (const [order, which] of orders) {
      await table.restart();
      if ((await table.play({ swap: order, lines })).length > 0) continue;
      fail({
        es: `El juego rechazó un intercambio que forma una línea en la ${which.es} casilla elegida; basta con que haya línea en una de las dos.`,
        en: `The game refused a swap that makes a line at the ${which.en} cell picked; a line at either of the two is enough.`,
      });
    }
  }
}

const USELESS_SWAP: Swap = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
];

/** A new game in which `USELESS_SWAP` exchanges two different kinds and makes no line. */
async function prepareUselessSwap(table: Table): Promise<void> {
  await table.restart();
  const pair = USELESS_SWAP.map((cell, i) => ({ kind: table.kinds[i], cells: [cell] }));
  table.arrange(pair, USELESS_SWAP);
}

async function expectUselessSwapRefused(table: Table): Promise<void> {
  await prepareUselessSwap(table);
  const before = layoutOf(table.board);
  await table.click(USELESS_SWAP);
  if (layoutOf(table.board) === before) return;
  fail({
    es: "El juego aceptó un intercambio que no forma ninguna línea; las gemas deberían volver a su sitio.",
    en: "The game took a swap that makes no line; the gems should slide back.",
  });
}

/** Only a scan of the whole board takes a useless swap because of a line somewhere else. */
async function expectFarLineIgnored(table: Table): Promise<void> {
  await table.restart();
  const lines = [{ kind: table.kinds[0], cells: across(3, table.lastRow, 3) }];
  if ((await table.play({ swap: USELESS_SWAP, lines })).length === 0) return;
  fail({
    es: "Con una línea ya hecha en la otra punta del tablero, el juego aceptó un intercambio inútil: todavía mira todo el tablero. Debería mirar solo desde las dos casillas.",
    en: "With a ready-made line at the far end of the board, the game took a useless swap: it still scans the whole board. It should look only from the two cells.",
  });
}

/** Notes any reading of a gem that is in neither a row nor a column of the swap. */
async function expectFarGemsUnread(table: Table): Promise<void> {
  const { game } = table;
  await prepareUselessSwap(table);
  // Drawing reads every gem too.
  game.k.getTreeRoot().hidden = true;
  const far = cellsOf(table.board).filter(({ x, y }) => x > 1 && y > 0);
  const read = new Set<Point>();
  for (const cell of far) {
    const gem = gemAt(table.board, cell);
    if (!gem) continue;
    let { kind } = gem;
    Object.defineProperty(gem, "kind", {
      get: () => {
        read.add(cell);
        return kind;
      },
      set: (value: number) => (kind = value),
    });
  }
  // A game that reads the board on every frame, for a reason of its own, cannot be judged so.
  await game.step(2);
  if (read.size > 0) return;

  let whileJudging = 0;
  await table.click(USELESS_SWAP, () => {
    if (isBusy(game)) whileJudging = read.size;
  });
  if (whileJudging < far.length) return;
  fail({
    es: "Para juzgar un intercambio, el juego leyó todas las gemas del tablero; debería usar `matchAt` solo en las dos casillas.",
    en: "To judge one swap, the game read every gem on the board; it should use `matchAt` on the two cells alone.",
  });
}

export const steps: Check[] = [
  async (start) => {
    expectMatchInDirection(await Table.open(start));
    return {
      es: "`matchInDirection` acertó en las cuatro direcciones, con bordes, huecos y distintos mínimos.",
      en: "`matchInDirection` was right in all four directions, with edges, holes and other minimums.",
    };
  },

  async (start) => {
    expectMatchAt(await Table.open(start));
    return {
      es: "`matchAt` acertó con líneas de 3, 4 y 5, en L, en T y en cruz, y con bordes y huecos.",
      en: "`matchAt` was right on lines of 3, 4 and 5, on an L, a T and a cross, and at edges and holes.",
    };
  },

  async (start) => {
    const table = await Table.open(start);
    await expectLegalSwapsTaken(table);
    await expectUselessSwapRefused(table);
    await expectFarLineIgnored(table);
    await expectFarGemsUnread(table);
    expectMatchAt(table);
    return {
      es: "El juego juzga cada intercambio mirando solo desde sus dos casillas.",
      en: "The game judges each swap by looking only from its two cells.",
    };
  },
];
