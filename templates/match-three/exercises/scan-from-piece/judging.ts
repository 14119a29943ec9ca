// Plays swaps, to see how the game judges them.

import { watch } from "../../../measure.ts";
import { fail } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { cellsOf, centerOf, gemAt, isBusy, linedCells, type Swap } from "../../board.ts";
import { across, down, moveFor, twoLines, type Move, type Table } from "../../table.ts";

const USELESS_SWAP: Swap = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
];

const reversed = ({ swap: [a, b], lines }: Move): Move => ({ swap: [b, a], lines });

async function takes(table: Table, move: Move): Promise<boolean> {
  await table.restart();
  return (await table.play(move)).length > 0;
}

/** The swap just played cleared nothing, but the game may have taken it all the same. */
async function whyNotCleared(table: Table): Promise<Text | undefined> {
  const stayed = linedCells(table.board).length > 0;
  const { movesLeft } = table.game.exports;
  await table.restart();
  const spent = movesLeft !== table.game.exports.movesLeft;
  // `hasMove` tries swaps on each new board, so one that is not undone leaves its line there.
  if (linedCells(table.board).length > 0 || (spent && !stayed)) {
    return {
      es: "El juego prueba un intercambio y no lo deshace, así que las gemas acaban donde no deben. Después de mirar si hay línea, vuelve a llamar a `exchange`, antes de cualquier `return`.",
      en: "The game tries a swap and does not undo it, so the gems end up in the wrong cells. After looking for a line, call `exchange` again, before any `return`.",
    };
  }
  if (!stayed) return undefined;
  return {
    es: "El juego aceptó un intercambio, pero su línea se quedó en el tablero; debería desaparecer, pase por la casilla que pase.",
    en: "The game took a swap, but its line stayed on the board; it should go, whichever cell it passes through.",
  };
}

/** Tells the likely causes apart by swaps that only one of them would let through. */
async function whyRefused(table: Table, move: Move, lineAtFirst: boolean): Promise<Text> {
  const [one, other] = table.kinds;
  const onDiagonal = moveFor(one, across(1, 2, 3));
  if (await takes(table, lineAtFirst ? reversed(onDiagonal) : onDiagonal)) {
    return {
      es: "El juego acepta una línea en la casilla (2, 2), pero la rechaza donde `x` e `y` son distintas. Mira el orden de los argumentos: `matchAt(grid, x, y)`, con la `x` y la `y` de una misma casilla.",
      en: "The game takes a line at the cell (2, 2), but refuses one where `x` and `y` differ. Look at the order of the arguments: `matchAt(grid, x, y)`, with the `x` and the `y` of one cell.",
    };
  }
  if (await takes(table, reversed(move))) {
    return {
      es: `El juego rechazó un intercambio que forma una línea en la ${lineAtFirst ? "primera" : "segunda"} casilla elegida; basta con que haya línea en una de las dos.`,
      en: `The game refused a swap that makes a line at the ${lineAtFirst ? "first" : "second"} cell picked; a line at either of the two is enough.`,
    };
  }
  if (await takes(table, twoLines(3, { kind: one, length: 3 }, { kind: other, length: 3 }))) {
    return {
      es: "El juego solo acepta un intercambio si forma una línea en las dos casillas; basta con una. `&&` pide las dos cosas, y `||`, cualquiera.",
      en: "The game only takes a swap that makes a line at both cells; one is enough. `&&` asks for both, and `||` for either.",
    };
  }
  return {
    es: "El juego rechazó un intercambio que forma una línea de tres. Llama a `matchAt` mientras las gemas están intercambiadas, y acepta cualquier lista que no esté vacía.",
    en: "The game refused a swap that makes a line of three. Call `matchAt` while the gems are exchanged, and take any list that is not empty.",
  };
}

