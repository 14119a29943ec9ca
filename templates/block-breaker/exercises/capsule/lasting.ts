// Step 3: the long paddle over its whole life, and the times after the first.

import { fail, type Check } from "../../../play.ts";
import {
  catchAnother,
  expectWorksInNextLevel,
  lengthen,
  LONGER,
  openTrial,
  reachesFurther,
  SAME,
  SURELY_LONG,
} from "./catching.ts";
import type { Catch, Trial } from "./catching.ts";
import { bouncesAt, drawnWidth, statedWidth } from "./ruler.ts";

const SECONDS = 10;
const SLACK = 1; // seconds either way: the paddle may grow and shrink gradually

function waitUntil({ court }: Trial, caught: Catch, seconds: number): Promise<void> {
  return court.game.wait(caught.at + seconds - court.game.time);
}

/** A paddle may begin to shrink early, as long as it still looks long until the last second. */
function expectNotFaded({ normal }: Trial, full: number, shrunk: number): void {
  const width = Math.round(full - shrunk);
  if (shrunk <= SAME || width >= normal.width + LONGER) return;
  fail({
    es: `La paleta se va encogiendo antes de tiempo: ya mide solo ${width} píxeles, y lo normal son ${normal.width}. Debería seguir larga los ${SECONDS} s.`,
    en: `The paddle shrinks too soon: it is already down to ${width} pixels, and ${normal.width} is normal. It should stay long for all ${SECONDS} s.`,
  });
}

async function expectLongUntil(
  trial: Trial,
  caught: Catch & { width: number },
  end: number,
): Promise<void> {
  const { court, normal } = trial;
  const elapsed = (): number => court.game.time - caught.at;
  const stated = statedWidth(court);
  let shrunk = 0;
  for (let due = 1; due < end + 1; due++) {
    await waitUntil(trial, caught, Math.min(due + 0.2, end) - 0.2);
    if (due < end) shrunk = stated - statedWidth(court);
    await waitUntil(trial, caught, Math.min(due + 0.2, end));
    if (!(await reachesFurther(trial))) {
      const seen = Math.max(1, Math.floor(elapsed()));
      fail({
        es: `La paleta volvió a su tamaño unos ${seen} s después de atrapar la cápsula; debería durar ${SECONDS} s desde ese momento.`,
        en: `The paddle went back about ${seen} s after the catch; it should stay long for ${SECONDS} s from that moment.`,
      });
    }
    if (due % 4 === 0 && (await drawnWidth(court)) < normal.width + LONGER / 2) {
      fail({
        es: `La paleta deja de verse larga antes de tiempo; debería verse así los ${SECONDS} s.`,
        en: `The paddle stops looking long too soon; it should look so for all ${SECONDS} s.`,
      });
    }
  }
  expectNotFaded(trial, caught.width, shrunk);
}

async function isLong(trial: Trial): Promise<boolean> {
  return (
    (await reachesFurther(trial)) || (await drawnWidth(trial.court)) > trial.normal.width + SAME
  );
}

async function expectNotShort({ court, normal }: Trial): Promise<void> {
  const width = await drawnWidth(court);
  if (width === 0) {
    fail({
      es: "Al acabar el efecto, la paleta deja de verse; debería quedar como al principio.",
      en: "When the effect ends the paddle can no longer be seen; it should be as it was at first.",
    });
  }
  if (width < normal.width - SAME || !(await bouncesAt(court, normal.reach - 2))) {
    fail({
      es: `Al acabar el efecto, la paleta queda más corta que al principio; debería volver a sus ${normal.width} píxeles.`,
      en: `When the effect ends the paddle is shorter than at first; it should go back to its ${normal.width} pixels.`,
    });
  }
}

async function expectWearsOff(trial: Trial, caught: Catch & { width: number }): Promise<void> {
  const { court, normal } = trial;
  await expectLongUntil(trial, caught, SECONDS - SLACK + 0.1);
  await waitUntil(trial, caught, SECONDS + SLACK - 0.3);
  const hasBegun = (await drawnWidth(court)) < caught.width - SAME;
  await waitUntil(trial, caught, SECONDS + SLACK);
  if (!hasBegun || (await isLong(trial))) {
    fail({
      es: `Casi ${SECONDS + SLACK} s después de atrapar la cápsula, la paleta sigue larga; debería volver a sus ${normal.width} píxeles a los ${SECONDS} s.`,
      en: `Nearly ${SECONDS + SLACK} s after the catch the paddle is still long; it should go back to its ${normal.width} pixels after ${SECONDS} s.`,
    });
  }
  await expectNotShort(trial);
}

/** A second capsule may restart the time, add to it or do neither. But it has to run out. */
async function expectWorksAgain(trial: Trial, first: Catch): Promise<void> {
  const { court, normal } = trial;
  const second = await catchAnother(trial, first);
  if (!second) return;
  if (!(await reachesFurther(trial))) {
    fail({
      es: `La primera cápsula funcionó, pero la siguiente ya no deja larga la paleta; cada una debería dar sus ${SECONDS} s.`,
      en: `The first capsule worked, but the next one no longer keeps the paddle long; each should give its ${SECONDS} s.`,
    });
  }
  const third = (await catchAnother(trial, first)) ?? second;
  if (court.game.time < second.at + SURELY_LONG) {
    await waitUntil(trial, second, SURELY_LONG);
    if (!court.isOver && !(await reachesFurther(trial))) {
      fail({
        es: `La primera cápsula duró sus ${SECONDS} s, pero con las siguientes la paleta se encogió antes de tiempo; debería durar lo mismo.`,
        en: `The first capsule lasted its ${SECONDS} s, but with the next ones the paddle shrank too soon; it should last as long.`,
      });
    }
  }
  await waitUntil(trial, third, SECONDS + SLACK);
  if (await isLong(trial)) await waitUntil(trial, third, 2 * SECONDS + SLACK);
  if (await isLong(trial)) {
    fail({
      es: `Con una cápsula todo va bien, pero tras atrapar más, la paleta se queda larga para siempre; debería volver a sus ${normal.width} píxeles.`,
      en: `All is well with one capsule, but after catching more the paddle stays long for good; it should go back to its ${normal.width} pixels.`,
    });
  }
  if (!court.isOver) await expectNotShort(trial);
}

export const lastsTenSeconds: Check = async (start) => {
  const trial = await openTrial(start);
  const caught = await lengthen(trial, 1);
  await expectWearsOff(trial, caught);
  await expectWorksAgain(trial, caught);
  if (await catchAnother(trial, caught)) await expectWorksInNextLevel(trial, caught);
  return {
    es: `La paleta se mantiene larga ${SECONDS} segundos y luego vuelve a sus ${trial.normal.width} píxeles.`,
    en: `The paddle stays long for ${SECONDS} seconds, then goes back to its ${trial.normal.width} pixels.`,
  };
};
