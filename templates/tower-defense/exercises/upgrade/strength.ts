// What a tower really does to an enemy, whatever its numbers say.

import type { GameObj } from "kaplay";
import { median } from "../../../measure.ts";
import { fail, figure } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { towerKinds } from "../../controls.ts";
import { around, FRAME, STURDY, towerOn, type Purchase, type Stage } from "../../stage.ts";

/** With three, one lucky hit does not count. */
const HITS = 3;
/** Pixels beyond the range of a tower's kind, from which an enemy creeps up on it. */
const RUN_UP = 40;

export interface Strength {
  damage: number;
  /** Seconds between hits. */
  reload: number;
  /** How far away an enemy that creeps up is first hurt. It grows with the range. */
  reach: number;
}

async function timeHits(stage: Stage, dummy: GameObj): Promise<Omit<Strength, "reach">> {
  const hits: { damage: number; time: number }[] = [];
  while (hits.length < HITS) {
    if (!(await stage.isHurt(dummy, 8))) {
      fail({
        es: "La torre pasó 8 s sin herir a un enemigo que tenía al lado; debe seguir disparando.",
        en: "The tower went 8 s without hurting an enemy right beside it; it should keep shooting.",
      });
    }
    hits.push({ damage: STURDY - dummy.health, time: stage.game.time });
  }
  const reload = hits[HITS - 1].time - hits[HITS - 2].time;
  return { damage: median(hits.map(({ damage }) => damage)), reload };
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
    const { damage, reload } = await timeHits(stage, dummy);
    stage.arrange([]);
    await game.wait(reload);

    const mark = around(built.spot, towerKinds(game)[built.kind].range + RUN_UP);
    stage.arrange([[dummy, mark]]);
    dummy.health = STURDY;
    while (dummy.health === STURDY && mark.x > built.spot.x) {
      mark.x -= 1;
      await game.step();
    }
    return { damage, reload, reach: mark.x - built.spot.x };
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
  if (now.reload < before.reload - 2.5 * FRAME) {
    return { es: "pasó a disparar más rápido", en: "it began to shoot faster" };
  }
  return undefined;
}
