// Getting the extra balls out, whether a brick or a capsule releases them.

import type { GameObj } from "kaplay";
import { fail } from "../../../play.ts";
import { levelsOf, type Court } from "../../court.ts";
import { isPoint, theBall } from "../../pieces.ts";

const MAX_BRICKS = 300; // enough to meet a one-in-forty chance almost surely
/** Bricks that are left for the balls to break afterwards, and one that keeps the level going. */
const SPARED = 4;
/** Pixels a second. No ball flies level in play, and one that did would be its own mirror image. */
const SLANT = -40;

/** Brings every falling capsule to the paddle. */
async function catchCapsules(court: Court): Promise<void> {
  const { game } = court;
  const before = court.balls.length;
  for (const capsule of game.all("capsule").filter(({ pos }) => isPoint(pos))) {
    capsule.pos.y = Math.max(capsule.pos.y, court.paddle.pos.y - 24);
    await game.until(() => {
      court.paddleX = capsule.pos.x;
      return court.balls.length > before || !capsule.exists() || capsule.pos.y > game.k.height();
    }, 1.5);
  }
}

/** Breaks a brick and catches what falls from it. New balls fly as the game sends them. */
export async function releases(court: Court, brick: GameObj): Promise<boolean> {
  const first = theBall(court.game);
  court.holdsOnly = first;
  await court.smash(brick, first, SLANT);
  if (court.balls.length === 1) await catchCapsules(court);
  court.holdsOnly = undefined;
  return court.balls.length > 1;
}

/** Plays level after level until there is more than one ball, and says in which that was. */
export async function releaseBalls(court: Court): Promise<number> {
  const levelCount = levelsOf(court.game).length;
  let broken = 0;
  for (let round = 0; broken < MAX_BRICKS && round < 12 * levelCount; round++) {
    await court.startLevel(round % levelCount);
    if (court.balls.length > 1) {
      fail({
        es: `El nivel ya empieza con ${court.balls.length} pelotas; debería empezar con una, y ganar dos más al jugar.`,
        en: `The level begins with ${court.balls.length} balls already; it should begin with one, and gain two more in play.`,
      });
    }
    for (const brick of court.bricksToBreak(SPARED)) {
      if (court.isOver) break;
      if (await releases(court, brick)) return round % levelCount;
      if (!brick.exists()) broken++;
    }
  }
  fail({
    es: `Se rompieron ${broken} ladrillos y no apareció ninguna otra pelota con la etiqueta "ball"; algunos deberían liberar dos.`,
    en: `${broken} bricks were broken and no other ball tagged "ball" appeared; some of them should release two.`,
  });
}

/** Breaks bricks until there are yet more balls. A game may refuse to release them. */
export async function releaseMore(court: Court): Promise<void> {
  const before = court.balls.length;
  for (const brick of court.bricksToBreak(SPARED)) {
    if (court.isOver || court.balls.length > before) break;
    await court.smash(brick);
    await catchCapsules(court);
  }
  // They may come late, or one after the other.
  await court.game.until(() => court.balls.length >= before + 2, 1);
}

/** The three balls, once they are all out. Any that was out before them comes first. */
export async function threeBalls(court: Court): Promise<GameObj[]> {
  await court.game.until(() => court.balls.length >= 3, 1);
  const { balls } = court;
  if (balls.length !== 3) {
    fail({
      es: `Al liberar pelotas, pasaron de 1 a ${balls.length}; deberían salir dos más, y quedar 3.`,
      en: `When balls were released, they went from 1 to ${balls.length}; two more should come, to make 3.`,
    });
  }
  if (!balls.every(({ pos, vel }) => isPoint(pos) && isPoint(vel))) {
    fail({
      es: "A una pelota nueva le falta un pos o un vel con números; necesita los dos, como la primera.",
      en: "A new ball lacks a pos or a vel with numbers; it needs both, as the first one does.",
    });
  }
  return balls;
}
