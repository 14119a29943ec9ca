import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findColours, type Rgb } from "../../../src/editor/direct/colours.ts";
import { toHsv, toRgb } from "../../../src/editor/direct/hsv.ts";
import { findMaps, resized } from "../../../src/editor/direct/maps.ts";
import { numberAt } from "../../../src/editor/direct/numbers.ts";
import { createStepper } from "../../../src/editor/direct/rewrite.ts";
import { applyEdits } from "../../../src/project/problem.ts";

/** `|` is the caret. */
function numberIn(marked: string) {
  const text = marked.replace("|", "");
  return { text, spot: numberAt(text, marked.indexOf("|")) };
}

describe("numbers", () => {
  test.each([
    ["x = 6|0", 1, "x = 61"],
    ["x = |60", -61, "x = -1"],
    ["x = 0.1|", 2, "x = 0.3"],
    ["x = 0.25|", -15, "x = 0.10"],
    ["x = .5|", -6, "x = -0.1"],
    ["x = |-0.05", 5, "x = 0.00"],
    ["x = 5000|", 1, "x = 5010"],
    ["x = 10_000|", -1, "x = 9_900"],
    ["x = 1.5e3|", 1, "x = 1.6e3"],
    ["x = 0x0F|", 1, "x = 0x10"],
    ["x = 7n|", 1, "x = 8n"],
    ["x = a - 2|", 1, "x = a - 3"],
    ["x = a-2|", -3, "x = a- -1"],
    ["x = a - -2|", 3, "x = a - 1"],
    ["x = 2| ** 3", -3, "x = (-1) ** 3"],
    ["x = 1|.5.toFixed()", -20, "x = (-0.5).toFixed()"],
    ["x = 1|..toFixed()", 1, "x = (2).toFixed()"],
    ["x = typeof-1|", 2, "x = typeof 1"],
    ["x = `a${3|}`", 1, "x = `a${4}`"],
    ["add([pos(8|0, ", 1, "add([pos(81, "],
  ])("%s moved by %i is %s", (marked, steps, expected) => {
    const { text, spot } = numberIn(marked);
    expect(applyEdits(text, [spot!.stepped(steps)])).toBe(expected);
  });

  test.each([
    "// 1|2",
    "/* 1|2 */",
    'x = "1|2"',
    "x = `1|2`",
    "vec2|(a)",
    "x = /1|2/",
    "x = { 1|: a }",
  ])("%s is not a number", (marked) => expect(numberIn(marked).spot).toBeUndefined());

  test("a run of steps is one gesture with one step size, until something else changes", () => {
    let text = "x = 1000";
    const gestures = new Set();
    const target = {
      language: "en" as const,
      text: () => text,
      focus() {},
      edit(edits: any, gesture: object) {
        text = applyEdits(text, edits);
        gestures.add(gesture);
      },
    };
    const step = createStepper();
    for (const steps of [-1, -1, 1]) step(target, numberAt(text, 5)!, steps);
    expect([text, gestures.size]).toEqual(["x = 990", 1]);
    text += ";";
    step(target, numberAt(text, 5)!, 1);
    expect([text, gestures.size]).toEqual(["x = 991;", 2]);
  });
});

describe("colours", () => {
  test.each([
    ["rgb(1, 2, 3)", "rgb(255, 16, 0)"],
    ["k.color(1,2,/* blue */ 3)", "k.color(255,16,/* blue */ 0)"],
    ["new Color(1, 2, 3)", "new Color(255, 16, 0)"],
    ["setBackground(1, 2, 3, 0.5)", "setBackground(255, 16, 0, 0.5)"],
    ["color([1, 2, 3])", "color([255, 16, 0])"],
    ["kaplay({ background: [1, 2, 3] })", "kaplay({ background: [255, 16, 0] })"],
    ["const COLORS: Rgb[] = [[1, 2, 3]]", "const COLORS: Rgb[] = [[255, 16, 0]]"],
    ["const RED = [200, 0, 0]", "const RED = [255, 16, 0]"],
    ["color('#0A0B0C')", "color('#FF1000')"],
    ['x = "#0a0b0c"', 'x = "#ff1000"'],
    ["Color.fromHex(0x010203)", "Color.fromHex(0xff1000)"],
  ])("%s keeps its form", (text, expected) => {
    const found = findColours(text);
    expect(found).toHaveLength(1);
    const changed = applyEdits(text, found[0].written([255, 16, 0]));
    expect(changed).toBe(expected);
    expect(findColours(changed)[0].rgb).toEqual([255, 16, 0]);
  });

  test.each([
    "x = [1, 2, 3]",
    "rgb(r, 2, 3)",
    "rgb(300, 2, 3)",
    "move(200, 2, 3)",
    "// rgb(1, 2, 3)",
    'x = "rgb(1, 2, 3)"',
    "x = [200, 1, 2, 3]",
  ])("%s is not a colour", (text) => expect(findColours(text)).toEqual([]));

  test("a colour survives the picker's hue, saturation and value", () => {
    const channel = fc.nat(255);
    fc.assert(
      fc.property(fc.tuple(channel, channel, channel), (rgb: Rgb) => {
        expect(toRgb(toHsv(rgb))).toEqual(rgb);
      }),
      { seed: 1 },
    );
  });
});