export async function expectLegalSwapsTaken(table: Table): Promise<void> {
  const [kind] = table.kinds;
  for (const cells of [across(0, 4, 3), down(4, 0, 3)]) {
    for (const lineAtFirst of [false, true]) {
      const move = lineAtFirst ? reversed(moveFor(kind, cells)) : moveFor(kind, cells);
      if (await takes(table, move)) continue;
      const reason = (await whyNotCleared(table)) ?? (await whyRefused(table, move, lineAtFirst));
      // Once more, so that the refusal is what the student watches.
      await takes(table, move);
      fail(reason);
    }
  }
  const other = table.kinds[1];
  if (!(await takes(table, twoLines(3, { kind, length: 3 }, { kind: other, length: 3 })))) {
    fail({
      es: "El juego rechazó un intercambio que forma una línea en cada una de las dos casillas; vale con una, y también con las dos.",
      en: "The game refused a swap that makes a line at each of its two cells; one will do, and so will both.",
    });
  }
  if (await takes(table, moveFor(kind, across(1, 4, 4)))) return;
  fail({
    es: "El juego rechazó un intercambio que forma una línea de cuatro; vale cualquier línea de tres o más.",
    en: "The game refused a swap that makes a line of four; any line of three or more will do.",
  });
}

export async function expectUselessSwapRefused(table: Table): Promise<void> {
  await table.restart();
  if (!(await table.takesUselessSwap(USELESS_SWAP))) return;
  fail({
    es: "El juego aceptó un intercambio que no forma ninguna línea de tres; las gemas deberían volver a su sitio.",
    en: "The game took a swap that makes no line of three; the gems should slide back.",
  });
}

/** Only a scan of the whole board takes a useless swap because of a line somewhere else. */
export async function expectFarLineIgnored(table: Table): Promise<void> {
  const lines = [{ kind: table.kinds[0], cells: across(3, table.lastRow, 3) }];
  if (!(await takes(table, { swap: USELESS_SWAP, lines }))) return;
  fail({
    es: "Con una línea ya hecha en la otra punta del tablero, el juego aceptó un intercambio inútil: todavía mira todo el tablero. Debería mirar solo desde las dos casillas.",
    en: "With a ready-made line at the far end of the board, the game took a useless swap: it still scans the whole board. It should look only from the two cells.",
  });
}

export async function expectCascadesAnywhere(table: Table): Promise<void> {
  const [one, other] = table.kinds;
  await table.restart();
  const cascades = [{ kind: other, cells: across(3, table.lastRow, 3) }];
  await table.clear(moveFor(one, across(0, 1, 3)), { cascades });
  if (table.isOver || linedCells(table.board).length === 0) return;
  fail({
    es: "Al caer las gemas apareció una línea lejos del intercambio, y se quedó ahí. Las cascadas deben seguir usando `findMatches`.",
    en: "When the gems fell, a line appeared far from the swap, and it stayed there. The cascades should still use `findMatches`.",
  });
}

/** Notes any reading of a gem that is in neither a row nor a column of the swap. */
export async function expectFarGemsUnread(table: Table): Promise<void> {
  const { game } = table;
  await table.restart();
  table.prepareUselessSwap(USELESS_SWAP);
  const far = cellsOf(table.board)
    .filter(({ x, y }) => x > 1 && y > 0)
    .flatMap((cell) => gemAt(table.board, cell) ?? []);
  const read = new Set<unknown>();
  let copied = false;
  for (const gem of far) {
    let { kind } = gem;
    Object.defineProperties(gem, {
      kind: { get: () => (read.add(gem), kind), set: (value: number) => (kind = value) },
      // Only copying a gem reads this. A game may judge the swap on a copy of the board.
      copied: { get: () => (copied = true), enumerable: true },
    });
  }
  // Drawing reads every gem too. A game that does so in every frame cannot be judged this way.
  const root = game.k.getTreeRoot();
  root.hidden = true;
  await game.step(2);
  const readsAnyway = read.size > 0;
  for (const cell of USELESS_SWAP) await game.click(centerOf(game, cell));
  // It may let the gems slide before it judges.
  let whileJudging = read.size;
  await watch(game, 1, () => isBusy(game) && (whileJudging = read.size));
  root.hidden = false;
  if (readsAnyway || copied || whileJudging < far.length) return;
  fail({
    es: "Para juzgar un intercambio, el juego leyó todas las gemas del tablero; debería usar `matchAt` solo en las dos casillas.",
    en: "To judge one swap, the game read every gem on the board; it should use `matchAt` on the two cells alone.",
  });
}
