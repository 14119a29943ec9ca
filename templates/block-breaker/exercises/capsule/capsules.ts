// Getting a capsule out of the bricks, and following it down.

import type { GameObj } from "kaplay";
import { BLINK } from "../../../measure.ts";
import { fail } from "../../../play.ts";
import { levelsOf, type Court } from "../../court.ts";
import { isPoint, theBricks } from "../../pieces.ts";

const MAX_BRICKS = 300; // enough to meet a one-in-forty chance almost surely
const MAX_FALL = 15; // seconds
export const LATEST_DROP = 0.6; // seconds after its brick breaks
const LONG_DELAY = 5; // seconds: a capsule that takes longer is not waited for
const SAME_PLACE = 6; // pixels: more than a capsule falls in a frame
/** Pixels: further than a capsule falls while a brick is being broken. */
const JUMP = 40;
const FASTEST_FALL = 2000; // pixels a second
/** Pixels above the paddle's middle. A capsule that gets this low can touch it. */
const WITHIN_REACH = 20;

/** Gives a way to ask which capsules have come since now. */
function noteCapsules(court: Court): () => GameObj[] {
  const all = (): GameObj[] => court.game.all("capsule");
  const heights = new Map(all().map((capsule) => [capsule, capsule.pos?.y]));
  const hidden = all().filter((capsule) => !isInView(court, capsule));
  // A game may keep one capsule out of view, and move it to each brick that drops it.
  const isReused = (capsule: GameObj): boolean =>
    hidden.includes(capsule) &&
    isInView(court, capsule) &&
    Math.abs(capsule.pos.y - heights.get(capsule)) > JUMP;
  return () => all().filter((capsule) => !heights.has(capsule) || isReused(capsule));
}

export function isInView({ game, middle }: Court, capsule: GameObj): boolean {
  const { x = middle, y = 1 } = capsule.pos ?? {};
  const onScreen = Math.abs(x - middle) < middle && y > 0 && y < game.k.height();
  return capsule.exists() && !capsule.hidden && onScreen;
}

function expectPosition(capsule: GameObj): GameObj {
  if (isPoint(capsule.pos)) return capsule;
  fail({
    es: "La cápsula no tiene una posición con números; debería tener un pos, y empezar donde estaba el ladrillo.",
    en: "The capsule has no position with numbers; it should have a pos, and start where the brick was.",
  });
}

export interface Drop {
  /** The bricks that went, and the capsules that came. */
  broken: GameObj[];
  capsules: GameObj[];
}

/** Hits a brick until it breaks, and then gives its capsule so many seconds to appear. */
export async function breakBrick(court: Court, brick: GameObj, patience = 0): Promise<Drop> {
  const [standing, fresh] = [theBricks(court.game), noteCapsules(court)];
  await court.smash(brick);
  await court.game.until(() => fresh().length > 0, patience);
  const broken = standing.filter((other) => !other.exists());
  return { broken, capsules: fresh().map(expectPosition) };
}

/** Breaks bricks of the level in play until one drops a capsule. */
export async function nextCapsule(court: Court): Promise<GameObj | undefined> {
  for (const brick of court.bricksToBreak()) {
    if (court.isOver) break;
    const [capsule] = (await breakBrick(court, brick)).capsules;
    if (capsule) return capsule;
  }
  const late = noteCapsules(court);
  await court.game.until(() => late().length > 0, LATEST_DROP);
  return late()[0];
}

export function failLate(): never {
  fail({
    es: "La cápsula apareció un rato después de romperse su ladrillo; debería salir en ese mismo momento.",
    en: "The capsule appeared a while after its brick broke; it should come at that very moment.",
  });
}

/** Whether a capsule that has just appeared is exactly where one of these bricks was. */
export function startsAtAny(capsule: GameObj, bricks: GameObj[]): boolean {
  return bricks.some((brick) => !brick.exists() && brick.pos.dist(capsule.pos) < SAME_PLACE);
}

