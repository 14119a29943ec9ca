import { fail, type Check } from "../../../play.ts";
import {
  boxOf,
  gemsOf,
  isPoint,
  kindName,
  legalSwaps,
  linedCells,
  nameOf,
  numberOf,
} from "../../board.ts";
import { across, moveFor, Table } from "../../table.ts";

/** The task suggests so small a board, on which a player soon runs out of swaps. */
const MIN_SIZE = 4;
const TRIES = 4;
/** A loop that mends one problem can bring back the other, about one time in eight. */
const SCARCE_TRIES = 12;
/** The share of cells whose kind must change. A fair shuffle changes three in four, or more. */
const MIXED = 0.5;

/** The kind in each cell, row by row. */
type Layout = number[];

const kindsOn = ({ board }: Table): Layout => gemsOf(board).map(({ kind }) => Number(kind));

/** In a new game, plays a move after which the board is as `paint` leaves it. */
async function playInto(table: Table, paint: () => void): Promise<[Layout, Layout]> {
  const { game } = table;
  await table.restart();
  const moves = numberOf(game, "movesLeft");
  let before: Layout = [];
  let score: unknown;
  function leave(): void {
    paint();
    before = kindsOn(table);
    score = game.exports.score;
  }
  await table.clear(moveFor(table.kinds[0], across(0, 1, 3)), { leave });
  table.needGameOn();
  const spent = moves - numberOf(game, "movesLeft");
  if (spent > 1) {
    fail({
      es: `Un intercambio y la mezcla gastaron ${spent} jugadas; mezclar debería ser gratis.`,
      en: `One swap and the shuffle used ${spent} moves; shuffling should be free.`,
    });
  }
  if (Number(game.exports.score) < Number(score)) {
    fail({
      es: "Los puntos bajaron al mezclar; mezclar debería ser gratis.",
      en: "The score went down with the shuffle; shuffling should be free.",
    });
  }
  return [before, kindsOn(table)];
}

/** A gem with an `offset` is drawn away from its cell until something slides it there. */
async function expectInPlace(table: Table): Promise<void> {
  const { width } = boxOf(table.game, { x: 0, y: 0 });
  const isAway = (gem: object): boolean =>
    "offset" in gem && isPoint(gem.offset) && Math.hypot(gem.offset.x, gem.offset.y) > width / 2;
  if (await table.game.until(() => !gemsOf(table.board).some(isAway), 3)) return;
  fail({
    es: "Tras mezclar, las gemas se quedan dibujadas fuera de sus casillas. Si les das un `offset`, deslízalas con `await slideGems()`.",
    en: "After the shuffle, the gems stay drawn away from their cells. If you give them an `offset`, slide them with `await slideGems()`.",
  });
}

/** No two gems of a kind are near enough for any swap to work. */
function paintStuck(table: Table): void {
  const { kinds } = table;
  if (kinds.length > 4) table.paint(({ x, y }) => kinds[(x + 2 * y) % kinds.length]);
  else table.paintAllBut([]);
}

/**
 * Nearly every shuffle of an ordinary board has a swap. Here each kind has only three gems, so most
 * have none. A boxed number is drawn as the number that it holds, but is equal only to itself.
 */
function paintScarce(table: Table): void {
  const { kinds, board } = table;
  const count = Math.ceil(gemsOf(board).length / 3);
  const boxed = Array.from({ length: count }, (_, i) => Object(kinds[i % kinds.length]) as number);
  const pool = gemsOf(board).map((_, i) => boxed[i % count]);
  do {
    const left = [...pool];
    table.paint(() => left.splice(Math.floor(table.game.random() * left.length), 1)[0]);
  } while (legalSwaps(board).length > 0 || linedCells(board).length > 0);
}

function expectSameGems({ kinds }: Table, before: Layout, after: Layout): void {
  if (after.length !== before.length) {
    fail({
      es: `Había ${before.length} gemas y, tras mezclar, hay ${after.length}; deberían estar todas.`,
      en: `There were ${before.length} gems, and after the shuffle there are ${after.length}; all of them should be there.`,
    });
  }
  for (const kind of kinds) {
    const [had, has] = [before, after].map((all) => all.filter((other) => other === kind).length);
    if (had === has) continue;
    fail({
      es: `El tablero sin jugadas tenía ${had} gemas ${kindName(kind)}, y después tiene ${has}; deberían ser las mismas gemas, en otros sitios.`,
      en: `The stuck board had ${had} of the gem ${kindName(kind)}, and afterwards it has ${has}; they should be the same gems, in other places.`,
    });
  }
}

