// What a tower really does to an enemy, whatever its numbers say.

import type { GameObj } from "kaplay";
import { fail, figure } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { towerKinds } from "../../controls.ts";
import { around, FRAME, STURDY, towerOn, type Purchase, type Stage } from "../../stage.ts";

/** Hits that are timed: a few if they are all alike, and more in a game with lucky hits or misses. */
const HITS = { steady: 3, uneven: 10 };
/** Seconds by which the time between hits varies anyway. */
const JITTER = 2.5 * FRAME;
/** Seconds to wait for a hit, or for its effects to end. */
const PATIENCE = 8;
/** Pixels beyond the range of a tower's kind, from which an enemy creeps up on it. */
const RUN_UP = 40;
/** Long enough that one shot more or less hardly counts. */
const SECONDS_OF_FIRE = 4;

export interface Strength {
  damage: number;
  /** Seconds between hits. */
  reload: number;
  /** How far away an enemy that creeps up is first shot at. It grows with the range. */
  reach: number;
}

const spreadOf = (values: number[]): number => Math.max(...values) - Math.min(...values);

/** The weakest hit and the shortest wait: those that luck had no part in. */
async function timeHits(
  stage: Stage,
  tower: GameObj,
  dummy: GameObj,
): Promise<Omit<Strength, "reach">> {
  const damages: number[] = [];
  const times: number[] = [];
  const gaps = (): number[] => times.slice(1).map((time, index) => time - times[index]);
  const isSteady = (): boolean => spreadOf(damages) === 0 && spreadOf(gaps()) < JITTER;
  while (times.length < (isSteady() ? HITS.steady : HITS.uneven)) {
    if (!(await stage.isHurt(dummy, PATIENCE))) {
      fail({
        es: `La torre pasó ${PATIENCE} s sin herir a un enemigo que tenía al lado; debe seguir disparando.`,
        en: `The tower went ${PATIENCE} s without hurting an enemy right beside it; it should keep shooting.`,
      });
    }
    damages.push(STURDY - dummy.health);
    times.push(stage.game.time);
  }
  const reload = Math.min(...gaps());
  // Where no two hits are alike, or poison hurts in every frame, wounds do not tell the damage.
  const isBlurred = new Set(damages).size === damages.length || reload < JITTER;
  const usesOwn = isBlurred && Number.isFinite(tower.damage);
  return { damage: usesOwn ? tower.damage : Math.min(...damages), reload };
}

export function strengthOf(stage: Stage, built: Purchase, dummy: GameObj): Promise<Strength> {
  const { game } = stage;
  // An upgrade may replace a tower with a better one on the same tile.
  const tower =
    towerOn(game, built.spot) ??
    fail({
      es: "Después del clic, la torre ya no está en su casilla; debe quedarse y ser más fuerte.",
      en: "After the click, the tower is no longer on its tile; it should stay, and be stronger.",
    });
  return stage.alone(tower, async () => {
    stage.arrange([[dummy, stage.beside(built)]]);
    const { damage, reload } = await timeHits(stage, tower, dummy);
    stage.arrange([]);
    // The tower reloads, and any poison wears off.
    const deadline = game.time + PATIENCE;
    let suffers = true;
    while (suffers && game.time < deadline)
      suffers = await stage.isHurt(dummy, Math.max(reload, 0.5));

    const mark = around(built.spot, towerKinds(game)[built.kind].range + RUN_UP);
    stage.arrange([[dummy, mark]]);
    dummy.health = STURDY;
    // The shot tells better than the hit, which may miss.
    const isShot = (): boolean => dummy.health < STURDY || game.all("bullet").length > 0;
    while (!isShot() && mark.x > built.spot.x) {
      mark.x -= 1;
      await game.step();
    }
    return { damage, reload, reach: mark.x - built.spot.x };
  });
}

/** All the damage that a tower does in a while. It counts the shots of a burst, which a gap does not. */
export function outputOf(stage: Stage, built: Purchase, dummy: GameObj): Promise<number> {
  return stage.alone(towerOn(stage.game, built.spot) ?? built.tower, async () => {
    stage.arrange([[dummy, stage.beside(built)]]);
    dummy.health = STURDY;
    await stage.game.wait(SECONDS_OF_FIRE);
    return STURDY - dummy.health;
  });
}

/** How `now` is better than `before`, if it is. */
export function gain(before: Strength, now: Strength): Text | undefined {
  if (now.damage > before.damage * 1.02) {
    const [from, to] = [figure(before.damage, 2), figure(now.damage, 2)];
    return {
      es: `su daño subió de ${from.es} a ${to.es}`,
      en: `its damage rose from ${from.en} to ${to.en}`,
    };
  }
  if (now.reach > before.reach + 2) return { es: "su alcance creció", en: "its range grew" };
  // More shots in the same time are more damage too.
  if (now.reload < before.reload - JITTER) {
    return { es: "pasó a disparar más rápido", en: "it began to shoot faster" };
  }
  return undefined;
}
