import { fail, type Check, type Game, type Picture, type Point } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import {
  areNeighbours,
  boxOf,
  cellsOf,
  gemAt,
  gemsOf,
  isPoint,
  layoutOf,
  legalSwaps,
  makesLine,
  nameOf,
  numberOf,
  type Grid,
  type Swap,
} from "../../board.ts";
import { callOnGrid, isCells, shown } from "../../calls.ts";
import { across, down, moveFor, Table } from "../../table.ts";

const DEALS = 25;
const BOARDS_LOOKED_AT = 4;
const VISIBLE = 12; // pixels of a cell that must change for a mark to count

function expectLegal(grid: Grid, swap: Swap): void {
  const [a, b] = swap.map(nameOf);
  if (!swap.every((cell) => gemAt(grid, cell)) || !areNeighbours(swap)) {
    fail({
      es: `La pista señala ${a} y ${b}; debería señalar dos casillas vecinas del tablero.`,
      en: `The hint points at ${a} and ${b}; it should point at two neighbouring cells of the board.`,
    });
  }
  if (!makesLine(grid, swap)) {
    fail({
      es: `La pista señala ${a} y ${b}, pero intercambiarlas no forma ninguna línea.`,
      en: `The hint points at ${a} and ${b}, but swapping them makes no line.`,
    });
  }
}

