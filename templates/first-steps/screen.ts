// What the checks of the first unit read from a game.

import type { GameObj } from "kaplay";
import {
  fail,
  type Box,
  type Game,
  type Point,
  type Rgb,
  type Start,
  type StartOptions,
} from "../play.ts";
import type { Text } from "../template.ts";

export const WIDTH = 640;
export const HEIGHT = 360;
export const MIDDLE = WIDTH / 2;

export async function open(start: Start, options?: StartOptions): Promise<Game> {
  const game = await start(options);
  await game.step(2);
  return game;
}

/** For a step whose lines are not in the game yet. */
export function failWithoutLines(seen: Text): never {
  fail({
    es: `${seen.es} Pon en tu juego las líneas de este paso, con su botón.`,
    en: `${seen.en} Put this step's lines in your game, with their button.`,
  });
}

export function basketOf(game: Game): GameObj {
  const [basket] = game.all("basket");
  if (!basket) {
    fail({
      es: 'No encuentro la cesta. Entre sus piezas tiene que estar `"basket"`, con comillas.',
      en: 'I cannot find the basket. One of its parts has to be `"basket"`, in quotes.',
    });
  }
  if (!basket.pos) {
    fail({
      es: "La cesta no tiene posición: le falta su línea `pos(…)`.",
      en: "The basket has no position: its `pos(…)` line is missing.",
    });
  }
  return basket;
}

/** What a thing covers, whatever its shape, anchor and scale. */
export function boxOf(game: Game, thing: GameObj): Box {
  const borrowed = !thing.has("area");
  if (borrowed) thing.use(game.k.area());
  const { pos, width, height } = thing.worldArea().bbox();
  if (borrowed) thing.unuse("area");
  return { x: pos.x, y: pos.y, width, height };
}

export function isOnScreen({ x, y }: Point): boolean {
  return x >= 0 && x <= WIDTH && y >= 0 && y <= HEIGHT;
}

export function fitsOnScreen({ x, y, width, height }: Box): boolean {
  return isOnScreen({ x: x + 1, y: y + 1 }) && isOnScreen({ x: x + width - 1, y: y + height - 1 });
}

/** The texts of which a player can see some part. */
export function textsOf(game: Game): { text: string; box: Box }[] {
  return game.still().texts.filter(({ text, box: { x, y, width, height } }) => {
    return text.trim() !== "" && x < WIDTH && y < HEIGHT && x + width > 0 && y + height > 0;
  });
}

/** The same words twice may be a shadow, which is fine. */
export function failIfOverlapping(texts: ReturnType<typeof textsOf>): void {
  const covers = (a: Box, b: Box): boolean => {
    const [x, y] = [b.x + b.width / 2, b.y + b.height / 2];
    return x > a.x && x < a.x + a.width && y > a.y && y < a.y + a.height;
  };
  if (texts.some((a) => texts.some((b) => a.text !== b.text && covers(a.box, b.box)))) {
    fail({
      es: "Hay un texto encima de otro, y no se pueden leer. Cambia los números de su `pos`.",
      en: "One text lies on another, and they cannot be read. Change the numbers of its `pos`.",
    });
  }
}

/** Whether an eye tells the two apart at a glance. */
export function differ(a: Rgb, b: Rgb): boolean {
  return a.some((channel, index) => Math.abs(channel - b[index]) >= 40);
}

/** Things that lie on top of each other count as one. */
export function countApart(things: GameObj[], gap = 10): number {
  const seen = things.filter(({ pos }) => pos && isOnScreen(pos));
  return seen.filter((thing, at) => !seen.slice(0, at).some(({ pos }) => pos.dist(thing.pos) < gap))
    .length;
}

/** Pixels a second, along each axis. */
export async function speedOf(game: Game, thing: GameObj, seconds = 0.5): Promise<Point> {
  const { x, y } = thing.pos;
  await game.wait(seconds);
  // A position that is not a number is nowhere, and does not move.
  const speed = (distance: number): number => Math.round(distance / seconds) || 0;
  return { x: speed(thing.pos.x - x), y: speed(thing.pos.y - y) };
}

export function cloudOf(game: Game): GameObj {
  const cloud = game.all("*").find((thing) => thing.is("cloud") || thing.sprite === "cloud");
  if (!cloud?.pos) {
    fail({
      es: 'No veo ninguna nube. Necesita `sprite("cloud")` y una posición, `pos(…)`.',
      en: 'I see no cloud. It needs `sprite("cloud")` and a position, `pos(…)`.',
    });
  }
  return cloud;
}

/** The numbers that the score's label shows. It may say more than the points: "Level 1, 3 of 10". */
export function scoresOf(game: Game): number[] {
  const [label] = game.all("score");
  if (!label) {
    fail({
      es: 'No encuentro el marcador: es el texto que lleva la etiqueta `"score"`.',
      en: 'I cannot find the score: it is the text with the tag `"score"`.',
    });
  }
  const numbers = String(label.text).match(/-?\d+/g);
  if (!numbers) {
    fail({
      es: `El marcador dice «${label.text}», que no es un número. El nombre de una variable va sin comillas.`,
      en: `The score reads “${label.text}”, which is not a number. A variable's name takes no quotes.`,
    });
  }
  return numbers.map(Number);
}

/**
 * Gives a way to read the points: of the label's numbers, the one that went up between two catches.
 * Before the first catch a label may be a bare "0", whatever it says later.
 */
export function pointsReader(before: number[], after: number[]): (scores: number[]) => number {
  const place = after.findIndex((number, at) => number > before[at]);
  return (scores) => scores[place] ?? scores[0];
}

export function heartsOf(game: Game): number {
  return game.all("heart").filter((heart) => !heart.hidden).length;
}
