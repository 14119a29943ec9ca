// Step 2: what a catch does to the paddle, and what a miss does not.

import type { GameObj } from "kaplay";
import { fail, figure, type Check, type Start } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { Court } from "../../court.ts";
import { theBricks } from "../../pieces.ts";
import { dropCapsule, followDown, isInView, nextCapsule, standBy } from "./capsules.ts";
import { bouncesAt, drawnWidth, sizeOf, statedWidth, type Size } from "./ruler.ts";

/** Pixels of width: the least that looks longer, and the most that looks the same. */
export const LONGER = 8;
export const SAME = 3;
/** Pixels from the paddle's middle: off-centre, yet well on it. */
const OFF_CENTER = 22;
/** Pixels from the paddle's end to the middle of a capsule that it clearly misses. */
const CLEAR_MISS = 70;
const KINDS_TRIED = 6;
/** Seconds after a catch in which the next step's timer cannot have run out. */
export const SURELY_LONG = 8.5;

export interface Trial {
  court: Court;
  /** One in which bricks drop capsules. */
  level: number;
  normal: Size;
}

export interface Catch {
  at: number;
  /** Tells this kind of capsule from the game's others. */
  look: string;
  usedUp: boolean;
  /** It was a prize of another kind, such as more balls. */
  didOtherwise: boolean;
  /** Seconds for which the paddle was longer, if that is over already. */
  flash?: number;
}

export async function openTrial(start: Start): Promise<Trial> {
  const court = await Court.open(start);
  const { level } = await dropCapsule(court);
  await court.startLevel(level);
  await court.game.wait(1);
  return { court, level, normal: await sizeOf(court) };
}

export function reachesFurther({ court, normal }: Trial): Promise<boolean> {
  return bouncesAt(court, normal.reach + 2);
}

export function lookOf(capsule: GameObj): string {
  return `${capsule.tags} ${capsule.color} ${capsule.text} ${capsule.sprite}`;
}

/** How much of a capsule is left, for one that fades or shrinks away. */
function presenceOf(court: Court, capsule: GameObj): number {
  return isInView(court, capsule) ? (capsule.opacity ?? 1) * (capsule.scale?.x ?? 1) : 0;
}

/** Catches a capsule left (`side` 1) or right (-1) of the middle, and lets the paddle grow. */
export async function catchIt(
  court: Court,
  capsule: GameObj,
  side: number,
  fromMiddle = Math.min(OFF_CENTER, court.paddle.width / 4),
): Promise<Catch> {
  const { game } = court;
  const offset = side * fromMiddle;
  const others = (): string => `${court.balls.length} ${game.exports.lives}`;
  const [look, othersBefore, before] = [lookOf(capsule), others(), statedWidth(court)];
  let whole = 0;
  await followDown(court, capsule, offset, () => (whole = presenceOf(court, capsule) || whole));

  const past = Math.min(court.paddle.pos.y + 20, game.k.height() - 4);
  const isWhole = (): boolean => presenceOf(court, capsule) > whole * 0.7;
  const hasGrown = (): boolean => statedWidth(court) > before + SAME;
  await game.until(() => {
    standBy(court, capsule, offset);
    return hasGrown() || presenceOf(court, capsule) === 0 || capsule.pos.y > past;
  }, 3);

  const at = game.time;
  let [wentThrough, framesLong, width, changedAt] = [false, 0, before, at];
  await game.until(() => {
    wentThrough ||= isWhole() && capsule.pos.y > past;
    if (hasGrown()) framesLong++;
    if (statedWidth(court) > width) changedAt = game.time;
    width = statedWidth(court);
    return game.time > Math.max(at + 0.5, changedAt + 0.1);
  }, 1.5);
  return {
    ...{ at, look },
    usedUp: !wentThrough && !isWhole(),
    didOtherwise: others() !== othersBefore,
    flash: framesLong > 0 && !hasGrown() ? framesLong / 60 : undefined,
  };
}

