import { fail, type Check } from "../../../play.ts";
import { gemsOf, kindName, legalSwaps } from "../../board.ts";
import { Table } from "../../table.ts";
import { haveOneColor, haveOneShape, looksOf, standsOut, type Look } from "./looks.ts";

const MOVES_WATCHED = 8;
const DEALS = 4;

const kindsOn = ({ board }: Table): Set<number> => new Set(gemsOf(board).map((gem) => gem.kind));

/** Each game may pick its kinds from a longer list, so too many in all is not yet too many. */
async function kindsDealt(table: Table, wanted: number): Promise<number> {
  if (table.kinds.length <= wanted) return table.kinds.length;
  let most = 0;
  for (let deal = 0; deal < DEALS; deal++) {
    await table.restart();
    most = Math.max(most, kindsOn(table).size);
  }
  return most;
}

/** The kinds in new boards, and those that fall in during play, must number `wanted`. */
async function expectKinds(table: Table, wanted: number): Promise<void> {
  const dealt = await kindsDealt(table, wanted);
  if (dealt !== wanted) {
    fail({
      es: `El juego reparte ${dealt} tipos de gema; debería repartir ${wanted}.`,
      en: `The game deals ${dealt} kinds of gem; it should deal ${wanted}.`,
    });
  }

  // Enough moves that a kind is all but certain to fall in, unless it cannot.
  const fallen = new Set<number>();
  let inPlay = kindsOn(table);
  let most = 0; // kinds in one game
  for (let move = 0; move < 40; move++) {
    if (move >= MOVES_WATCHED && fallen.size >= wanted) break;
    if (table.isOver || legalSwaps(table.board).length === 0) {
      await table.restart();
      inPlay = kindsOn(table);
    }
    const [swap] = legalSwaps(table.board);
    if (!swap) break;
    const before = new Set(gemsOf(table.board));
    await table.click(swap, () => {
      for (const gem of gemsOf(table.board)) {
        inPlay.add(gem.kind);
        if (!before.has(gem)) fallen.add(gem.kind);
      }
    });
    most = Math.max(most, inPlay.size);
  }
  const seen = most > wanted ? most : Math.min(fallen.size, wanted);
  if (seen !== wanted) {
    fail({
      es: `El tablero empieza con ${wanted} tipos, pero desde arriba caen ${seen}; deberían ser los mismos ${wanted}.`,
      en: `The board starts with ${wanted} kinds, but ${seen} fall in from above; they should be the same ${wanted}.`,
    });
  }
}

function expectVisible(table: Table, kind: number): void {
  if (standsOut(table, kind)) return;
  fail({
    es: `La gema ${kindName(kind)} (se cuenta desde 0) casi no se ve en el tablero; necesita un color que destaque y una forma de al menos 3 lados.`,
    en: `The gem ${kindName(kind)} (counting from 0) can hardly be seen on the board; it needs a colour that stands out and a shape with at least 3 sides.`,
  });
}

function expectDifferent(a: Look, b: Look): void {
  const both = {
    es: `Las gemas ${kindName(a.kind)} y ${kindName(b.kind)} (se cuenta desde 0)`,
    en: `The gems ${kindName(a.kind)} and ${kindName(b.kind)} (counting from 0)`,
  };
  if (haveOneColor(a, b)) {
    fail({
      es: `${both.es} tienen casi el mismo color; cada una debería tener el suyo.`,
      en: `${both.en} have almost the same colour; each should have its own.`,
    });
  }
  if (haveOneShape(a, b)) {
    fail({
      es: `${both.es} tienen casi la misma forma; cada una necesita la suya. Con muchos lados, cualquier forma parece un círculo. Un giro no se nota si es pequeño, o si deja las esquinas donde había otras.`,
      en: `${both.en} have almost the same shape; each needs its own. With many sides any shape looks like a circle. A turn does not show if it is small, or if it puts the corners where others were.`,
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
    await table.restart();
    // What a game draws under the pointer is no part of a gem.
    table.game.point({ x: 0, y: 0 });
    // Gems may grow or drop into a new board.
    await table.game.wait(1.5);
    for (const kind of table.kinds) expectVisible(table, kind);
    const looks = looksOf(table);
    looks.forEach((look, i) => looks.slice(i + 1).forEach((other) => expectDifferent(look, other)));
    return {
      es: "El juego reparte 7 tipos de gema, cada uno con su forma y su color.",
      en: "The game deals 7 kinds of gem, each with its own shape and colour.",
    };
  },
];