function expectAnswer({ game, board }: Table, where: Text): void {
  const hint = callOnGrid(game, "findHint", board, [], where);
  const [legal] = legalSwaps(board);
  if (!legal) {
    if (hint === null || hint === undefined || (isCells(hint) && hint.length === 0)) return;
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

/** Four kinds in a repeating square leave no swap. A fifth, in `cells`, can add exactly one. */
function layOut({ board, kinds }: Table, cells: Point[]): void {
  board.forEach((row, y) => {
    row.forEach((gem, x) => {
      const planted = cells.some((cell) => cell.x === x && cell.y === y);
      if (gem) gem.kind = kinds[planted ? 4 : (x % 2) + 2 * (y % 2)];
    });
  });
}

function expectRareSwaps(table: Table): void {
  const last = table.lastRow;
  const right = table.board[0].length - 1;
  const sideways = {
    es: "En un tablero cuya única jugada es horizontal y está en el borde",
    en: "On a board whose only swap is sideways and at the edge",
  };
  const upright = {
    es: "En un tablero cuya única jugada es vertical y está en el borde",
    en: "On a board whose only swap is up and down and at the edge",
  };
  const boards: [Point[], Text][] = [
    [[{ x: 0, y: 0 }, ...across(2, 0, 2)], sideways],
    [[{ x: 0, y: 0 }, ...down(0, 2, 2)], upright],
    [[{ x: right, y: last }, ...across(right - 3, last, 2)], sideways],
    [[{ x: right, y: last }, ...down(right, last - 3, 2)], upright],
    [[], { es: "En un tablero sin jugadas", en: "On a board with no swap" }],
  ];
  for (const [cells, where] of boards) {
    if (table.kinds.length < (cells.length > 0 ? 5 : 4)) continue;
    layOut(table, cells);
    expectAnswer(table, where);
  }
}

function buttonOf(game: Game): Point {
  const button = game.one("hint");
  const middle: unknown = button.has("area") ? button.worldArea().bbox().center() : button.pos;
  if (isPoint(middle)) return { x: middle.x, y: middle.y };
  return fail({
    es: "El objeto con la etiqueta `hint` no tiene dónde hacer clic; dale `pos()` y `area()`.",
    en: "The object tagged `hint` has nowhere to click; give it `pos()` and `area()`.",
  });
}

/** The cells that stand out from the rest since `before`: marked, or alone in not being dimmed. */
async function markedCells({ game, board }: Table, before: Picture): Promise<Point[]> {
  const now = await game.look();
  const cells = cellsOf(board).map((cell) => ({
    cell,
    change: now.differences(before, boxOf(game, cell)).length,
  }));
  const changes = cells.map(({ change }) => change).sort((a, b) => a - b);
  const usual = changes[Math.floor(changes.length / 2)];
  const unusual = changes.map((change) => Math.abs(change - usual));
  // A mark may spill a little into the next cell.
  const enough = Math.max(VISIBLE, Math.max(...unusual) * 0.4);
  return cells.filter(({ change }) => Math.abs(change - usual) >= enough).map(({ cell }) => cell);
}

/** Looks a few times, since a mark may blink or fade in. */
async function watchForMarks(table: Table, before: Picture): Promise<Point[]> {
  let most: Point[] = [];
  for (let look = 0; look < 5 && most.length !== 2; look++) {
    await table.game.wait(0.13);
    const marked = await markedCells(table, before);
    if (marked.length === 2 || marked.length > most.length) most = marked;
  }
  return most;
}

/** Clicks the button, which must mark a legal swap. Returns the picture from before the click. */
async function expectHint(table: Table): Promise<Picture> {
  const { game } = table;
  const layout = layoutOf(table.board);
  const moves = numberOf(game, "movesLeft");
  game.point(buttonOf(game));
  const before = await game.look();
  await game.click(buttonOf(game));
  const marked = await watchForMarks(table, before);

  if (layoutOf(table.board) !== layout) {
    fail({
      es: "El botón cambió las gemas del tablero; solo debería señalar la jugada.",
      en: "The button changed the gems on the board; it should only point out the swap.",
    });
  }
  const movesNow = numberOf(game, "movesLeft");
  if (movesNow !== moves) {
    fail({
      es: `El botón cambió las jugadas de ${moves} a ${movesNow}; una pista debería ser gratis.`,
      en: `The button changed the moves from ${moves} to ${movesNow}; a hint should be free.`,
    });
  }
  if (marked.length === 0) {
    fail({
      es: "Al hacer clic en el botón no cambió nada en el tablero; deberían resaltarse dos casillas.",
      en: "A click on the button changed nothing on the board; two cells should light up.",
    });
  }
  if (marked.length !== 2) {
    fail({
      es: `Casillas que resaltó el botón: ${marked.length}. Deberían ser las 2 que hay que intercambiar.`,
      en: `Cells that the button lit up: ${marked.length}. They should be the 2 to swap.`,
    });
  }
  expectLegal(table.board, [marked[0], marked[1]]);
  return before;
}

function playAMove(table: Table): Promise<Point[]> {
  return table.clear(moveFor(table.kinds[0], across(0, table.lastRow, 3)));
}

/** Puts back the gems of an earlier picture, so that any difference from it is a mark. */
async function marksLeft(table: Table, kinds: number[], before: Picture): Promise<boolean> {
  gemsOf(table.board).forEach((gem, i) => (gem.kind = kinds[i]));
  table.game.point(buttonOf(table.game));
  await table.game.wait(0.3);
  return (await watchForMarks(table, before)).length > 0;
}

export const steps: Check[] = [
  async (start) => {
    const table = await Table.open(start);
    for (let deal = 0; deal < DEALS; deal++) {
      await table.restart();
      expectAnswer(table, { es: "En un tablero nuevo", en: "On a new board" });
    }
    expectRareSwaps(table);
    return {
      es: `\`findHint\` encontró una jugada válida en ${DEALS} tableros, y también acertó en los difíciles.`,
      en: `\`findHint\` found a legal swap on ${DEALS} boards, and got the hard ones right too.`,
    };
  },

  async (start) => {
    const table = await Table.open(start);
    // Only a game's first hint is judged here. A new start leaves no mark from the last one.
    await expectHint(table);
    for (let seed = 2; seed <= BOARDS_LOOKED_AT; seed++) {
      const other = await Table.open(() => start({ seed }));
      if (seed % 2 === 0) await playAMove(other);
      await expectHint(other);
    }
    return {
      es: `En ${BOARDS_LOOKED_AT} tableros, el botón resaltó una jugada válida sin gastar jugadas ni mover gemas.`,
      en: `On ${BOARDS_LOOKED_AT} boards, the button lit up a legal swap, at no cost and with no gem moved.`,
    };
  },

  async (start) => {
    const table = await Table.open(start);
    const kindsNow = (): number[] => gemsOf(table.board).map((gem) => gem.kind);

    let kinds = kindsNow();
    let before = await expectHint(table);
    await playAMove(table);
    if (await marksLeft(table, kinds, before)) {
      fail({
        es: "La pista sigue en pantalla después de una jugada; debería desaparecer, porque el tablero ya es otro.",
        en: "The hint is still on screen after a move; it should go, because the board has changed.",
      });
    }

    await playAMove(table);
    kinds = kindsNow();
    before = await expectHint(table);
    await table.restart();
    if (await marksLeft(table, kinds, before)) {
      fail({
        es: "La pista sigue en pantalla en una partida nueva; debería empezar sin ella.",
        en: "The hint is still on screen in a new game; it should start without one.",
      });
    }
    return {
      es: "La pista desaparece al jugar y al empezar de nuevo, y el botón sigue funcionando.",
      en: "The hint goes after a move and in a new game, and the button still works.",
    };
  },
];
