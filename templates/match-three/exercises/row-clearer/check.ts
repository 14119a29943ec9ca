import { fail, type Check, type Point } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { boxOf, cellsOf, gemAt, gemsOf, swapped, type Gem } from "../../board.ts";
import { across, down, moveFor, Table, type Line, type Move } from "../../table.ts";

const VISIBLE = 12; // pixels that must differ from an ordinary gem

function specialsOf(table: Table): Gem[] {
  return gemsOf(table.board).filter((gem) => gem.special);
}

/** In a new game, plays a move that must leave `wanted` special gems. `what` opens any message. */
async function expectSpecials(
  table: Table,
  wanted: number,
  what: Text,
  move: Move,
  cascades: Line[] = [],
): Promise<Gem[]> {
  await table.restart();
  await table.clear(move, cascades);
  const specials = specialsOf(table);
  if (specials.length === wanted) return specials;
  const seen = specials.length;
  return fail({
    es: `${what.es} dejó ${seen} ${seen === 1 ? "gema especial" : "gemas especiales"}; ${wanted ? "debería dejar una" : "no debería dejar ninguna"}.`,
    en: `${what.en} left ${seen} special ${seen === 1 ? "gem" : "gems"}; it should leave ${wanted ? "one" : "none"}.`,
  });
}

async function makeSpecial(table: Table, kind: number): Promise<Gem> {
  const four = { es: "Una línea horizontal de cuatro", en: "A line of four across" };
  const move = moveFor(kind, across(0, table.lastRow, 4));
  const [special] = await expectSpecials(table, 1, four, move);
  if (special.kind === kind) return special;
  return fail({
    es: `La gema especial es del tipo ${special.kind}; debería ser del tipo de su línea, el ${kind}.`,
    en: `The special gem is of kind ${special.kind}; it should be of its line's kind, ${kind}.`,
  });
}

/** Exchanges a gem with whichever one is in `cell`. */
function put({ board }: Table, gem: Gem, cell: Point): void {
  const from = cellsOf(board).find((other) => gemAt(board, other) === gem);
  if (from) swapped(board, [from, cell]).forEach((row, y) => board[y].splice(0, Infinity, ...row));
}

/** One swap that makes two lines of three, one above the other. */
function twoThrees({ kinds, lastRow }: Table): Move {
  const { swap, lines } = moveFor(kinds[0], across(0, lastRow, 3));
  return { swap, lines: [...lines, { kind: kinds[1], cells: across(0, lastRow - 1, 3) }] };
}

async function looksSpecial(table: Table, special: Gem): Promise<boolean> {
  const { game, board } = table;
  const cell = { x: 2, y: 2 };
  const [ordinary] = gemsOf(board).filter((gem) => gem !== special);
  ordinary.kind = special.kind;
  put(table, ordinary, cell);
  const plain = await game.look();
  put(table, special, cell);
  // A mark may blink.
  for (let look = 0; look < 4; look++) {
    if ((await game.look()).differences(plain, boxOf(game, cell)).length >= VISIBLE) return true;
    await game.wait(0.15);
  }
  return false;
}

/** Plays a line that takes in the special gem, which starts at `from` and is matched in `row`. */
async function expectRowCleared(
  table: Table,
  line: Point[],
  from: Point,
  row: number,
  what: Text,
): Promise<void> {
  const special = await makeSpecial(table, table.kinds[1]);
  put(table, special, from);
  const gone = await table.clear(moveFor(special.kind, line));
  const width = table.board[row].length;
  const inRow = gone.filter(({ y }) => y === row).length;
  if (inRow < width) {
    fail({
      es: `${what.es}, se fueron ${inRow} de las ${width} gemas de su fila; deberían irse todas.`,
      en: `${what.en}, ${inRow} of the ${width} gems in its row went; all of them should go.`,
    });
  }
  const elsewhere = gone.length - inRow;
  const wanted = line.filter(({ y }) => y !== row).length;
  if (elsewhere !== wanted) {
    fail({
      es: `${what.es}, se fueron ${elsewhere} gemas de otras filas; deberían ser ${wanted}: solo se van la línea y la fila de la gema especial.`,
      en: `${what.en}, ${elsewhere} gems went from other rows; it should be ${wanted}: only the line and the special gem's row go.`,
    });
  }
}

export const steps: Check[] = [
  async (start) => {
    const table = await Table.open(start);
    const { kinds, lastRow } = table;
    const three = moveFor(kinds[0], across(0, lastRow, 3));
    await expectSpecials(table, 0, { es: "Una línea de tres", en: "A line of three" }, three);
    await makeSpecial(table, kinds[1]);
    await makeSpecial(table, kinds[2]);
    await expectSpecials(
      table,
      1,
      { es: "Una línea vertical de cuatro", en: "A line of four down" },
      moveFor(kinds[3], down(3, 1, 4)),
    );
    await expectSpecials(
      table,
      0,
      { es: "Una jugada con dos líneas de tres", en: "A move with two lines of three" },
      twoThrees(table),
    );
    await expectSpecials(
      table,
      1,
      { es: "Una línea de cuatro en una cascada", en: "A line of four in a cascade" },
      three,
      [{ kind: kinds[1], cells: across(1, 3, 4) }],
    );
    return {
      es: "Cada línea de cuatro dejó una gema especial de su tipo, y las de tres, ninguna.",
      en: "Each line of four left one special gem of its kind, and lines of three left none.",
    };
  },

  async (start) => {
    const table = await Table.open(start);
    for (const kind of table.kinds) {
      if (await looksSpecial(table, await makeSpecial(table, kind))) continue;
      fail({
        es: `La gema especial del tipo ${kind} se ve igual que una normal; debería llevar una marca que se note.`,
        en: `The special gem of kind ${kind} looks the same as an ordinary one; it should have a mark that shows.`,
      });
    }
    return {
      es: "La gema especial se distingue de las normales, en todos los tipos.",
      en: "The special gem stands out from ordinary ones, in every kind.",
    };
  },

  async (start) => {
    const table = await Table.open(start);
    const special = await makeSpecial(table, table.kinds[1]);
    put(table, special, { x: 5, y: 2 });
    const gone = await table.clear(moveFor(table.kinds[0], across(0, 2, 3)));
    if (gone.length !== 3) {
      fail({
        es: `Una línea de tres sin gema especial quitó ${gone.length} gemas; debería quitar solo 3.`,
        en: `A line of three with no special gem in it cleared ${gone.length} gems; it should clear only 3.`,
      });
    }
    await expectRowCleared(table, across(1, 3, 3), { x: 2, y: 2 }, 3, {
      es: "Al mover la gema especial a una línea horizontal",
      en: "When the special gem was moved into a line across",
    });
    await expectRowCleared(table, down(2, 2, 3), { x: 2, y: 4 }, 4, {
      es: "Con la gema especial al final de una línea vertical",
      en: "With the special gem at the end of a line down",
    });
    return {
      es: "La gema especial limpió toda su fila en las dos direcciones, y solo al formar parte de una línea.",
      en: "The special gem cleared its whole row both ways, and only when it was part of a line.",
    };
  },
];
