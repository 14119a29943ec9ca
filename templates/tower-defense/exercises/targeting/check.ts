import type { GameObj } from "kaplay";
import { fail, type Check } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { distance as gapBetween, towerKinds } from "../../controls.ts";
import { around, fighters, PLOTS, POINTER_REST, Stage, STURDY } from "../../stage.ts";

/** One enemy's part. Its distance is a share of the tower's range. */
interface Part {
  distance: number;
  health: number;
  maxHealth: number;
  walked: number;
}

function parts(...rows: [distance: number, health: number, max: number, walked: number][]): Part[] {
  // In hundreds, so that no single hit kills.
  return rows.map(([distance, health, max, walked]) => {
    return { distance, health: health * 100, maxHealth: max * 100, walked };
  });
}

// In each line-up, the furthest walker, the healthiest and the nearest are three different
// enemies, and one more waits out of range. No two rules agree on all the line-ups. The best of
// the last is worse than those before, which shows up a record that is never reset. One
// health has fewer digits than the rest, which shows up numbers that are sorted as text. In the first,
// the enemy that has lost the fewest points has neither the most left nor the fullest bar.
const LINE_UPS = [
  parts(
    [0.7, 30, 90, 400],
    [0.55, 50, 52, 300],
    [0.9, 40, 150, 250],
    [0.3, 20, 21, 200],
    [0.8, 9, 60, 100],
    [1.4, 80, 80, 50],
  ),
  parts(
    [1.4, 80, 80, 500],
    [0.3, 30, 150, 300],
    [0.55, 10, 60, 400],
    [0.9, 20, 40, 250],
    [0.7, 40, 90, 200],
    [0.8, 50, 52, 100],
  ),
  parts(
    [0.9, 45, 46, 300],
    [0.8, 20, 150, 400],
    [0.45, 40, 60, 100],
    [0.56, 10, 40, 250],
    [1.4, 80, 80, 500],
    [0.7, 30, 90, 200],
  ),
];
/** A rule that starts from too small a distance finds nobody here. */
const LONER = LINE_UPS[0].map((part, index) => ({ ...part, distance: index === 0 ? 0.9 : 1.4 }));
/** A rule that starts from too much health never finishes this one off. */
const NEARLY_BEATEN = LONER.map((part, index) => (index === 0 ? { ...part, health: 1 } : part));
/** Seconds after a shot in which more bullets may follow at the same enemy. */
const BURST = 0.5;
const DEGREES_APART = 60;

interface Rule {
  name: Text;
  /** The rule picks the enemy in range that rates highest. */
  rate(part: Part): number;
  /** Wrong ways to write it. They are named only when it is the one wanted: else a match is likely chance. */
  slips?: Rule[];
}

const HEALTH_SLIPS: Rule[] = [
  {
    name: { es: "al enemigo con menos salud", en: "the enemy with the least health" },
    rate: (part) => -part.health,
  },
  {
    name: {
      es: "al enemigo que empezó con más salud (maxHealth), por herido que esté",
      en: "the enemy that started with the most health (maxHealth), however hurt it is",
    },
    rate: (part) => part.maxHealth,
  },
  {
    name: {
      es: "al enemigo que menos salud ha perdido, aunque le quede poca",
      en: "the enemy that has lost the least health, however little it has left",
    },
    rate: (part) => part.health - part.maxHealth,
  },
];

const HEALTHIEST: Rule = {
  name: { es: "al enemigo con más salud", en: "the enemy with the most health" },
  rate: (part) => part.health,
  slips: HEALTH_SLIPS,
};

const NEAREST: Rule = {
  name: { es: "al enemigo más cercano", en: "the nearest enemy" },
  rate: (part) => -part.distance,
};

const RULES: Rule[] = [
  HEALTHIEST,
  NEAREST,
  {
    name: { es: "al enemigo que más ha caminado", en: "the enemy that has walked furthest" },
    rate: (part) => part.walked,
  },
  {
    name: { es: "al enemigo que menos ha caminado", en: "the enemy that has walked least" },
    rate: (part) => -part.walked,
  },
  {
    name: { es: "al enemigo más alejado de ella", en: "the enemy furthest away from it" },
    rate: (part) => part.distance,
  },
];

