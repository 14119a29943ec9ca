import type { GameObj } from "kaplay";
import { watch } from "../../../measure.ts";
import { fail, figure, type Check, type Point } from "../../../play.ts";
import { Court, SPEED } from "../../court.ts";
import { radiusOf, theBall, theBricks, wallShots, type WallShot } from "../../pieces.ts";

const FASTEST = 480; // pixels a second
const TOUGH = 3; // hits
/** How far into a wall a step takes the ball depends on where it set out from. */
const SETTINGS_OUT = 24;
/** The most of its speed that the ball may keep at a wall, for the wall to count as soft. */
const SOFT = 0.95;
/** Pixels: several times what the ball covers in a frame. */
const JUMP = 24;

const SIDES = [
  { x: 0, y: 1, es: "por debajo", en: "from below" },
  { x: 0, y: -1, es: "por arriba", en: "from above" },
  { x: 1, y: 0, es: "por la derecha", en: "on its right" },
  { x: -1, y: 0, es: "por la izquierda", en: "on its left" },
];

const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

/** Leaves two bricks, one above the other, with just room between them for the ball to rattle. */
function leaveTwoBricks(court: Court): GameObj[] {
  const bricks = theBricks(court.game);
  const room = 2 * radiusOf(theBall(court.game)) + 4;
  const pairs = bricks
    .flatMap((upper) => bricks.map((lower) => ({ upper, lower, gap: lower.pos.y - upper.pos.y })))
    .filter(({ upper, lower, gap }) => upper.pos.x === lower.pos.x && gap - upper.height > room)
    .sort((a, b) => a.gap - b.gap);
  if (pairs.length === 0) {
    fail({
      es: "La comprobación necesita dos ladrillos del nivel 1 en la misma columna, con otros entre ellos. Deja el nivel como estaba.",
      en: "The check needs two bricks of level 1 in one column, with others between them. Leave the level as it was.",
    });
  }
  const kept = [pairs[0].upper, pairs[0].lower];
  for (const brick of bricks) if (!kept.includes(brick)) brick.destroy();
  return kept;
}

async function expectCleanBounce(
  court: Court,
  brick: GameObj,
  side: (typeof SIDES)[number],
): Promise<void> {
  const { game } = court;
  // As in a rally, the ball comes from the paddle.
  await court.dropOnPaddle(0);
  await game.wait(0.3);
  brick.hits = TOUGH;
  const along = { x: Math.abs(side.y), y: Math.abs(side.x) };
  const out = dot({ x: brick.height, y: brick.width }, along) / 2 + radiusOf(theBall(game)) + 2;
  const ball = court.throw(
    { x: brick.pos.x + side.x * out, y: brick.pos.y + side.y * out },
    { x: (along.x / 4 - side.x) * SPEED, y: (along.y / 4 - side.y) * SPEED },
  );
  let hasTurned = false;
  for (let frame = 0; frame < 4; frame++) {
    const before = ball.pos.clone();
    await game.step();
    hasTurned ||= dot(ball.vel, side) > 0;
    if (ball.pos.dist(before) <= JUMP) continue;
    fail({
      es: `Al tocar un ladrillo ${side.es}, la pelota saltó a otro lugar; debería rebotar ahí mismo.`,
      en: `On touching a brick ${side.en}, the ball jumped to another place; it should bounce right there.`,
    });
  }
  court.park();
  const lost = TOUGH - brick.hits;
  // A ball that never turns hits again and again, but that is not the cause.
  if (hasTurned && lost !== 1) {
    fail({
      es: `La pelota tocó una sola vez un ladrillo, ${side.es}, y su hits pasó de ${TOUGH} a ${figure(brick.hits).es}; debería pasar a ${TOUGH - 1}.`,
      en: `The ball touched a brick just once, ${side.en}, and its hits went from ${TOUGH} to ${figure(brick.hits).en}; it should go to ${TOUGH - 1}.`,
    });
  }
  if (dot(ball.vel, side) <= 0) {
    fail({
      es: `La pelota golpeó un ladrillo ${side.es} y siguió hacia dentro; debería rebotar.`,
      en: `The ball hit a brick ${side.en} and went on into it; it should bounce.`,
    });
  }
  if (dot(ball.vel, along) <= 0) {
    fail({
      es: "El ladrillo ya pierde un solo golpe, pero la pelota vuelve por donde vino: sigue chocando dos veces. Debería rebotar como en una pared.",
      en: "The brick loses just one hit now, but the ball goes back the way it came: it still collides twice. It should bounce as it does off a wall.",
    });
  }
}

/** A ball that ignores bricks for a while after a hit gets out from between two. */
async function expectRattles(court: Court, [upper, lower]: GameObj[]): Promise<void> {
  await court.game.wait(0.3);
  for (const brick of [upper, lower]) brick.hits = 100;
  const middle = { x: upper.pos.x, y: (upper.pos.y + lower.pos.y) / 2 };
  const ball = court.throw(middle, { x: 0, y: -FASTEST });
  if (!(await court.game.until(() => ball.pos.y < upper.pos.y || ball.pos.y > lower.pos.y, 0.4)))
    return;
  fail({
    es: "Justo después de un golpe, la pelota atravesó otro ladrillo. Ignorar los choques un rato esconde el fallo, pero no lo arregla.",
    en: "Right after one hit, the ball went through another brick. Ignoring collisions for a while hides the fault, but does not mend it.",
  });
}

