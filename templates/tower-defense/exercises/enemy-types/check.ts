import type { GameObj } from "kaplay";
import { fail, type Check, type Start } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { stateOf } from "../../controls.ts";
import { enemiesOf, noEnemies, rounded, Stage } from "../../stage.ts";

/** One enemy is clearly faster than another at this many times its speed. */
const CLEARLY = 1.09;
const FRAMES_TIMED = 6;
const WAVES_WATCHED = 8;
const SECONDS_WATCHED = 90;

interface Kind {
  speed: number;
  health: number;
}

interface Timing {
  health: number;
  /** One for each frame so far. */
  speeds: number[];
}

/** The different kinds of enemy that one wave brought. */
interface Wave {
  number: number;
  kinds: Kind[];
}

/** The starter's enemy: the yardstick for a wave that has too few kinds to compare. */
function original(wave: Wave): Kind {
  return { speed: 42 + 5 * wave.number, health: 2 + 2 * wave.number };
}

function same(a: Kind, b: Kind): boolean {
  return Math.abs(a.speed - b.speed) < 0.5 && a.health === b.health;
}

function faster(a: Kind, b: Kind): boolean {
  return a.speed > b.speed * CLEARLY;
}

function fasterAndWeaker(a: Kind, b: Kind): boolean {
  return faster(a, b) && a.health < b.health;
}

/** The wave's normal enemy: the starter's, if it is still there, or else any kind may be. */
function normals(wave: Wave): Kind[] {
  const unchanged = wave.kinds.filter((kind) => same(kind, original(wave)));
  return unchanged.length > 0 ? unchanged : wave.kinds;
}

function runnerIn(wave: Wave, normal: Kind): Kind | undefined {
  return wave.kinds.find((kind) => fasterAndWeaker(kind, normal));
}

function tankIn(wave: Wave, normal: Kind): Kind | undefined {
  return wave.kinds.find((kind) => fasterAndWeaker(normal, kind));
}

function hasRunner(wave: Wave): boolean {
  return normals(wave).some((normal) => runnerIn(wave, normal));
}

function hasBoth(wave: Wave): boolean {
  return [...wave.kinds, original(wave)].some(
    (normal) => runnerIn(wave, normal) && tankIn(wave, normal),
  );
}

function describe(wave: Wave): Text {
  const shown = [...wave.kinds].sort((a, b) => b.speed - a.speed).slice(0, 4);
  const list = (words: string): string =>
    shown
      .map((kind) => `${Math.round(kind.speed)} px/s, ${rounded(kind.health)} ${words}`)
      .join("; ");
  return {
    es: `En la oleada ${wave.number} medí: ${list("de salud")}.`,
    en: `In wave ${wave.number} I measured: ${list("health")}.`,
  };
}

function refuse(wave: Wave, reason: Text): never {
  const seen = describe(wave);
  fail({ es: `${seen.es} ${reason.es}`, en: `${seen.en} ${reason.en}` });
}

/** Times each enemy as it comes out and then removes it, until a wave is `enough`. */
async function watchWaves(start: Start, enough: (wave: Wave) => boolean): Promise<Wave[]> {
  const stage = await Stage.open(start);
  const { game } = stage;
  const waves = new Map<number, Wave>();
  const timed = new Map<GameObj, Timing>();
  const deadline = game.time + SECONDS_WATCHED;

  while (game.scene === "game" && game.time < deadline) {
    if (stateOf(game).resting) await game.press("space");
    const number = stateOf(game).wave;
    if (number > WAVES_WATCHED) break;
    const enemies = enemiesOf(game);
    await stage.step();

    for (const enemy of enemies) {
      const record: Timing = timed.get(enemy) ?? { health: enemy.health, speeds: [] };
      timed.set(enemy, record);
      if (!enemy.exists()) continue;
      record.speeds.push(stage.speedOf(enemy));
      if (record.speeds.length < FRAMES_TIMED) continue;
      enemy.health = 0;
      if (record.speeds.length > FRAMES_TIMED) continue;

      const speed = record.speeds.reduce((sum, each) => sum + each) / FRAMES_TIMED;
      const kind = { speed, health: record.health };
      const wave = waves.get(number) ?? { number, kinds: [] };
      waves.set(number, wave);
      if (!wave.kinds.some((known) => same(known, kind))) wave.kinds.push(kind);
      if (kind.speed < 1) {
        refuse(wave, {
          es: "Un enemigo no camina, así que su oleada podría no acabar nunca; todos deben avanzar.",
          en: "One enemy does not walk, so its wave might never end; all of them should move.",
        });
      }
      if (enough(wave)) return [wave];
    }
  }
  if (waves.size === 0) noEnemies();
  return [...waves.values()];
}

function mostVaried(waves: Wave[]): Wave {
  return waves.reduce((best, wave) => (wave.kinds.length > best.kinds.length ? wave : best));
}

function explainNoRunner(waves: Wave[]): never {
  const wave = mostVaried(waves);
  if (wave.kinds.length === 1) {
    refuse(wave, {
      es: "Dentro de cada oleada todos los enemigos son iguales; debe haber uno rápido y débil mezclado con los normales.",
      en: "Within each wave all the enemies are alike; a fast, weak one should be mixed in with the normal ones.",
    });
  }
  if (normals(wave).some((normal) => wave.kinds.some((kind) => faster(kind, normal)))) {
    refuse(wave, {
      es: "El enemigo rápido no es más débil; debe tener menos salud que el normal.",
      en: "The fast enemy is no weaker; it should have less health than the normal one.",
    });
  }
  refuse(wave, {
    es: "Ninguno es claramente más rápido que el normal; uno debe caminar al menos un 10 % más deprisa y tener menos salud.",
    en: "None is clearly faster than the normal one; one should walk at least 10% faster and have less health.",
  });
}

function explainNoTank(waves: Wave[]): never {
  const withRunners = waves.filter(hasRunner);
  if (withRunners.length === 0) explainNoRunner(waves);
  const wave = mostVaried(withRunners);
  const tankElsewhere = waves.find((other) => tankIn(other, original(other)));
  if (tankElsewhere && !hasRunner(tankElsewhere)) {
    refuse(tankElsewhere, {
      es: "El rápido y el resistente nunca salen en la misma oleada; deben coincidir en alguna.",
      en: "The fast one and the tough one never come in the same wave; some wave should have both.",
    });
  }
  const normal = normals(wave).find((kind) => runnerIn(wave, kind)) ?? original(wave);
  if (wave.kinds.some((kind) => faster(normal, kind))) {
    refuse(wave, {
      es: "El enemigo lento no es más resistente; debe tener más salud que el normal.",
      en: "The slow enemy is no tougher; it should have more health than the normal one.",
    });
  }
  if (wave.kinds.some((kind) => kind.health > normal.health)) {
    refuse(wave, {
      es: "El enemigo resistente no es más lento; debe caminar al menos un 10 % más despacio que el normal.",
      en: "The tough enemy is no slower; it should walk at least 10% more slowly than the normal one.",
    });
  }
  refuse(wave, {
    es: "Falta un enemigo lento y resistente: más lento que el normal y con más salud.",
    en: "A slow, tough enemy is missing: slower than the normal one, and with more health.",
  });
}

function brings(wanted: (wave: Wave) => boolean, explain: (waves: Wave[]) => never): Check {
  return async (start) => {
    const waves = await watchWaves(start, wanted);
    return describe(waves.find(wanted) ?? explain(waves));
  };
}

export const steps: Check[] = [brings(hasRunner, explainNoRunner), brings(hasBoth, explainNoTank)];
