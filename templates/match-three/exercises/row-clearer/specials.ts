// Makes special gems in the student's own way, and moves them about.

import { fail, type Point } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { cellsOf, gemAt, gemsOf, kindName, swapped, type Gem } from "../../board.ts";
import { across, moveFor, type Line, type Move, type Table } from "../../table.ts";

function counted(count: number): Text {
  return count === 1
    ? { es: "1 gema especial", en: "1 special gem" }
    : { es: `${count} gemas especiales`, en: `${count} special gems` };
}

/** In a new game, plays a move that must leave one special gem for each of its lines of four. */
export async function expectSpecials(
  table: Table,
  what: Text,
  move: Move,
  cascades: Line[] = [],
): Promise<Gem[]> {
  await table.restart();
  const gone = await table.clear(move, { cascades });
  const lines = [...move.lines, ...cascades];
  const wanted = lines.filter(({ cells }) => cells.length === 4).map(({ kind }) => kind);
  const specials = gemsOf(table.board).filter((gem) => gem.special);
  if (specials.length < wanted.length && gone.length > lines.flatMap(({ cells }) => cells).length) {
    fail({
      es: `${what.es} limpió una fila y no dejó su gema especial. La gema recién creada debe esperar a formar parte de otra línea.`,
      en: `${what.en} cleared a row and left no special gem. A gem that has just been made should wait until it is part of another line.`,
    });
  }
  if (specials.length !== wanted.length) {
    const should = [
      { es: "no debería dejar ninguna", en: "it should leave none" },
      { es: "debería dejar una", en: "it should leave one" },
      { es: "debería dejar dos, una por línea", en: "it should leave two, one for each line" },
    ][wanted.length];
    const seen = counted(specials.length);
    fail({
      es: `${what.es} dejó ${seen.es}; ${should.es}.`,
      en: `${what.en} left ${seen.en}; ${should.en}.`,
    });
  }
  const mustGo = move.lines.flatMap(({ cells }) => cells).length - wanted.length;
  if (gone.length < mustGo) {
    fail({
      es: `${what.es} quitó solo ${gone.length} de sus gemas; deberían irse todas menos la especial.`,
      en: `${what.en} cleared only ${gone.length} of its gems; all but the special one should go.`,
    });
  }
  const kinds = specials.map(({ kind }) => kind);
  const missing = wanted.find((kind) => !kinds.includes(kind));
  if (missing === undefined) return specials;
  const other = kindName(kinds.find((kind) => !wanted.includes(kind)) ?? kinds[0]);
  return fail({
    es: `${what.es} dejó una gema especial del tipo ${other}; debería ser del tipo de su línea, ${kindName(missing)}.`,
    en: `${what.en} left a special gem of the kind ${other}; it should be of its line's kind, ${kindName(missing)}.`,
  });
}

export async function makeSpecial(table: Table, kind: number): Promise<Gem> {
  const four = { es: "Una línea horizontal de cuatro", en: "A line of four across" };
  const [special] = await expectSpecials(table, four, moveFor(kind, across(0, table.lastRow, 4)));
  return special;
}

/** Exchanges a gem with whichever one is in `cell`. */
export function put({ board }: Table, gem: Gem, cell: Point): void {
  const from = cellsOf(board).find((other) => gemAt(board, other) === gem);
  if (from) swapped(board, [from, cell]).forEach((row, y) => board[y].splice(0, Infinity, ...row));
}

/** Takes from a gem all that ordinary ones agree in not having. Returns its undoing. */
export function makeOrdinary({ board }: Table, special: Gem): () => void {
  const others = gemsOf(board).filter((gem) => !gem.special);
  const before = { ...special };
  for (const key of Object.keys(special)) {
    const usual = new Set<unknown>(others.map((gem) => Reflect.get(gem, key)));
    if (usual.size === 1 || key === "special") Reflect.set(special, key, [...usual][0]);
  }
  return () => void Object.assign(special, before);
}
