import type { GameObj } from "kaplay";
import { lifeOf, watch } from "../../../measure.ts";
import { fail, figure, type Check, type Start } from "../../../play.ts";
import { routeOf, selectKind, towerKinds } from "../../controls.ts";
import {
  fighters,
  FRAME,
  FRAMES_TIMED,
  PLOTS,
  RICH,
  Stage,
  STURDY,
  type Purchase,
} from "../../stage.ts";

/** Shares of an enemy's own speed: off its pace, slow enough to see, and as good as still. */
const OFF_PACE = 0.95;
const SLOWED = 0.905;
const STILL = 0.02;
/** Long enough for a speed that is halved with each hit to come to nothing. */
const LONG_STAY = 8;
const USUAL_STAY = 6;
/** While an enemy still gets slower, it stays so many seconds more, at most so many times. */
const OVERTIME = { seconds: 4, times: 8 };
/** A speed that is multiplied never reaches zero, but after so many hits it must still be a walk. */
const MANY_HITS = 15;
/** Overlapping effects can go wrong for one number of hits and right for another. */
const SHORTER_STAYS = [1, 2.1, 3.3]; // seconds
const SECONDS_TO_RECOVER = 10;
/** With a margin, for an effect that lasts exactly as long as it may. */
const TIME_ALLOWED = SECONDS_TO_RECOVER + 0.5;
/** Seconds beside three of the new towers at once. */
const CROWDED_STAY = 3;
/** In line with the first stretch, and far from both the new tower and the waiting enemies. */
const OUTPOST_X = -1500;

interface Walker {
  enemy: GameObj;
  /** Its speed before any tower was built. */
  normal: number;
  /** What its own `speed` said then. */
  listed: number;
}

interface Trial {
  stage: Stage;
  frost: Purchase;
  others: Purchase[];
  /** The first stays far from every tower. */
  walkers: Walker[];
}

function paceOf(stage: Stage, { enemy, normal }: Walker): number {
  return stage.speedOf(enemy) / normal;
}

/** The new kind may be anywhere in the list: it is the harmless one, or else the last. */
function newKind(stage: Stage): number {
  const kinds = towerKinds(stage.game);
  if (kinds.length < 3) {
    fail({
      es: `TOWERS tiene ${kinds.length} tipos de torre; debe tener un tercero.`,
      en: `TOWERS has ${kinds.length} kinds of tower; it should have a third.`,
    });
  }
  const harmless = kinds.map((kind) => !kind.damage).lastIndexOf(true);
  return harmless === -1 ? kinds.length - 1 : harmless;
}

/** The places of the archer and the cannon. One that has lost its damage is still among them. */
function oldKinds({ game }: Stage, added: number): number[] {
  const kinds = towerKinds(game);
  if (kinds.indexOf(kinds[added]) !== added && fighters(game).length < 2) {
    fail({
      es: "La torre nueva y otra de TOWERS son el mismo objeto, así que al cambiar una cambian las dos. La nueva necesita su propia entrada, entre llaves.",
      en: "The new tower and another in TOWERS are the same object, so changing one changes both. The new one needs an entry of its own, in curly brackets.",
    });
  }
  const places = new Set([...fighters(game), ...kinds.keys()]);
  return [...places].filter((place) => place !== added).slice(0, 2);
}

/** Times some enemies, and then buys two of the old towers and the new one. */
async function setUp(start: Start, enemies: number, wave = 1): Promise<Trial> {
  const stage = await Stage.open(start);
  const { game } = stage;
  const kind = newKind(stage);
  const gathered = await stage.gather(enemies, wave);
  await game.wait(0.2);
  const walkers = gathered.map((enemy) => {
    return { enemy, normal: stage.speedOf(enemy), listed: Number(enemy.speed) };
  });
  if (!walkers.every(({ normal }) => normal > 0)) {
    fail({
      es: "Los enemigos no se mueven, y aún no hay ninguna torre; deben caminar a su velocidad normal.",
      en: "The enemies stand still before any tower is built; they should walk at their normal speed.",
    });
  }
  // In line with the first stretch, so that an enemy's bobbing is across its way and not along it.
  const y = routeOf(game)[1].y;
  const others: Purchase[] = [];
  for (const other of oldKinds(stage, kind)) {
    others.push(await stage.build(other, { x: 208 + 320 * others.length, y }));
  }
  const frost = await stage.build(kind, { x: PLOTS[0].x, y });
  if (frost.paid < 0 && towerKinds(game)[kind].cost < 0) {
    fail({
      es: "Construir la torre nueva me dio monedas; su precio (cost) debe ser mayor que 0.",
      en: "Building the new tower gave me coins; its cost should be above 0.",
    });
  }
  if (frost.paid <= 0) {
    fail({
      es: "La torre nueva salió gratis; debe costar monedas.",
      en: "The new tower was free; it should cost coins.",
    });
  }
  return { stage, frost, others, walkers };
}

/** Keeps an enemy beside one tower, while `during` plays. */
function visit<Seen>(
  stage: Stage,
  built: Purchase,
  { enemy }: Walker,
  during: () => Promise<Seen>,
): Promise<Seen> {
  stage.arrange([[enemy, stage.beside(built)]]);
  return stage.alone(built.tower, during);
}

