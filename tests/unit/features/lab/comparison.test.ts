import { describe, expect, test } from "vitest";
import type { Metric } from "../../../../src/catalog/games.ts";
import { comparePairs } from "../../../../src/features/lab/analysis/comparison.ts";
import { conclude, sentenceOf } from "../../../../src/features/lab/analysis/sentences.ts";
import { estimateMean, estimateShare } from "../../../../src/features/lab/analysis/statistics.ts";
import { createRandom } from "../../../../src/runtime/core/random.ts";
import { runOf, SCORE } from "./runs.ts";

const WON: Metric = { id: "score", label: { es: "Ganadas", en: "Games won" }, kind: "share" };

type Scores = (number | null)[];

function pairsOf(scores: Scores[], metric: Metric = SCORE) {
  const runs = scores.map((values, at) => runOf("ABCDEF"[at], values));
  return comparePairs(runs, metric);
}

const compare = (scores: Scores[], metric: Metric = SCORE) =>
  conclude(pairsOf(scores, metric), metric);
const always = (value: number | null, games = 5): Scores => Array(games).fill(value);

describe("the sentence", () => {
  const low = [10, 200, 30, 400, 50, 600];
  const high = [15, 206, 34, 405, 57, 605];
  const nearHigh = [18, 202, 36, 403, 58, 604];

  test("pairs games by seed, so a small steady gain is clear among wide scores", () => {
    expect(compare([low, high]).sentence).toEqual({
      es: "La diferencia es clara: «B» tiene un promedio más alto que «A» en puntos, 220 frente a 215.",
      en: "The difference is clear: “B” has a higher average than “A” for score, 220 against 215.",
    });
    expect(compare([low, high.toReversed()]).sentence.en).toBe(
      "“B” has a higher average than “A” for score, 220 against 215, but that could be luck.",
    );
  });

  test.each([5, 10, 30])("24 in each of %i games against 64 in each is a difference", (games) => {
    const [a, b] = [always(24, games), always(64, games)];
    expect(compare([a, b]).sentence.en).toBe(
      "The difference in score is clear: “B” gave 64 in every game, and “A” gave 24.",
    );
    const sweep = [1, 2, 3, 4, 5, 6].map((value) => always(value / 10, games));
    expect(compare(sweep).kind).toBe("clear");
  });

  test("so is the same gain in every game, and winning all against winning none", () => {
    const scores = [0.1, 0.7, 0.2, 0.4, 0.9];
    expect(compare([scores, scores.map((score) => score + 0.1)]).kind).toBe("clear");
    expect(compare([always(0), always(1)], WON).sentence.en).toBe(
      "The difference is clear: “B” has a higher percentage than “A” for games won, 100% against 0%.",
    );
    expect(compare([always(0, 6), [1, 1, 1, 1, 1, 0]], WON).kind).toBe("luck");
  });

  test("judges every pair, not only those of the highest run", () => {
    const top = low.map((score, at) => score + 100 + at);
    const pairs = pairsOf([low, high, nearHigh, top]);
    expect(pairs.map(({ higher, lower, kind }) => higher.run.id + lower.run.id + kind)).toEqual([
      "BAclear",
      "CAclear",
      "DAclear",
      "BCluck",
      "DBclear",
      "DCclear",
    ]);
    expect(conclude(pairs, SCORE).sentence.en).toBe(
      "There are 6 pairs of runs, compared under the chart: in 5 the difference is clear and in 1 it could be luck.",
    );
  });

  test("never sets a figure against one that looks the same", () => {
    expect(compare([high, nearHigh]).sentence.es).toContain("220,3 frente a 220,2");
    expect(compare([low, low.toReversed()]).sentence.en).toContain("the same average, 215");
    expect(compare([low, low]).sentence.en).toContain("the same in each of the 6 games");
  });

  test("names a run that is too short, and still judges the others", () => {
    const pairs = pairsOf([low, high, [900, 901, 902]]);
    expect(pairs.map(({ kind }) => kind)).toEqual(["clear", "too-few", "too-few"]);
    expect(sentenceOf(pairs[1], SCORE).en).toBe(
      "“C” and “A” cannot be compared: it takes 5 games with this measure in both runs, and they have 3.",
    );
  });

  test("claims nothing from one run, or from games that the runs do not share", () => {
    const none = always(null, 6);
    expect(compare([low]).kind).toBe("alone");
    expect(compare([low, none]).kind).toBe("too-few");
    expect(
      compare([
        [...low, ...none],
        [...none, ...high],
      ]).kind,
    ).toBe("too-few");
  });

  test("quotes the games that it compared, where the chart has more", () => {
    expect(compare([[...low, 9000], high]).sentence.en).toMatch(
      /“B” has a higher .* 220 against 215\. Only the 6 games /,
    );
  });
});

describe("in made-up games whose truth is known", () => {
  const TRIALS = 1000;
  /** Each turns an even chance into one game's figure. */
  const SHAPES = [
    { name: "even", mean: 0.5, draw: (u: number) => u },
    { name: "long-tailed", mean: 1, draw: (u: number) => -Math.log(1 - u) },
    { name: "0 to 3 lives", mean: 1.5, draw: (u: number) => Math.floor(u * 4) },
    { name: "won or lost", mean: 0.5, draw: (u: number) => Math.floor(u * 2), metric: WON },
  ];
  const cases = SHAPES.flatMap((shape) => [5, 30].map((games) => ({ ...shape, games })));

  function shareOf(trial: (next: () => number) => boolean) {
    const { next } = createRandom(7, 1);
    return Array.from({ length: TRIALS }, () => trial(next)).filter(Boolean).length / TRIALS;
  }

  test.each(cases)("luck is seldom called clear: $name, $games games", (shape) => {
    for (const runs of [2, 6]) {
      const claims = shareOf((next) => {
        const play = () => Array.from({ length: shape.games }, () => shape.draw(next()));
        const pairs = pairsOf(Array.from({ length: runs }, play), shape.metric);
        return pairs.some(({ kind }) => kind === "clear");
      });
      expect(claims).toBeLessThan(0.065);
    }
  });

  test("a real difference of one standard deviation is found in 30 games", () => {
    const found = shareOf((next) => {
      const play = (gain: number) => Array.from({ length: 30 }, () => next() + gain);
      const [{ kind, higher }] = pairsOf([play(0), play(Math.sqrt(1 / 12))]);
      return kind === "clear" && higher.run.id === "B";
    });
    expect(found).toBeGreaterThan(0.93);
  });

  test.each(cases)("the interval holds the true mean: $name, $games games", (shape) => {
    const held = shareOf((next) => {
      const values = Array.from({ length: shape.games }, () => shape.draw(next()));
      const { low, high } = (shape.metric ? estimateShare : estimateMean)(values);
      return low! <= shape.mean && shape.mean <= high!;
    });
    expect(held).toBeGreaterThan(shape.games === 5 ? 0.87 : 0.92);
  });
});
