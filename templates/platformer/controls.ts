// How the bot and the checks read the game and work its controls.

import type { GameObj } from "kaplay";
import { fail, type Game, type Point } from "../play.ts";

export const FRAME = 1 / 60;
export const JUMP_KEY = "space";
/** A jump with no wind-up begins within so many frames of its press. */
export const PRESS_FRAMES = 2;
/** Pixels a second upwards. Less than this is a bump, and no jump. */
const LEAST_JUMP = 20;

export function levelOf(game: Game): string[] {
  const level = game.exported<string[]>("LEVEL");
  if (Array.isArray(level) && level.every((row) => typeof row === "string")) return level;
  fail({
    es: "El juego debe exportar «LEVEL» como una lista de textos, uno por fila, y ahora es otra cosa.",
    en: 'The game must export "LEVEL" as a list of texts, one for each row, and it is now something else.',
  });
}

/** Where the coins, or the flags, are. Each keeps its point for as long as it is there. */
export function placesOf(game: Game, name: "coin" | "flag"): Point[] {
  const items = game.exported<{ name: string; pos: Point }[]>("items");
  return items.filter((item) => item.name === name).map(({ pos }) => pos);
}

export function numberOf(game: Game, name: "TILE" | "lives" | "coins"): number {
  const value = game.exported<number>(name);
  if (Number.isFinite(value)) return value;
  fail({
    es: `«${name}» vale ${String(value)}, y debe ser un número.`,
    en: `"${name}" is ${String(value)}, and it should be a number.`,
  });
}

export function playerOf(game: Game): GameObj {
  const player = game.one("player");
  if (player.has("body")) return player;
  fail({
    es: "El objeto «player» ya no tiene body(), y lo necesita para caer y saltar.",
    en: 'The "player" object no longer has body(), which it needs to fall and to jump.',
  });
}

/** Holds the arrow for -1 or 1, and neither for 0. */
export function steer(game: Game, direction: number): void {
  game[direction < 0 ? "hold" : "release"]("left");
  game[direction > 0 ? "hold" : "release"]("right");
}

/**
 * Presses the jump key and keeps it down, for games in which that jumps higher. Gives the speed
 * upwards that the press added up to, or 0 if the player did not jump. A game whose jump
 * has a wind-up gets that many more frames.
 */
export async function pressJump(game: Game, player: GameObj, windUp = 0): Promise<number> {
  game.release(JUMP_KEY);
  game.hold(JUMP_KEY);
  for (let frame = 0; frame < PRESS_FRAMES + windUp; frame++) {
    // Gravity only ever takes from this speed.
    const before = -player.vel.y;
    await game.step();
    if (-player.vel.y > Math.max(before + 1, LEAST_JUMP)) return -player.vel.y;
  }
  return 0;
}