const oneTouchIsOneHit: Check = async (start) => {
  const court = await Court.open(start);
  await court.centerPaddle();
  const [upper, lower] = leaveTwoBricks(court);
  const home = upper.pos.x;
  upper.pos.x = home + (home < court.middle ? 200 : -200);
  for (const side of SIDES) await expectCleanBounce(court, lower, side);
  upper.pos.x = home;
  await expectRattles(court, [upper, lower]);
  return {
    es: "Por los cuatro lados, cada toque le quita al ladrillo un solo golpe, y la pelota rebota bien.",
    en: "On all four sides, a touch takes just one hit off a brick, and the ball bounces cleanly.",
  };
};

/** Throws the ball at a wall, and gives the share of its speed that it comes away with. */
async function bounceOff(
  court: Court,
  { from, toward, name }: WallShot,
  setBack: number,
): Promise<number> {
  const ball = court.throw(
    { x: from.x - toward.x * setBack, y: from.y - toward.y * setBack },
    {
      x: toward.x * SPEED + Math.abs(toward.y) * 60,
      y: toward.y * SPEED + Math.abs(toward.x) * 60,
    },
  );
  const inwards = (): { place: number; speed: number } => ({
    place: dot(ball.pos, toward),
    speed: dot(ball.vel, toward),
  });
  const bounced = await court.game.until(() => inwards().speed <= 0, 0.5);
  const after = (await watch(court.game, 0.1, inwards)).map(({ value }) => value);
  const [first, last] = [after[0], after[after.length - 1]];
  if (!bounced) {
    fail({
      es: `La pelota atravesó ${name.es}; debería rebotar.`,
      en: `The ball went through ${name.en}; it should bounce.`,
    });
  }
  // Before the trembling: a ball that jumps to the other wall turns twice too.
  if (dot(from, toward) - first.place > 15) {
    fail({
      es: `Al tocar ${name.es}, la pelota saltó a otro lugar; debería rebotar ahí mismo.`,
      en: `On touching ${name.en}, the ball jumped to another place; it should bounce right there.`,
    });
  }
  if (after.some(({ speed }) => speed >= 0) || first.place - last.place < 6) {
    fail({
      es: `La pelota tocó ${name.es} y se quedó ahí, temblando; debería rebotar una sola vez y alejarse.`,
      en: `The ball touched ${name.en} and stayed there, trembling; it should bounce just once and come away.`,
    });
  }
  return -last.speed / SPEED;
}

/** A ball that ignores walls for a while after a bounce gets out at a corner. */
async function expectLeavesCorner(court: Court): Promise<void> {
  const { game } = court;
  const [, right, ceiling] = wallShots(game, theBall(game));
  const from = { x: right.from.x, y: ceiling.from.y + 8 };
  court.park();
  await game.wait(1);
  const ball = court.throw(from, { x: SPEED, y: -SPEED });
  const isBack = (): boolean => ball.pos.x < from.x && ball.pos.y > from.y;
  await game.until(() => isBack() || ball.pos.y < -JUMP, 0.6);
  if (isBack()) return;
  fail({
    es: "En una esquina, la pelota rebotó en la pared pero no salió del techo; debería rebotar en los dos, aunque sea casi a la vez.",
    en: "In a corner, the ball bounced off the wall but did not come away from the ceiling; it should bounce off both, even almost at once.",
  });
}

const wallsLetGo: Check = async (start) => {
  const court = await Court.open(start);
  const { game } = court;
  // One brick, out of the way, keeps the level going.
  const [spare, ...others] = theBricks(game);
  for (const brick of others) brick.destroy();
  if (spare) spare.pos.x = court.middle / 2;

  for (const shot of wallShots(game, theBall(game))) {
    const kept: number[] = [];
    for (let tried = 0; tried < SETTINGS_OUT; tried++) {
      kept.push(await bounceOff(court, shot, ((SPEED / 60) * tried) / SETTINGS_OUT));
    }
    const most = Math.max(...kept);
    if (most > SOFT + 0.001 && most < 0.995) {
      const [lost, least] = [most, SOFT].map((share) => Math.round((1 - share) * 100));
      fail({
        es: `La pelota solo pierde un ${lost} % de su velocidad al tocar ${shot.name.es}, y casi no se nota; las paredes blandas le quitan un ${least} % o más.`,
        en: `The ball loses only ${lost}% of its speed at ${shot.name.en}, which hardly shows; soft walls take ${least}% or more.`,
      });
    }
    if (most >= 0.995) {
      fail({
        es: `La pelota ya no pierde velocidad al tocar ${shot.name.es}. Eso esconde el fallo, pero las paredes deben seguir siendo blandas.`,
        en: `The ball no longer loses speed at ${shot.name.en}. That hides the fault, but the walls are meant to stay soft.`,
      });
    }
  }
  await expectLeavesCorner(court);
  return {
    es: `La pelota rebotó ${SETTINGS_OUT} veces en cada pared y en el techo, y nunca se quedó pegada.`,
    en: `The ball bounced ${SETTINGS_OUT} times off each wall and the ceiling, and never stuck.`,
  };
};

export const steps: Check[] = [oneTouchIsOneHit, wallsLetGo];
