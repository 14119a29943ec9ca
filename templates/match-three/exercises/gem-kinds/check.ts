import { fail, type Box, type Check, type Picture, type Rgb } from "../../../play.ts";
import { boxOf, cellsOf, gemAt, gemsOf, legalSwaps } from "../../board.ts";
import { Table } from "../../table.ts";

const MOVES_WATCHED = 8;
const SAME_COLOR = 45; // distance between two colours, as points of red, green and blue
const SAME_SHAPE = 0.07; // share of two shapes' pixels that only one of them covers

/** The kinds in new boards, and those that fall in during play, must number `wanted`. */
async function expectKinds(table: Table, wanted: number): Promise<void> {
  const dealt = table.kinds.length;
  if (dealt !== wanted) {
    fail({
      es: `El juego reparte ${dealt} tipos de gema; debería repartir ${wanted}.`,
      en: `The game deals ${dealt} kinds of gem; it should deal ${wanted}.`,
    });
  }

  // Enough moves that a kind is all but certain to fall in, unless it cannot.
  const fallen = new Set<number>();
  for (let move = 0; move < 40; move++) {
    if (move >= MOVES_WATCHED && fallen.size >= wanted) break;
    if (table.isOver || legalSwaps(table.board).length === 0) await table.restart();
    const [swap] = legalSwaps(table.board);
    if (!swap) break;
    const before = new Set(gemsOf(table.board));
    await table.click(swap, () => {
      for (const gem of gemsOf(table.board)) if (!before.has(gem)) fallen.add(gem.kind);
    });
  }
  const inPlay = new Set([...table.kinds, ...fallen]).size;
  const seen = inPlay > wanted ? inPlay : fallen.size;
  if (seen !== wanted) {
    fail({
      es: `El tablero empieza con ${wanted} tipos, pero desde arriba caen ${seen}; deberían ser los mismos ${wanted}.`,
      en: `The board starts with ${wanted} kinds, but ${seen} fall in from above; they should be the same ${wanted}.`,
    });
  }
}

interface Look {
  /** Its place in `GEMS`, counting from 1. */
  place: number;
  color: Rgb;
  /** The pixels, counted from the corner of the cell, that it covers, and those in `color`. */
  outline: Set<number>;
  body: Set<number>;
}

function lookOf(place: number, box: Box, drawn: Picture, empty: Picture): Look {
  const byColor = new Map<string, number[]>();
  for (const pixel of drawn.differences(empty, box)) {
    const color = drawn.colorAt(pixel).join();
    const pixels = byColor.get(color) ?? [];
    pixels.push((pixel.y - box.y) * box.width + pixel.x - box.x);
    byColor.set(color, pixels);
  }
  const outline = new Set([...byColor.values()].flat());
  if (outline.size < box.width * box.height * 0.05) {
    fail({
      es: `La gema n.º ${place} no se ve en el tablero; necesita un color que destaque y una forma de al menos 3 lados.`,
      en: `Gem number ${place} cannot be seen on the board; it needs a colour that stands out and a shape with at least 3 sides.`,
    });
  }
  const [[color, body]] = [...byColor].sort((a, b) => b[1].length - a[1].length);
  const [red, green, blue] = color.split(",").map(Number);
  return { place, color: [red, green, blue], outline, body: new Set(body) };
}

/** Draws one gem of each kind, each with empty cells round it. */
async function looksOf(table: Table): Promise<Look[]> {
  await table.restart();
  const { game, board, kinds } = table;
  const spots = cellsOf(board).filter(({ x, y }) => x % 2 === 0 && y % 2 === 0);
  const samples = kinds.map((kind, i) => ({ kind, cell: spots[i % spots.length] }));
  const gems = samples.map(({ cell }) => gemAt(board, cell));
  for (const row of board) row.fill(null);
  const empty = await game.look();
  samples.forEach(({ kind, cell }, i) => {
    const gem = gems[i];
    board[cell.y][cell.x] = gem && { ...gem, kind };
  });
  const drawn = await game.look();
  return samples.map(({ cell }, i) => lookOf(i + 1, boxOf(game, cell), drawn, empty));
}

function alike(a: Set<number>, b: Set<number>): boolean {
  const shared = [...a].filter((pixel) => b.has(pixel)).length;
  return 1 - shared / (a.size + b.size - shared) < SAME_SHAPE;
}

function expectDifferent(a: Look, b: Look): void {
  if (Math.hypot(...a.color.map((part, i) => part - b.color[i])) < SAME_COLOR) {
    fail({
      es: `Las gemas n.º ${a.place} y n.º ${b.place} tienen casi el mismo color; cada una debería tener el suyo.`,
      en: `Gems number ${a.place} and ${b.place} have almost the same colour; each should have its own.`,
    });
  }
  // A mark cut into a gem makes a new shape; a new tint inside it does not.
  if (alike(a.outline, b.outline) && alike(a.body, b.body)) {
    fail({
      es: `Las gemas n.º ${a.place} y n.º ${b.place} tienen casi la misma forma; cada una debería tener la suya, para quien no distingue bien los colores.`,
      en: `Gems number ${a.place} and ${b.place} have almost the same shape; each should have its own, for players who cannot tell colours apart.`,
    });
  }
}

export const steps: Check[] = [
  async (start) => {
    await expectKinds(await Table.open(start), 5);
    return {
      es: "El juego reparte 5 tipos de gema, al empezar y al rellenar.",
      en: "The game deals 5 kinds of gem, at the start and when it refills.",
    };
  },

  async (start) => {
    const table = await Table.open(start);
    await expectKinds(table, 7);
    const looks = await looksOf(table);
    looks.forEach((look, i) => looks.slice(i + 1).forEach((other) => expectDifferent(look, other)));
    return {
      es: "El juego reparte 7 tipos de gema, cada uno con su forma y su color.",
      en: "The game deals 7 kinds of gem, each with its own shape and colour.",
    };
  },
];
