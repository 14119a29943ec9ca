// Breaking a level's ordinary bricks, and waiting for it to end.

import type { GameObj } from "kaplay";
import { fail, type Point } from "../../../play.ts";
import { Court } from "../../court.ts";
import { theBricks } from "../../pieces.ts";
import { isWithin, type Plan } from "./steel.ts";

export const PATIENCE = 4; // seconds for a cleared level to end: it may celebrate first
/** Bricks may bob this far from their places. */
export const SAME_PLACE: Point = { x: 8, y: 8 };

export function endsSoon(court: Court, seconds = PATIENCE): Promise<boolean> {
  return court.game.until(() => court.isOver, seconds);
}

export function failUnbreakable(index: number): never {
  fail({
    es: `Un ladrillo normal del nivel ${index + 1} no se rompe; solo los # deberían aguantar.`,
    en: `An ordinary brick in level ${index + 1} does not break; only # should hold.`,
  });
}

export function expectStillPlaying(court: Court, index: number): void {
  if (!court.isOver) return;
  fail({
    es: `El nivel ${index + 1} terminó cuando aún quedaban ladrillos normales; debería seguir hasta romperlos todos. Si llevas una cuenta de ladrillos, ¿empieza de cero en cada nivel y en cada partida?`,
    en: `Level ${index + 1} ended with ordinary bricks still standing; it should go on until they are all broken. If you keep a count of bricks, does it start afresh in each level and each game?`,
  });
}

/** Waits for bricks that slide into place. */
export async function settleIn(court: Court, index: number): Promise<void> {
  await court.startLevel(index);
  await court.game.wait(1);
}

/** Breaks all of a level's ordinary bricks but the furthest from steel, which it returns. */
export async function breakAllButOne(
  court: Court,
  index: number,
  { steel, ordinary, half }: Plan,
): Promise<GameObj | undefined> {
  if (ordinary.length > 0) expectStillPlaying(court, index);
  const toSteel = ({ pos }: GameObj): number =>
    Math.min(court.middle, ...steel.map(({ x, y }) => Math.hypot(x - pos.x, y - pos.y)));
  // Steel may slide from side to side.
  const ownCell = { ...SAME_PLACE, x: half.x };
  const [spare, ...others] = theBricks(court.game)
    .filter(({ pos }) => !steel.some((cell) => isWithin(ownCell, cell, pos)))
    .sort((a, b) => toSteel(b) - toSteel(a));
  for (const brick of others) {
    if (!(await court.smash(brick)) && !court.isOver) failUnbreakable(index);
  }
  if (spare) expectStillPlaying(court, index);
  return spare;
}