/** Plays level after level, or just the one given, until a brick drops a capsule. */
export async function dropCapsule(
  court: Court,
  only?: number,
): Promise<{ capsule: GameObj; level: number }> {
  const levelCount = levelsOf(court.game).length;
  let broken = 0;
  let bricks: GameObj[] = [];
  for (let round = 0; broken < MAX_BRICKS && round < 12 * levelCount; round++) {
    const level = only ?? round % levelCount;
    await court.startLevel(level);
    if (court.game.all("capsule").some((capsule) => isInView(court, capsule))) {
      fail({
        es: "Ya había una cápsula al empezar el nivel; debería aparecer al romper un ladrillo.",
        en: "A capsule was already there when the level began; it should appear when a brick breaks.",
      });
    }
    bricks = theBricks(court.game);
    const capsule = await nextCapsule(court);
    if (capsule) return { capsule, level };
    broken += bricks.filter((brick) => !brick.exists()).length;
  }
  const late = noteCapsules(court);
  await court.game.until(() => late().length > 0, LONG_DELAY);
  if (late().some((capsule) => startsAtAny(expectPosition(capsule), bricks))) failLate();
  fail({
    es: `Se rompieron ${broken} ladrillos y no apareció ningún objeto con la etiqueta "capsule"; algunos deberían soltar uno.`,
    en: `${broken} bricks were broken and no object tagged "capsule" appeared; some of them should drop one.`,
  });
}

/** Holds the paddle so far to the right of a capsule, or to its left where there is no room. */
export function standBy(court: Court, capsule: GameObj, offset: number): void {
  const half = court.paddle.width / 2;
  const fit = (x: number): number => Math.max(half, Math.min(2 * court.middle - half, x));
  const [wanted, other] = [capsule.pos.x + offset, capsule.pos.x - offset].map(fit);
  const isShort = Math.abs(wanted - capsule.pos.x) < Math.abs(other - capsule.pos.x) - 1;
  court.paddleX = isShort && Math.abs(offset) > half ? other : wanted;
}

/**
 * Follows a capsule until it is about to pass the paddle, which keeps `offset` pixels from it.
 * `onTheWay` is called in every frame.
 */
export async function followDown(
  court: Court,
  capsule: GameObj,
  offset: number,
  onTheWay = (): void => {},
): Promise<void> {
  const { game } = court;
  const [top, began, goal] = [capsule.pos.y, game.time, court.paddle.pos.y - WITHIN_REACH];
  let [lowest, shownAt] = [top, began];
  const isGone = (): boolean => !capsule.exists() || game.time - shownAt > BLINK;
  const isOver = (): boolean => {
    if (!capsule.hidden) shownAt = game.time;
    lowest = Math.max(lowest, expectPosition(capsule).pos.y);
    if (isGone() || lowest >= goal) return true;
    standBy(court, capsule, offset);
    onTheWay();
    return false;
  };

  await game.until(isOver, 2);
  if (lowest < top + 10 && !isGone()) {
    fail({
      es: "La cápsula no baja; debería caer hacia la paleta.",
      en: "The capsule does not go down; it should fall towards the paddle.",
    });
  }
  await game.until(isOver, MAX_FALL - 2);
  if (lowest - top > FASTEST_FALL * Math.max(game.time - began, 1 / 60)) {
    fail({
      es: "La cápsula cae tan rápido que no da tiempo a verla. ¿Multiplicaste su velocidad por dt()?",
      en: "The capsule falls too fast to be seen. Did you multiply its speed by dt()?",
    });
  }
  const isCaught = Math.abs(offset) < court.paddle.width / 2 && lowest > goal - 40;
  if (lowest >= goal || (isGone() && isCaught)) return;
  if (!isGone()) {
    fail({
      es: `Después de ${MAX_FALL} segundos, la cápsula aún no llegaba a la paleta; debería caer hasta abajo, y más rápido.`,
      en: `After ${MAX_FALL} seconds the capsule had still not reached the paddle; it should fall all the way, and faster.`,
    });
  }
  fail({
    es: "La cápsula desapareció en el aire, sin tocar la paleta; debería caer hasta abajo.",
    en: "The capsule vanished in mid-air, without touching the paddle; it should fall all the way.",
  });
}
