import type { GameObj } from "kaplay";
import { fail, type Check, type Game, type Point, type Start } from "../../../play.ts";
import { distance, routeOf, stateOf } from "../../controls.ts";
import { enemiesOf, FRAME, noEnemies, Stage } from "../../stage.ts";

/** With no new enemy for this many seconds, a wave has sent them all. */
const LULL = 4;
const LONGEST_WAVE = 60;
/** A later wave would take too long. */
const LATEST_WAVE = 12;

/** Skips to the break before the last wave, which ends in a way of its own. */
function skipToLastWave(game: Game): void {
  const state = stateOf(game);
  const last = Math.min(Number(game.constants.WAVES ?? 8), LATEST_WAVE);
  state.wave = Math.max(state.wave, last - 1);
}

/** Calls a wave, and gives the time at which each of its enemies came out. */
async function countWave(game: Game, beatAtOnce: boolean): Promise<number[]> {
  const state = stateOf(game);
  const arrivals = new Map<GameObj, number>();
  let last = game.time;
  const stop = game.eachFrame(() => {
    for (const enemy of enemiesOf(game)) {
      if (!arrivals.has(enemy)) arrivals.set(enemy, (last = game.time));
      if (beatAtOnce) enemy.health = 0;
    }
  });
  await game.press("space");
  await game.until(
    () => state.resting || game.scene !== "game" || game.time > last + LULL,
    LONGEST_WAVE,
  );
  stop();
  return [...arrivals.values()];
}

/** Sends one enemy past the last corner, and says whether it got away. */
async function letOneEscape(game: Game): Promise<boolean> {
  const [enemy] = enemiesOf(game);
  stateOf(game).lives += 100;
  enemy.corner = routeOf(game).length;
  return game.until(() => !enemy.exists(), 0.2);
}

async function expectToEnd(game: Game, oneEscaped = false): Promise<void> {
  for (const enemy of enemiesOf(game)) enemy.health = 0;
  if (await game.until(() => stateOf(game).resting || game.scene !== "game", 3)) return;
  if (oneEscaped) {
    fail({
      es: "Un enemigo llegó al final y vencí a los demás, pero la oleada no termina; debe terminar cuando no quede ninguno, aunque alguno se escape.",
      en: "One enemy reached the end and I beat the rest, but the wave does not end; it should end when none is left, even if some get away.",
    });
  }
  fail({
    es: "Vencí a todos los enemigos, pero la oleada no termina; debe empezar el descanso.",
    en: "I beat every enemy, but the wave does not end; the break should begin.",
  });
}

/** The sizes of the first wave and the last, when nobody is beaten until all are out. */
async function fullSizes(start: Start): Promise<number[]> {
  const { game } = await Stage.open(start);
  const sizes: number[] = [];
  while (sizes.length < 2 && game.scene === "game") {
    if (sizes.length > 0) skipToLastWave(game);
    const times = await countWave(game, false);
    if (times.length < 2) noEnemies();
    if (stateOf(game).resting || game.scene !== "game") {
      fail({
        es: "Ahora la oleada termina con enemigos todavía en el camino; debe esperar a que no quede ninguno.",
        en: "Now the wave ends with enemies still on the path; it should wait until none is left.",
      });
    }
    if (times[times.length - 1] - times[0] < 0.1 * (times.length - 1)) {
      fail({
        es: "Ahora los enemigos salen todos de golpe. Eso esconde el fallo, pero no lo arregla: deben salir de uno en uno.",
        en: "Now the enemies all come out at once. That hides the bug and does not fix it: they should come one by one.",
      });
    }
    await expectToEnd(game, sizes.length > 0 && (await letOneEscape(game)));
    sizes.push(times.length);
  }
  return sizes;
}

const wavesAreWhole: Check = async (start) => {
  const sizes = await fullSizes(start);
  const { game } = await Stage.open(start);
  for (const [index, size] of sizes.entries()) {
    if (index > 0) skipToLastWave(game);
    const { length } = await countWave(game, true);
    const { wave } = stateOf(game);
    if (length < size) {
      fail({
        es: `La oleada ${wave} trae ${size} enemigos. Al vencer a cada uno apenas salía, terminó después de solo ${length}; deben salir todos.`,
        en: `Wave ${wave} has ${size} enemies. When I beat each one as it came out, it ended after only ${length}; all of them should come.`,
      });
    }
    await expectToEnd(game);
  }
  return {
    es: `Aunque vencí a cada enemigo apenas salía, la primera oleada trajo a los ${sizes[0]} y luego terminó.`,
    en: `Although I beat each enemy as it came out, the first wave brought all ${sizes[0]} and then ended.`,
  };
};