/** An enemy's pace in each frame beside the new tower, where it must come to no harm. */
async function stay({ stage, frost }: Trial, walker: Walker, seconds: number): Promise<number[]> {
  const { game } = stage;
  let change = 0;
  // What a tower does must not depend on the button that is chosen in the bar.
  await selectKind(game, fighters(game)[0]);
  const samples = await visit(stage, frost, walker, () =>
    watch(game, seconds, () => {
      change = Math.max(change, Math.abs(walker.enemy.health - STURDY));
      return paceOf(stage, walker);
    }),
  );
  if (change > 0) {
    const points = figure(change, 2);
    fail({
      es: `Junto a la torre nueva, la salud de un enemigo cambió en ${points.es} puntos; esta torre no debe hacer daño.`,
      en: `Beside the new tower, an enemy's health changed by ${points.en} points; this tower should do no damage.`,
    });
  }
  return samples.map(({ value }) => value);
}

/** The old towers still hurt, and from the second step on they slow nobody. */
async function tryOthers(trial: Trial, walker: Walker, mayNotSlow: boolean): Promise<void> {
  const { stage, frost, others } = trial;
  const { game } = stage;
  await selectKind(game, frost.kind);
  for (const other of others) {
    const name = String(towerKinds(game)[other.kind].name).slice(0, 30);
    await visit(stage, other, walker, async () => {
      if (!(await stage.isHurt(walker.enemy, 8))) {
        fail({
          es: `La torre «${name}» ya no hace daño; solo la torre nueva debe ser inofensiva.`,
          en: `The tower "${name}" no longer does any damage; only the new tower should be harmless.`,
        });
      }
      if (mayNotSlow && (await game.until(() => paceOf(stage, walker) < OFF_PACE, 0.5))) {
        fail({
          es: `La torre «${name}» también frena a los enemigos; solo debe hacerlo la torre nueva.`,
          en: `The tower "${name}" slows enemies too; only the new tower should.`,
        });
      }
    });
  }
  walker.enemy.health = STURDY;
}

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
async function trySlowing(trial: Trial, seconds: number, least: number): Promise<number[]> {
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
async function expectToPassSeveral({ stage, frost, others, walkers }: Trial): Promise<void> {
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
  const isSlow = (): boolean => paceOf(stage, hunted) < OFF_PACE;
  await visit(stage, frost, hunted, () => game.until(isSlow, USUAL_STAY));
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
async function timeOneHit({ stage, frost }: Trial, walker: Walker): Promise<number> {
  const { game } = stage;
  const isSlow = (): boolean => paceOf(stage, walker) < OFF_PACE;
  if (!(await visit(stage, frost, walker, () => game.until(isSlow, USUAL_STAY)))) {
    fail({
      es: "El enemigo se recuperó, pero al volver junto a la torre ya no se frenó; debe frenarse otra vez.",
      en: "The enemy recovered, but back beside the tower it did not slow down; it should be slowed again.",
    });
  }
  return lifeOf(await watch(game, 1.1, isSlow)).last;
}

/** The tower is there to help the others, so a hit from one of them must not end the effect. */
async function expectToOutlastAHit(trial: Trial, walker: Walker): Promise<void> {
  const { stage, frost, others } = trial;
  const { game } = stage;
  const isSlow = (): boolean => paceOf(stage, walker) < OFF_PACE;
  if (!(await visit(stage, frost, walker, () => game.until(isSlow, USUAL_STAY)))) return;
  const slowedAt = game.time;
  if (!(await visit(stage, others[0], walker, () => stage.isHurt(walker.enemy, 0.6)))) return;
  await game.step(FRAMES_TIMED);
  if (await game.until(isSlow, slowedAt + 0.9 - game.time)) return;
  fail({
    es: "El efecto se acaba en cuanto otra torre alcanza al enemigo; debe durar al menos 1 s, aunque le disparen las demás.",
    en: "The effect ends as soon as another tower hits the enemy; it should last at least 1 s, even when the others shoot at it.",
  });
}

const canBeBought: Check = async (start) => {
  // Damage that grows with the waves may still be none in the first.
  const trial = await setUp(start, 1, 2);
  await tryOthers(trial, trial.walkers[0], false);
  await stay(trial, trial.walkers[0], USUAL_STAY);
  const price = Math.round(trial.frost.paid);
  return {
    es: `Compré la torre nueva por ${price} monedas, y el enemigo que tenía al lado conservó toda su salud.`,
    en: `I bought the new tower for ${price} coins, and the enemy beside it kept all its health.`,
  };
};

const slows: Check = async (start) => {
  const trial = await setUp(start, 2);
  const { stage, frost } = trial;
  const [second, { normal }] = trial.walkers;
  const paces = await trySlowing(trial, LONG_STAY, STILL);
  await expectAFloor(trial, paces);
  const isSlow = (): boolean => paceOf(stage, second) < OFF_PACE;
  if (!(await visit(stage, frost, second, () => stage.game.until(isSlow, LONG_STAY)))) {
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

const wearsOff: Check = async (start) => {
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

export const steps: Check[] = [canBeBought, slows, wearsOff];
