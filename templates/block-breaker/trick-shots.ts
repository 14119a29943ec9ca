// Checks put the real ball where they need it, and let the student's code do the rest.

import type { GameObj } from "kaplay";
import { fail, type Game, type Point } from "../play.ts";
import { angleOf, radiusOf, theBall, thePaddle } from "./pieces.ts";

const SPEED = 300;
export const UP: Point = { x: 0, y: -SPEED };
export const DOWN: Point = { x: 0, y: SPEED };

export function throwBall(game: Game, from: Point, velocity: Point): GameObj {
  const ball = theBall(game);
  ball.stuck = false;
  ball.pos = game.k.vec2(from.x, from.y);
  ball.vel = game.k.vec2(velocity.x, velocity.y);
  return ball;
}

/** Lets time pass with the ball in play but touching nothing. Stops early when `done`. */
export async function idle(game: Game, seconds: number, done = () => false): Promise<boolean> {
  const paddle = thePaddle(game);
  const end = game.time + seconds;
  while (game.time < end && paddle.exists() && !done()) {
    throwBall(game, { x: game.k.width() / 2, y: paddle.pos.y - 60 }, UP);
    await game.step();
  }
  return done();
}

export async function movePaddleTo(game: Game, x: number): Promise<void> {
  game.point({ x, y: thePaddle(game).pos.y });
  await idle(game, 0.03);
}

/** Drops the ball `offset` pixels right of the paddle's middle: its angle, or null if it misses. */
export async function dropOnPaddle(game: Game, offset: number): Promise<number | null> {
  const paddle = thePaddle(game);
  const above = radiusOf(theBall(game)) + (paddle.height ?? 0) / 2 + 4;
  const ball = throwBall(game, { x: paddle.pos.x + offset, y: paddle.pos.y - above }, DOWN);
  for (let frame = 0; frame < 20 && ball.pos.y < paddle.pos.y; frame++) {
    await game.step();
    const { vel } = theBall(game);
    if (vel.x !== 0 || vel.y <= 0) return angleOf(vel);
  }
  return null;
}

/** Hits one brick until it breaks, and says whether it did. */
export async function smash(game: Game, brick: GameObj): Promise<boolean> {
  for (let frame = 0; frame < 24 && brick.exists(); frame++) {
    // Sideways, since bricks are wide: a step up or down would reach the next row. Later tries
    // are off-centre, for a ball so big that it touches the next row anyway.
    const shift = frame < 12 ? 0 : (frame % 2 === 0 ? 1 : -1) * radiusOf(theBall(game));
    throwBall(game, { x: brick.pos.x, y: brick.pos.y + shift }, { x: SPEED, y: 0 });
    await game.step();
  }
  return !brick.exists();
}

/** The game's `LEVELS`. */
export function levelsOf(game: Game): string[][] {
  const levels = game.exported<unknown>("LEVELS");
  const isLevel = (rows: unknown): boolean =>
    Array.isArray(rows) && rows.every((row) => typeof row === "string");
  if (!Array.isArray(levels) || levels.length === 0 || !levels.every(isLevel)) {
    fail({
      es: "En LEVELS hay algo que no es un nivel. Cada nivel es una lista de textos, entre sus propios corchetes.",
      en: "Something in LEVELS is not a level. Each level is a list of strings, inside its own square brackets.",
    });
  }
  return levels;
}

/** `index` counts from 0. */
export function startLevel(game: Game, index: number): Promise<void> {
  return game.go("game", index, 0, 3);
}
