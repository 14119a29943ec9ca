import { readFileSync } from "node:fs";
import ts from "typescript";
import spanish from "virtual:typescript-spanish";
import { describe, expect, test } from "vitest";
import { GLOBALS, LIBRARIES, TYPE_NAMES } from "../../../src/editor/types/libraries.ts";
import { COMPILER_OPTIONS } from "../../../src/editor/types/program.ts";
import { TypeService } from "../../../src/editor/types/service.ts";
import { applyEdits } from "../../../src/project/problem.ts";

const service = new TypeService("en");
let paths: string[] = [];

function open(files: Record<string, string>) {
  service.update([...paths.map((path): [string, null] => [path, null]), ...Object.entries(files)]);
  paths = Object.keys(files);
  return service;
}

/** The file and offset of the `|`. */
function at(marked: string, others = {}, path = "main.ts") {
  open({ [path]: marked.replace("|", ""), ...others });
  return [path, marked.indexOf("|")] as const;
}

const codesIn = (files: Record<string, string>) =>
  open(files)
    .problems()
    .map(({ code }) => code);
const namesAt = (...where: readonly [string, number]) =>
  service.completions(...where).map(({ name }) => name);

test("the options are those of templates/tsconfig.json", () => {
  const read = (path: string) =>
    ts.parseConfigFileTextToJson(path, readFileSync(path, "utf8")).config.compilerOptions;
  const json = { ...read("tsconfig.json"), ...read("templates/tsconfig.json") };
  const { options } = ts.convertCompilerOptionsFromJson(json, ".");
  const notForGames = { jsx: undefined, jsxImportSource: undefined };
  const lenient = {
    allowJs: true,
    verbatimModuleSyntax: false,
    strict: false,
    noImplicitOverride: false,
  };
  expect(COMPILER_OPTIONS).toEqual({ ...options, ...notForGames, ...lenient });
});

test.each(["blank", "block-breaker", "platformer", "match-three", "tower-defense"])(
  "%s has no problem, and formatting leaves it alone",
  (game) => {
    const source = readFileSync(`templates/${game}/main.ts`, "utf8");
    expect(open({ "main.ts": source }).problems()).toEqual([]);
    expect(applyEdits(source, service.format("main.ts"))).toBe(source);
  },
);

