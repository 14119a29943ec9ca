import { describe, expect, test } from "vitest";
import { fillIn } from "../../../../src/catalog/prose.ts";
import { locateRegion, locateTarget } from "../../../../src/features/course/locate.ts";
import { sliderRange } from "../../../../src/features/tweak/slider-range.ts";
import { findRegions, regionsAt } from "../../../../src/project/regions.ts";
import { parseLesson, parseTask } from "../../../../tooling/vite/prose.ts";

describe("regions", () => {
  test("nest, and survive a lost end marker", () => {
    const source = [
      "// #region a",
      "// #region b",
      "//#region c",
      "x",
      "// #endregion",
      "// #endregion",
      "y",
    ];
    const regions = findRegions(source.join("\n"));
    expect(regions).toEqual([
      { name: "a", line: 1, endLine: 1 },
      { name: "b", line: 2, endLine: 6 },
      { name: "c", line: 3, endLine: 5 },
    ]);
    expect(regionsAt(regions, 4).map(({ name }) => name)).toEqual(["c", "b"]);
    expect(regionsAt(regions, 7)).toEqual([]);
  });

  test("are found in the file that they were moved to, and a step's line even without them", () => {
    const files = {
      "main.ts": "bounce();",
      "ball.ts": "\n// #region ball\n  bounce();\n// #endregion",
    };
    const code = { entry: "main.ts", files };
    expect(locateRegion(code, "ball")).toMatchObject({ file: "ball.ts", line: 2, endLine: 4 });
    expect(locateTarget(code, { region: "ball", find: "bounce" })).toEqual({
      file: "ball.ts",
      line: 3,
      column: 3,
    });
    expect(locateTarget(code, { region: "ball", find: "#endregion" })).toEqual({
      file: "ball.ts",
      line: 5,
      column: 1,
    });
    expect(locateTarget(code, { region: "gone", find: "bounce" })).toEqual({
      file: "main.ts",
      line: 1,
      column: 1,
    });
    expect(locateTarget(code, { region: "gone", find: "nothing" })).toBeUndefined();
  });
});

describe("prose", () => {
  test("a constant's value stays text, in code too", () => {
    const { introduction } = parseLesson("# T\n\n{{A}}\n\n```ts\nconst a = {{A}};\n```");
    const html = fillIn(introduction, () => "<b>$&");
    expect(html.match(/&#60;b&#62;\$&#38;/g)).toHaveLength(2);
  });

  test("a task with a misspelt marker, or with no check, is refused", () => {
    expect(() => parseTask("# T\n## S\n### check\nc\n### pista\nh")).toThrow("pista");
    expect(() => parseTask("# T\n## S\n### hint\nh")).toThrow('no "### check"');
  });
});

test.each([
  [60, 60, { min: 0, max: 180, step: 1 }],
  [60, 500, { min: 0, max: 500, step: 1 }],
  [0.45, 0.45, { min: 0, max: 1.35, step: 0.01 }],
  [0, 0, { min: -10, max: 10, step: 1 }],
  [-4, -4, { min: -12, max: 12, step: 1 }],
])("the slider of a constant that was %d and is %d", (usual, current, range) => {
  expect(sliderRange(usual, current)).toEqual(range);
});
