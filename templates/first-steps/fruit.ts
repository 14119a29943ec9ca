// How the checks of the first unit drop the student's fruit, one at a time.

import type { GameObj } from "kaplay";
import { fail, type Game } from "../play.ts";
import { basketOf, HEIGHT, WIDTH } from "./screen.ts";

/** Seconds. Nobody would wait longer for a fruit to come, or to fall. */
const PATIENCE = 12;
const WAITING_HEIGHT = 20;
const LOST_BELOW = HEIGHT + 200;
/**
 * Pixels. A check's frames are all alike, so from a round place a thing can land exactly on 360,
 * and `=== 360` would work. In a browser it never does.
 */
export const OFF_ROUND = 0.137;

export const fruitsOf = (game: Game): GameObj[] => game.all("fruit").filter(({ pos }) => pos);

export async function nextFruit(game: Game): Promise<GameObj> {
  if (!(await game.until(() => fruitsOf(game).length > 0, PATIENCE))) {
    fail({
      es: 'No aparece ninguna fruta. Entre sus piezas tiene que estar `"fruit"`, con comillas.',
      en: 'No fruit appears. One of its parts has to be `"fruit"`, in quotes.',
    });
  }
  return fruitsOf(game)[0];
}

export interface Fall {
  /** It was destroyed; it jumped back up; it fell far out of the screen; or it never got down. */
  end: "gone" | "back" | "lost" | "stuck";
  /** The greatest y that it reached, and its y when the fall ended. */
  lowest: number;
  landing: number;
}

/** Drops one fruit into the basket, or beside it, from the height `from`. */
export type Drop = (where: "in" | "beside", from?: number) => Promise<Fall>;

/** From now on, every fruit waits at the top until it is dropped. */
export function holdFruit(game: Game): Drop {
  const basket = basketOf(game);
  let falling: GameObj | undefined;
  game.eachFrame(() => {
    for (const fruit of fruitsOf(game)) {
      if (fruit !== falling) fruit.pos.y = Math.min(fruit.pos.y, WAITING_HEIGHT);
    }
  });

  return async (where, from = basket.pos.y - 70) => {
    const fruit = (falling = await nextFruit(game));
    let lowest = (fruit.pos.y = from + OFF_ROUND);
    const endOf = (): Fall["end"] => {
      if (!fruit.exists()) return "gone";
      if (fruit.pos.y < lowest - 70) return "back";
      return fruit.pos.y > LOST_BELOW ? "lost" : "stuck";
    };
    await game.until(() => {
      if (endOf() !== "stuck") return true;
      lowest = Math.max(lowest, fruit.pos.y);
      basket.pos.x = 80;
      fruit.pos.x = where === "in" ? basket.pos.x : WIDTH - 60;
      return false;
    }, PATIENCE);
    const [end, landing] = [endOf(), fruit.pos.y];
    if (end === "stuck") {
      fail({
        es: "La fruta no llega a caer. Su `pos.y` tiene que crecer en cada fotograma, y volver a 0 solo cuando ya está abajo.",
        en: "The fruit never gets down. Its `pos.y` has to grow in every frame, and go back to 0 only once it is low.",
      });
    }
    if (end === "lost") fruit.pos.y = WAITING_HEIGHT;
    falling = undefined;
    await game.step(2);
    return { end, lowest, landing };
  };
}

export interface Arrival {
  time: number;
  x: number;
  picture: unknown;
}

/** The new fruit that comes, until there is `enough` or no more comes. None of it gets to fall. */
export async function watchRain(
  game: Game,
  enough: (arrivals: Arrival[]) => boolean,
): Promise<Arrival[]> {
  const arrivals: Arrival[] = [];
  fruitsOf(game).forEach((fruit) => fruit.destroy());
  while (!enough(arrivals) && (await game.until(() => fruitsOf(game).length > 0, PATIENCE))) {
    for (const fruit of fruitsOf(game)) {
      arrivals.push({ time: game.time, x: fruit.pos.x, picture: fruit.sprite });
      fruit.destroy();
    }
  }
  return arrivals;
}

/** For a check that needs many fruits, and not their times. */
export function hurried(game: Game): Game {
  game.k.debug.timeScale = 5;
  return game;
}

export function failWithoutRain(): never {
  fail({
    es: "No siguen llegando frutas nuevas. `addFruit` tiene que estar dentro de `loop`.",
    en: "New fruit does not keep coming. `addFruit` has to be inside `loop`.",
  });
}
