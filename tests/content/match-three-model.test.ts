// The lab's figures for match three, against a model of the rules that shares no code with the
// game or its bot: a flat array of numbers, another way to deal, another random generator.

import { describe, expect, test } from "vitest";
import { playBot, solution, starter } from "./support/harness.ts";

const SIDE = 8;
const MOVES = 20;
const TARGET = 1600;
const BOT_GAMES = 40;
const MODEL_GAMES = 300;

type Metrics = Record<string, number>;

/** A xorshift generator of whole numbers below `limit`. */
function dice(state: number) {
  return (limit: number) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
}

const PLACES = [...Array(SIDE * SIDE).keys()];

/** Every stretch of `length` places, across or down. */
const stretches = (length: number) =>
  PLACES.flatMap((place) => {
    const stretch = (step: number) => Array.from({ length }, (_, i) => place + i * step);
    const fitsAcross = (place % SIDE) + length <= SIDE;
    const fitsDown = Math.floor(place / SIDE) + length <= SIDE;
    return [...(fitsAcross ? [stretch(1)] : []), ...(fitsDown ? [stretch(SIDE)] : [])];
  });
const PAIRS = stretches(2);
const TRIPLES = stretches(3);

function modelGame(kinds: number, roll: (limit: number) => number): Metrics {
  let gems: number[] = [];
  const alike = (triple: number[]) =>
    gems[triple[0]] === gems[triple[1]] && gems[triple[1]] === gems[triple[2]];
  const flip = ([a, b]: number[]) => ([gems[a], gems[b]] = [gems[b], gems[a]]);
  const legalPairs = () =>
    PAIRS.filter((pair) => {
      flip(pair);
      const legal = TRIPLES.some(alike);
      flip(pair);
      return legal;
    });
  const deal = () => {
    do gems = PLACES.map(() => roll(kinds));
    while (TRIPLES.some(alike));
  };

  let [score, moves, cascades] = [0, 0, 0];
  deal();
  while (moves < MOVES && score < TARGET) {
    const pairs = legalPairs();
    if (pairs.length === 0) {
      deal();
      continue;
    }
    flip(pairs[roll(pairs.length)]);
    moves++;
    for (let round = 1; TRIPLES.some(alike); round++) {
      const cleared = new Set(TRIPLES.filter(alike).flat());
      score += 10 * round * cleared.size;
      if (round > 1) cascades++;
      for (let x = 0; x < SIDE; x++) {
        const column = PLACES.filter((place) => place % SIDE === x);
        const kept = column.filter((place) => !cleared.has(place)).map((place) => gems[place]);
        while (kept.length < SIDE) kept.unshift(roll(kinds));
        column.forEach((place, y) => (gems[place] = kept[y]));
      }
    }
  }
  return { "cascades-per-move": cascades / moves, score, won: score >= TARGET ? 1 : 0 };
}

/** The 95 % interval of a metric's mean. Wilson's for `won`, which can be all ones or zeros. */
function interval(games: Metrics[], metric: string) {
  const z = 1.96;
  const n = games.length;
  const mean = games.reduce((sum, game) => sum + game[metric], 0) / n;
  if (metric === "won") {
    const middle = (mean * n + z ** 2 / 2) / (n + z ** 2);
    const half = (z * Math.sqrt(n * mean * (1 - mean) + z ** 2 / 4)) / (n + z ** 2);
    return { low: middle - half, high: middle + half };
  }
  const variance = games.reduce((sum, game) => sum + (game[metric] - mean) ** 2, 0) / (n - 1);
  const half = z * Math.sqrt(variance / n);
  return { low: mean - half, high: mean + half };
}

function compare(bot: Metrics[], model: Metrics[], metric: string) {
  const [a, b] = [interval(bot, metric), interval(model, metric)];
  const note = `${metric}: bot ${a.low} to ${a.high}, model ${b.low} to ${b.high}`;
  return { overlap: a.low <= b.high && b.low <= a.high, note };
}

const SOURCES = new Map([
  [5, solution("match-three", "gem-kinds", 0)],
  [6, starter("match-three")],
  [7, solution("match-three", "gem-kinds", 1)],
]);

const modelled = new Map(
  [...SOURCES.keys()].map((kinds) => {
    const roll = dice(0x9e3779b9);
    return [kinds, Array.from({ length: MODEL_GAMES }, () => modelGame(kinds, roll))];
  }),
);

describe("match-three's lab figures", () => {
  for (const [kinds, source] of SOURCES) {
    test(`with ${kinds} kinds agree with the model of ${kinds} kinds, and with no other`, async () => {
      const played: Metrics[] = [];
      for (let seed = 1; seed <= BOT_GAMES; seed++) {
        const { outcome, metrics } = await playBot(source, "match-three", seed);
        expect(outcome).toBe("finished");
        played.push(metrics);
      }

      for (const [modelKinds, games] of modelled) {
        const same = modelKinds === kinds;
        for (const metric of same ? ["cascades-per-move", "score", "won"] : ["cascades-per-move"]) {
          const { overlap, note } = compare(played, games, metric);
          expect(overlap, `${note} (${modelKinds} kinds)`).toBe(same);
        }
      }
    }, 180_000);
  }
});
