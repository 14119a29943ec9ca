import { fail, figure, type Check, type Start } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { watchWaves, type Enemy, type Wave } from "./census.ts";

/** The task's 10%, with room for rounding. */
const CLEARLY = 0.095;

const faster = (kind: Enemy, normal: Enemy): boolean => kind.speed > normal.speed * (1 + CLEARLY);
const slower = (kind: Enemy, normal: Enemy): boolean => kind.speed < normal.speed * (1 - CLEARLY);

function runnerIn(wave: Wave, normal: Enemy): boolean {
  return wave.kinds.some((kind) => faster(kind, normal) && kind.health < normal.health);
}

function tankIn(wave: Wave, normal: Enemy): boolean {
  return wave.kinds.some((kind) => slower(kind, normal) && kind.health > normal.health);
}

const hasRunner = (wave: Wave): boolean => wave.normals.some((normal) => runnerIn(wave, normal));
const hasTank = (wave: Wave): boolean => wave.normals.some((normal) => tankIn(wave, normal));

/** The second step asks for both new types in a wave, and not for normal ones beside them. */
function hasBoth(wave: Wave): boolean {
  const normals = wave.absent ? [...wave.normals, wave.absent] : wave.normals;
  return normals.some((normal) => runnerIn(wave, normal) && tankIn(wave, normal));
}

function describe(wave: Wave): Text {
  const shown = wave.kinds.slice(0, 3).sort((a, b) => b.speed - a.speed);
  function list(language: keyof Text, health: string): string {
    const line = (kind: Enemy): string =>
      `${Math.round(kind.speed)} px/s, ${figure(kind.health)[language]} ${health}`;
    const isNormal = (kind: Enemy): boolean =>
      wave.normals.length === 1 && wave.normals[0] === kind;
    const labelled = (kind: Enemy): string =>
      shown.length > 1 && !wave.absent && isNormal(kind) ? `${line(kind)} (normal)` : line(kind);
    return shown.map(labelled).join("; ");
  }
  return {
    es: `En la oleada ${wave.number} medí: ${list("es", "de salud")}.`,
    en: `In wave ${wave.number} I measured: ${list("en", "health")}.`,
  };
}

function refuse(wave: Wave, reason: Text): never {
  const seen = describe(wave);
  fail({ es: `${seen.es} ${reason.es}`, en: `${seen.en} ${reason.en}` });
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
  // With no normal enemy in the wave, the fast one itself may have been taken for it.
  const { absent } = wave;
  const onlyFaster = (kind: Enemy): boolean =>
    absent !== undefined && faster(kind, absent) && kind.health === absent.health;
  if (wave.kinds.some((kind) => faster(kind, wave.normals[0]) || onlyFaster(kind))) {
    refuse(wave, {
      es: "El enemigo rápido no es más débil; debe tener menos salud que el normal.",
      en: "The fast enemy is no weaker; it should have less health than the normal one.",
    });
  }
  refuse(wave, {
    es: "Ninguno es claramente más rápido que el normal; uno debe ser al menos un 10 % más rápido y tener menos salud.",
    en: "None is clearly faster than the normal one; one should walk at least 10% faster and have less health.",
  });
}

function explainNoTank(waves: Wave[]): never {
  const withRunners = waves.filter(hasRunner);
  if (withRunners.length === 0) explainNoRunner(waves);
  const tankElsewhere = waves.find((wave) => hasTank(wave) && !hasRunner(wave));
  if (tankElsewhere) {
    refuse(tankElsewhere, {
      es: "El rápido y el resistente nunca salen en la misma oleada; deben coincidir en alguna.",
      en: "The fast one and the tough one never come in the same wave; some wave should have both.",
    });
  }
  const wave = mostVaried(withRunners);
  const normal = wave.normals.find((kind) => runnerIn(wave, kind)) ?? wave.normals[0];
  if (wave.kinds.some((kind) => slower(kind, normal))) {
    refuse(wave, {
      es: "El enemigo lento no es más resistente; debe tener más salud que el normal.",
      en: "The slow enemy is no tougher; it should have more health than the normal one.",
    });
  }
  if (wave.kinds.some((kind) => kind.health > normal.health)) {
    refuse(wave, {
      es: "El enemigo resistente debe ser al menos un 10 % más lento que el normal, y no lo es.",
      en: "The tough enemy is no slower, or too little; it should be at least 10% slower than the normal one.",
    });
  }
  refuse(wave, {
    es: "Falta un enemigo lento y resistente: más lento que el normal y con más salud.",
    en: "A slow, tough enemy is missing: slower than the normal one, and with more health.",
  });
}

/**
 * Where the constants describe no enemy, the commonest kind may be the normal one. Most waves
 * have to agree, because in any one of them chance can make another kind the commonest.
 */
function byHeadcount(waves: Wave[], wanted: (wave: Wave) => boolean): Wave | undefined {
  const open = waves.filter((wave) => wave.absent && wanted({ ...wave, normals: wave.kinds }));
  const agreeing = open.map((wave) => ({ ...wave, normals: wave.commonest })).filter(wanted);
  return agreeing.length >= open.length / 2 ? agreeing[0] : undefined;
}

/** Whether the wave has a fast type and a slow one, and nothing between them. */
function lacksNormals(wave: Wave): boolean {
  const { absent, kinds } = wave;
  if (!absent || !runnerIn(wave, absent) || !tankIn(wave, absent)) return false;
  return kinds.every((kind) => faster(kind, absent) || slower(kind, absent));
}

const slowest = ({ kinds }: Wave): number => Math.min(...kinds.map((kind) => kind.speed));

/**
 * The slow type may be the student's own idea of normal. It is not when it is worked out from
 * `BASE_SPEED`, like the fast one, and does not even outnumber it.
 */
async function expectNormalsKept(start: Start, waves: Wave[]): Promise<void> {
  const mixed = waves.filter((wave) => wave.kinds.length > 1);
  if (mixed.length === 0 || !mixed.every(lacksNormals)) return;
  const led = mixed.filter((wave) => wave.commonest.every((kind) => kind.speed === slowest(wave)));
  if (led.length >= mixed.length * 0.75) return;
  const [wave] = mixed;
  const { BASE_SPEED } = (await start()).constants;
  if (typeof BASE_SPEED !== "number") return;
  const hurried: Start = () => start({ constants: { BASE_SPEED: BASE_SPEED * 2 } });
  const [again] = await watchWaves(hurried, ({ number }) => number === wave.number);
  if (slowest(again) < slowest(wave) * (1 + CLEARLY)) return;
  // The student watches the last game, which should be their own.
  await watchWaves(start, ({ number }) => number === wave.number);
  refuse(wave, {
    es: "Hay rápidos y lentos, pero ya no sale ninguno normal; debe haber enemigos normales en la misma oleada.",
    en: "There are fast ones and slow ones, but no normal one is left; normal enemies should come in the same wave.",
  });
}

const bringsARunner: Check = async (start) => {
  const waves = await watchWaves(start, (wave) => hasRunner(wave) && !lacksNormals(wave));
  await expectNormalsKept(start, waves);
  return describe(waves.find(hasRunner) ?? byHeadcount(waves, hasRunner) ?? explainNoRunner(waves));
};

const bringsBoth: Check = async (start) => {
  const waves = await watchWaves(start, hasBoth);
  return describe(waves.find(hasBoth) ?? byHeadcount(waves, hasBoth) ?? explainNoTank(waves));
};

export const steps: Check[] = [bringsARunner, bringsBoth];
