import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PALETTES } from "../../../src/editor/palette.ts";
import { difference, underlined } from "../../../src/editor/text.ts";
import { Indenter } from "../../../src/editor/typing.ts";
import { applyEdits } from "../../../src/project/problem.ts";

/** Types into `marked` at its `|`, and marks the caret again. */
function type(keys: string, marked = "|") {
  const indenter = new Indenter();
  let [text, caret] = [marked.replace("|", ""), marked.indexOf("|")];
  for (const key of keys) {
    const plain = { start: caret, end: caret, text: key, caret: caret + key.length };
    const typed = indenter.type(text, { start: caret, end: caret }, key) ?? plain;
    [text, caret] = [applyEdits(text, [typed]), typed.caret];
  }
  return `${text.slice(0, caret)}|${text.slice(caret)}`;
}

describe("typing", () => {
  test.each(["blank", "block-breaker", "platformer", "match-three", "tower-defense"])(
    "%s typed key by key, spaces and all, is the same text",
    (game) => {
      const source = readFileSync(`templates/${game}/main.ts`, "utf8");
      expect(type(source)).toBe(`${source}|`);
    },
  );

  test("without its spaces, code is indented by its brackets", () => {
    expect(type('onUpdate(() => {\nif (a) { // {\nb("(");\n\n}\n});\nc();')).toBe(
      'onUpdate(() => {\n  if (a) { // {\n    b("(");\n\n  }\n});\nc();|',
    );
  });

  test.each([
    ["if (a) {|}", "if (a) {\n  |\n}"],
    ["f(a,| b)", "f(a,\n  |b)"],
    ["{\n|  a\n}", "{\n\n|  a\n}"],
    ["{\n  |a\n}", "{\n\n  |a\n}"],
  ])("Enter in %j gives %j", (before, after) => expect(type("\n", before)).toBe(after));
});

test("a difference makes one text of another and splits no emoji", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "😀", "😁", "🈀") });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const edit = difference(before, after);
      expect(applyEdits(before, [edit])).toBe(after);
      expect(edit.text).not.toMatch(/\p{Surrogate}/u);
    }),
    { seed: 1 },
  );
});

test.each([
  [2, 3, 5, "año.x"],
  [2, 1, undefined, "año"],
  [2, 99, undefined, ";"],
  [99, 3, undefined, "año"],
])("a problem at %i:%i of length %s underlines %s", (line, column, length, expected) => {
  const text = "first\n  año.x;";
  const { start, end } = underlined(text, {
    kind: "run",
    message: "",
    place: { file: "", line, column },
    length,
  });
  expect(text.slice(start, end)).toBe(expected);
});

function luminance(colour: string) {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const channel = parseInt(colour.slice(at, at + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(Object.entries(PALETTES))("every %s ink meets WCAG AA on every ground", (_, palette) => {
  for (const [inkName, ink] of Object.entries(palette.ink)) {
    for (const [groundName, ground] of Object.entries(palette.ground)) {
      const [darker, lighter] = [luminance(ink), luminance(ground)].sort((a, b) => a - b);
      expect
        .soft((lighter + 0.05) / (darker + 0.05), `${inkName} on ${groundName}`)
        .toBeGreaterThanOrEqual(4.5);
    }
  }
});