/** Why a catch that changed nothing did so. */
function noEffect(
  { usedUp, flash }: Catch,
  normal: Size,
  width: number,
  sideMatters = false,
): Text {
  if (flash !== undefined) {
    const seconds = figure(flash, 2);
    return {
      es: `La paleta se alargó, pero volvió a su tamaño a los ${seconds.es} s; debería seguir larga. wait cuenta en segundos, y setTimeout, en milésimas de segundo. A una cuenta atrás se le resta dt() en cada fotograma.`,
      en: `The paddle grew, but went back after ${seconds.en} s; it should stay long. wait counts in seconds, and setTimeout in thousandths of a second. A countdown should lose dt() in each frame.`,
    };
  }
  if (width > normal.width + 1) {
    return {
      es: `La paleta pasó de ${normal.width} a ${width} píxeles, y casi no se nota; debería crecer al menos ${LONGER}.`,
      en: `The paddle went from ${normal.width} to ${width} pixels, which hardly shows; it should grow by at least ${LONGER}.`,
    };
  }
  if (!usedUp) {
    return {
      es: `La cápsula tocó la paleta${sideMatters ? ", a un lado del centro," : ""} y no pasó nada; debería desaparecer, y la paleta, alargarse.`,
      en: `The capsule touched the paddle${sideMatters ? ", to one side of its middle," : ""} and nothing happened; it should vanish, and the paddle should grow.`,
    };
  }
  return {
    es: `La paleta medía ${normal.width} píxeles y, tras atrapar la cápsula, mide ${width}; debería ser más larga.`,
    en: `The paddle was ${normal.width} pixels wide, and after catching the capsule it is ${width}; it should be longer.`,
  };
}

async function expectLonger(trial: Trial, caught: Catch, width: number): Promise<void> {
  const { court, normal } = trial;
  if (width < normal.width + LONGER) {
    if (width > normal.width + 1 || !(await reachesFurther(trial))) {
      fail(noEffect(caught, normal, width));
    }
    fail({
      es: "La pelota rebota más lejos, pero la paleta se ve igual; también debería verse más larga.",
      en: "The ball bounces further out, but the paddle looks the same; it should look longer too.",
    });
  }
  const stated = statedWidth(court);
  if (!(await reachesFurther(trial)) || !(await bouncesAt(court, width / 2 - 6))) {
    if (statedWidth(court) < stated - SAME) {
      fail({
        es: "La paleta se alargó, pero enseguida volvió a encogerse, mientras la pelota rebotaba en ella; debería seguir larga.",
        en: "The paddle grew, but soon shrank again, while the ball was bouncing on it; it should stay long.",
      });
    }
    fail({
      es: "La paleta se ve más larga, pero la pelota atraviesa la parte nueva; debería rebotar también ahí.",
      en: "The paddle looks longer, but the ball goes through the new part; it should bounce there too.",
    });
  }
  if (!caught.usedUp) {
    fail({
      es: "La cápsula sigue ahí después de tocar la paleta; debería desaparecer al atraparla.",
      en: "The capsule is still there after touching the paddle; it should vanish when it is caught.",
    });
  }
}

/** Catches the kind of capsule that lengthens the paddle: a game may have other kinds too. */
export async function lengthen(trial: Trial, side: number): Promise<Catch & { width: number }> {
  const { court, level, normal } = trial;
  const useless = new Set<string>();
  let last: (Catch & { width: number }) | undefined;
  for (let tries = 0; tries < 2 * KINDS_TRIED && useless.size < KINDS_TRIED; tries++) {
    const { capsule } = await dropCapsule(court, level);
    if (useless.has(lookOf(capsule))) continue;
    last = { ...(await catchIt(court, capsule, side)), width: await drawnWidth(court) };
    if (last.width > normal.width + 1 || last.flash !== undefined) break;
    if (await reachesFurther(trial)) break;
    if (!last.didOtherwise) useless.add(last.look);
  }
  if (!last) throw new Error("no capsule was caught");
  // The search has left the game at a capsule that it did not catch.
  if (last.width <= normal.width + 1 && useless.has(last.look)) {
    const catchNext = async (at: number): Promise<Catch> =>
      catchIt(court, (await dropCapsule(court, level)).capsule, at);
    // The side is to blame only if the capsule is caught somewhere else.
    const sideMatters =
      !last.usedUp && ((await catchNext(0)).usedUp || (await catchNext(-side)).usedUp);
    await catchNext(side);
    fail(noEffect(last, normal, last.width, sideMatters));
  }
  await expectLonger(trial, last, last.width);
  return last;
}

