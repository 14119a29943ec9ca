// How the checks and the bot find the pieces of a game that a student may have changed.

import type { GameObj } from "kaplay";
import { fail, type Game, type Point } from "../play.ts";
import type { Text } from "../template.ts";

export function isPoint(value: Partial<Point> | null | undefined): value is Point {
  return Number.isFinite(value?.x) && Number.isFinite(value?.y);
}

export function theBall(game: Game): GameObj {
  const ball = game.one("ball");
  if (!isPoint(ball.pos) || !isPoint(ball.vel)) {
    fail({
      es: "La pelota necesita un pos y un vel con números en x e y, y ahora no los tiene.",
      en: "The ball needs a pos and a vel with numbers in x and y, and now it lacks them.",
    });
  }
  return ball;
}

export function thePaddle(game: Game): GameObj {
  const paddle = game.one("paddle");
  if (!isPoint(paddle.pos) || !(paddle.width > 0)) {
    fail({
      es: "La paleta necesita un pos con números y un width mayor que 0, y ahora no los tiene.",
      en: "The paddle needs a pos with numbers and a width above 0, and now it lacks them.",
    });
  }
  return paddle;
}

export function theBricks(game: Game): GameObj[] {
  return game.all("brick").filter((brick) => isPoint(brick.pos));
}

export function radiusOf(ball: GameObj): number {
  return ball.radius > 0 ? ball.radius : 6;
}

/** Degrees from straight up; positive to the right. */
export function angleOf(direction: Point): number {
  return (Math.atan2(direction.x, -direction.y) * 180) / Math.PI;
}

/** Leaves the title or the end screen as a player does. */
export async function enterPlay(game: Game): Promise<void> {
  const playing = (): boolean => game.scene === "game" && game.all("paddle").length > 0;
  for (let tries = 0; tries < 10; tries++) {
    if (await game.until(playing, 0.5)) return;
    await game.press("space");
  }
  fail({
    es: 'Al pulsar Espacio debería empezar la escena "game", con un objeto de etiqueta "paddle", y no ocurrió.',
    en: 'Pressing Space should start the scene "game", with an object tagged "paddle", and it did not.',
  });
}

/** A place near a wall and clear of bricks, and the direction from there to the wall. */
export interface WallShot {
  from: Point;
  toward: Point;
  name: Text;
}

export function wallShots(game: Game, ball: GameObj): WallShot[] {
  const [width, low, near] = [game.k.width(), thePaddle(game).pos.y - 70, radiusOf(ball) + 10];
  // The ceiling is the score bar's lower edge, and the bricks leave a gap along the left wall.
  return [
    {
      from: { x: near, y: low },
      toward: { x: -1, y: 0 },
      name: { es: "la pared izquierda", en: "the left wall" },
    },
    {
      from: { x: width - near, y: low },
      toward: { x: 1, y: 0 },
      name: { es: "la pared derecha", en: "the right wall" },
    },
    {
      from: { x: near, y: near + 28 },
      toward: { x: 0, y: -1 },
      name: { es: "el techo", en: "the ceiling" },
    },
  ];
}
