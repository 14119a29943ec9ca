// Times every enemy as it comes out, and sorts those of each wave into kinds.

import type { GameObj } from "kaplay";
import { byFrequency } from "../../../measure.ts";
import { fail, type Game, type Start } from "../../../play.ts";
import { stateOf } from "../../controls.ts";
import { enemiesOf, FRAMES_TIMED, noEnemies, Stage } from "../../stage.ts";

const WAVES_WATCHED = 8;
const SECONDS_WATCHED = 240;
/** Enemies this close in speed and health are of one kind: half the gap that the task asks for. */
const ALIKE = 0.05;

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
  /** The normal enemy by the student's constants, if the wave has nothing like it. */
  absent?: Enemy;
}

const close = (a: number, b: number): boolean => Math.abs(a - b) <= ALIKE * Math.max(a, b);

/**
 * Measuring cannot tell a few fast enemies among slow ones from the reverse. The student's own
 * constants settle it; where they are gone or fit no enemy, the commonest kind is the normal one.
 */
function sortOut(game: Game, number: number, enemies: Enemy[]): Wave {
  const constant = (name: string): number => Number(game.constants[name]);
  const plain = {
    speed: constant("BASE_SPEED") + constant("SPEED_PER_WAVE") * number,
    health: constant("BASE_HEALTH") + constant("HEALTH_PER_WAVE") * number,
  };
  const likeness = (a: Enemy, b: Enemy): number =>
    Number(close(a.speed, b.speed)) + Number(close(a.health, b.health));
  const groups = byFrequency(enemies, (a, b) => likeness(a, b) === 2);
  const best = Math.max(...groups.map(([kind]) => likeness(kind, plain)));
  const likeliest = groups.filter(([kind]) => likeness(kind, plain) === best);
  const normals = likeliest.filter((group) => group.length === likeliest[0].length);
  return {
    number,
    kinds: groups.map(([kind]) => kind),
    normals: normals.map(([kind]) => kind),
    absent: best === 0 ? plain : undefined,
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

/** Calls the waves, and removes each enemy once it is timed, until a whole wave is `enough`. */
export async function watchWaves(start: Start, enough: (wave: Wave) => boolean): Promise<Wave[]> {
  const stage = await Stage.open(start);
  const { game } = stage;
  const state = stateOf(game);
  const deadline = game.time + SECONDS_WATCHED;
  const goesOn = (): boolean => game.scene === "game" && game.time < deadline;
  const seen = new Map<GameObj, { health: number; frames: number }>();
  let timed: Enemy[] = [];

  function time(enemy: GameObj): void {
    const record = seen.get(enemy) ?? { health: enemy.health, frames: 0 };
    seen.set(enemy, record);
    expectAlive(record.health);
    if (record.frames === FRAMES_TIMED) {
      const speed = stage.speedOf(enemy);
      expectWalking(speed);
      timed.push({ speed, health: record.health });
    }
    if (record.frames++ >= FRAMES_TIMED) enemy.health = 0;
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
