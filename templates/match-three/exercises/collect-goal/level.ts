// Finds out which kind the student's game collects, and plays lines of it.

import { fail, type Start } from "../../../play.ts";
import { kindName, numberOf } from "../../board.ts";
import { across, leaveMenu, moveFor, Table, type Line } from "../../table.ts";

export const GOAL = 15;
export const LONGEST_GAME = 40; // moves
/** Seconds. A gem may fly to the counter, and count only when it arrives. */
const FLIGHT = 1.2;

export interface Level {
  table: Table;
  /** The kind that the student chose to collect, and one that must not count. */
  wanted: number;
  other: number;
}

export function collected(table: Table): number {
  return numberOf(table.game, "collected");
}

/** The count that the last move leaves, once its gems have all arrived. */
export async function finalCount(table: Table): Promise<number> {
  await table.game.wait(FLIGHT);
  return collected(table);
}

/** Clears a line of three of each kind given: the first by a swap, the rest as its cascades. */
export async function clearThrees(table: Table, first: number, ...rest: number[]): Promise<void> {
  const cells = across(0, 1, 3);
  const cascades = rest.map((kind): Line => ({ kind, cells }));
  await table.clear(moveFor(first, cells), { cascades });
}

export async function newGame({ table, wanted }: Level): Promise<void> {
  await table.restart();
  if (collected(table) === 0) return;
  // A game may set the count back when it ends, which a player never skips.
  for (let move = 0; move < LONGEST_GAME && !table.isOver; move++) await clearThrees(table, wanted);
  await leaveMenu(table.game);
  await table.settle();
  if (collected(table) === 0) return;
  fail({
    es: `Una partida nueva empieza con \`collected\` en ${collected(table)}; debería empezar en 0.`,
    en: `A new game starts with \`collected\` at ${collected(table)}; it should start at 0.`,
  });
}

/** Finds the kind that counts by clearing three of each, and leaves a new game ready. */
export async function openLevel(start: Start): Promise<Level> {
  const table = await Table.open(start);
  const counted: { kind: number; gain: number }[] = [];
  for (const kind of table.kinds) {
    if (table.isOver) await table.restart();
    const before = collected(table);
    await clearThrees(table, kind);
    const gain = (await finalCount(table)) - before;
    if (gain > 0) counted.push({ kind, gain });
  }
  if (counted.length === 0) {
    fail({
      es: "Al quitar una línea de cada tipo, `collected` no subió nunca. Mira el `kind` de la gema antes de quitarla, y recuerda que los tipos se cuentan desde 0.",
      en: "With a line of each kind cleared, `collected` never went up. Read a gem's `kind` before it is taken away, and remember that kinds count from 0.",
    });
  }
  if (counted.length > 1) {
    fail({
      es: `Al quitar una línea de cada tipo, \`collected\` cambió con ${counted.length} tipos; debería subir con uno solo.`,
      en: `With a line of each kind cleared, \`collected\` changed for ${counted.length} kinds; it should go up for just one.`,
    });
  }
  const [{ kind: wanted, gain }] = counted;
  if (gain !== 3) {
    fail({
      es: `Una línea de tres gemas sumó ${gain} a \`collected\`; debería sumar 3.`,
      en: `A line of three gems added ${gain} to \`collected\`; it should add 3.`,
    });
  }
  const level = { table, wanted, other: table.kinds.filter((kind) => kind !== wanted)[0] };
  await newGame(level);
  return level;
}

/** Starts a game with a line of the kind that counted in the first one. */
export async function expectSameKind({ table, wanted }: Level): Promise<void> {
  await clearThrees(table, wanted);
  if ((await finalCount(table)) !== 0) return;
  fail({
    es: `Las gemas ${kindName(wanted)} contaron en una partida y en otra no; el tipo debería ser el mismo en todas.`,
    en: `The gems ${kindName(wanted)} counted in one game and not in another; the kind should be the same in every game.`,
  });
}