function choice(rule: Rule, lineUp: Part[]): Part {
  const inRange = lineUp.filter((part) => part.distance < 1);
  return inRange.reduce((best, part) => (rule.rate(part) > rule.rate(best) ? part : best));
}

interface Range {
  stage: Stage;
  tower: GameObj;
  reach: number;
  enemies: GameObj[];
  /** Whether its bullets name their target. That tells more than wounds, which splash or poison may spread. */
  aims: boolean;
  /** The place in `enemies` of the last one that it shot. */
  lastShot: number;
}

/** Stands the enemies round the tower, and gives the part of the first one to be shot. */
async function firstHit(range: Range, lineUp: Part[], seconds: number): Promise<Part | undefined> {
  const { stage, tower, reach, enemies, lastShot } = range;
  // A tower may stick to its target, so that one now plays a part that is out of range.
  const outside = lineUp.findIndex((part) => part.distance > 1);
  [enemies[outside], enemies[lastShot]] = [enemies[lastShot], enemies[outside]];
  stage.arrange(
    enemies.map((enemy, index) => {
      const { distance, health, maxHealth, walked } = lineUp[index];
      Object.assign(enemy, { health, maxHealth, walked });
      return [enemy, around(tower.pos, distance * reach, index * DEGREES_APART)];
    }),
  );
  function victim(): Part | undefined {
    const aimedAt = enemies.indexOf(stage.game.all("bullet")[0]?.target);
    range.aims ||= aimedAt !== -1;
    if (range.aims) return lineUp[aimedAt];
    return lineUp.find((part, index) => enemies[index].health < part.health);
  }
  await stage.game.until(() => victim() !== undefined, seconds);
  const part = victim();
  range.lastShot = part ? lineUp.indexOf(part) : outside;
  stage.arrange([]);
  if (part) await stage.game.wait(BURST);
  return part;
}

function outOfRange(wanted: Rule): never {
  fail({
    es: `La torre disparó a un enemigo fuera de su alcance; debe disparar ${wanted.name.es} de los que están dentro.`,
    en: `The tower shot an enemy outside its range; it should shoot ${wanted.name.en} among those inside it.`,
  });
}

async function expectLonerShot(range: Range, wanted: Rule): Promise<void> {
  const victim = await firstHit(range, LONER, 8);
  if (victim && victim.distance > 1) outOfRange(wanted);
  if (victim) return;
  fail({
    es: "La torre no disparó al único enemigo que tenía a su alcance, cerca del borde; debe disparar siempre que haya alguno dentro.",
    en: "The tower did not shoot the only enemy in its range, near the edge; it should shoot whenever there is one inside.",
  });
}

async function expectNearlyBeatenShot(range: Range): Promise<void> {
  if (await firstHit(range, NEARLY_BEATEN, 8)) return;
  fail({
    es: "La torre no disparó al único enemigo que tenía a su alcance, al que le quedaba 1 de salud; debe disparar por muy débil que esté.",
    en: "The tower did not shoot the only enemy in its range, which had 1 health left; it should shoot however weak that enemy is.",
  });
}

/** Whom one tower shoots in each line-up. */
async function watchTargets(range: Range, wanted: Rule): Promise<Part[]> {
  const shot: Part[] = [];
  for (const lineUp of LINE_UPS) {
    const allOutside = lineUp.map((part) => ({ ...part, distance: part.distance + 1 }));
    if (await firstHit(range, allOutside, 1)) outOfRange(wanted);

    const victim = await firstHit(range, lineUp, 8);
    if (!victim) {
      fail({
        es: `La torre no disparó a nadie en 8 s, con cinco enemigos a su alcance y uno fuera; debe disparar ${wanted.name.es} de los que están dentro.`,
        en: `The tower shot nobody in 8 s, with five enemies in range and one outside; it should shoot ${wanted.name.en} among those in range.`,
      });
    }
    if (victim.distance > 1) outOfRange(wanted);
    shot.push(victim);
  }
  return shot;
}

