// The second step's other half: the bar and the texts give the new goal.

import { withControl } from "../../../measure.ts";
import { fail, type Picture, type Start } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { boardBoxOf } from "../../board.ts";
import { Table } from "../../table.ts";
import { clearThrees, collected, GOAL, type Level } from "./level.ts";
import {
  barHasGrown,
  barPixels,
  filledShare,
  findFalseGoal,
  numbersIn,
  staysAlike,
} from "./screen.ts";

const COLLECTED = 12;
/** Seconds for sparks to go, and for a bar that slides to arrive. */
const SETTLING = 2;
const VISIBLE_BAR = 60; // pixels
const SLACK = 0.045; // of a bar's length, for a margin inside its track
const LONGEST_QUOTE = 60;

function expectNoFalseGoal(picture: Picture, where: Text, count: number, score: unknown): void {
  const text = findFalseGoal(picture, count, score)?.slice(0, LONGEST_QUOTE);
  if (text === undefined) return;
  fail({
    es: `${where.es} todavía dice «${text}», pero ahora se gana reuniendo ${GOAL} gemas. Ese texto debería decirlo.`,
    en: `${where.en} still says “${text}”, but the game is now won by collecting ${GOAL} gems. That text should say so.`,
  });
}

async function settled({ game }: Table): Promise<Picture> {
  await game.wait(SETTLING);
  return game.look();
}

/** Sets a game that collects against one that scores the same with gems that do not count. */
export async function expectTrueGoal(start: Start, { wanted, other }: Level): Promise<void> {
  const { control, real } = await withControl(start, async (twin, acting) => {
    const table = await Table.open(twin);
    const atFirst = await settled(table);
    const kind = acting ? wanted : other;
    await clearThrees(table, kind, kind);
    await clearThrees(table, kind, kind);
    return { table, atFirst, picture: await settled(table) };
  });
  const { table, picture } = real;
  const { game } = table;
  const panel = { es: "El marcador", en: "The panel" };
  expectNoFalseGoal(picture, panel, COLLECTED, game.exports.score);

  const pixels = barPixels(picture, control.picture, boardBoxOf(game));
  if (pixels.length < VISIBLE_BAR) {
    fail({
      es: `Con ${COLLECTED} gemas reunidas, la barra se ve igual que con ninguna; debería llenarse con las gemas, y estar llena con ${GOAL}.`,
      en: `With ${COLLECTED} gems collected, the bar looks the same as with none; it should fill with the gems, and be full at ${GOAL}.`,
    });
  }
  if (barHasGrown(control.atFirst, control.picture) && !barHasGrown(control.picture, picture)) {
    fail({
      es: "La barra avanzó al ganar puntos, sin reunir ninguna gema de tu tipo; debería llenarse solo con esas gemas.",
      en: "The bar grew when points were scored, with no gem of your kind collected; it should fill only with those gems.",
    });
  }
  const share = filledShare(pixels, control.picture) ?? COLLECTED / GOAL;
  if (Math.abs(share - COLLECTED / GOAL) > SLACK) {
    const [seen, right] = [share, COLLECTED / GOAL].map((part) => Math.round(part * 100));
    fail({
      es: `Con ${COLLECTED} gemas de ${GOAL}, la barra va por el ${seen} %; debería ir por el ${right} %.`,
      en: `With ${COLLECTED} gems of ${GOAL}, the bar is at ${seen}%; it should be at ${right}%.`,
    });
  }

  await table.restart();
  // A game may set the count back only when it ends.
  if (collected(table) === 0 && staysAlike(pixels, picture, await settled(table))) {
    fail({
      es: "En una partida nueva, la barra sigue como quedó en la anterior; debería empezar vacía.",
      en: "In a new game, the bar stays as the last game left it; it should start empty.",
    });
  }

  const fresh = await start();
  await fresh.wait(1);
  const title = await fresh.look();
  expectNoFalseGoal(title, { es: "La pantalla de título", en: "The title screen" }, 0, undefined);
  const numbers = (of: Picture): number[] => of.texts.flatMap(({ text }) => numbersIn(text));
  const told = [...numbers(picture), ...numbers(title)].includes(GOAL);
  if (told || numbers(picture).includes(GOAL - COLLECTED)) return;
  fail({
    es: `Ningún texto dice cuántas gemas hay que reunir; el de la meta debería decir que son ${GOAL}.`,
    en: `No text says how many gems to collect; that of the goal should say ${GOAL}.`,
  });
}
