// Step 1: play leads to a third level, unlike the other two.

import type { GameObj } from "kaplay";
import { fail, type Check, type Game, type Point } from "../../../play.ts";
import { Court, levelsOf } from "../../court.ts";
import { theBricks } from "../../pieces.ts";
import { isWithin } from "./steel.ts";
import { endsSoon, SAME_PLACE } from "./clearing.ts";

interface Brick extends Point {
  hits: unknown;
}

/** Waits a moment first, for bricks that slide into place. */
async function drawingOf({ game }: Court): Promise<Brick[]> {
  await game.wait(1);
  return theBricks(game).map(({ pos, hits }) => ({ x: pos.x, y: pos.y, hits }));
}

function sameDrawing(one: Brick[], other: Brick[]): boolean {
  const hasTwin = (brick: Brick): boolean =>
    other.some((twin) => twin.hits === brick.hits && isWithin(SAME_PLACE, twin, brick));
  return one.length === other.length && one.every(hasTwin);
}

/** Bricks that move are elsewhere at each look, so a copy is also known by its text. */
function sameText(game: Game, index: number, one: Brick[], third: Brick[]): boolean {
  if (!("LEVELS" in game.exports)) return false;
  const levels = levelsOf(game);
  const hitsOf = (bricks: Brick[]): string => String(bricks.map(({ hits }) => hits));
  return (
    levels.length > 2 &&
    String(levels[index]) === String(levels[2]) &&
    hitsOf(one) === hitsOf(third)
  );
}

/** Gets past a screen between two levels, if the game has one. */
async function reachesNextLevel(game: Game): Promise<boolean> {
  const hasArrived = (): boolean => game.scene === "game" || game.scene === "end";
  for (let tries = 0; tries < 5 && !(await game.until(hasArrived, 1)); tries++) {
    await game.press("space");
  }
  return game.scene === "game" && game.exports.level !== 0;
}

async function clearLevel(court: Court, number: number): Promise<void> {
  for (const brick of theBricks(court.game)) await court.smash(brick);
  if (!(await endsSoon(court))) {
    fail({
      es: `El nivel ${number} no terminó al romper todo lo que se podía romper, así que nunca se llega al nivel 3.`,
      en: `Level ${number} did not end when all that could break was broken, so level 3 is never reached.`,
    });
  }
  if (!(await reachesNextLevel(court.game))) {
    fail({
      es: `El juego terminó después del nivel ${number}; debería seguir hasta un nivel 3.`,
      en: `The game ended after level ${number}; it should go on to a level 3.`,
    });
  }
  await court.enterLevel();
}

export const thirdLevelIsNew: Check = async (start) => {
  const court = await Court.open(start);
  const { game } = court;
  if ("LEVELS" in game.exports) levelsOf(game);

  const earlier: Brick[][] = [];
  for (const number of [1, 2]) {
    earlier.push(await drawingOf(court));
    await clearLevel(court, number);
  }

  const bricks = await drawingOf(court);
  if (court.isOver || bricks.length === 0) {
    fail({
      es: "El nivel 3 no tiene ningún ladrillo. Dibújalos con los dígitos 1, 2 y 3.",
      en: "Level 3 has no bricks. Draw them with the digits 1, 2 and 3.",
    });
  }
  const twin =
    earlier.findIndex(
      (drawing, index) => sameDrawing(drawing, bricks) || sameText(game, index, drawing, bricks),
    ) + 1;
  if (twin > 0) {
    fail({
      es: `El nivel 3 es igual que el nivel ${twin}; debería tener su propio dibujo.`,
      en: `Level 3 is the same as level ${twin}; it should have a drawing of its own.`,
    });
  }
  const floor = court.paddle.pos.y;
  const outOfReach = (brick: GameObj): boolean =>
    brick.pos.x - brick.width / 2 >= game.k.width() || brick.pos.y >= floor;
  if (theBricks(game).some(outOfReach)) {
    fail({
      es: "El nivel 3 tiene ladrillos fuera del alcance de la pelota. Usa cinco filas de doce caracteres.",
      en: "Level 3 has bricks out of the ball's reach. Use five rows of twelve characters.",
    });
  }
  return {
    es: `Después de los dos primeros niveles llega un tercero, distinto. Ladrillos: ${bricks.length}.`,
    en: `After the first two levels comes a third, different one. Bricks: ${bricks.length}.`,
  };
};
