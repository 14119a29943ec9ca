import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { checkLimits, checkPath, MEGABYTE } from "../../../src/project/limits.ts";
import { starterProject } from "../../../src/project/project.ts";
import { LabRunSchema, ProgressSchema, ProjectSchema } from "../../../src/project/schemas.ts";

describe("limits", () => {
  test("a source file may have 1 MB of UTF-8 and no more", () => {
    const full = "ñ".repeat(MEGABYTE / 2);
    expect(() => checkLimits(starterProject("blank", full))).not.toThrow();
    expect(() => checkLimits(starterProject("blank", `${full};`))).toThrow(/main\.ts.*1 MB/);
  });

  test("source and assets together may be 200 files", () => {
    const files = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`${n}.ts`, ""]));
    expect(() => checkLimits({ files, assets: {} })).not.toThrow();
    expect(() => checkLimits({ files, assets: { "a.png": new Uint8Array() } })).toThrow(/201/);
  });

  test("source and assets together may be 25 MB", () => {
    const assets = { "a.wav": new Uint8Array(25 * MEGABYTE - 1) };
    expect(() => checkLimits({ files: { "a.ts": ";" }, assets })).not.toThrow();
    expect(() => checkLimits({ files: { "a.ts": ";;" }, assets })).toThrow(/25 MB/);
  });
});

describe("paths", () => {
  test.each([
    ["./lib//enemy.ts", "lib/enemy.ts"],
    ["lib\\enemy.ts", "lib/enemy.ts"],
    ["lib/../n\u0303u 🎮.png", "ñu 🎮.png"],
    ["constructor.ts", "constructor.ts"],
  ])("%j is stored as %j", (path, stored) => expect(checkPath(path)).toBe(stored));

  test.each([
    ["../a.ts", /outside/],
    ["a\\..\\..\\a.ts", /outside/],
    ["/etc/a.ts", /outside/],
    ["C:\\a.ts", /outside/],
    ["", /needs a name/],
    ["lib/", /needs a name/],
    ["a\0.ts", /invisible/],
    ["a?.ts", /cannot have/],
    ["__proto__", /reserved/],
    ["__proto__/a.ts", /reserved/],
    ["toString", /reserved/],
    ["a".repeat(201), /too long/],
  ])("%j is refused", (path, cause) => expect(() => checkPath(path)).toThrow(cause));
});

describe("schemas", () => {
  test("an over-long draft has the right shape, and a mangled one does not", () => {
    const draft = starterProject("blank", " ".repeat(2 * MEGABYTE));
    expect(v.is(ProjectSchema, draft)).toBe(true);
    for (const fault of [{ files: ["a"] }, { files: null }, { assets: { "a.png": "text" } }]) {
      expect(v.is(ProjectSchema, { ...draft, ...fault })).toBe(false);
    }
  });

  test("progress survives JSON with holes in its steps and a mean of no games", () => {
    const figures = [{ label: "a", metric: "score", games: 0, mean: NaN, low: null, high: null }];
    const json = JSON.stringify({ aim: { steps: [undefined, { hints: 1 }], figures } });
    expect(v.parse(ProgressSchema, JSON.parse(json))).toEqual({
      aim: { steps: [{}, { hints: 1 }], figures },
    });
  });

  test("a lab run needs known outcomes", () => {
    const run = (outcome: string) => ({
      id: "a",
      label: "b",
      at: 0,
      code: { entry: "main.ts", files: {} },
      games: [{ seed: 1, outcome, metrics: { score: 3 }, seconds: 2 }],
    });
    expect(v.is(LabRunSchema, run("hung"))).toBe(true);
    expect(v.is(LabRunSchema, run("won"))).toBe(false);
  });
});
