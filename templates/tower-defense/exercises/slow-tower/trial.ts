// What every step needs: the three towers, and enemies to stand beside them.

import type { GameObj } from "kaplay";
import { watch } from "../../../measure.ts";
import { fail, figure, type Start } from "../../../play.ts";
import { routeOf, selectKind, towerKinds } from "../../controls.ts";
import { fighters, PLOTS, Stage, STURDY, type Purchase } from "../../stage.ts";

/** Below this share of its own speed, an enemy is off its pace. */
export const OFF_PACE = 0.95;
export const USUAL_STAY = 6;
/** In line with the first stretch, and far from both the new tower and the waiting enemies. */
export const OUTPOST_X = -1500;

export interface Walker {
  enemy: GameObj;
  /** Its speed before any tower was built. */
  normal: number;
  /** What its own `speed` said then. */
  listed: number;
}

export interface Trial {
  stage: Stage;
  frost: Purchase;
  others: Purchase[];
  /** The first stays far from every tower. */
  walkers: Walker[];
}

export function paceOf(stage: Stage, { enemy, normal }: Walker): number {
  return stage.speedOf(enemy) / normal;
}

export function isSlow(stage: Stage, walker: Walker): boolean {
  return paceOf(stage, walker) < OFF_PACE;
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
export async function setUp(start: Start, enemies: number, wave = 1): Promise<Trial> {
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
export function visit<Seen>(
  stage: Stage,
  built: Purchase,
  { enemy }: Walker,
  during: () => Promise<Seen>,
): Promise<Seen> {
  stage.arrange([[enemy, stage.beside(built)]]);
  return stage.alone(built.tower, during);
}

/** Keeps an enemy beside the new tower until it is slow, or the time is up. */
export function getsSlowed(
  { stage, frost }: Trial,
  walker: Walker,
  seconds = USUAL_STAY,
): Promise<boolean> {
  return visit(stage, frost, walker, () => stage.game.until(() => isSlow(stage, walker), seconds));
}

/** An enemy's pace in each frame beside the new tower, where it must come to no harm. */
export async function stay(
  { stage, frost }: Trial,
  walker: Walker,
  seconds: number,
): Promise<number[]> {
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
export async function tryOthers(trial: Trial, walker: Walker, mayNotSlow: boolean): Promise<void> {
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
      if (mayNotSlow && (await game.until(() => isSlow(stage, walker), 0.5))) {
        fail({
          es: `La torre «${name}» también frena a los enemigos; solo debe hacerlo la torre nueva.`,
          en: `The tower "${name}" slows enemies too; only the new tower should.`,
        });
      }
    });
  }
  walker.enemy.health = STURDY;
}