/** Pixels a second: from a real wave's to so fast that no fixed margin round a corner would do. */
const SPEEDS = [82, 131, 277, 610, 1490];
/** Pixels by which an enemy may miss a corner, besides the length of its step. */
const CORNER_SLACK = 4;

interface Racer {
  enemy: GameObj;
  speed: number;
  /** The nearest that it has come to each point of the route. */
  nearest: number[];
  seconds: number;
}

function judge({ enemy, speed, nearest, seconds }: Racer, route: Point[], length: number): void {
  const reached = nearest.map((gap) => gap <= CORNER_SLACK + speed * FRAME);
  const corner = reached.lastIndexOf(true);
  const isAtCorner =
    corner > 0 && distance(enemy.pos, route[corner]) <= CORNER_SLACK + speed * FRAME;
  if (enemy.exists() && isAtCorner) {
    fail({
      es: `Un enemigo a ${speed} px/s se quedó atascado en la esquina ${corner}; debe girar a cualquier velocidad.`,
      en: `An enemy at ${speed} px/s got stuck at corner ${corner}; it should turn at any speed.`,
    });
  }
  if (enemy.exists() || seconds > (length / speed) * 1.25 + 0.3) {
    fail({
      es: `Un enemigo con speed = ${speed} tardó demasiado en recorrer el camino. Debe ir a su velocidad y sin pararse: frenarlo solo esconde el fallo.`,
      en: `An enemy with speed = ${speed} took too long over the path. It should go at its own speed, with no stops: slowing it only hides the bug.`,
    });
  }
  // Both ends are off the screen, where nobody sees a short cut.
  const missed = reached.slice(0, -1).indexOf(false, 1);
  if (missed !== -1) {
    fail({
      es: `Un enemigo a ${speed} px/s no pasó por la esquina ${missed}: se quedó a ${Math.round(nearest[missed])} px. Debe seguir todo el camino, sin atajos.`,
      en: `An enemy at ${speed} px/s never reached corner ${missed}: it stayed ${Math.round(nearest[missed])} px away. It should follow the whole path, with no short cuts.`,
    });
  }
}

const cornersAreTurned: Check = async (start) => {
  const stage = await Stage.open(start);
  const { game } = stage;
  const route = routeOf(game);
  const length = route.slice(1).reduce((sum, to, index) => sum + distance(route[index], to), 0);
  const enemies = await stage.gather(SPEEDS.length);
  stage.release();
  const racers = enemies.map((enemy, index): Racer => {
    const speed = SPEEDS[index];
    // A game may work out an enemy's place from how far it has walked.
    Object.assign(enemy, { speed, walked: 0, corner: 1, pos: game.k.vec2(route[0].x, route[0].y) });
    return { enemy, speed, nearest: route.map(() => Infinity), seconds: 0 };
  });
  stateOf(game).lives = 1000;
  game.eachFrame(() => {
    for (const other of enemiesOf(game)) if (!enemies.includes(other)) other.health = 0;
    for (const racer of racers.filter(({ enemy }) => enemy.exists())) {
      const gaps = route.map((corner) => distance(racer.enemy.pos, corner));
      racer.nearest = racer.nearest.map((gap, index) => Math.min(gap, gaps[index]));
      racer.seconds += FRAME;
    }
  });
  await game.until(() => !enemies.some((enemy) => enemy.exists()), (length / SPEEDS[0]) * 1.3 + 1);
  for (const racer of racers) judge(racer, route, length);
  return {
    es: `Enemigos de ${SPEEDS[0]} a ${SPEEDS[SPEEDS.length - 1]} px/s giraron en todas las esquinas y llegaron al final.`,
    en: `Enemies from ${SPEEDS[0]} to ${SPEEDS[SPEEDS.length - 1]} px/s turned every corner and reached the end.`,
  };
};

export const steps: Check[] = [wavesAreWhole, cornersAreTurned];