describe("maps", () => {
  const paint = (text: string, rows: string[]) =>
    applyEdits(text, findMaps(text)[0].written(rows.map((row) => [...row])));

  test("each level is a map, and shares its characters with the others", () => {
    const maps = findMaps('const LEVELS = [["11", ".1"], ["222", "..."]];');
    expect(maps.map((map) => map.cells.length * map.cells[0].length)).toEqual([4, 6]);
    expect(maps[0].characters()).toEqual([".", "1", "2"]);
  });

  test("the tiles of addLevel are in the palette before they are in the map", () => {
    const [map] = findMaps('addLevel(["==", "  "], { tiles: { "=": a, $: b, "@": c } })');
    expect(map.characters()).toEqual([" ", "$", "=", "@"]);
  });

  test.each([
    '["a", "bb"]',
    '["ab", x]',
    '["", ""]',
    "[]",
    "[`${a}`, `abcd`]",
    '// ["ab", "cd"]',
    '["ab", "cd"',
  ])("%s is not a map", (text) => expect(findMaps(text)).toEqual([]));

  test.each([
    ['["left", "down"]', false],
    ['["player"]', false],
    ['["w", "a", "s", "d"]', false],
    ['[\n  "#ff0000",\n  "#00ff00",\n]', false],
    ['["=  =", "===="]', true],
    ['["11111"]', true],
    ['["xxox", "xoox"]', true],
    ['[\n  "abc",\n  "def",\n]', true],
  ])("%s gets a button: %s", (text, expected) => {
    expect(findMaps(text)[0].looksDrawn).toBe(expected);
  });

  test("quotes and escapes stay as they were written", () => {
    const text = String.raw`['\x41\'.', "\\\u00f1."]`;
    expect(findMaps(text)[0].cells.map((row) => row.join(""))).toEqual(["A'.", "\\ñ."]);
    expect(paint(text, ["A'\\", '\\ñ"'])).toBe(String.raw`['\x41\'\\', "\\\u00f1\""]`);
  });

  test.each([
    ['["a", "b"]', ["a", "b", "c"], '["a", "b", "c"]'],
    ['["a", "b"]', ["a"], '["a"]'],
    ['[\n  "a", // top\n  "b", // floor\n]', ["a"], '[\n  "a", // top\n]'],
    ['[\n  "a", // top\n]', ["a", "b", "c"], '[\n  "a", // top\n  "b",\n  "c",\n]'],
    ["[\n\t'a' // top\n]", ["ax", "bx"], "[\n\t'ax', // top\n\t'bx'\n]"],
    ['[\n  "a",\n  "b"]', ["a", "b", "c"], '[\n  "a",\n  "b",\n  "c"]'],
  ])("%j resized keeps its layout", (text, rows, expected) => {
    expect(paint(text, rows)).toBe(expected);
  });

  test("whatever is painted is what the code then means", () => {
    const cell = fc.constantFrom(..."\"'`\\${}0ñ😀 \t\0.");
    const layouts = ["['ab', \"cd\", `ef`]", "[\n  `\\0\\$`, // a\n  `\\u{1F600}\\n`\n]"];
    fc.assert(
      fc.property(
        fc.constantFrom(...layouts),
        fc.array(fc.array(cell)),
        fc.nat(4),
        fc.nat(4),
        (text, drawn, rows, columns) => {
          const cells = resized(drawn, rows + 1, columns + 1, ".");
          const code = applyEdits(text, findMaps(text)[0].written(cells));
          expect(new Function(`"use strict"; return ${code}`)()).toEqual(
            cells.map((row) => row.join("")),
          );
          expect(findMaps(code)[0].cells).toEqual(cells);
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});