function judge(shot: Part[], wanted: Rule, who: Text, reach: number): void {
  const firstMiss = (rule: Rule): number =>
    LINE_UPS.findIndex((lineUp, round) => choice(rule, lineUp) !== shot[round]);
  const round = firstMiss(wanted);
  if (round === -1) return;
  const followed = [...RULES, ...(wanted.slips ?? [])].find((rule) => firstMiss(rule) === -1);
  if (followed) {
    fail({
      es: `${who.es} dispara ${followed.name.es}; debe disparar ${wanted.name.es}.`,
      en: `${who.en} shoots ${followed.name.en}; it should shoot ${wanted.name.en}.`,
    });
  }
  const [seen, right] = [shot[round], choice(wanted, LINE_UPS[round])];
  const pixels = (part: Part): number => Math.round(part.distance * reach);
  fail({
    es: `${who.es} disparó a un enemigo con ${seen.health} de salud, a ${pixels(seen)} px; debía disparar ${wanted.name.es}, que tenía ${right.health} y estaba a ${pixels(right)} px.`,
    en: `${who.en} shot an enemy with ${seen.health} health, ${pixels(seen)} px away; it should have shot ${wanted.name.en}, which had ${right.health} and was ${pixels(right)} px away.`,
  });
}

/** A target that all the towers share suits a tower that is alone. */
async function expectOwnTargets([first, second]: Range[]): Promise<void> {
  // Towers that reach each other's enemy may rightly agree on one.
  if (
    !second ||
    gapBetween(first.tower.pos, second.tower.pos) < 2 * Math.max(first.reach, second.reach)
  )
    return;
  const { stage, enemies } = first;
  const pair = enemies.filter((enemy) => enemy.exists()).slice(0, 2);
  for (const enemy of pair) Object.assign(enemy, { health: STURDY, maxHealth: STURDY });
  stage.arrange(
    pair.map((enemy, index) => {
      const { tower, reach } = [first, second][index];
      return [enemy, around(tower.pos, reach / 2)];
    }),
  );
  if (await stage.game.until(() => pair.every((enemy) => enemy.health < STURDY), 16)) return;
  fail({
    es: "Puse un enemigo junto a cada una de dos torres, y solo uno recibió disparos; cada torre debe elegir su propio objetivo entre los que tiene a su alcance.",
    en: "I stood an enemy beside each of two towers, and only one was shot; each tower should choose its own target among those in its range.",
  });
}

const TOWER_NAMES: Text[] = [
  { es: "La torre", en: "The tower" },
  { es: "Una segunda torre, de otro tipo,", en: "A second tower, of another kind," },
];

function shoots(wanted: Rule): Check {
  return async (start) => {
    const stage = await Stage.open(start);
    const { game } = stage;
    const enemies = await stage.gather(LINE_UPS[0].length);
    const places = fighters(game).slice(0, TOWER_NAMES.length);
    // A rule that measures from the first tower of a kind would suit that one.
    for (const [index, place] of places.entries()) await stage.build(place, PLOTS[2 + index]);
    const ranges: Range[] = [];
    for (const [index, place] of places.entries()) {
      const kind = towerKinds(game)[place];
      const { tower } = await stage.build(place, PLOTS[index]);
      game.point(POINTER_REST);
      const reach = Number.isFinite(tower.range) ? tower.range : kind.range;
      const range = { stage, tower, reach, enemies, aims: false, lastShot: 0 };
      ranges.push(range);
      await stage.alone(tower, async () => {
        await firstHit(range, LINE_UPS[0], 8);
        // Splash would hide which enemy was aimed at.
        if (!range.aims) kind.splash = 0;
        judge(await watchTargets(range, wanted), wanted, TOWER_NAMES[index], reach);
        await expectLonerShot(range, wanted);
        // After the crowds, because the enemy may not survive it.
        if (index === places.length - 1) await expectNearlyBeatenShot(range);
      });
    }
    await expectOwnTargets(ranges);
    return {
      es: `En tres grupos distintos, las torres dispararon siempre ${wanted.name.es}.`,
      en: `In three different crowds, the towers always shot ${wanted.name.en}.`,
    };
  };
}

export const steps: Check[] = [shoots(HEALTHIEST), shoots(NEAREST)];
