// Step 2: it slows enemies, and never stops them.

import { fail, type Check } from "../../../play.ts";
import { towerKinds } from "../../controls.ts";
import { FRAME, FRAMES_TIMED, PLOTS, RICH } from "../../stage.ts";
import {
  getsSlowed,
  OFF_PACE,
  OUTPOST_X,
  paceOf,
  setUp,
  stay,
  tryOthers,
  type Trial,
} from "./trial.ts";

/** Shares of an enemy's own speed: slow enough to see, and as good as still. */
const SLOWED = 0.905;
const STILL = 0.02;
/** Long enough for a speed that is halved with each hit to come to nothing. */
const LONG_STAY = 8;
/** While an enemy still gets slower, it stays so many seconds more, at most so many times. */
const OVERTIME = { seconds: 4, times: 8 };
/** A speed that is multiplied never reaches zero, but after so many hits it must still be a walk. */
const MANY_HITS = 15;
/** Seconds beside three of the new towers at once. */
const CROWDED_STAY = 3;

function expectFarAwayUnslowed({ stage, walkers }: Trial): void {
  if (paceOf(stage, walkers[0]) >= OFF_PACE) return;
  fail({
    es: "También se frenó un enemigo que estaba muy lejos de la torre; solo deben frenarse los que alcanza.",
    en: "An enemy far away from the tower slowed down too; only those that it reaches should.",
  });
}

/** The pace is a mean of several frames, so a single slow frame shows as a shallow dip that long. */
function onlyFlickers(paces: number[]): boolean {
  const dips = paces.map((pace) => pace < 0.99);
  return dips.includes(true) && !dips.some((dip, frame) => dip && dips[frame + FRAMES_TIMED + 3]);
}

function expectForwards(paces: number[], least: number): void {
  const stop = paces.findIndex((pace) => pace < least);
  if (stop === -1) return;
  if (Math.min(...paces) < -STILL) {
    fail({
      es: "Junto a la torre nueva, el enemigo acaba caminando hacia atrás: su velocidad baja de cero. Debe seguir avanzando, más despacio.",
      en: "Beside the new tower, the enemy ends up walking backwards: its speed goes below zero. It should keep going forwards, more slowly.",
    });
  }
  if (paces.slice(0, stop).filter((pace) => pace < SLOWED).length > 2 * FRAMES_TIMED) {
    fail({
      es: "Cada disparo frena al enemigo un poco más, hasta dejarlo parado. Debe seguir caminando, por muchos disparos que reciba.",
      en: "Each hit slows the enemy further, until it stands still. It should keep walking, however many hits it takes.",
    });
  }
  fail({
    es: "La torre nueva detiene al enemigo en seco; debe seguir caminando, pero más despacio.",
    en: "The new tower stops the enemy dead; it should keep walking, only more slowly.",
  });
}

/** Follows an enemy that loses a little speed with each hit, to see whether it ends up with none. */
async function expectAFloor(trial: Trial, paces: number[]): Promise<void> {
  const { reload = 0 } = towerKinds(trial.stage.game)[trial.frost.kind];
  let seen = paces;
  const isFalling = (): boolean =>
    Math.min(...seen.slice(0, -OVERTIME.seconds / FRAME)) - Math.min(...seen) > STILL;
  for (let time = 0; time < OVERTIME.times && isFalling(); time++) {
    seen = [...seen, ...(await stay(trial, trial.walkers[1], OVERTIME.seconds))];
    expectForwards(seen, Number.EPSILON);
    expectForwards(seen.slice(0, (MANY_HITS * reload) / FRAME), STILL);
  }
}

/** Sees that the new tower, and it alone, slows an enemy, to no less than `least` of its speed. */
export async function trySlowing(trial: Trial, seconds: number, least: number): Promise<number[]> {
  const walker = trial.walkers[1];
  expectFarAwayUnslowed(trial);
  await tryOthers(trial, walker, true);
  const paces = await stay(trial, walker, seconds);
  const slowest = Math.min(...paces);
  const [from, to] = [Math.round(walker.normal), Math.round(walker.normal * slowest)];
  if (slowest > SLOWED && onlyFlickers(paces)) {
    fail({
      es: "Cada disparo frena al enemigo solo un instante, y no se nota; el efecto debe durar. ¿Estás contando fotogramas o milisegundos en vez de segundos?",
      en: "Each hit slows the enemy only for an instant, too short to see; the effect should last. Are you counting frames or milliseconds instead of seconds?",
    });
  }
  if (slowest > SLOWED && walker.normal < walker.listed * SLOWED) {
    const listed = Math.round(walker.listed);
    fail({
      es: `Los enemigos ya salen frenados: sin ninguna torre, uno con speed ${listed} iba a ${from} px/s, y la torre nueva no lo frenó más. Revisa la condición que elige su velocidad, y con qué valor empieza lo que compruebas en ella.`,
      en: `The enemies come out already slowed: with no towers, one with a speed of ${listed} walked at ${from} px/s, and the new tower slowed it no further. Look at the condition that picks its speed, and at the starting value of what it tests.`,
    });
  }
  if (slowest > SLOWED) {
    fail({
      es: `En ${seconds} s junto a la torre nueva, un enemigo que iba a ${from} px/s no bajó de ${to} px/s; debe ir más despacio, al menos un 10 %.`,
      en: `In ${seconds} s beside the new tower, an enemy that walked at ${from} px/s never fell below ${to} px/s; it should be slower, by 10% or more.`,
    });
  }
  expectForwards(paces, least);
  expectFarAwayUnslowed(trial);
  return paces;
}

/** Shares that are subtracted, one for each tower, leave nothing where several reach an enemy. */
export async function expectToPassSeveral({ stage, frost, others, walkers }: Trial): Promise<void> {
  const { game } = stage;
  for (const other of others) other.tower.pos = game.k.vec2(OUTPOST_X, 0);
  for (const plot of PLOTS.slice(1, 3)) {
    const extra = await stage.tryToBuild(frost.kind, plot, RICH);
    if (extra) extra.tower.pos = frost.tower.pos.clone();
  }
  const [walker] = walkers;
  stage.arrange([[walker.enemy, stage.beside(frost)]]);
  if (!(await game.until(() => paceOf(stage, walker) <= 0, CROWDED_STAY))) return;
  fail({
    es: "Junto a tres torres nuevas a la vez, el enemigo deja de avanzar; debe seguir caminando, por muchas torres que lo frenen.",
    en: "Beside three of the new towers at once, the enemy no longer goes forwards; it should keep walking, however many towers slow it.",
  });
}

export const slows: Check = async (start) => {
  const trial = await setUp(start, 2);
  const [second, { normal }] = trial.walkers;
  const paces = await trySlowing(trial, LONG_STAY, STILL);
  await expectAFloor(trial, paces);
  if (!(await getsSlowed(trial, second, LONG_STAY))) {
    fail({
      es: "La torre nueva frenó al primer enemigo, pero no al siguiente; debe frenar a todos los que alcanza.",
      en: "The new tower slowed the first enemy, but not the next; it should slow all that it reaches.",
    });
  }
  await expectToPassSeveral(trial);
  const [from, to] = [Math.round(normal), Math.round(normal * Math.min(...paces))];
  return {
    es: `La torre nueva frenó a un enemigo de ${from} a ${to} px/s, sin quitarle salud.`,
    en: `The new tower slowed an enemy from ${from} to ${to} px/s, and took none of its health.`,
  };
};
