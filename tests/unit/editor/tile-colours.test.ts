import { expect, test } from "vitest";
import { PIXEL_COLORS } from "../../../src/catalog/art.ts";
import { fromHex } from "../../../src/editor/direct/colours.ts";
import { readTileColours } from "../../../src/editor/direct/tile-colours.ts";
import { solution, starter } from "../../content/support/content.ts";

const pixel = (letter: keyof typeof PIXEL_COLORS) => fromHex(PIXEL_COLORS[letter].slice(1));

test("the block breaker's bricks, with steel and a color of the student's own", () => {
  const code = solution("block-breaker", "third-level", 1).replace("72, 214, 176", "1, 2, 3");
  const colours = readTileColours(code);
  expect([..."1239#x"].map(colours.of)).toEqual([
    [1, 2, 3],
    [255, 200, 87],
    [245, 96, 128],
    [245, 96, 128],
    [140, 150, 175],
    undefined,
  ]);
  expect(colours.background).toEqual([20, 24, 46]);
  expect(readTileColours(starter("block-breaker")).of("#")).toBeUndefined();
});

test.each([
  [
    "addLevel's tiles",
    `addLevel(M, { tiles: { "=": () => [color(9, 9, 9)], "#": () => [color(1, 2, 3)] } });`,
    [1, 2, 3],
  ],
  ["a constant", `const WALL = rgb(1, 2, 3); if (c === "#") add([color(WALL)]);`, [1, 2, 3]],
  [
    "one of Kaplay's colors",
    `if (c == '#') { add([color(RED)]); } else add([color(BLUE)]);`,
    [255, 0, 0],
  ],
  [
    "an else if",
    `if (c === "=") add([color(RED)]); else if (c === "#") add([color(BLUE)]);`,
    [0, 0, 255],
  ],
  [
    "a switch",
    `switch (c) { case "#": case "+": add([color(1, 2, 3)]); break; case "=": f(RED); }`,
    [1, 2, 3],
  ],
  ["a conditional", `add([color(c === "#" ? GREEN : RED)]);`, [0, 255, 0]],
  ["a table", `const COLORS = { "=": RED, "#": rgb("#010203") };`, [1, 2, 3]],
  [
    "a sprite",
    `loadPixels("wall", ["rr", "rk"]); if (c === "#") add([sprite("wall")]);`,
    pixel("r"),
  ],
  [
    "a pattern",
    `function wall() { add([color(1, 2, 3)]); } for (const m of row.matchAll(/#+/g)) wall();`,
    [1, 2, 3],
  ],
  ["a place that is kept", `let start; if (c === "#") start = p; hero(start, GREEN);`, [0, 255, 0]],
  ["a function that calls itself", `function f() { f(); f(); } if (c === "#") f();`, undefined],
])("a character's color is found through %s", (_, code, colour) => {
  expect(readTileColours(code).of("#")).toEqual(colour);
});
