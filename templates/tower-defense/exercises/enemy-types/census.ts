// Times every enemy as it comes out, and sorts those of each wave into kinds.

import type { GameObj } from "kaplay";
import { boxAround, markOfObject } from "../../../marks.ts";
import { byFrequency } from "../../../measure.ts";
import { fail, type Game, type Start } from "../../../play.ts";
import { distance, routeOf, stateOf } from "../../controls.ts";
import { enemiesOf, FRAME, FRAMES_TIMED, noEnemies, PLOTS, Stage } from "../../stage.ts";

const WAVES_WATCHED = 8;
const SECONDS_WATCHED = 240;
/** Enemies this close in speed and health are of one kind: half the gap that the task asks for. */
const ALIKE = 0.05;
/** Pictures are dear, and with random speeds every enemy is a kind of its own. */
const KINDS_LOOKED_AT = 8;
/** An enemy may fade in or blink, so one that does not show is looked at again. In frames. */
const LOOKS = { every: 23, until: 360 };
/** An enemy may hop or dash, so its speed is a mean over so many seconds from its first step. */
const SECONDS_TIMED = 2;
/** Seconds for which an enemy may rest, at the start or at a corner. */
const REST = 5;
/** Pixels before the first corner at which an enemy is let go, and from it when it has got by. */
const CORNER = { before: 10, after: 24 };

export interface Enemy {
  speed: number;
  health: number;
}

export interface Wave {
  number: number;
  /** One enemy of each kind, commonest first. */
  kinds: Enemy[];
  /** The kinds that may be the student's normal enemy. Usually one. */
  normals: Enemy[];
  /** The commonest kind, and any that tie with it. */
  commonest: Enemy[];
  /** The normal enemy by the student's constants, if the wave has none like it. */
  absent?: Enemy;
}

interface Timing extends Enemy {
  /** When it took its first step. */
  began: number;
}

const close = (a: number, b: number): boolean => Math.abs(a - b) <= ALIKE * Math.max(a, b);
const alike = (a: Enemy, b: Enemy): boolean => close(a.speed, b.speed) && close(a.health, b.health);

/** Twice as much and half as much are equally far. */
function gapBetween(a: Enemy, b: Enemy): number {
  return Math.abs(Math.log(a.speed / b.speed)) + Math.abs(Math.log(a.health / b.health));
}

/** The normal enemy of a wave by the student's constants, or by the starter's where they are gone. */
function plainEnemy({ constants }: Game, wave: number): Enemy {
  const { BASE_SPEED = 42, SPEED_PER_WAVE = 5, BASE_HEALTH = 2, HEALTH_PER_WAVE = 2 } = constants;
  return {
    speed: Number(BASE_SPEED) + Number(SPEED_PER_WAVE) * wave,
    health: Number(BASE_HEALTH) + Number(HEALTH_PER_WAVE) * wave,
  };
}

/**
 * Measuring cannot tell a few fast enemies among slow ones from the reverse. The student's own
 * constants settle it. Where they fit no enemy, the nearest kind stands in, and since a table of
 * types may not grow with the waves, it is the nearest to this wave's or to the first's.
 */
function sortOut(game: Game, number: number, enemies: Enemy[]): Wave {
  const [plain, first] = [plainEnemy(game, number), plainEnemy(game, 1)];
  const groups = byFrequency(enemies, alike);
  const kinds = groups.map(([kind]) => kind);
  const gap = (kind: Enemy): number => Math.min(gapBetween(kind, plain), gapBetween(kind, first));
  const nearest = kinds.reduce((best, kind) => (gap(kind) < gap(best) ? kind : best));
  const normal = kinds.find((kind) => alike(kind, plain));
  return {
    number,
    kinds,
    normals: [normal ?? nearest],
    commonest: kinds.filter((_, index) => groups[index].length === groups[0].length),
    absent: normal ? undefined : plain,
  };
}

function expectAlive(health: number): void {
  if (health > 0) return;
  fail({
    es: "Un enemigo sale ya sin salud, así que muere al instante; su health debe ser mayor que 0.",
    en: "One enemy comes out with no health, so it dies at once; its health should be above 0.",
  });
}

function notWalking(): never {
  fail({
    es: "Un enemigo no avanza, así que su oleada podría no acabar nunca; todos deben caminar hacia delante.",
    en: "One enemy does not walk forwards, so its wave might never end; all of them should.",
  });
}

function shows(game: Game, enemy: GameObj): boolean {
  const { pos } = enemy;
  const [spot] = PLOTS;
  enemy.pos = game.k.vec2(spot.x, spot.y);
  const { visible } = markOfObject(game, enemy, boxAround(spot, 24));
  enemy.pos = pos;
  return visible;
}

function invisible({ speed }: Enemy): never {
  fail({
    es: `El enemigo que va a ${Math.round(speed)} px/s no se ve; todos deben verse. ¿Le falta el tamaño (radius)?`,
    en: `The enemy that walks at ${Math.round(speed)} px/s cannot be seen; all of them should show. Is its size (radius) missing?`,
  });
}

