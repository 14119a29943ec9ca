import type { GameObj } from "kaplay";
import { fail, type Check, type Game, type Point } from "../../../play.ts";
import { isPoint, radiusOf, theBall, theBricks, thePaddle } from "../../pieces.ts";
import { DOWN, idle, levelsOf, smash, startLevel, throwBall, UP } from "../../trick-shots.ts";

const STEEL_HITS = 120; // more than a "very tough" brick is likely to be given
const PATIENCE = 4; // seconds for a cleared level to end: it may celebrate first

/** The same for two levels exactly when they look the same. */
function drawingOf(game: Game): string {
  const bricks = theBricks(game).map((brick) => `${brick.pos.x},${brick.pos.y},${brick.color}`);
  return bricks.sort().join(" ");
}

async function clearLevel(game: Game, number: number): Promise<void> {
  const paddle = thePaddle(game);
  for (const brick of theBricks(game)) await smash(game, brick);
  if (paddle.exists() && !(await idle(game, PATIENCE, () => !paddle.exists()))) {
    fail({
      es: `El nivel ${number} no terminó al romper todo lo que se podía romper, así que nunca se llega al nivel 3.`,
      en: `Level ${number} did not end when all that could break was broken, so level 3 is never reached.`,
    });
  }
  if (game.scene !== "game") {
    fail({
      es: `El juego terminó después del nivel ${number}; debería seguir hasta un nivel 3.`,
      en: `The game ended after level ${number}; it should go on to a level 3.`,
    });
  }
}

