// Getting a capsule out of the bricks, and following it down.

import type { GameObj } from "kaplay";
import { fail, type Game } from "../../../play.ts";
import { isPoint, theBricks, thePaddle } from "../../pieces.ts";
import { idle, levelsOf, smash, startLevel } from "../../trick-shots.ts";

const MAX_BRICKS = 300; // enough to meet a one-in-forty chance almost surely
const MAX_FALL = 15; // seconds

export function capsulesOf(game: Game): GameObj[] {
  return game.all("capsule").filter((capsule) => !capsule.hidden);
}

export function isGone(capsule: GameObj): boolean {
  return !capsule.exists() || capsule.hidden;
}

/** Starts a level and lists its bricks, but for one that keeps the level from ending. */
export async function bricksToBreak(game: Game, index: number): Promise<GameObj[]> {
  await startLevel(game, index);
  const bricks = theBricks(game).map((brick) => ({ brick, turn: game.random() }));
  return bricks
    .sort((a, b) => a.turn - b.turn)
    .map(({ brick }) => brick)
    .slice(1);
}

/** Breaks bricks, level after level, until one drops a capsule. */
export async function dropCapsule(game: Game): Promise<GameObj> {
  const levelCount = levelsOf(game).length;
  let broken = 0;
  for (let round = 0; broken < MAX_BRICKS && round < 12 * levelCount; round++) {
    const bricks = await bricksToBreak(game, round % levelCount);
    const paddle = thePaddle(game);
    if (capsulesOf(game).length > 0) {
      fail({
        es: "Ya había una cápsula al empezar el nivel; debería aparecer al romper un ladrillo.",
        en: "A capsule was already there when the level began; it should appear when a brick breaks.",
      });
    }
    for (const [turn, brick] of bricks.entries()) {
      if (!paddle.exists()) break;
      if (await smash(game, brick)) broken++;
      const [capsule] = capsulesOf(game);
      if (capsule) return expectFromBrick(capsule, bricks.slice(0, turn + 1));
    }
  }
  fail({
    es: `Se rompieron ${broken} ladrillos y no apareció ningún objeto con la etiqueta "capsule"; algunos deberían soltar uno.`,
    en: `${broken} bricks were broken and no object tagged "capsule" appeared; some of them should drop one.`,
  });
}

function expectFromBrick(capsule: GameObj, bricks: GameObj[]): GameObj {
  const near = (brick: GameObj): boolean => brick.pos.dist(capsule.pos) < 48;
  if (!isPoint(capsule.pos) || !bricks.some(near)) {
    fail({
      es: "La cápsula apareció lejos del ladrillo roto; debería salir de donde estaba el ladrillo.",
      en: "The capsule appeared far from the broken brick; it should start where the brick was.",
    });
  }
  return capsule;
}

/** Follows a capsule until it is gone or past the paddle, which goes for it or keeps away. */
export async function followDown(
  game: Game,
  capsule: GameObj,
  aim: "catch" | "miss",
): Promise<void> {
  const paddle = thePaddle(game);
  const screen = game.k.width();
  const top = capsule.pos.y;
  let lowest = top;
  const isOver = (): boolean => {
    if (isGone(capsule)) return true;
    lowest = Math.max(lowest, capsule.pos.y);
    const farSide = capsule.pos.x < screen / 2 ? screen - 1 : 1;
    game.point({ x: aim === "catch" ? capsule.pos.x : farSide, y: paddle.pos.y });
    return capsule.pos.y > paddle.pos.y + 40;
  };

  await idle(game, 2, isOver);
  if (lowest < top + 10) {
    fail({
      es: "La cápsula no baja; debería caer hacia la paleta.",
      en: "The capsule does not go down; it should fall towards the paddle.",
    });
  }
  await idle(game, MAX_FALL, isOver);
  if (lowest < paddle.pos.y - 40) {
    fail(
      isGone(capsule)
        ? {
            es: "La cápsula desapareció en el aire; debería caer hasta la paleta.",
            en: "The capsule vanished in mid-air; it should fall as far as the paddle.",
          }
        : {
            es: `Después de ${MAX_FALL} segundos, la cápsula aún no llegaba a la paleta; debería caer más rápido.`,
            en: `After ${MAX_FALL} seconds the capsule had still not reached the paddle; it should fall faster.`,
          },
    );
  }
}