async function expectMissDoesNothing(trial: Trial, side: number): Promise<void> {
  const { court, level, normal } = trial;
  const { game } = court;
  const { capsule } = await dropCapsule(court, level);
  const { lives } = game.exports;
  const offset = side * (normal.width / 2 + CLEAR_MISS);
  await followDown(court, capsule, offset);
  // A paddle as wide as half the screen may have no room to miss.
  if (Math.abs(capsule.pos.x - court.paddle.pos.x) < normal.width / 2 + CLEAR_MISS / 2) return;
  const { score } = game.exports;
  await game.until(() => !capsule.exists() || capsule.pos.y > game.k.height() + 40, 3);
  await game.wait(0.3);
  if (game.exports.lives !== lives) {
    fail({
      es: "Las vidas cambiaron al escaparse una cápsula; si se escapa, no debería pasar nada.",
      en: "The lives changed when a capsule was missed; after a miss, nothing should happen.",
    });
  }
  const scoreAfter = game.exports.score;
  // A score that goes by the clock changes again by itself.
  if (scoreAfter !== score && !(await game.until(() => game.exports.score !== scoreAfter, 11))) {
    fail({
      es: "Los puntos cambiaron al escaparse una cápsula; si se escapa, no debería pasar nada.",
      en: "The score changed when a capsule was missed; after a miss, nothing should happen.",
    });
  }
  if (Math.abs((await drawnWidth(court)) - normal.width) > SAME || (await reachesFurther(trial))) {
    fail({
      es: "La paleta cambió aunque no atrapó la cápsula; si se escapa, no debería pasar nada.",
      en: "The paddle changed although it missed the capsule; after a miss, nothing should happen.",
    });
  }
}

function saysLong({ court, normal }: Trial): boolean {
  return statedWidth(court) > normal.width + SAME;
}

function isRecent({ court }: Trial, caught: Catch): boolean {
  return court.game.time < caught.at + SURELY_LONG;
}

async function expectMissKeepsLength(trial: Trial, first: Catch): Promise<void> {
  const { court } = trial;
  const { game } = court;
  const capsule = await nextCapsule(court);
  if (!capsule) return;
  await followDown(court, capsule, court.middle);
  const isClear =
    Math.abs(capsule.pos.x - court.paddle.pos.x) > statedWidth(court) / 2 + CLEAR_MISS / 2;
  await game.until(() => !capsule.exists() || capsule.pos.y > game.k.height() + 40, 1.5);
  if (!isClear || saysLong(trial) || !isRecent(trial, first)) return;
  fail({
    es: "La paleta estaba larga y se encogió al escaparse otra cápsula; si se escapa, no debería pasar nada.",
    en: "The paddle was long, and shrank when another capsule was missed; after a miss, nothing should happen.",
  });
}

/**
 * Catches a capsule with the new part of a long paddle, while another is on its way. Says whether
 * the level had the capsules for that, in time.
 */
async function triesCatchWhileLong(trial: Trial, first: Catch): Promise<boolean> {
  const { court } = trial;
  const capsule = await nextCapsule(court);
  if (!capsule || lookOf(capsule) !== first.look) return false;
  const floor = court.paddle.pos.y;
  const halfway = (capsule.pos.y + floor) / 2;
  await court.game.until(() => capsule.pos.y > halfway - 20, 2);
  const later = await nextCapsule(court);
  // A prize of another kind could shorten the paddle.
  if (later && lookOf(later) !== first.look) return false;
  if (!isInView(court, capsule) || capsule.pos.y > floor - 40 || !saysLong(trial)) return false;

  const side = capsule.pos.x < court.middle ? 1 : -1;
  const second = await catchIt(court, capsule, side, statedWidth(court) / 2 - 8);
  if (second.didOtherwise || !isRecent(trial, first)) return false;
  if (!second.usedUp) {
    fail({
      es: "Con la paleta ya larga, una cápsula tocó su parte nueva y no desapareció; toda la paleta debería atraparlas.",
      en: "With the paddle already long, a capsule touched its new part and did not vanish; the whole paddle should catch them.",
    });
  }
  if (!saysLong(trial)) {
    fail({
      es: "La paleta estaba larga y se encogió al atrapar otra cápsula; debería seguir larga.",
      en: "The paddle was long, and shrank when it caught another capsule; it should stay long.",
    });
  }
  if (later && !later.exists() && later.pos.y < floor - 60) {
    fail({
      es: "Al atrapar una cápsula, desapareció también otra que seguía en el aire; solo debería irse la que toca la paleta.",
      en: "When one capsule was caught, another that was still in the air vanished too; only the one that touches the paddle should go.",
    });
  }
  return later !== undefined;
}