/** An enemy's mean speed, and the health that it came out with. Each `yield` waits a frame. */
function* time(stage: Stage, enemy: GameObj, paces: number[]): Generator<void, Timing> {
  const { game } = stage;
  const { health } = enemy;
  const deadline = game.time + REST;
  expectAlive(health);
  for (let frame = 0; frame < FRAMES_TIMED; frame++) yield;
  while (stage.speedOf(enemy) < 1) {
    if (game.time > deadline) notWalking();
    yield;
  }
  const began = game.time;
  const frames = Math.round(SECONDS_TIMED / FRAME);
  let speed = 0;
  for (let frame = 0; frame < frames; frame++) {
    const pace = stage.speedOf(enemy);
    paces.push(pace);
    speed += pace / frames;
    yield;
  }
  if (speed < 1) notWalking();
  return { speed, health, began };
}

function* expectShown(game: Game, enemy: GameObj, kind: Enemy): Generator<void, void> {
  for (let frame = 0; frame % LOOKS.every !== 0 || !shows(game, enemy); frame++) {
    if (frame >= LOOKS.until) invisible(kind);
    yield;
  }
}

/** A held enemy never meets a corner, where a way of walking of its own may get it stuck. */
function* expectToGetBy(stage: Stage, enemy: GameObj, { speed }: Enemy): Generator<void, void> {
  const { game } = stage;
  const [entrance, corner, next] = routeOf(game).map(({ x, y }) => game.k.vec2(x, y));
  // On a straight path, that point is the exit.
  if (!next) return;
  stage.letGo(enemy, corner.add(entrance.sub(corner).unit().scale(CORNER.before)));
  const deadline = game.time + REST + (2 * (CORNER.before + CORNER.after)) / speed;
  while (distance(enemy.pos, corner) < CORNER.after) {
    if (game.time > deadline) {
      fail({
        es: `El enemigo que va a ${Math.round(speed)} px/s se atasca en la primera esquina; todos deben seguir caminando.`,
        en: `The enemy that walks at ${Math.round(speed)} px/s gets stuck at the first corner; all of them should keep walking.`,
      });
    }
    yield;
  }
}

/** For a wave whose enemies never had two speeds at once: they differ only by when they were timed. */
function expectOwnSpeeds(timed: Timing[]): void {
  const met = (a: Timing, b: Timing): boolean => Math.abs(a.began - b.began) < SECONDS_TIMED / 2;
  if (!timed.some((a) => timed.some((b) => met(a, b) && !close(a.speed, b.speed)))) return;
  fail({
    es: "Todos los enemigos cambian de velocidad a la vez, así que ninguno es más rápido que otro. Cada uno debe guardar su propia velocidad.",
    en: "All the enemies change speed together, so none is faster than another. Each one should keep a speed of its own.",
  });
}

/** Calls the waves, and removes each enemy once it is timed, until a whole wave is `enough`. */
export async function watchWaves(start: Start, enough: (wave: Wave) => boolean): Promise<Wave[]> {
  const stage = await Stage.open(start);
  const { game } = stage;
  const state = stateOf(game);
  const deadline = game.time + SECONDS_WATCHED;
  const goesOn = (): boolean => game.scene === "game" && game.time < deadline;
  const exams = new Map<GameObj, Generator<void, void>>();
  const shown: Enemy[] = [];
  /** The speeds, in this frame, of the enemies that are being timed. */
  const paces: number[] = [];
  let timed: Timing[] = [];

  function* examine(enemy: GameObj): Generator<void, void> {
    const timing = yield* time(stage, enemy, paces);
    timed.push(timing);
    // Kinds go by how they differ from the plain enemy, so that each is looked at in one wave only.
    const plain = plainEnemy(game, state.wave);
    const kind = { speed: timing.speed / plain.speed, health: timing.health / plain.health };
    if (shown.length >= KINDS_LOOKED_AT || shown.some((other) => alike(kind, other))) return;
    shown.push(kind);
    yield* expectShown(game, enemy, timing);
    yield* expectToGetBy(stage, enemy, timing);
  }

  function advance(enemy: GameObj): void {
    const exam = exams.get(enemy) ?? examine(enemy);
    exams.set(enemy, exam);
    if (exam.next().done) enemy.health = 0;
  }

  const waves: Wave[] = [];
  while (goesOn() && state.wave < WAVES_WATCHED) {
    // Held, not pressed: a press would play two frames in which nobody is watching.
    game.hold("space");
    await game.step();
    game.release("space");
    const number = state.wave;
    let inStep = true;
    do {
      paces.length = 0;
      enemiesOf(game).forEach(advance);
      inStep &&= paces.every((pace) => close(pace, paces[0]));
      await game.step();
    } while (goesOn() && !state.resting && state.wave === number);
    if (timed.length === 0) continue;
    const wave = sortOut(game, number, timed);
    if (enough(wave)) {
      if (inStep) expectOwnSpeeds(timed);
      return [wave];
    }
    waves.push(wave);
    timed = [];
  }
  if (waves.length === 0) noEnemies();
  return waves;
}
