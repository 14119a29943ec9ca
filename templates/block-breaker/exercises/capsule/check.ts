import type { GameObj } from "kaplay";
import { fail, type Check, type Game, type Start } from "../../../play.ts";
import { thePaddle } from "../../pieces.ts";
import { idle, smash, startLevel } from "../../trick-shots.ts";
import { bricksToBreak, capsulesOf, dropCapsule, followDown, isGone } from "./capsules.ts";
import { makeRuler, type Ruler } from "./ruler.ts";

const SECONDS = 10;
const SLACK = 1; // seconds either way: the paddle may grow and shrink gradually
const NOTICEABLE = 4; // pixels of width

async function expectVisible(game: Game, capsule: GameObj): Promise<void> {
  // Once it has fallen a little, the place where it was must look different.
  const area = { x: capsule.pos.x - 24, y: capsule.pos.y - 24, width: 48, height: 48 };
  await idle(game, 0.03);
  const shown = await game.look();
  await idle(game, 0.5);
  if (shown.differences(await game.look(), area).length === 0) {
    fail({
      es: "La cápsula existe, pero no se ve; debería tener una forma, como rect o circle.",
      en: "The capsule exists, but cannot be seen; it should have a shape, such as rect or circle.",
    });
  }
}

async function expectOnlySomeBricksDrop(game: Game): Promise<void> {
  const bricks = await bricksToBreak(game, 0);
  for (const brick of bricks) {
    const before = capsulesOf(game);
    await smash(game, brick);
    if (capsulesOf(game).every((capsule) => before.includes(capsule))) return;
  }
  if (bricks.length >= 10) {
    fail({
      es: `Los ${bricks.length} ladrillos rotos soltaron una cápsula cada uno; solo algunos deberían hacerlo.`,
      en: `Every one of ${bricks.length} broken bricks dropped a capsule; only some should.`,
    });
  }
}

const capsuleFalls: Check = async (start) => {
  const game = await start();
  const capsule = await dropCapsule(game);
  await followDown(game, capsule, "miss");
  await expectVisible(game, await dropCapsule(game));
  await expectOnlySomeBricksDrop(game);
  return {
    es: "Algunos ladrillos sueltan una cápsula, y cae hasta la altura de la paleta.",
    en: "Some bricks drop a capsule, and it falls all the way to the paddle.",
  };
};

interface Trial {
  game: Game;
  ruler: Ruler;
  normal: { width: number; reach: number };
}

async function measureNormalPaddle(start: Start): Promise<Trial> {
  const game = await start();
  await startLevel(game, 0);
  const ruler = await makeRuler(game);
  return { game, ruler, normal: { width: await ruler.drawnWidth(), reach: await ruler.reach() } };
}

function reachesFurther({ ruler, normal }: Trial): Promise<boolean> {
  return ruler.bouncesAt(normal.reach + NOTICEABLE / 2);
}

/** Catches a capsule: when that was, and how wide the paddle looks after it. */
async function catchCapsule(trial: Trial): Promise<{ caughtAt: number; width: number }> {
  const { game, ruler, normal } = trial;
  const capsule = await dropCapsule(game);
  await followDown(game, capsule, "catch");
  const caughtAt = game.time;
  const usedUp = isGone(capsule) && capsule.pos.y < thePaddle(game).pos.y + 25;
  await idle(game, 0.5);

  const width = await ruler.drawnWidth();
  const looksLonger = width >= normal.width + NOTICEABLE;
  const hitsLonger = await reachesFurther(trial);
  if (!looksLonger && !hitsLonger) {
    fail({
      es: `La paleta medía ${normal.width} píxeles y, tras atrapar la cápsula, mide ${width}; debería ser más larga.`,
      en: `The paddle was ${normal.width} pixels wide, and after catching the capsule it is ${width}; it should be longer.`,
    });
  }
  if (!hitsLonger) {
    fail({
      es: "La paleta se ve más larga, pero la pelota atraviesa la parte nueva; debería rebotar también ahí.",
      en: "The paddle looks longer, but the ball goes through the new part; it should bounce there too.",
    });
  }
  if (!looksLonger) {
    fail({
      es: "La pelota rebota más lejos, pero la paleta se ve igual; también debería verse más larga.",
      en: "The ball bounces further out, but the paddle looks the same; it should look longer too.",
    });
  }
  if (!usedUp) {
    fail({
      es: "La cápsula atravesó la paleta y siguió cayendo; debería desaparecer al atraparla.",
      en: "The capsule went through the paddle and kept falling; it should vanish when it is caught.",
    });
  }
  return { caughtAt, width };
}

