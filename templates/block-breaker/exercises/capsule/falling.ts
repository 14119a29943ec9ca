// Step 1: which bricks drop a capsule, from where, and how it falls.

import type { GameObj } from "kaplay";
import { boxAround, markOfObject } from "../../../marks.ts";
import { fail, type Check } from "../../../play.ts";
import { Court } from "../../court.ts";
import { theBricks } from "../../pieces.ts";
import {
  breakBrick,
  dropCapsule,
  failLate,
  followDown,
  LATEST_DROP,
  nextCapsule,
  startsAtAny,
  type Drop,
} from "./capsules.ts";

const NEAR = 40; // pixels from a brick's middle
const HITS_THAT_BREAK_NOTHING = 40;
const MOST_LOOKS = 24;
/** Once could be a spark that the capsule covers. */
const SIGHTINGS = 2;

async function expectVisibleFall(court: Court, capsule: GameObj): Promise<void> {
  const { game } = court;
  // In front of a brick, even the background's own colour shows.
  const clearOfBricks = Math.max(...theBricks(game).map(({ pos }) => pos.y)) + NEAR / 2;
  let [seen, looks, frames] = [0, 0, 0];
  const shows = (): boolean => markOfObject(game, capsule, boxAround(capsule.pos, NEAR)).visible;
  const opacities: number[] = [];
  await followDown(court, capsule, court.middle, () => {
    opacities.push(capsule.opacity ?? 1);
    // It may blink, grow from nothing, or start behind sparks.
    if (seen >= SIGHTINGS || looks >= MOST_LOOKS || capsule.pos.y < clearOfBricks) return;
    if (frames++ % 5 !== 0) return;
    looks++;
    if (shows()) seen++;
  });
  // One that blinks gets its opacity back.
  const onlyFades = opacities.every((it, index) => index === 0 || it <= opacities[index - 1]);
  const hasFaded = onlyFades && opacities[opacities.length - 1] <= 0 && !shows();
  if (hasFaded || seen < Math.min(SIGHTINGS, looks / 4)) {
    fail({
      es: "La cápsula existe, pero no se ve mientras cae. Revisa su forma (como rect o circle), su tamaño, su color y su opacidad, y que nada la tape.",
      en: "The capsule exists, but cannot be seen as it falls. Check its shape (such as rect or circle), size, colour and opacity, and that nothing covers it.",
    });
  }
  if (Math.abs(capsule.pos.x - court.middle) > court.middle + NEAR) {
    fail({
      es: "La cápsula se salió por un lado de la pantalla; debería caer hacia abajo.",
      en: "The capsule left by a side of the screen; it should fall downwards.",
    });
  }
}

interface Survey {
  drops: Drop[];
  /** A capsule did not start at a brick that had just broken. */
  hasStray: boolean;
}

/** Breaks a level's bricks one by one, up to the first capsule that comes from somewhere else. */
async function survey(court: Court, level: number, patience: number): Promise<Survey> {
  await court.startLevel(level);
  const drops: Drop[] = [];
  for (const brick of court.bricksToBreak()) {
    const drop = await breakBrick(court, brick, patience);
    if (court.isOver) break;
    drops.push(drop);
    const isStray = ({ pos }: GameObj): boolean =>
      drop.broken.every((broken) => broken.pos.dist(pos) > NEAR);
    if (drop.capsules.some(isStray)) return { drops, hasStray: true };
  }
  return { drops, hasStray: false };
}

async function expectFromSomeBricks(court: Court, level: number): Promise<void> {
  const quick = await survey(court, level, 0);
  // A late capsule would be taken for the next brick's.
  const { drops, hasStray } = quick.hasStray ? await survey(court, level, LATEST_DROP) : quick;
  if (hasStray) {
    const gone = drops.flatMap(({ broken }) => broken);
    if (drops[drops.length - 1].capsules.every((it) => startsAtAny(it, gone))) failLate();
    fail({
      es: "La cápsula apareció lejos del ladrillo roto; debería salir de donde estaba el ladrillo.",
      en: "The capsule appeared far from the broken brick; it should start where the brick was.",
    });
  }
  const breaks = drops.filter(({ broken }) => broken.length > 0);
  // A brick that outlasts its last hit is hit again, which takes its count below 0.
  const outlasted = ({ broken }: Drop): boolean => broken.some(({ hits }) => hits < 0);
  const dropped = ({ capsules }: Drop): boolean => capsules.length > 0;
  const plain = breaks.filter((drop) => !dropped(drop));
  if (plain.length > 0 && !plain.some(outlasted) && breaks.some(outlasted)) {
    fail({
      es: "Un ladrillo soltó una cápsula, pero siguió en pie hasta el golpe siguiente; debería romperse al soltarla.",
      en: "A brick dropped a capsule, but stood until the next hit; it should break as it drops it.",
    });
  }
  if (breaks.length >= 10 && plain.length === 0) {
    fail({
      es: `Los ${breaks.length} ladrillos rotos soltaron una cápsula cada uno; solo algunos deberían hacerlo.`,
      en: `Every one of ${breaks.length} broken bricks dropped a capsule; only some should.`,
    });
  }
}

async function expectNoneFromMereHits(court: Court, level: number): Promise<void> {
  await court.startLevel(level);
  const [brick] = court.bricksToBreak();
  if (!brick) return;
  brick.hits = 4 * HITS_THAT_BREAK_NOTHING;
  const { broken, capsules } = await breakBrick(court, brick);
  if (broken.length > 0 || capsules.length === 0) return;
  fail({
    es: "Un ladrillo soltó una cápsula con un golpe que no lo rompió; debería soltarla solo al romperse.",
    en: "A brick dropped a capsule at a hit that did not break it; it should do so only when it breaks.",
  });
}

async function expectTwoAtOnce(court: Court, level: number): Promise<void> {
  const { capsule } = await dropCapsule(court, level);
  const second = await nextCapsule(court);
  const hanging = (second ? [capsule, second] : []).map((it) => ({ it, from: it.pos.y }));
  const floor = court.paddle.pos.y - 40;
  const hasMoved = ({ it, from }: (typeof hanging)[number]): boolean =>
    !it.exists() || it.pos.y > Math.min(from + 10, floor);
  if (await court.game.until(() => hanging.every(hasMoved), 15)) return;
  fail({
    es: "Con dos cápsulas a la vez, una se quedó quieta en el aire; deberían caer todas.",
    en: "With two capsules at once, one hung still in the air; all of them should fall.",
  });
}

export const capsuleFalls: Check = async (start) => {
  const court = await Court.open(start);
  const { level } = await dropCapsule(court);
  await expectFromSomeBricks(court, level);
  await expectNoneFromMereHits(court, level);
  await expectVisibleFall(court, (await dropCapsule(court, level)).capsule);
  await expectTwoAtOnce(court, level);
  return {
    es: "Algunos ladrillos sueltan una cápsula al romperse, y cae hasta abajo.",
    en: "Some bricks drop a capsule when they break, and it falls all the way down.",
  };
};