/** Catches another capsule of the same kind, if the level has one left. */
export async function catchAnother({ court }: Trial, { look }: Catch): Promise<Catch | undefined> {
  for (let capsule = await nextCapsule(court); capsule; capsule = await nextCapsule(court)) {
    if (lookOf(capsule) !== look) await followDown(court, capsule, court.middle);
    else return catchIt(court, capsule, 1).then((it) => (it.didOtherwise ? undefined : it));
    await court.game.wait(0.5);
  }
  return undefined;
}

/** Wins the level by playing, since the student's `nextLevel` may reset the effect. */
async function reachesNextLevel(court: Court): Promise<boolean> {
  const { game } = court;
  for (const brick of theBricks(game)) await court.smash(brick);
  if (!(await game.until(() => court.isOver, 4))) return false;
  await game.step(2);
  if (game.scene !== "game") return false;
  await court.enterLevel();
  return game.all("paddle").length > 0;
}

/** A new level has a new paddle and no timers, while the student's variables stay as they were. */
export async function expectWorksInNextLevel(trial: Trial, first: Catch): Promise<void> {
  const { court } = trial;
  if (!(await reachesNextLevel(court))) return;
  // Each level may have a paddle of its own size.
  const before = statedWidth(court);
  // The second try comes when an effect that outlasts its level has run out.
  for (const pause of [0, 11]) {
    await court.game.wait(pause);
    if (!(await catchAnother(trial, first)) || court.isOver) return;
    if (statedWidth(court) > before + SAME || (await reachesFurther(trial))) return;
  }
  fail({
    es: "Tras pasar de nivel con la paleta larga, las cápsulas ya no la alargan; deberían hacerlo siempre. ¿Alguna variable conserva su valor del nivel anterior?",
    en: "After a level is won with a long paddle, capsules no longer lengthen it; they always should. Does a variable keep its value from the level before?",
  });
}

export const catchingLengthens: Check = async (start) => {
  const trial = await openTrial(start);
  for (const side of [1, -1]) await expectMissDoesNothing(trial, side);
  const first = await lengthen(trial, 1);
  // A paddle that goes back by itself would seem to do so because of the next capsule.
  await trial.court.game.wait(first.at + SURELY_LONG - trial.court.game.time);
  const lasts = saysLong(trial);
  if (lasts) await expectWorksInNextLevel(trial, first);
  // A new game, since the effect may outlast its level.
  const again = { ...trial, court: await Court.open(start) };
  const caught = await lengthen(again, -1);
  if (lasts) {
    await expectMissKeepsLength(again, caught);
    for (let tries = 0; tries < 3; tries++) {
      const { capsule } = await dropCapsule(again.court, trial.level);
      // An effect that outlasts its level could run out at any moment.
      if (lookOf(capsule) !== caught.look || saysLong(again)) continue;
      if (await triesCatchWhileLong(again, await catchIt(again.court, capsule, 1))) break;
    }
  }
  const { width } = caught;
  return {
    es: `Al atrapar una cápsula, la paleta pasa de ${trial.normal.width} a ${width} píxeles. Si se escapa, no pasa nada.`,
    en: `Catching a capsule takes the paddle from ${trial.normal.width} to ${width} pixels. A miss changes nothing.`,
  };
};
