import { readFileSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { describeFault } from "../../../src/compiler/explain/describe.ts";
import {
  COMPONENT_OF,
  KAPLAY_NAMES,
  KIT_NAMES,
} from "../../../src/compiler/explain/engine-names.ts";
import { applyEdits } from "../../../src/project/problem.ts";
import { starterProject } from "../../../src/project/project.ts";
import { FaultSchema } from "../../../src/protocol/fault.ts";
import { toFault } from "../../../src/runtime/faults.ts";
import { run } from "../../support/run.ts";

vi.stubGlobal("window", { devicePixelRatio: 1 });

// Faults as real engines reported them, each with the build that it came from.
const recording = (name: string) =>
  JSON.parse(readFileSync(`tests/fixtures/faults/${name}.json`, "utf8"));
const NOTHING_KNOWN = { scenes: [], sprites: [], sounds: [], fonts: [] };
const projectOf = (source: string, assets: string[] = []) => ({
  ...starterProject("blank", source),
  assets: Object.fromEntries(assets.map((path) => [path, new Uint8Array()])),
});

const { source, build, faults } = recording("browsers");
describe.each(Object.keys(faults))("a stack from %s", (engine) => {
  const lineOf = (text: string) => source.slice(0, source.indexOf(text)).split("\n").length;

  test.each([
    ["readsNull", "ball.hp", /before \.hp is null/],
    ["writesUndefined", "ball.pos.x", /before \.x is undefined/],
    ["undefinedName", "SPED", /called SPED\. Did you mean SPEED\?/],
    ["missingMethod", "ball.jump", /the body\(\) component/],
    ["callsConstant", "(SPEED as any)", /is not a function/],
    ["tooEarly", "lives + 1", /^lives is used here before/],
    ["recursion", "recursion() + 1", /keeps calling itself/],
    ["notAList", "of ball", /A list is needed/],
    ["throwsText", 'throw "hola"', /throws this text/],
    ["rejects", "new Error", /^$/],
    ["badArgument", "(null)", /inside a function of Kaplay/],
  ])("%s", (name, culprit, explanation) => {
    const fault = { kind: "error", known: NOTHING_KNOWN, ...faults[engine][name] };
    const problem = describeFault(fault, build, projectOf(source));
    expect(problem).toMatchObject({
      kind: "run",
      place: { file: "main.ts", line: lineOf(culprit) },
    });
    expect(problem.explanation?.en ?? "").toMatch(explanation);
    expect(problem.message).not.toMatch(/recreo|ball2/);
  });
});

describe("Kaplay's errors", () => {
  const games = recording("kaplay");
  const problemIn = (name: string, assets?: string[]) =>
    describeFault(games[name].fault, games[name].build, projectOf(games[name].source, assets));

  test.each([
    ["scene", 4, /"gmae"\. Did you mean "game"\?.*"game", "title"/, 'go("game")'],
    ["sprite", 6, /"gatto"\. Did you mean "gato"\?.*exist: "gato"\./, '"gatto",\n  sprite("gato")'],
    ["picture", 3, /no file "nope.png".*"art\/nope.jpg", "cat.png", "a.wav"/, '"art/nope.jpg"'],
    ["brackets", 4, /style tags.*\\\\\[espacio\]/, 'text("Pulsa \\\\[espacio]")'],
    ["drawnBrackets", 3, /style tags/, '"Pulsa \\\\[espacio]"'],
    ["sound", 3, /no sound called "boom".*loadSound\("boom"/, undefined],
    ["soundFile", 3, /no file "sounds\/nope.mp3".*: "a.wav", /, undefined],
    ["state", 3, /no state called "atack"/, undefined],
    ["component", 3, /the body\(\) component/, undefined],
    ["shapes", 2, /only one shape/, undefined],
    ["colour", 3, /three numbers/, undefined],
    ["argument", 3, /inside a function of Kaplay/, undefined],
    ["notComponent", 2, /not a component/, undefined],
  ])("%s", (name, line, explanation, mended) => {
    const {
      place,
      explanation: words,
      fix,
    } = problemIn(name, ["a.wav", "art/nope.jpg", "cat.png"]);
    expect(place?.line).toBe(line);
    expect(words?.en).toMatch(explanation);
    if (mended === undefined) expect(fix).toBeUndefined();
    else expect(applyEdits(games[name].source, fix!.edits)).toContain(mended);
  });

  test("a file that is there but does not load, and a project with none", () => {
    expect(problemIn("picture", ["nope.png"]).explanation?.en).toMatch(
      /exists, but cannot be read/,
    );
    expect(problemIn("picture").explanation?.en).toMatch(/no pictures or sounds yet/);
  });
});

describe("a live error", () => {
  async function problemOf(files: Record<string, string>) {
    const { build, thrown } = await run({ entry: "main.ts", files });
    return describeFault(toFault(await thrown, undefined), build, { ...projectOf(""), files });
  }

  test("is placed at its column, in whichever file", async () => {
    const line = '  const text = "ñ🎮"; return A + o.hp;';
    const problem = await problemOf({
      "main.ts": 'import { f } from "./lib/año 1"; f(null)',
      "lib/año 1.ts": `const A = 1;\nexport function f(o: any) {\n${line}\n}`,
    });
    expect(problem.place).toEqual({
      file: "lib/año 1.ts",
      line: 3,
      column: line.indexOf("hp") + 1,
    });
  });

  test("inside the kit is placed at the student's call", async () => {
    const problem = await problemOf({
      "main.ts": 'import { touchControls } from "../common";\n\ntouchControls()',
    });
    expect(problem.place).toMatchObject({ file: "main.ts", line: 3 });
  });

  test.each([
    ["add([])", /Call kaplay\(\) before/],
    ["const options = { global: false };\nadd([])", /write k\.add/],
    ['t({ es: "", en: "" })', /comes from the kit/],
    ["let alive = True", /written true/],
    ["{ const lives = 1 }\nlives", /only inside the braces/],
    ["new Array(-1)", /size of this list/],
    ['JSON.parse("{")', /not valid JSON/],
    [
      "throw new TypeError('Failed to fetch \"https://example.com/a.png\"')",
      /cannot use the internet/,
    ],
  ])("%j", async (text, explanation) => {
    const problem = await problemOf({ "main.ts": text });
    expect(problem.place?.line).toBe(text.split("\n").length);
    expect(problem.explanation?.en).toMatch(explanation);
  });
});

test("an endless loop is described at its place, unless the place is made up", () => {
  const at = (file: string) =>
    describeFault({ kind: "loop", place: { file, line: 2, column: 1 } }, build, projectOf(source));
  expect(at("main.ts")).toMatchObject({ place: { line: 2 }, length: "for".length });
  expect(at("main.ts").explanation?.en).toMatch(/repeats without ending/);
  expect(at("constructor").place).toBeUndefined();
});

describe("toFault", () => {
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const circular: any = {};
  circular.self = circular;
  const hostile = new Proxy({}, { get: () => JSON.parse("") });

  test.each([
    ["hola", "hola"],
    ["undefined", undefined],
    ["null", null],
    ["Symbol(a)", Symbol("a")],
    ['{"lives":0}', { lives: 0 }],
    ["RangeError", new RangeError()],
    ["x".repeat(2000), new Error("x".repeat(50_000))],
  ])("gives a real message (%#)", (message, thrown) => {
    expect(v.parse(FaultSchema, toFault(thrown, undefined))).toMatchObject({ message });
  });

  test("survives values that cannot be read", () => {
    for (const thrown of [revoked.proxy, circular, hostile, Object.create(null)]) {
      expect(v.is(FaultSchema, toFault(thrown, hostile as any))).toBe(true);
    }
  });

  test("lists the names that exist, within the schema's sizes", () => {
    const bucket = (...names: string[]) => ({
      assets: new Map(names.map((name) => [name, {}])),
      lastUID: 2,
    });
    const scenes = Object.fromEntries(
      Array.from({ length: 400 }, (_, i) => [`s${"x".repeat(i)}`, 0]),
    );
    const assets = {
      sprites: bucket("0", "1", "cat"),
      sounds: bucket("hit"),
      music: { tune: "" },
      fonts: bucket("a"),
      bitmapFonts: bucket("b"),
    };
    const fault = v.parse(FaultSchema, toFault("", { _k: { game: { scenes }, assets } } as any));
    expect(fault).toMatchObject({
      known: { sprites: ["cat"], sounds: ["hit", "tune"], fonts: ["a", "b"] },
    });
  });
});

test("the names in explanations are the kit's and the engine's", async () => {
  expect([...KIT_NAMES].sort()).toEqual(
    Object.keys(await import("../../../templates/common.ts")).sort(),
  );
  const globals = readFileSync("node_modules/kaplay/dist/declaration/global.d.ts", "utf8");
  const names = [...KAPLAY_NAMES, ...COMPONENT_OF.values()];
  expect(names.filter((name) => !globals.includes(`const ${name}:`))).toEqual([]);
  const types = readFileSync("node_modules/kaplay/dist/doc.d.ts", "utf8");
  const isDeclared = (member: string) => new RegExp(`^\\s+${member}[?(:<]`, "m").test(types);
  expect([...COMPONENT_OF.keys()].filter((member) => !isDeclared(member))).toEqual([]);
});
