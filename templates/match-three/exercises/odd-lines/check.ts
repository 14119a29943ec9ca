import { fail, figure, type Check, type Point } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { linedCells, nameOf, numberOf, type Swap } from "../../board.ts";
import {
  across,
  down,
  moveFor,
  Table,
  teeFor,
  twoLines,
  type Line,
  type Move,
} from "../../table.ts";

const DEALS = 20;

function edgesOf({ lastRow, lastColumn }: Table): [Text, Point[]][] {
  return [
    [{ es: "la fila de abajo", en: "the bottom row" }, across(1, lastRow, 3)],
    [{ es: "la columna de la derecha", en: "the right-hand column" }, down(lastColumn, 1, 3)],
    [{ es: "la fila de arriba", en: "the top row" }, across(1, 0, 3)],
    [{ es: "la columna de la izquierda", en: "the left-hand column" }, down(0, 1, 3)],
  ];
}

async function expectLinesAt(table: Table, where: Text, cells: Point[]): Promise<void> {
  const [one, other] = table.kinds;
  await table.restart();
  if ((await table.play(moveFor(one, cells))).length < cells.length) {
    fail({
      es: `Un intercambio alineó tres gemas en ${where.es}, y no desaparecieron.`,
      en: `A swap lined up three gems in ${where.en}, and they did not go.`,
    });
  }
  await table.restart();
  await table.clear(moveFor(one, across(2, 3, 3)), { cascades: [{ kind: other, cells }] });
  if (linedCells(table.board).length === 0) return;
  fail({
    es: `Al caer las gemas se formó una línea en ${where.es}, y se quedó ahí; debería ser una cascada.`,
    en: `Falling gems made a line in ${where.en}, and it stayed there; it should be a cascade.`,
  });
}

async function expectUselessSwapsRefused(table: Table): Promise<void> {
  const swaps = [across(0, table.lastRow, 2), down(table.lastColumn, 0, 2)] as Swap[];
  for (const swap of swaps) {
    await table.restart();
    if (!(await table.takesUselessSwap(swap))) continue;
    fail({
      es: "El juego aceptó en el borde un intercambio que no forma ninguna línea; las gemas deberían volver a su sitio.",
      en: "At the edge, the game took a swap that makes no line; the gems should slide back.",
    });
  }
}

/** In a new game. Every gem of the move's lines has to go. */
async function pointsFor(
  table: Table,
  what: Text,
  move: Move,
  cascades: Line[] = [],
): Promise<number> {
  await table.restart();
  const before = numberOf(table.game, "score");
  const gone = await table.clear(move, { cascades });
  const lined = [...move.lines, ...cascades].flatMap(({ cells }) => cells).length;
  if (gone.length >= lined || cascades.length > 0) return numberOf(table.game, "score") - before;
  return fail({
    es: `${what.es} quitó solo ${gone.length} de sus gemas; debería quitar ${lined}.`,
    en: `${what.en} cleared only ${gone.length} of its gems; it should clear ${lined}.`,
  });
}

function expectPoints(what: Text, seen: number, wanted: number, because: Text): void {
  if (Math.abs(seen - wanted) < 1e-6) return;
  const [got, right] = [figure(seen), figure(wanted)];
  fail({
    es: `${what.es} dio ${got.es} puntos; debería dar ${right.es}, ${because.es}.`,
    en: `${what.en} scored ${got.en} points; it should score ${right.en}, ${because.en}.`,
  });
}

function figuresOf({ kinds: [one, other] }: Table): [Text, Move][] {
  const corner = down(1, 2, 2).concat(across(1, 1, 3));
  return [
    [{ es: "Una T de 5 gemas", en: "A T of 5 gems" }, teeFor(one)],
    [
      { es: "Una L de 5 gemas", en: "An L of 5 gems" },
      { swap: across(0, 1, 2) as Swap, lines: [{ kind: one, cells: corner }] },
    ],
    [{ es: "Una línea de 5 gemas", en: "A line of 5 gems" }, moveFor(one, across(0, 2, 5))],
    [
      { es: "Una jugada con dos líneas de 3 gemas", en: "A move with two lines of 3 gems" },
      twoLines(3, { kind: one, length: 3 }, { kind: other, length: 3 }),
    ],
    [{ es: "Una T de 6 gemas", en: "A T of 6 gems" }, teeFor(one, 4)],
  ];
}

export const steps: Check[] = [
  async (start) => {
    const table = await Table.open(start);
    for (const [where, cells] of edgesOf(table)) await expectLinesAt(table, where, cells);
    await expectUselessSwapsRefused(table);
    for (let deal = 0; deal < DEALS; deal++) {
      await table.restart();
      const [cell] = linedCells(table.board);
      if (cell === undefined) continue;
      fail({
        es: `Una partida nueva empezó con una línea ya hecha, en la casilla ${nameOf(cell)}: al repartir, el juego sigue sin verla.`,
        en: `A new game began with a ready-made line, at the cell ${nameOf(cell)}: when it deals, the game still does not see it.`,
      });
    }
    return {
      es: "El juego ve las líneas de los cuatro bordes: al intercambiar, en las cascadas y al repartir.",
      en: "The game sees lines along all four edges: in a swap, in a cascade and when it deals.",
    };
  },

  async (start) => {
    const table = await Table.open(start);
    const [one, other] = table.kinds;
    const three = moveFor(one, across(0, 1, 3));
    const perGem = (await pointsFor(table, { es: "Una línea de 3", en: "A line of 3" }, three)) / 3;
    if (perGem <= 0) {
      fail({
        es: "Una línea de 3 gemas no dio puntos; cada gema debería puntuar una vez.",
        en: "A line of 3 gems scored nothing; each gem should score once.",
      });
    }
    const each = { es: `a ${figure(perGem).es} por gema`, en: `at ${figure(perGem).en} a gem` };
    for (const [what, move] of figuresOf(table)) {
      const gems = move.lines.flatMap(({ cells }) => cells).length;
      expectPoints(what, await pointsFor(table, what, move), gems * perGem, each);
    }

    const what = {
      es: "Una jugada con una cruz de 5 gemas en su cascada",
      en: "A move with a cross of 5 gems in its cascade",
    };
    const inCascade = (cells: Point[]): Promise<number> =>
      pointsFor(table, what, three, [{ kind: other, cells }]);
    const straight = await inCascade(across(0, 3, 5));
    const cross = await inCascade([...across(1, 3, 3), { x: 2, y: 2 }, { x: 2, y: 4 }]);
    expectPoints(what, cross, straight, { es: "como con 5 en fila", en: "as with 5 in a row" });
    return {
      es: "Cada gema puntúa una sola vez, también donde se cruzan dos líneas.",
      en: "Each gem scores just once, even where two lines cross.",
    };
  },
];
