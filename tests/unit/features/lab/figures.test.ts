import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatValue } from "../../../../src/features/course/figure-text.ts";
import { axisTicks, swarm } from "../../../../src/features/lab/chart/layout.ts";
import { compareRuns } from "../../../../src/features/lab/comparison.ts";
import { figureOf, gameRows, troublesOf } from "../../../../src/features/lab/figures.ts";
import { describeChange, uniqueLabel, withValue } from "../../../../src/features/lab/versions.ts";
import { findConstants } from "../../../../src/project/constants.ts";
import type { GameResult, LabRun } from "../../../../src/project/progress.ts";
import { createRandom } from "../../../../src/runtime/core/random.ts";

const SCORE = { id: "score", label: { es: "Puntos", en: "Score" } };
const BOOM = { es: "Pum", en: "Boom" };

/** Null is a game that crashed. */
function runOf(label: string, scores: (number | null)[]): LabRun {
  const games = scores.map((score, at): GameResult => {
    const game = { seed: at + 1, seconds: 1 };
    if (score === null) return { ...game, outcome: "crashed", metrics: {}, reason: BOOM };
    return { ...game, outcome: "finished", metrics: { score } };
  });
  return { id: label, label, at: 0, code: { entry: "main.ts", files: {} }, games };
}

function compare(...scores: (number | null)[][]) {
  const runs = scores.map((values, at) => runOf("ABCDEF"[at], values));
  return compareRuns(runs, SCORE);
}

describe("the sentence", () => {
  const low = [10, 200, 30, 400, 50, 600];
  const high = [15, 206, 34, 405, 57, 605];
  const nearHigh = [18, 202, 36, 403, 58, 604];

  test("pairs games by seed, so a small steady gain is clear among wide scores", () => {
    expect(compare(low, high).sentence.en).toBe(
      "The difference is clear: “B” has a higher average than “A”.",
    );
    expect(compare(low, high.toReversed()).kind).toBe("luck");
  });

  test("says which differences are clear and which are not", () => {
    const lower = low.map((score) => score - 20);
    expect(compare(lower, high, nearHigh).sentence.en).toBe(
      "“B” has a clearly higher average than “A”, but its difference from “C” could be luck.",
    );
  });

  test("claims nothing from few games, or from games that the runs do not share", () => {
    const none = Array(6).fill(null);
    expect(compare(low).kind).toBe("alone");
    expect(compare([1, 2, 1, 2], [90, 91, 92, 93]).kind).toBe("too-few");
    expect(compare(low, none).kind).toBe("too-few");
    expect(compare([...low, ...none], [...none, ...high]).kind).toBe("luck");
  });

  test("with no spread, takes enough games to be clear", () => {
    expect(compare(low, low).kind).toBe("same");
    expect(compare(Array(5).fill(1), Array(5).fill(2)).kind).toBe("luck");
    expect(compare(Array(30).fill(1), Array(30).fill(2)).kind).toBe("clear");
  });

  test("judges shares by the games that changed sides", () => {
    const runs = [runOf("A", [0, 0, 0, 0, 0, 0]), runOf("B", [1, 1, 1, 1, 1, 0])];
    expect(compareRuns(runs, { ...SCORE, kind: "share" }).kind).toBe("luck");
  });

  test.each([2, 6])("takes luck for a difference about once in 20, with %i runs", (count) => {
    const { next } = createRandom(count, 1);
    const noise = () => Array.from({ length: 30 }, () => next());
    const kinds = Array.from({ length: 1000 }, () => {
      return compare(...Array.from({ length: count }, noise)).kind;
    });
    const claims = kinds.filter((kind) => kind !== "luck").length / kinds.length;
    expect(claims).toBeGreaterThan(0.02);
    expect(claims).toBeLessThan(0.065);
  });
});

test("a crashed game is in no average, but is counted and has its row", () => {
  const run = runOf("A", [1, null, 2, null, 2]);
  expect(figureOf(run, SCORE)).toMatchObject({
    games: 3,
    mean: 1.6667,
    low: 0.23245,
    high: 3.1009,
  });
  expect(troublesOf(run)).toEqual([{ outcome: "crashed", games: 2, reasons: [BOOM] }]);
  expect(gameRows([run], [SCORE], "es")[2]).toEqual(["A", 2, "crashed", undefined, 1, "Pum"]);
});

test("figures are written in the page's language, whatever they hold", () => {
  const written = [1.2345, -0.001, 456.7, NaN, Infinity, null, 1e300].map((value) =>
    formatValue(value, undefined, "es"),
  );
  expect(written).toEqual(["1,23", "0", "457", "–", "–", "–", "1E300"]);
  expect(formatValue(0.5, "share", "en")).toBe("50%");
});

describe("versions", () => {
  const TEXT = "const A = 60; // angle\nconst B = 'x';\nplay();\n";
  const version = (text: string) => ({
    code: { entry: "main.ts", files: { "main.ts": text } },
    constants: findConstants("main.ts", text),
  });

  test.each([
    [TEXT, "The starter"],
    [TEXT.replace("60", "20"), "A = 20"],
    [`${TEXT.replace("60", "20")}a();\nb();\n`, "A = 20, 2 lines added"],
    [TEXT.replace("play();\n", ""), "1 line removed"],
    [TEXT.replace("play", "stop"), "1 line changed"],
  ])("%j is called %s", (text, label) => {
    expect(describeChange(version(TEXT), version(text)).en).toBe(label);
  });

  test.each([-0.5, 'a "b"\\', true])("a sweep writes %j as a literal", (value) => {
    const { code, constants } = version(TEXT);
    const swept = version(withValue(code, constants[0], value).files["main.ts"]);
    expect(swept.constants.map((constant) => constant.value)).toEqual([value, "x"]);
  });

  test("no two runs share a label", () => {
    expect(uniqueLabel("A", ["A", "A (2)"])).toBe("A (3)");
  });
});

describe("the chart", () => {
  test("its axis encloses any values, with few ticks", () => {
    const value = fc.integer({ min: -1e9, max: 1e9 }).map((whole) => whole / 1024);
    fc.assert(
      fc.property(fc.array(value, { minLength: 1 }), (values) => {
        const ticks = axisTicks(values, 5);
        expect(ticks[0]).toBeLessThanOrEqual(Math.min(...values));
        expect(ticks.at(-1)).toBeGreaterThanOrEqual(Math.max(...values));
        expect(new Set(ticks).size).toBeGreaterThanOrEqual(2);
        expect(ticks.length).toBeLessThanOrEqual(7);
      }),
    );
  });

  test("equal values get a dot each, side by side", () => {
    const dots = swarm(Array(30).fill(200), { cell: 8, width: 400, levels: 4 });
    expect(new Set(dots.map(({ x, y }) => `${x},${y}`)).size).toBe(30);
    expect(Math.max(...dots.map(({ x }) => Math.abs(x - 200)))).toBeLessThan(32);
  });
});