describe("problems", () => {
  test("globals and type names need no import, and are checked", () => {
    const code =
      'kaplay();\nconst at: Vec2 = vec2(1, 2);\nawait wait(1);\nadd([pos(at)]).move("far");';
    expect(open({ "main.ts": code }).problems()).toMatchObject([
      { kind: "type", place: { file: "main.ts", line: 4 } },
    ]);
  });

  test("each file is a module, free to use a global's name", () => {
    const code = 'const name = 1, top = 2, text = "", score = 0;';
    expect(codesIn({ "main.ts": code, "other.ts": code })).toEqual([]);
  });

  test("no name of Kaplay's is also one of the browser's", () => {
    const names = (text: string, pattern: RegExp) =>
      [...text.matchAll(pattern)].map((match) => match[1]);
    const dom = LIBRARIES.get("/typescript/lib.dom.d.ts")!;
    const values = new Set(names(dom, /^declare (?:var|const|function) (\w+)/gm));
    const types = new Set(names(dom, /^(?:interface|type) (\w+)/gm));
    expect(values).toContain("document");
    expect(
      names(LIBRARIES.get(GLOBALS)!, /const (\w+)/g).filter((name) => values.has(name)),
    ).toEqual([]);
    expect(
      names(LIBRARIES.get(TYPE_NAMES)!, /^ +type (\w+)/gm).filter((name) => types.has(name)),
    ).toEqual([]);
  });

  test("in Spanish, a message comes with TypeScript's own translation", () => {
    const inSpanish = new TypeService("es", spanish);
    inSpanish.update([["main.ts", 'const a = ["$&"] as const; const b: readonly number[] = a;']]);
    const [{ message, translation }] = inSpanish.problems();
    expect(message).toMatch(/^Type 'readonly \["\$&"\]' is not assignable/);
    expect(translation!.split("\n")).toEqual([
      `El tipo 'readonly ["$&"]' no se puede asignar al tipo 'readonly number[]'.`,
      "  El tipo 'string' no se puede asignar al tipo 'number'.",
    ]);
  });

  test("a misspelling comes with its fix", () => {
    const code = "onKeyPres(() => {});";
    const [problem] = open({ "main.ts": code }).problems();
    expect(applyEdits(code, problem.fix!.edits)).toBe("onKeyPress(() => {});");
  });

  test("the browser's globals hide no slip", () => {
    const [problem] = open({ "main.ts": 'onkeydown("left", () => {});' }).problems();
    expect(problem.fix?.edits[0].text).toBe("onKeyDown");
    const problems = open({ "main.ts": "debug.log(name); window.onkeydown = null;" }).problems();
    expect(problems).toMatchObject([
      { message: expect.stringContaining("Cannot find name 'name'") },
    ]);
  });

  test("JavaScript has completion and no complaints", () => {
    expect(namesAt(...at('pos("a").nothing; vec2().|x', {}, "main.js"))).toContain("dist");
    expect(service.problems()).toEqual([]);
  });

  test.each([
    ["kaplay", {}],
    ["https://unpkg.com/kaplay@3001.0.19/dist/kaplay.mjs", {}],
    ["../../vendor/kaplay.mjs", {}],
    ["./vendor/kaplay.mjs", { "vendor/kaplay.mjs": "export default 1" }],
  ])("the engine from %s has its types", (address, others) => {
    const code = `import start from "${address}"; const wide: string = start().width();`;
    expect(codesIn({ "main.ts": code, ...others })).toEqual([2322]);
  });

  test.each([
    ["../common", {}],
    ["../common.js", {}],
    ["./common", {}],
    ["./enemy.js", { "enemy.ts": 'export const FONT: string = "";' }],
    ["./enemy.ts", { "enemy.ts": 'export const FONT = "";' }],
    ["./ENEMY.TS", { "ENEMY.TS": 'export const FONT: string = "";' }],
    ["./lib/niño", { "lib/niño.JS": 'export const FONT = "";' }],
  ])("%s has its types", (address, others) => {
    const code = `import { FONT } from "${address}"; const size: number = FONT;`;
    expect(codesIn({ "main.ts": code, ...others })).toEqual([2322]);
  });

  test("an import follows its file coming and going", () => {
    expect(codesIn({ "main.ts": 'import { a } from "./a"; a;' })).toEqual([2307]);
    service.update([["a.ts", "export const a = 1;"]]);
    expect(service.problems()).toEqual([]);
    service.update([["a.ts", null]]);
    expect(service.problems()).toHaveLength(1);
  });
});

describe("help", () => {
  test("the cut-down TypeScript has all that a question anywhere in a game reaches for", () => {
    const source = `/** {@link add} @param a */ class A { b = 1 }\n${readFileSync("templates/blank/main.ts", "utf8")}`;
    open({ "main.ts": source });
    let answers = 0;
    for (let offset = 0; offset < source.length; offset += 7) {
      const where = ["main.ts", offset] as const;
      const [first] = service.completions(...where);
      if (first) service.describeCompletion(...where, first.name);
      service.definitions(...where);
      service.references(...where);
      service.rename(...where, "other");
      service.signatureHelp(...where);
      if (service.hover(...where)) answers++;
    }
    expect(answers).toBeGreaterThan(30);
  });

  test("completion offers Kaplay and the language, without the browser's crowd", () => {
    const names = namesAt(...at("const mine = 1; |"));
    expect(names).toEqual(expect.arrayContaining(["mine", "onKeyDown", "Math", "console"]));
    for (const noise of ["onkeydown", "HTMLElement", "_k"]) expect(names).not.toContain(noise);
    expect(namesAt(...at("document.|"))).toContain("body");
    expect(namesAt(...at('onKeyDown("|")'))).toContain("left");
  });

  test("a global has the documentation of Kaplay's own member", () => {
    expect(service.hover(...at("dest|royAll"))?.docs).toMatch(/^Remove all game objs/);
    expect(service.describeCompletion(...at("sha|"), "shake")?.docs).toMatch(/shake/i);
    expect(service.hover(...at("deb|ug.log(1)"))?.docs).toMatch(/debug/i);
  });

  test("signature help names the parameter at the caret", () => {
    const help = service.signatureHelp(...at("rect(1, |"))!;
    expect(help.signatures[0].parameters[help.activeParameter].label).toBe("h: number");
  });

  test("renaming keeps a shorthand's key, and refuses Kaplay's names", () => {
    const code = "const size = 1; f({ size });";
    const edits = service.rename(...at(code.replace("size", "si|ze")), "big")!;
    expect(applyEdits(code, edits)).toBe("const big = 1; f({ size: big });");
    expect(service.rename(...at("a|dd([])"), "put")).toBeUndefined();
  });
});
