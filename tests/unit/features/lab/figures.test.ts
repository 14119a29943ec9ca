import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fillIn } from "../../../../src/catalog/prose.ts";
import {
  formatInterval,
  formatValue,
  possibleInterval,
} from "../../../../src/features/course/figure-text.ts";
import { axisTicks, swarm } from "../../../../src/features/lab/chart/layout.ts";
import { figureOf, gameRows, troublesOf } from "../../../../src/features/lab/analysis/figures.ts";
import { readNumber } from "../../../../src/features/lab/typed-values.ts";
import { describeChange, uniqueLabel, withValue } from "../../../../src/features/lab/versions.ts";
import { findConstants } from "../../../../src/project/constants.ts";
import { BOOM, runOf, SCORE } from "./runs.ts";

test("a crashed game is in no average, but is counted and has its row", () => {
  const run = runOf("A", [1, null, 2, null, 3, 4, 5]);
  expect(figureOf(run, SCORE)).toMatchObject({
    games: 5,
    played: 7,
    mean: 3,
    low: 1.0368,
    high: 4.9632,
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

test("Spanish has one style of number in prose and tables, and code keeps the point", () => {
  expect([16000, 0.5].map((value) => formatValue(value, undefined, "es"))).toEqual([
    "16000",
    "0,5",
  ]);
  const html = "<p>{{A}} s, <code>wait({{A}})</code>, {{A}}</p>";
  expect(fillIn(html, () => 0.25, "es")).toBe("<p>0,25 s, <code>wait(0.25)</code>, 0,25</p>");
  expect(fillIn(html, () => 0.25, "en")).not.toContain("0,25");
});

test.each([
  ["block-breaker", "lives-lost", { mean: 0.4, low: -0.3, high: 1.1 }, "0 to 1.1"],
  ["block-breaker", "lives-lost", { mean: 2.8, low: 2.2, high: 3.4 }, "2.2 to 3"],
  ["block-breaker", "lives-lost", { mean: 4, low: 3.5, high: 4.5 }, "3.5 to 4.5"],
  ["block-breaker", "lives-lost", { mean: 2.8, low: 2.2, high: 3.4, played: 5 }, "2.2 to 3.4"],
  ["tower-defense", "wave-reached", { mean: 7, low: 0.5, high: 13.5 }, "1 to 8"],
  ["match-three", "score", { mean: 10, low: -90, high: 110 }, "0 to 110"],
  ["match-three", "score", { mean: -10, low: -90, high: 70 }, "-90 to 70"],
  ["match-three", "won", { mean: 0.5, low: -1, high: 2, played: 5 }, "0% to 100%"],
  ["match-three", "score", { mean: 24, low: 24, high: 24 }, "same in all"],
])("a kept interval of %s's %s, %j, is shown as %s", (game, metric, numbers, shown) => {
  const kind = metric === "won" ? "share" : undefined;
  const figure = { label: "A", metric, games: 5, ...numbers };
  expect(formatInterval(possibleInterval(figure, game, kind), kind, "en")).toBe(shown);
});

describe("a value typed into a sweep", () => {
  test("has a decimal point or a comma", () => {
    const typed = ["0.5", " 0,5 ", "-3", "−3", ".5", "0,125", "1e3", "1.600"];
    expect(typed.map(readNumber)).toEqual([0.5, 0.5, -3, -3, 0.5, 0.125, 1000, 1.6]);
  });

  test.each([
    ["1,600", "1600 or 1.6"],
    ["20, 60", "is not a number"],
    ["80°", "is not a number"],
    ["0x10", "is not a number"],
    ["1e999", "is not a number"],
  ])("such as %s is refused", (typed, words) => {
    expect(() => readNumber(typed)).toThrow(words);
  });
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
