import type { GameObj } from "kaplay";
import { fail, type Check, type Point, type Start } from "../../../play.ts";
import { stateOf, towerKinds } from "../../controls.ts";
import { around, FRAME, RICH, rounded, Stage, STURDY } from "../../stage.ts";

/** Slower than this share of its own speed, an enemy counts as slowed. */
const SLOWED = 0.95;
const SECONDS_IN_RANGE = 6;
/** Overlapping effects can go wrong for one number of hits and right for another. */
const SHORTER_STAYS = [1, 2.1, 3.3]; // seconds
const SECONDS_TO_RECOVER = 10;

interface Walker {
  enemy: GameObj;
  /** Its speed before any tower was built. */
  normal: number;
}

interface Trial extends Walker {
  stage: Stage;
  /** Another enemy, which stays far from the tower. */
  bystander: Walker;
  /** More enemies, which have not met the tower yet. */
  visitors: Walker[];
  inRange: Point;
  price: number;
  /** The enemy's speed in each frame that it spent beside the new tower. */
  speeds: number[];
}

function isSlowed(stage: Stage, walker: Walker): boolean {
  return stage.speedOf(walker.enemy) < walker.normal * SLOWED;
}

async function record(stage: Stage, enemy: GameObj, seconds: number): Promise<number[]> {
  const speeds: number[] = [];
  while (speeds.length * FRAME < seconds) {
    await stage.step();
    speeds.push(stage.speedOf(enemy));
  }
  return speeds;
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
  const harmless = kinds.findIndex((kind) => !kind.damage);
  return harmless === -1 ? kinds.length - 1 : harmless;
}

async function archerIsUnchanged(stage: Stage, walker: Walker): Promise<void> {
  const { enemy } = walker;
  const archer = await stage.build(stage.archer());
  stage.arrange([[enemy, around(archer.pos, towerKinds(stage.game)[stage.archer()].range / 2)]]);
  if (!(await stage.until(() => enemy.health < STURDY, 5))) {
    fail({
      es: "El arquero ya no hace daño; solo la torre nueva debe ser inofensiva.",
      en: "The archer no longer does any damage; only the new tower should be harmless.",
    });
  }
  if (await stage.until(() => isSlowed(stage, walker), 0.5)) {
    fail({
      es: "El arquero también frena a los enemigos; solo debe hacerlo la torre nueva.",
      en: "The archer slows enemies too; only the new tower should.",
    });
  }
  archer.destroy();
  stage.arrange([]);
  enemy.health = STURDY;
}

/** Buys the new tower and keeps an enemy beside it, which must come to no harm. */
async function tryNewTower(start: Start): Promise<Trial> {
  const stage = await Stage.open(start);
  const kind = newKind(stage);
  const enemies = await stage.gather(2 + SHORTER_STAYS.length);
  await stage.wait(0.2);
  const walkers = enemies.map((enemy) => ({ enemy, normal: stage.speedOf(enemy) }));
  const [walker, bystander, ...visitors] = walkers;
  const { enemy } = walker;
  if (!(walker.normal > 0)) {
    fail({
      es: "Los enemigos no se mueven, y aún no hay ninguna torre; deben caminar a su velocidad normal.",
      en: "The enemies stand still before any tower is built; they should walk at their normal speed.",
    });
  }
  await archerIsUnchanged(stage, walker);

  const tower = await stage.build(kind);
  const price = RICH - stateOf(stage.game).coins;
  if (price <= 0) {
    fail({
      es: "La torre nueva salió gratis; debe costar monedas.",
      en: "The new tower was free; it should cost coins.",
    });
  }
  const inRange = around(tower.pos, towerKinds(stage.game)[kind].range / 2);
  stage.arrange([[enemy, inRange]]);
  const speeds = await record(stage, enemy, SECONDS_IN_RANGE);
  if (enemy.health !== STURDY) {
    const change = rounded(Math.abs(STURDY - enemy.health));
    fail({
      es: `Junto a la torre nueva, la salud de un enemigo cambió en ${change} puntos; esta torre no debe hacer daño.`,
      en: `Beside the new tower, an enemy's health changed by ${change} points; this tower should do no damage.`,
    });
  }
  return { ...walker, stage, bystander, visitors, inRange, price, speeds };
}

