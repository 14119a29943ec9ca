// Step 2: steel shows, stops the ball and never breaks.

import type { GameObj } from "kaplay";
import { BLINK, watch } from "../../../measure.ts";
import { fail, type Check, type Point } from "../../../play.ts";
import { Court, DOWN, levelsOf, SPEED, UP } from "../../court.ts";
import { radiusOf, theBall, theBricks } from "../../pieces.ts";
import { isWithin, planOf, steelShows, walledIn, type Cell, type Plan } from "./steel.ts";
import {
  breakAllButOne,
  endsSoon,
  expectStillPlaying,
  failUnbreakable,
  SAME_PLACE,
  settleIn,
} from "./clearing.ts";

const STEEL_HITS = 120; // more than a "very tough" brick is likely to be given
const RUN_UP = 2; // pixels between a thrown ball and the steel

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

export async function expectSteelHolds(court: Court): Promise<void> {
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

export const steelNeverBreaks: Check = async (start) => {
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