const thirdLevelIsNew: Check = async (start) => {
  const game = await start();
  if ("LEVELS" in game.exports) levelsOf(game);
  await startLevel(game, 0);

  const earlier: string[] = [];
  for (const number of [1, 2]) {
    earlier.push(drawingOf(game));
    await clearLevel(game, number);
  }

  const bricks = theBricks(game);
  if (bricks.length === 0) {
    fail({
      es: "El nivel 3 no tiene ningún ladrillo. Dibújalos con los dígitos 1, 2 y 3.",
      en: "Level 3 has no bricks. Draw them with the digits 1, 2 and 3.",
    });
  }
  const twin = earlier.indexOf(drawingOf(game)) + 1;
  if (twin > 0) {
    fail({
      es: `El nivel 3 es igual que el nivel ${twin}; debería tener su propio dibujo.`,
      en: `Level 3 is the same as level ${twin}; it should have a drawing of its own.`,
    });
  }
  const floor = thePaddle(game).pos.y;
  const outOfReach = (brick: GameObj): boolean =>
    brick.pos.x - brick.width / 2 >= game.k.width() || brick.pos.y >= floor;
  if (bricks.some(outOfReach)) {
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

/** Where a level's drawing has `#`, on screen. */
function steelCells(game: Game, rows: string[]): Point[] {
  const cellCenter = game.exported<unknown>("cellCenter");
  return rows.flatMap((symbols, row) =>
    symbols.split("").flatMap((symbol, column) => {
      if (symbol !== "#") return [];
      const center = typeof cellCenter === "function" ? cellCenter(column, row) : null;
      if (!isPoint(center)) {
        fail({
          es: "cellCenter(column, row) debería devolver el centro de una celda, y no lo hace.",
          en: "cellCenter(column, row) should return the centre of a cell, and it does not.",
        });
      }
      return [center];
    }),
  );
}

function sameCell(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) < 8 && Math.abs(a.y - b.y) < 8;
}

/** Starts a level and breaks all its ordinary bricks but one, which it returns. */
async function breakAllButOne(
  game: Game,
  index: number,
  steel: Point[],
): Promise<GameObj | undefined> {
  await startLevel(game, index);
  const paddle = thePaddle(game);
  const ordinary = theBricks(game).filter(({ pos }) => !steel.some((cell) => sameCell(cell, pos)));
  if (ordinary.length === 0) return undefined;

  for (const brick of ordinary.slice(1)) {
    if (!(await smash(game, brick))) failUnbreakable(index);
  }
  if (paddle.exists()) await idle(game, 0.2);
  if (!paddle.exists()) {
    fail({
      es: `El nivel ${index + 1} terminó cuando aún quedaban ladrillos normales; debería seguir hasta romperlos todos.`,
      en: `Level ${index + 1} ended with ordinary bricks still standing; it should go on until they are all broken.`,
    });
  }
  return ordinary[0];
}

function failUnbreakable(index: number): never {
  fail({
    es: `Un ladrillo normal del nivel ${index + 1} no se rompe; solo los # deberían aguantar.`,
    en: `An ordinary brick in level ${index + 1} does not break; only # should hold.`,
  });
}

/** Throws the ball at a cell from below (`side` 1) or above (-1), and says whether it came back. */
async function bouncesOff(game: Game, cell: Point, side: number): Promise<boolean> {
  const from = { x: cell.x, y: cell.y + side * (radiusOf(theBall(game)) + 9) };
  throwBall(game, from, side > 0 ? UP : DOWN);
  return game.until(() => theBall(game).vel.y * side > 0, 2.5 / 60);
}

async function expectSteelHolds(game: Game): Promise<void> {
  const levels = levelsOf(game);
  const index = levels.findIndex(
    (rows) => rows.join("").includes("#") && /[1-9]/.test(rows.join("")),
  );
  if (index < 0) {
    fail({
      es: "Ningún nivel de LEVELS tiene un # junto a ladrillos normales. Pon al menos uno en tu dibujo.",
      en: "No level in LEVELS has a # among ordinary bricks. Put at least one in your drawing.",
    });
  }
  const steel = steelCells(game, levels[index]);
  const spare = await breakAllButOne(game, index, steel);

  // The lowest # has no other under it, and the highest none over it.
  const lowest = steel[steel.length - 1];
  const blocked = spare && Math.abs(spare.pos.x - lowest.x) < 8 && spare.pos.y > lowest.y;
  for (let hits = 0; hits < STEEL_HITS; hits++) {
    if (await (blocked ? bouncesOff(game, steel[0], -1) : bouncesOff(game, lowest, 1))) continue;
    if (hits === 0) {
      fail({
        es: `La pelota atravesó un # del nivel ${index + 1}; debería rebotar en él.`,
        en: `The ball went through a # in level ${index + 1}; it should bounce off it.`,
      });
    }
    fail({
      es: `Un # se rompió con el golpe número ${hits}; no debería romperse nunca.`,
      en: `A # broke at hit number ${hits}; it should never break.`,
    });
  }
}

const steelNeverBreaks: Check = async (start) => {
  await expectSteelHolds(await start());
  return {
    es: `La pelota rebotó ${STEEL_HITS} veces en un #, y ahí sigue.`,
    en: `The ball bounced off a # ${STEEL_HITS} times, and it is still there.`,
  };
};

const levelEndsWithOnlySteel: Check = async (start) => {
  const game = await start();
  await expectSteelHolds(game);

  for (const [index, rows] of levelsOf(game).entries()) {
    const steel = steelCells(game, rows);
    const last = await breakAllButOne(game, index, steel);
    const paddle = thePaddle(game);
    if (last && !(await smash(game, last))) failUnbreakable(index);
    if (!paddle.exists() || (await idle(game, PATIENCE, () => !paddle.exists()))) continue;
    fail(
      steel.length > 0
        ? {
            es: `En el nivel ${index + 1} solo quedaban ladrillos # y el juego siguió; el nivel debería terminar.`,
            en: `Only # bricks were left in level ${index + 1} and play went on; the level should end.`,
          }
        : {
            es: `El nivel ${index + 1}, que no tiene ningún #, ya no termina al romper todos sus ladrillos; debería terminar como antes.`,
            en: `Level ${index + 1}, which has no #, no longer ends when all its bricks are broken; it should end as before.`,
          },
    );
  }
  return {
    es: "Cada nivel termina justo al romper su último ladrillo normal, aunque queden #.",
    en: "Each level ends just when its last ordinary brick breaks, even with # left.",
  };
};

export const steps: Check[] = [thirdLevelIsNew, steelNeverBreaks, levelEndsWithOnlySteel];
