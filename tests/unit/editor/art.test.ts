import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PLAIN_BEEP, type Beep } from "../../../src/catalog/art.ts";
import { findArt, findPlainMaps } from "../../../src/editor/direct/art.ts";
import { applyEdits } from "../../../src/project/problem.ts";

const cells = (...rows: string[]) => rows.map((row) => [...row]);
const withFrames = (text: string, frames: string[][][]) =>
  applyEdits(text, findArt(text)[0].frames!.written(frames));
const withBeep = (text: string, change: Partial<Beep>) => {
  const { value, written } = findArt(text)[0].beep!;
  return applyEdits(text, written({ ...value, ...change }));
};

test.each([
  `loadPixels("a", ["rr", "r"])`,
  `loadPixels("a", ["rr", "rQ"])`,
  `loadPixels("a", ["rr", "r "])`,
  `loadPixels("a", ["rr"], ["rr", "rr"])`,
  `loadPixels("a", ["rr"], ["r"])`,
  `loadPixels("a", ROWS)`,
  `loadPixels("a", ROWS, ["rr"])`,
  `loadPixels("a", ["rr", row])`,
  `loadPixels("a", ["rr" "rr"])`,
  'loadPixels("a", [`r${x}`])',
  `loadPixels("a", [])`,
  `loadPixels("a", ["rr"`,
  `loadPixels()`,
  `loadBeep("a", { pitch: PITCH })`,
  `loadBeep("a", { pitch: 2 * 220 })`,
  `loadBeep("a", { pitch })`,
  `loadBeep("a", { pitch: 1, pitch: 2 })`,
  `loadBeep("a", { ...other })`,
  `loadBeep("a", { wave: "round" })`,
  `loadBeep("a", { colour: 3 })`,
  `loadBeep("a", { pitch: 1 length: 2 })`,
  `loadBeep("a", SETTINGS)`,
])("no editor opens on %s", (text) => {
  expect(findArt(text).map((art) => art.editable)).toEqual([false]);
  expect(findPlainMaps(text)).toEqual([]);
});

test("art is found in calls only, and other maps keep their painter", () => {
  const text = `// loadPixels("a", ["r"])\nconst map = ["##", "#."];\nkit.loadPixels(NAME, ["r"], k);`;
  expect(findArt(text)).toMatchObject([{ name: undefined, frames: { value: [cells("r")] } }]);
  expect(findPlainMaps(text).map((map) => map.cells)).toEqual([cells("##", "#.")]);
});

describe("a sprite", () => {
  const TEXT = `loadPixels('a', [\n  'r.', // hat\n  '..',\n], [\n  'gg', // open\n  '..',\n], k);`;
  const [first, second] = [cells("r.", ".."), cells("gg", "..")];

  test("keeps its comments and quotes when it is drawn on", () => {
    expect(withFrames(TEXT, [cells("rb", ".."), second])).toBe(TEXT.replace("r.", "rb"));
    expect(findArt(TEXT)[0].frames!.written([first, second])).toEqual([]);
  });

  test("keeps each frame's comments as frames come and go", () => {
    expect(withFrames(TEXT, [first, first, second])).toBe(
      TEXT.replace("], [", "], [\n  'r.',\n  '..',\n], ["),
    );
    expect(withFrames(TEXT, [second])).toBe(`loadPixels('a', [\n  'gg', // open\n  '..',\n], k);`);
    expect(withFrames(TEXT, [first])).toBe(`loadPixels('a', [\n  'r.', // hat\n  '..',\n], k);`);
  });

  test("reads back as whatever frames were written", () => {
    const side = fc.integer({ min: 1, max: 4 });
    const exactly = <T>(item: fc.Arbitrary<T>, n: number) =>
      fc.array(item, { minLength: n, maxLength: n });
    const frames = fc
      .tuple(side, side, side)
      .chain(([x, y, n]) => exactly(exactly(exactly(fc.constantFrom(".", "r"), x), y), n));
    const texts = [TEXT, `loadPixels("a", ["r"])`, `loadPixels(\n  "a",\n  ["r"],\n  ["g"],\n)`];
    const property = fc.property(fc.constantFrom(...texts), frames, frames, (text, one, two) => {
      expect(findArt(withFrames(withFrames(text, one), two))[0].frames?.value).toEqual(two);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test.each<[string, Partial<Beep>, string]>([
  [`"a"`, { pitch: 100 }, `"a", { pitch: 100 }`],
  [`"a", {}, k`, { slide: -3 }, `"a", { slide: -3 }, k`],
  [`"a", { pitch: 5000 }`, { jump: 2 }, `"a", { pitch: 5000, jump: 2 }`],
  [`"a", { slide: -3, }`, { slide: 4, jump: 2 }, `"a", { slide: 4, jump: 2, }`],
  [`"a", { 'wave': 'saw', length: .50 }`, { wave: "sine" }, `"a", { 'wave': 'sine', length: .50 }`],
  [
    `"a", {\n  pitch: 1 // low\n}`,
    { pitch: 2, jump: 3 },
    `"a", {\n  jump: 3,\n  pitch: 2 // low\n}`,
  ],
  [`"a", { jump: 3 }`, PLAIN_BEEP, `"a", { jump: 0 }`],
])("loadBeep(%s) with %o", (before, change, after) => {
  expect(withBeep(`loadBeep(${before})`, change)).toBe(`loadBeep(${after})`);
});