async function shuffleStuckBoard(table: Table): Promise<[Layout, Layout]> {
  const [before, after] = await playInto(table, () => paintStuck(table));
  if (after.join() === before.join()) {
    fail({
      es: "No quedaba ninguna jugada y el tablero siguió igual; las gemas deberían cambiar de sitio en `board`.",
      en: "No swap was left, and the board stayed as it was; the gems should change places in `board`.",
    });
  }
  expectSameGems(table, before, after);
  await expectInPlace(table);
  return [before, after];
}

/** Whether the rows, or the columns, each hold the gems that one of them held before. */
function keepsLanes({ board }: Table, before: Layout, after: Layout): boolean {
  const width = board[0].length;
  const ways = [(i: number) => Math.floor(i / width), (i: number) => i % width];
  return ways.some((laneOf) => {
    const lanes = (layout: Layout): string =>
      board
        .map((_, lane) =>
          layout
            .filter((_, i) => laneOf(i) === lane)
            .sort()
            .join(),
        )
        .sort()
        .join("/");
    return lanes(before) === lanes(after);
  });
}

function expectPlayable({ board }: Table): void {
  const [cell] = linedCells(board);
  if (cell) {
    fail({
      es: `La mezcla dejó una línea ya hecha, en la casilla ${nameOf(cell)}; no debería dejar ninguna.`,
      en: `The shuffle left a ready-made line, at the cell ${nameOf(cell)}; it should leave none.`,
    });
  }
  if (legalSwaps(board).length > 0) return;
  fail({
    es: "En un tablero con muy pocas gemas iguales, tras mezclar seguía sin haber jugadas; hay que repetir hasta que haya alguna.",
    en: "On a board with very few gems alike, there was still no swap after the shuffle; it should go on until there is one.",
  });
}

export const steps: Check[] = [
  async (start) => {
    const table = await Table.open(start, MIN_SIZE);
    const results = new Set<string>();
    let changed = 0;
    let inLanes = true;
    for (let turn = 0; turn < TRIES; turn++) {
      const [before, after] = await shuffleStuckBoard(table);
      inLanes &&= keepsLanes(table, before, after);
      results.add(after.join());
      changed += after.filter((kind, i) => kind !== before[i]).length / after.length / TRIES;
    }
    if (changed < MIXED) {
      const percent = Math.round(changed * 100);
      fail({
        es: `Solo cambió el ${percent} % de las casillas; debería mezclarse el tablero entero.`,
        en: `Only ${percent}% of the cells changed; the whole board should be shuffled.`,
      });
    }
    if (results.size === 1) {
      fail({
        es: "El mismo tablero quedó igual en todas las mezclas; debería mezclarse al azar.",
        en: "The same board came out alike in every shuffle; it should be shuffled at random.",
      });
    }
    if (inLanes) {
      fail({
        es: "Las gemas de cada fila, o las de cada columna, siguen juntas; cualquier gema debería poder ir a cualquier casilla.",
        en: "The gems of each row, or of each column, stay together; any gem should be able to go to any cell.",
      });
    }
    const [before, after] = await playInto(table, () => table.arrange([]));
    if (after.join() !== before.join()) {
      fail({
        es: "Las gemas se mezclaron aunque quedaban jugadas; solo deberían mezclarse cuando no queda ninguna.",
        en: "The gems were shuffled although there were swaps left; that should happen only when there is none.",
      });
    }
    return {
      es: "Sin jugadas, el juego mezcla al azar las mismas gemas, y solo entonces.",
      en: "With no swap left, the game shuffles the same gems at random, and only then.",
    };
  },

  async (start) => {
    const table = await Table.open(start, MIN_SIZE);
    for (let turn = 0; turn < TRIES; turn++) {
      await shuffleStuckBoard(table);
      expectPlayable(table);
    }
    for (let turn = 0; turn < SCARCE_TRIES; turn++) {
      expectSameGems(table, ...(await playInto(table, () => paintScarce(table))));
      expectPlayable(table);
    }
    return {
      es: `Las ${TRIES + SCARCE_TRIES} mezclas dejaron las mismas gemas, sin líneas ya hechas y con alguna jugada.`,
      en: `All ${TRIES + SCARCE_TRIES} shuffles left the same gems, with no ready-made line and with a swap to play.`,
    };
  },
];
