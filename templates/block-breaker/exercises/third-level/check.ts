import type { GameObj } from "kaplay";
import { BLINK, watch } from "../../../measure.ts";
import { fail, type Check, type Game, type Point } from "../../../play.ts";
import { Court, DOWN, levelsOf, SPEED, UP } from "../../court.ts";
import { radiusOf, theBall, theBricks } from "../../pieces.ts";
import { isWithin, planOf, steelShows, walledIn, type Cell, type Plan } from "./steel.ts";

const STEEL_HITS = 120; // more than a "very tough" brick is likely to be given
const PATIENCE = 4; // seconds for a cleared level to end: it may celebrate first
const RUN_UP = 2; // pixels between a thrown ball and the steel
/** Bricks may bob this far from their places. */
const SAME_PLACE: Point = { x: 8, y: 8 };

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

function endsSoon(court: Court, seconds = PATIENCE): Promise<boolean> {
  return court.game.until(() => court.isOver, seconds);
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

const thirdLevelIsNew: Check = async (start) => {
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

function failUnbreakable(index: number): never {
  fail({
    es: `Un ladrillo normal del nivel ${index + 1} no se rompe; solo los # deberían aguantar.`,
    en: `An ordinary brick in level ${index + 1} does not break; only # should hold.`,
  });
}

function expectStillPlaying(court: Court, index: number): void {
  if (!court.isOver) return;
  fail({
    es: `El nivel ${index + 1} terminó cuando aún quedaban ladrillos normales; debería seguir hasta romperlos todos. Si llevas una cuenta de ladrillos, ¿empieza de cero en cada nivel y en cada partida?`,
    en: `Level ${index + 1} ended with ordinary bricks still standing; it should go on until they are all broken. If you keep a count of bricks, does it start afresh in each level and each game?`,
  });
}

/** Waits for bricks that slide into place. */
async function settleIn(court: Court, index: number): Promise<void> {
  await court.startLevel(index);
  await court.game.wait(1);
}

/** Breaks all of a level's ordinary bricks but the furthest from steel, which it returns. */
async function breakAllButOne(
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

interface Shot {
  cell: Cell;
  from: Point;
  /** 1 from below, and -1 from above. */
  side: number;
}

/** A clear shot at each # that has one. */
function shotsAt(court: Court, { steel, half }: Plan, spare: GameObj | undefined): Shot[] {
  const radius = radiusOf(theBall(court.game));
  const reach = { x: half.x + radius, y: half.y + radius };
  const others = [...steel, ...(spare ? [spare.pos] : [])];
  return steel.flatMap((cell) =>
    [1, -1]
      .map((side) => ({ cell, side, from: { x: cell.x, y: cell.y + side * (reach.y + RUN_UP) } }))
      .filter(({ from }) => from.x < 2 * court.middle)
      .filter(({ from }) => !others.some((other) => isWithin(reach, other, from)))
      .slice(0, 1),
  );
}

async function outcomeOf(
  court: Court,
  { from, side }: Shot,
): Promise<"bounced" | "stopped" | "passed"> {
  const ball = court.throw(from, side > 0 ? UP : DOWN);
  const bounced = await court.game.until(() => ball.vel.y * side > 0, 2.5 / 60);
  court.park();
  if (bounced) return "bounced";
  return Math.abs(ball.pos.y - from.y) <= RUN_UP + 1 ? "stopped" : "passed";
}

/** Hits every # a few times, and one of them many. `built` is the bricks that the level began with. */
async function hammer(court: Court, index: number, shots: Shot[], built: GameObj[]): Promise<void> {
  for (const shot of shots) {
    const wasLost = built.some((it) => !it.exists() && isWithin(SAME_PLACE, shot.cell, it.pos));
    for (let hits = 0; hits < (shot === shots[shots.length - 1] ? STEEL_HITS : 4); hits++) {
      // A brick that takes a moment to go would seem to stand many more hits.
      if (hits === 1 && shot === shots[0]) await endsSoon(court, 1.5);
      expectStillPlaying(court, index);
      const outcome = await outcomeOf(court, shot);
      expectStillPlaying(court, index);
      if (outcome === "bounced") continue;
      const { row, column } = shot.cell;
      if (outcome === "stopped") {
        fail({
          es: `La pelota se quedó pegada a un # del nivel ${index + 1} (fila ${row}, columna ${column}); debería rebotar en él. Su vel tiene que cambiar de signo una sola vez.`,
          en: `The ball stuck to a # in level ${index + 1} (row ${row}, column ${column}); it should bounce off it. Its vel has to change sign just once.`,
        });
      }
      if (hits === 0 && wasLost) {
        fail({
          es: `Un # del nivel ${index + 1} (fila ${row}, columna ${column}) desapareció mientras se golpeaban otros ladrillos; no debería romperse nunca.`,
          en: `A # in level ${index + 1} (row ${row}, column ${column}) vanished while other bricks were being hit; it should never break.`,
        });
      }
      if (hits === 0) {
        fail({
          es: `La pelota atravesó un # del nivel ${index + 1} (fila ${row}, columna ${column}); debería rebotar en él.`,
          en: `The ball went through a # in level ${index + 1} (row ${row}, column ${column}); it should bounce off it.`,
        });
      }
      fail({
        es: `Un # se rompió con el golpe número ${hits}; no debería romperse nunca.`,
        en: `A # broke at hit number ${hits}; it should never break.`,
      });
    }
  }
}

/** Throws the ball at the first end of a # that is clear of walls and bricks. */
async function expectSolidEnd(court: Court, index: number, { steel, half }: Plan): Promise<void> {
  const { game, middle } = court;
  const radius = radiusOf(theBall(game));
  const reach = { x: half.x + radius, y: half.y + radius };
  const others = [...steel, ...theBricks(game).map(({ pos }) => pos)];
  const shot = steel
    .flatMap((cell) =>
      [1, -1].map((side) => ({
        cell,
        side,
        from: { x: cell.x + side * (reach.x + RUN_UP), y: cell.y },
      })),
    )
    .filter(({ from }) => Math.abs(from.x - middle) < middle - radius)
    .find(({ from }) => !others.some((other) => isWithin(reach, other, from)));
  if (!shot) return;
  const { cell, side, from } = shot;
  const ball = court.throw(from, { x: -side * SPEED, y: 0 });
  // As far as the other end, since steel may slide.
  const hasCrossed = (): boolean => (cell.x - ball.pos.x) * side > half.x;
  await game.until(() => ball.vel.x * side >= 0 || hasCrossed(), 0.5);
  court.park();
  if (ball.vel.x * side >= 0 || !hasCrossed()) return;
  fail({
    es: `La pelota atravesó de lado un # del nivel ${index + 1} (fila ${cell.row}, columna ${cell.column}); debería rebotar también en sus lados.`,
    en: `The ball went sideways through a # in level ${index + 1} (row ${cell.row}, column ${cell.column}); it should bounce off its sides too.`,
  });
}

async function expectSteelShows(
  { game }: Court,
  index: number,
  plan: Plan,
  showedAtFirst: boolean,
): Promise<void> {
  await game.wait(1.5); // for the sparks of the last hit to go
  if (steelShows(game, plan)) return;
  const moments = await watch(game, BLINK, () => steelShows(game, plan), 0.15);
  if (moments.some(({ value }) => value)) return;
  if (showedAtFirst) {
    fail({
      es: `Los # del nivel ${index + 1} se ven al principio, pero tras unos golpes ya no; deberían seguir a la vista.`,
      en: `The # in level ${index + 1} show at first, but not after a few hits; they should stay in sight.`,
    });
  }
  fail({
    es: `La pelota rebota en los # del nivel ${index + 1}, pero no se ven. Dale al acero una forma y un color que destaque sobre el fondo.`,
    en: `The ball bounces off the # in level ${index + 1}, but they cannot be seen. Give steel a shape, and a colour that stands out from the background.`,
  });
}

async function expectSteelHolds(court: Court): Promise<void> {
  const { game } = court;
  const plans = levelsOf(game).map((rows) => planOf(game, rows));
  const mixed = plans.filter(({ steel, ordinary }) => steel.length > 0 && ordinary.length > 0);
  if (mixed.length === 0) {
    fail({
      es: "Ningún nivel de LEVELS tiene un # junto a ladrillos normales. Pon al menos uno en tu dibujo.",
      en: "No level in LEVELS has a # among ordinary bricks. Put at least one in your drawing.",
    });
  }
  for (const plan of mixed) {
    const index = plans.indexOf(plan);
    await settleIn(court, index);
    const [built, showedAtFirst] = [theBricks(game), steelShows(game, plan)];
    const spare = await breakAllButOne(court, index, plan);
    await hammer(court, index, shotsAt(court, plan, spare), built);
    await expectSolidEnd(court, index, plan);
    await expectSteelShows(court, index, plan, showedAtFirst);
    const prisoner = walledIn(game, plan, radiusOf(theBall(game)));
    if (prisoner) {
      const { row, column } = prisoner;
      fail({
        es: `En el nivel ${index + 1}, el acero encierra al ladrillo de la fila ${row}, columna ${column}, y la pelota no puede llegar. Ábrele un hueco.`,
        en: `In level ${index + 1}, steel walls in the brick in row ${row}, column ${column}, and the ball cannot get to it. Leave it a gap.`,
      });
    }
  }
}

/** When the level ends is the next step's concern. */
async function expectAllBreakable(court: Court, index: number): Promise<void> {
  await settleIn(court, index);
  for (const brick of theBricks(court.game)) {
    if (!(await court.smash(brick)) && !court.isOver) failUnbreakable(index);
  }
}

const steelNeverBreaks: Check = async (start) => {
  const court = await Court.open(start);
  await expectSteelHolds(court);
  for (const [index, rows] of levelsOf(court.game).entries()) {
    const plan = planOf(court.game, rows);
    if (plan.steel.length === 0) await expectAllBreakable(court, index);
  }
  return {
    es: `La pelota rebota en los #, uno aguantó ${STEEL_HITS} golpes, y ningún ladrillo queda encerrado.`,
    en: `The ball bounces off the #, one of them took ${STEEL_HITS} hits, and no brick is walled in.`,
  };
};

function failEndless(index: number, { steel }: Plan): never {
  fail(
    steel.length > 0
      ? {
          es: `En el nivel ${index + 1} solo quedaban ladrillos # y el juego siguió; el nivel debería terminar.`,
          en: `Only # bricks were left in level ${index + 1} and play went on; the level should end.`,
        }
      : {
          es: `El nivel ${index + 1}, que no tiene ningún #, ya no termina al romper todos sus ladrillos; debería terminar como antes. Si llevas una cuenta de ladrillos, ¿empieza de cero en cada partida?`,
          en: `Level ${index + 1}, which has no #, no longer ends when all its bricks are broken; it should end as before. If you keep a count of bricks, does it start afresh in each game?`,
        },
  );
}

const levelEndsWithOnlySteel: Check = async (start) => {
  const court = await Court.open(start);
  const { game } = court;
  await expectSteelHolds(court);

  for (const [index, rows] of levelsOf(game).entries()) {
    const plan = planOf(game, rows);
    await settleIn(court, index);
    const last = await breakAllButOne(court, index, plan);
    if (last) {
      await endsSoon(court, PATIENCE / 2);
      expectStillPlaying(court, index);
      if (!(await court.smash(last)) && !court.isOver) failUnbreakable(index);
    }
    if (!(await endsSoon(court))) failEndless(index, plan);
    if (game.scene === "end" && game.sceneArgs[0] === false) {
      fail({
        es: `Al romper el último ladrillo normal del nivel ${index + 1}, la partida se perdió; el nivel debería ganarse.`,
        en: `When the last ordinary brick of level ${index + 1} broke, the game was lost; the level should be won.`,
      });
    }
  }
  return {
    es: "Cada nivel termina justo al romper su último ladrillo normal, aunque queden #.",
    en: "Each level ends just when its last ordinary brick breaks, even with # left.",
  };
};

export const steps: Check[] = [thirdLevelIsNew, steelNeverBreaks, levelEndsWithOnlySteel];
