// Step 3: the effect wears off, and can come again.

import { lifeOf, watch } from "../../../measure.ts";
import { fail, figure, type Check } from "../../../play.ts";
import { routeOf, towerKinds } from "../../controls.ts";
import { FRAMES_TIMED, Stage } from "../../stage.ts";
import { expectToPassSeveral, trySlowing } from "./slowing.ts";
import {
  getsSlowed,
  isSlow,
  OFF_PACE,
  OUTPOST_X,
  paceOf,
  setUp,
  stay,
  USUAL_STAY,
  visit,
  type Trial,
  type Walker,
} from "./trial.ts";

/** Overlapping effects can go wrong for one number of hits and right for another. */
const SHORTER_STAYS = [1, 2.1, 3.3]; // seconds
const SECONDS_TO_RECOVER = 10;
/** With a margin, for an effect that lasts exactly as long as it may. */
const TIME_ALLOWED = SECONDS_TO_RECOVER + 0.5;

function expectRecovered(stage: Stage, walker: Walker): void {
  const pace = paceOf(stage, walker);
  if (Math.abs(pace - 1) <= 1 - OFF_PACE) return;
  const [now, normal] = [figure(pace * walker.normal), figure(walker.normal)];
  const verdict =
    pace < 1
      ? { es: "sigue frenado", en: "is still slowed" }
      : { es: "va más rápido que antes", en: "is faster than before" };
  fail({
    es: `${SECONDS_TO_RECOVER} s después de alejarse de la torre, que seguía disparando a otro, un enemigo que recibió varios disparos ${verdict.es}: va a ${now.es} px/s y debe volver a ${normal.es} px/s.`,
    en: `${SECONDS_TO_RECOVER} s after leaving the tower, which went on shooting at another, an enemy that took several hits ${verdict.en}: it walks at ${now.en} px/s and should be back at ${normal.en} px/s.`,
  });
}

/**
 * Gives the enemies time to recover, as in a real wave. The tower goes on shooting, which shows up
 * a timer that all enemies share, and the old towers shoot at `hunted`, which has just been slowed.
 * The enemy that took the most hits left the tower at `leftAt`.
 */
async function letRecover(trial: Trial, hunted: Walker, leftAt: number): Promise<void> {
  const { stage, frost, others, walkers } = trial;
  const { game } = stage;
  await getsSlowed(trial, hunted);
  const { y } = routeOf(game)[1];
  await stage.alone(frost.tower, async () => {
    for (const other of others) {
      other.tower.pos = game.k.vec2(OUTPOST_X - towerKinds(game)[other.kind].range / 2, y);
    }
    stage.arrange([
      [walkers[0].enemy, stage.beside(frost)],
      [hunted.enemy, { x: OUTPOST_X, y }],
    ]);
    const end = game.time + TIME_ALLOWED;
    // Any later, and hits whose times add up would have worn off too.
    await game.wait(leftAt + TIME_ALLOWED - game.time);
    expectRecovered(stage, walkers[1]);
    await game.wait(end - game.time);
  });
}

async function expectNotProlonged(trial: Trial, hunted: Walker): Promise<void> {
  const { stage, walkers } = trial;
  if (paceOf(stage, hunted) >= OFF_PACE) return;
  // It was the last to be slowed, so the effect may just be too long, with or without the others.
  await stay(trial, walkers[1], USUAL_STAY);
  await stay(trial, walkers[0], TIME_ALLOWED);
  expectRecovered(stage, walkers[1]);
  fail({
    es: `${SECONDS_TO_RECOVER} s después de alejarse de la torre nueva, un enemigo al que disparan las demás sigue frenado; sus disparos no deben alargar el efecto.`,
    en: `${SECONDS_TO_RECOVER} s after leaving the new tower, an enemy that the others shoot at is still slowed; their hits should not make the effect last longer.`,
  });
}

/** Brings a recovered enemy back for a single hit, and gives the seconds that it stays slow. */
async function timeOneHit(trial: Trial, walker: Walker): Promise<number> {
  const { stage } = trial;
  if (!(await getsSlowed(trial, walker))) {
    fail({
      es: "El enemigo se recuperó, pero al volver junto a la torre ya no se frenó; debe frenarse otra vez.",
      en: "The enemy recovered, but back beside the tower it did not slow down; it should be slowed again.",
    });
  }
  return lifeOf(await watch(stage.game, 1.1, () => isSlow(stage, walker))).last;
}

/** The tower is there to help the others, so a hit from one of them must not end the effect. */
async function expectToOutlastAHit(trial: Trial, walker: Walker): Promise<void> {
  const { stage, others } = trial;
  const { game } = stage;
  if (!(await getsSlowed(trial, walker))) return;
  const slowedAt = game.time;
  if (!(await visit(stage, others[0], walker, () => stage.isHurt(walker.enemy, 0.6)))) return;
  await game.step(FRAMES_TIMED);
  if (await game.until(() => isSlow(stage, walker), slowedAt + 0.9 - game.time)) return;
  fail({
    es: "El efecto se acaba en cuanto otra torre alcanza al enemigo; debe durar al menos 1 s, aunque le disparen las demás.",
    en: "The effect ends as soon as another tower hits the enemy; it should last at least 1 s, even when the others shoot at it.",
  });
}

export const wearsOff: Check = async (start) => {
  // In the second wave, an enemy's own speed is not the one that the student saw first.
  const trial = await setUp(start, 3 + SHORTER_STAYS.length, 2);
  const { stage } = trial;
  const [, walker, hunted, ...visitors] = trial.walkers;
  // Hits that pile up and then wear off one by one may slow it to a crawl, but never stop it.
  const paces = await trySlowing(trial, USUAL_STAY, Number.EPSILON);
  const leftAt = stage.game.time;
  for (const [index, visitor] of visitors.entries()) {
    await stay(trial, visitor, SHORTER_STAYS[index]);
  }
  await letRecover(trial, hunted, leftAt);
  for (const each of [walker, ...visitors]) expectRecovered(stage, each);
  await expectNotProlonged(trial, hunted);

  const lasts = await timeOneHit(trial, walker);
  // A tower may chill all that is in its range, for as long as it takes to walk through.
  const isAura = lasts < 0.12 && paces.slice(10).every((pace) => pace < OFF_PACE);
  if (lasts < 0.95 && !isAura) {
    const seconds = figure(lasts);
    const frames = lasts < 0.3;
    fail({
      es: `El efecto de un disparo dura solo ${seconds.es} s; debe durar al menos 1 s.${frames ? " ¿Estás contando fotogramas o milisegundos en vez de segundos?" : ""}`,
      en: `The effect of one hit lasts only ${seconds.en} s; it should last at least 1 s.${frames ? " Are you counting frames or milliseconds instead of seconds?" : ""}`,
    });
  }
  if (!isAura) await expectToOutlastAHit(trial, visitors[0]);
  await expectToPassSeveral(trial);
  const normal = Math.round(walker.normal);
  return {
    es: `El enemigo se frenó, conservó su salud y, lejos de la torre, volvió a sus ${normal} px/s.`,
    en: `The enemy slowed down, kept its health and, away from the tower, went back to its ${normal} px/s.`,
  };
};