const catchingLengthens: Check = async (start) => {
  const trial = await measureNormalPaddle(start);
  const { game, ruler, normal } = trial;

  await followDown(game, await dropCapsule(game), "miss");
  await idle(game, 0.5);
  const afterMiss = await ruler.drawnWidth();
  if (Math.abs(afterMiss - normal.width) >= NOTICEABLE || (await reachesFurther(trial))) {
    fail({
      es: "La paleta cambió aunque no atrapó la cápsula; si se escapa, no debería pasar nada.",
      en: "The paddle changed although it missed the capsule; after a miss, nothing should happen.",
    });
  }

  const { width } = await catchCapsule(trial);
  return {
    es: `Al atrapar una cápsula, la paleta pasa de ${normal.width} a ${width} píxeles. Si se escapa, no pasa nada.`,
    en: `Catching a capsule takes the paddle from ${normal.width} to ${width} pixels. A miss changes nothing.`,
  };
};

function failTooSoon(seconds: number): never {
  const seen = Math.floor(seconds);
  fail({
    es: `La paleta volvió a su tamaño unos ${seen} s después de atrapar la cápsula; debería durar ${SECONDS} s.`,
    en: `The paddle went back about ${seen} s after the catch; it should stay long for ${SECONDS} s.`,
  });
}

const lastsTenSeconds: Check = async (start) => {
  const trial = await measureNormalPaddle(start);
  const { game, ruler, normal } = trial;
  const { caughtAt } = await catchCapsule(trial);
  const elapsed = (): number => game.time - caughtAt;

  while (elapsed() < SECONDS - SLACK + 0.2) {
    if (!(await reachesFurther(trial))) failTooSoon(elapsed());
  }
  if ((await ruler.drawnWidth()) < normal.width + NOTICEABLE) {
    fail({
      es: `La paleta deja de verse larga antes de tiempo; debería verse así los ${SECONDS} s.`,
      en: `The paddle stops looking long too soon; it should look so for all ${SECONDS} s.`,
    });
  }

  await idle(game, SECONDS + SLACK - 0.2 - elapsed());
  const stillReaches = await reachesFurther(trial);
  const width = await ruler.drawnWidth();
  if (stillReaches || width >= normal.width + NOTICEABLE) {
    fail({
      es: `${SECONDS + SLACK} s después de atrapar la cápsula, la paleta sigue larga; debería volver a su tamaño a los ${SECONDS} s.`,
      en: `${SECONDS + SLACK} s after the catch the paddle is still long; it should go back after ${SECONDS} s.`,
    });
  }
  if (width <= normal.width - NOTICEABLE || !(await ruler.bouncesAt(normal.reach - 2))) {
    fail({
      es: `Al acabar el efecto, la paleta queda más corta que al principio; debería volver a sus ${normal.width} píxeles.`,
      en: `When the effect ends the paddle is shorter than at first; it should go back to its ${normal.width} pixels.`,
    });
  }
  return {
    es: `La paleta se mantiene larga ${SECONDS} segundos y luego vuelve a sus ${normal.width} píxeles.`,
    en: `The paddle stays long for ${SECONDS} seconds, then goes back to its ${normal.width} pixels.`,
  };
};

export const steps: Check[] = [capsuleFalls, catchingLengthens, lastsTenSeconds];