/** The speed that the new tower brought the enemy down to. */
function slowedSpeed({ stage, normal, speeds, bystander }: Trial): number {
  const slowed = speeds.filter((speed) => speed < normal * SLOWED);
  if (slowed.length === 0) {
    const last = Math.round(speeds[speeds.length - 1]);
    fail({
      es: `Tras ${SECONDS_IN_RANGE} s junto a la torre nueva, un enemigo que iba a ${Math.round(normal)} px/s va a ${last} px/s; debe ir más despacio.`,
      en: `After ${SECONDS_IN_RANGE} s beside the new tower, an enemy that walked at ${Math.round(normal)} px/s walks at ${last} px/s; it should be slower.`,
    });
  }
  const walking = slowed.find((speed) => speed > 0.5);
  if (walking === undefined) {
    fail({
      es: "La torre nueva detiene al enemigo en seco; debe seguir caminando, pero más despacio.",
      en: "The new tower stops the enemy dead; it should keep walking, only more slowly.",
    });
  }
  if (isSlowed(stage, bystander)) {
    fail({
      es: "También se frenó un enemigo que estaba muy lejos de la torre; solo deben frenarse los que alcanza.",
      en: "An enemy far away from the tower slowed down too; only those that it reaches should.",
    });
  }
  return walking;
}

function longestSlowSpell(speeds: number[], normal: number): number {
  let longest = 0;
  let spell = 0;
  for (const speed of speeds) {
    spell = speed < normal * SLOWED ? spell + FRAME : 0;
    longest = Math.max(longest, spell);
  }
  return longest;
}

function hasRecovered(stage: Stage, { enemy, normal }: Walker): void {
  const last = stage.speedOf(enemy);
  if (Math.abs(last - normal) > normal * (1 - SLOWED)) {
    const verdict =
      last < normal
        ? { es: "sigue frenado", en: "is still slowed" }
        : { es: "va más rápido que antes", en: "is faster than before" };
    fail({
      es: `${SECONDS_TO_RECOVER} s después de alejarse de la torre, un enemigo que recibió varios disparos ${verdict.es}: va a ${rounded(last)} px/s y debe volver a ${rounded(normal)} px/s.`,
      en: `${SECONDS_TO_RECOVER} s after leaving the tower, an enemy that took several hits ${verdict.en}: it walks at ${rounded(last)} px/s and should be back at ${rounded(normal)} px/s.`,
    });
  }
}

const canBeBought: Check = async (start) => {
  const { price } = await tryNewTower(start);
  return {
    es: `Compré la torre nueva por ${price} monedas, y el enemigo que tenía al lado conservó toda su salud.`,
    en: `I bought the new tower for ${price} coins, and the enemy beside it kept all its health.`,
  };
};

const slows: Check = async (start) => {
  const trial = await tryNewTower(start);
  const [from, to] = [Math.round(trial.normal), Math.round(slowedSpeed(trial))];
  return {
    es: `La torre nueva frenó a un enemigo de ${from} a ${to} px/s, sin quitarle salud.`,
    en: `The new tower slowed an enemy from ${from} to ${to} px/s, and took none of its health.`,
  };
};

const wearsOff: Check = async (start) => {
  const trial = await tryNewTower(start);
  const { stage, enemy, normal } = trial;
  slowedSpeed(trial);

  const away: number[] = [];
  for (const [index, visitor] of trial.visitors.entries()) {
    stage.arrange([[visitor.enemy, trial.inRange]]);
    away.push(...(await record(stage, enemy, SHORTER_STAYS[index])));
  }
  stage.arrange([]);
  await stage.wait(SECONDS_TO_RECOVER + 0.5);
  for (const walker of [trial, ...trial.visitors]) hasRecovered(stage, walker);

  const spell = longestSlowSpell([...trial.speeds, ...away], normal);
  if (spell < 0.9) {
    fail({
      es: `El efecto dura solo ${spell.toFixed(2)} s; debe durar al menos 1 s. ¿Estás contando fotogramas en vez de segundos?`,
      en: `The effect lasts only ${spell.toFixed(2)} s; it should last at least 1 s. Are you counting frames instead of seconds?`,
    });
  }
  stage.arrange([[enemy, trial.inRange]]);
  if (!(await stage.until(() => isSlowed(stage, trial), SECONDS_IN_RANGE))) {
    fail({
      es: "El enemigo se recuperó, pero al volver junto a la torre ya no se frenó; debe frenarse otra vez.",
      en: "The enemy recovered, but back beside the tower it did not slow down; it should be slowed again.",
    });
  }
  return {
    es: `El enemigo se frenó, conservó su salud y, lejos de la torre, volvió a sus ${Math.round(normal)} px/s.`,
    en: `The enemy slowed down, kept its health and, away from the tower, went back to its ${Math.round(normal)} px/s.`,
  };
};

export const steps: Check[] = [canBeBought, slows, wearsOff];
