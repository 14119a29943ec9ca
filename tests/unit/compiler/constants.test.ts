import { describe, expect, test } from "vitest";
import { retune } from "../../../src/compiler/retune.ts";
import { findConstants } from "../../../src/project/constants.ts";

const valuesIn = (source: string, file = "main.ts") =>
  Object.fromEntries(findConstants(file, source).map(({ name, value }) => [name, value]));

describe("findConstants", () => {
  test("takes top-level constants that are one literal", () => {
    const source = `import type { GameObj } from "kaplay";
      const A = 60, B: number = -0.5; export const C = "a\\n\\u{1F3AE}", D = true;
      const E = 0xff as const, F = 1_000, G = \`hi\`;
      const SUM = 10 * 2, LIST = [1], NONE = null, BIG = 1n, HUGE = 1e999, TEXT = \`\${A}\`, { length } = "a";
      let variable = 1; declare const AMBIENT = 1;
      function f<T>(x: T) { const INNER = 1; return x! as T }`;
    expect(valuesIn(source)).toEqual({
      A: 60,
      B: -0.5,
      C: "a\n🎮",
      D: true,
      E: 255,
      F: 1000,
      G: "hi",
    });
  });

  test("gives the literal's offsets, with its sign", () => {
    const source = "// ñ🎮\r\nconst A = -5;";
    const [{ start, end }] = findConstants("main.ts", source) as [any];
    expect(source.slice(start, end)).toBe("-5");
  });

  test("takes the comment beside a constant, or else the one above", () => {
    const source = `// #region settings
      const A = 1;
      // above
      const B = 1; // beside
      const C = 1;
      // one
      // two
      export const D = 1;
      /**
       * documented
       */
      const E = 1;
      // far away

      const F = 1;`;
    const comments = findConstants("main.ts", source).map(({ comment }) => comment);
    expect(comments).toEqual(["", "beside", "", "one two", "documented", ""]);
  });

  test("reads JavaScript, and finds nothing in code that does not parse", () => {
    expect(valuesIn("const A = 1; await A;", "MAIN.JS")).toEqual({ A: 1 });
    expect(valuesIn("const A = 1; {")).toEqual({});
  });
});

describe("retune", () => {
  const filesWith = (literal: string) => ({
    "main.ts": `const A = ${literal};\nconst B = 2;`,
    "b.ts": "",
  });
  const before = filesWith("6");
  const constants = findConstants("main.ts", before["main.ts"]);

  test.each([
    ["60", 60],
    ["-5", -5],
    ["2e1", 20],
    [".5", 0.5],
    ["6.", 6],
    ["'a;\\''", "a;'"],
    ["false", false],
  ])("accepts %s", (literal, value) => {
    const after = filesWith(literal);
    const retuned = retune(before, constants, after);
    expect(retuned?.[0]?.value).toBe(value);
    expect(retuned).toEqual(findConstants("main.ts", after["main.ts"]));
  });

  test.each([
    "",
    "-",
    "10 * 2",
    "08",
    "1_",
    "2e",
    "1n",
    "--1",
    "B",
    "truey",
    '"a',
    '"\\1"',
    "`${B}`",
    "6; f()",
  ])("asks for a build on %j", (literal) =>
    expect(retune(before, constants, filesWith(literal))).toBeNull(),
  );

  test("asks for a build when anything else has changed", () => {
    expect(retune(before, constants, { ...filesWith("7"), "b.ts": " " })).toBeNull();
    expect(retune(before, constants, { ...before, "c.ts": "" })).toBeNull();
    expect(retune(before, constants, { "main.ts": before["main.ts"], "c.ts": "" })).toBeNull();
  });
});
