// Times every enemy as it comes out, and sorts those of each wave into kinds.

import type { GameObj } from "kaplay";
import { boxAround, markOfObject } from "../../../marks.ts";
import { byFrequency } from "../../../measure.ts";
import { fail, type Game, type Start } from "../../../play.ts";
import { stateOf } from "../../controls.ts";
import { enemiesOf, FRAMES_TIMED, noEnemies, PLOTS, Stage } from "../../stage.ts";

const WAVES_WATCHED = 8;
const SECONDS_WATCHED = 240;
/** Enemies this close in speed and health are of one kind: half the gap that the task asks for. */
const ALIKE = 0.05;
/** Pictures are dear, and with random speeds every enemy is a kind of its own. */
const KINDS_LOOKED_AT = 8;
/** An enemy may fade in or blink, so one that does not show is looked at again. In frames. */
const LOOKS = { every: 13, until: 130 };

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

function expectWalking(speed: number): void {
  if (speed >= 1) return;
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

/** Calls the waves, and removes each enemy once it is timed, until a whole wave is `enough`. */
export async function watchWaves(start: Start, enough: (wave: Wave) => boolean): Promise<Wave[]> {
  const stage = await Stage.open(start);
  const { game } = stage;
  const state = stateOf(game);
  const deadline = game.time + SECONDS_WATCHED;
  const goesOn = (): boolean => game.scene === "game" && game.time < deadline;
  const seen = new Map<GameObj, Enemy & { frames: number }>();
  const beaten = new Set<GameObj>();
  const shown: Enemy[] = [];
  let timed: Enemy[] = [];

  /** Kinds go by how they differ from the plain enemy, so that each is looked at in one wave only. */
  function isShown(enemy: GameObj, { speed, health }: Enemy): boolean {
    const plain = plainEnemy(game, state.wave);
    const kind = { speed: speed / plain.speed, health: health / plain.health };
    if (shown.length >= KINDS_LOOKED_AT || shown.some((other) => alike(kind, other))) return true;
    if (!shows(game, enemy)) return false;
    shown.push(kind);
    return true;
  }

  function time(enemy: GameObj): void {
    const record = seen.get(enemy) ?? { speed: 0, health: enemy.health, frames: 0 };
    seen.set(enemy, record);
    expectAlive(record.health);
    const late = record.frames++ - FRAMES_TIMED;
    if (late === 0) {
      record.speed = stage.speedOf(enemy);
      expectWalking(record.speed);
      timed.push(record);
    }
    if (late < 0) return;
    if (!beaten.has(enemy) && late % LOOKS.every === 0) {
      if (isShown(enemy, record)) beaten.add(enemy);
      else if (late >= LOOKS.until) invisible(record);
    }
    if (beaten.has(enemy)) enemy.health = 0;
  }

  const waves: Wave[] = [];
  while (goesOn() && state.wave < WAVES_WATCHED) {
    // Held, not pressed: a press would play two frames in which nobody is watching.
    game.hold("space");
    await game.step();
    game.release("space");
    const number = state.wave;
    do {
      enemiesOf(game).forEach(time);
      await game.step();
    } while (goesOn() && !state.resting && state.wave === number);
    if (timed.length === 0) continue;
    const wave = sortOut(game, number, timed);
    if (enough(wave)) return [wave];
    waves.push(wave);
    timed = [];
  }
  if (waves.length === 0) noEnemies();
  return waves;
}
