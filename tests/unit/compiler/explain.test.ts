import { readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { explain, findOddCharacters } from "../../../src/compiler/explain/describe.ts";
import { applyEdits, placeAt, type Problem } from "../../../src/project/problem.ts";
import { compileCode } from "../../support/compile.ts";

async function buildProblem(source: string) {
  const files = { "main.ts": source, "none.ts": "const a = 1", "some.ts": "export let a = 1" };
  const result = await compileCode({ entry: "main.ts", files });
  if (result.ok) throw new Error("It compiled");
  return explain(result.problems[0]!, files);
}

const mended = (source: string, { fix }: Problem) => fix && applyEdits(source, fix.edits);

describe("an unclosed bracket", () => {
  // `¦` marks the bracket to blame, and ⟦…⟧ what is missing.
  test.each([
    "function a() ¦{\n  b(); // c⟦\n}⟧\n\nfunction b() {\n  c();\n}\n",
    "function a() {\n  if (b) ¦{\n    c('}', `${d} }`, /}/);⟦\n  }⟧\n  e();\n}\n",
    "function a() ¦{\r\n\tb();⟦\r\n}⟧\r\nexport const c = 1;\r\n",
    "onUpdate(() => ¦{\n  a();\n⟦}⟧);\n",
    "onUpdate¦(() => {\n  a();\n}⟦)⟧\nb();\n",
    "if (a) ¦{\n  b();\n⟦} ⟧else {\n  c();\n}\n",
    "if (a &&\n    b) {\n  c();\n}\nif (d) ¦{\n  e();⟦\n}⟧\n",
    "function sloppy() {\n  a();\nb();\n}\nfunction c() ¦{\n  d();⟦\n}⟧\n",
    "if (a) ¦{ b();⟦ }⟧\nc();\n",
    "add([\n  rect¦(1, 2⟦)⟧,\n  pos(3),\n]);\n",
    "text('a', ¦{ size: 2⟦}⟧);\n",
    "if ¦(a > 3⟦)⟧ {\n  b();\n}\n",
    "const a = ¦[1, 2⟦]⟧;\n",
  ])("%j", async (marked) => {
    const broken = marked.replace(/⟦[^]*⟧/, "");
    const source = broken.replace("¦", "");
    const problem = await buildProblem(source);
    expect(problem.place).toEqual(placeAt("main.ts", source, broken.indexOf("¦")));
    expect(problem.explanation?.en).toMatch(/never closed/);
    expect(mended(source, problem)).toBe(marked.replace(/[¦⟦⟧]/g, ""));
  });

  test("in code with no indentation gets no guessed fix", async () => {
    const problem = await buildProblem("function a() {\nb();\n}\nfunction c() {\nd();\n");
    expect(problem.place?.line).toBe(4);
    expect(problem.fix).toBeUndefined();
  });

  test("is found wherever a real game loses a line's closing brace", async () => {
    const game = readFileSync("templates/block-breaker/main.ts", "utf8");
    const braces = [...game.matchAll(/(?<=^ *)\}/gm)];
    expect(braces.length).toBeGreaterThan(20);
    for (const { index } of braces) {
      const source = game.slice(0, index) + game.slice(index + 1);
      const whole = mended(source, await buildProblem(source));
      expect(whole?.replace(/\s/g, ""), `at offset ${index}`).toBe(game.replace(/\s/g, ""));
    }
  });
});

describe("pasted characters", () => {
  test.each([
    ["text(“hola”)", /curly quote \(“\)/, 'text("hola")'],
    ['text("hola”)', /curly quote \(”\)/, 'text("hola")'],
    ['text(“di "sí"”, ‘it’s’)', /curly quote/, `text("di \\"sí\\"", 'it’s')`],
    ["let a\u200b = 5 – 3", /zero-width space \(U\+200B\)/, "let a = 5 - 3"],
    [
      "a(“b\u00a0c”);\u00a0// “d”\ne('“f”', `‘${“g”}’`)",
      /curly/,
      'a("b\u00a0c"); // “d”\ne(\'“f”\', `‘${"g"}’`)',
    ],
  ])("%j", async (source, explanation, expected) => {
    const problem = await buildProblem(source);
    expect(problem.explanation?.en).toMatch(explanation);
    expect(mended(source, problem)).toBe(expected);
  });

  test("no-break spaces, which compile, are one problem a file", () => {
    const source = '\ufeffa("\u00a0");\nif\u00a0(b)\u00a0c();';
    const problems = findOddCharacters({
      "main.ts": source,
      "b.ts": "\ufeff// \u00a0",
      "c.ts": "a(“b”)",
    });
    expect(problems).toMatchObject([{ place: { file: "main.ts", line: 2, column: 3 } }]);
    expect(problems[0]?.explanation?.en).toMatch(/no-break space \(U\+00A0\)/);
    expect(mended(source, problems[0]!)).toBe('\ufeffa("\u00a0");\nif (b) c();');
  });
});

test.each([
  ["add([\n  pos(1) // a\n  area(),\n])", /comma/, "add([\n  pos(1), // a\n  area(),\n])"],
  ['f(1 "a")', /comma/, 'f(1, "a")'],
  ["a = { b: 1\n c: 2 }", /comma/, "a = { b: 1,\n c: 2 }"],
  ['add([text("hola)]);', /closing quote "/, 'add([text("hola")]);'],
  ["go(\"game');", /closing quote "/, 'go("game");'],
  ["const a = 1;\na = 2", /create it with let/, "let a = 1;\na = 2"],
  ["if (a and b) {}", /Python/, "if (a && b) {}"],
  ["if (a) {} elif (b) {}", /Python/, "if (a) {} else if (b) {}"],
  ["a = `b", /closing quote `/, undefined],
  ["/* a", /comment/, undefined],
  ["if (a) {}}", /closes nothing/, undefined],
  ["a())", /closes nothing/, undefined],
  ["a([1; 2])", /no ; inside a list/, undefined],
  ["if a > 3 {}", /opening parenthesis/, undefined],
  ["if (a) {}; else {}", /else has no if/, undefined],
  ["let a; let a", /already something called a/, undefined],
  ["const a;", /needs its value/, undefined],
  ["function f() { await g() }", /async/, undefined],
  ["if (a + 1 = 2) {}", /===/, "if (a + 1 === 2) {}"],
  ["return", /inside a function/, undefined],
  ["let a = 08", /cannot start with 0/, undefined],
  ["let a = 1,5", /1\.5/, "let a = 1.5"],
  ["let a = 3px", /no units/, undefined],
  ["let my score = 1", /no spaces/, "let myScore = 1"],
  ["let a =", /ends in the middle/, undefined],
  ["let a = ;", /stops making sense/, undefined],
  ['import { a } from "./none"; a()', /none.ts does not export a/, undefined],
  ['import { b } from "./some"; b()', /some.ts does not export b/, undefined],
  ['import a from "./some"; a()', /in braces/, undefined],
  ['import { a } from "./some"; a = 2', /only that file/, undefined],
  ['import { add } from "kaplay"; add()', /Take it out of the import/, undefined],
  ['import { font } from "../common"; font()', /kit has no font.*FONT/, undefined],
])("the build problem of %j", async (source, explanation, expected) => {
  const problem = await buildProblem(source);
  expect(problem.explanation?.en).toMatch(explanation);
  expect(mended(source, problem)).toBe(expected);
});

describe("the type problem of", () => {
  const cases: [string, RegExp][] = [
    ['const SPEED: number = "fast"', /needs a number, but it is given a text/],
    ['Math.abs("1")', /needs a number, but it is given a text/],
    ["Math.pow(1)", /takes 2 values.*you give it 1/],
    ["parseInt()", /takes 1 to 2 values/],
    ["let score = 0; scroe++", /Did you mean score\?/],
    ["t()", /comes from the kit/],
    ["[1].lenght", /nothing called lenght\. Did you mean length\?/],
    ["interface GameObj<T> { id: T } declare const o: GameObj<1>; o.jump()", /body\(\) component/],
    ["const o: { size?: 1 } = { siz: 1 }", /no option called siz/],
    ["const o: { x: 1 } = {}", /lacks properties/],
    ["const a = 1; a = 2", /create it with let/],
    ["a; const a = 1", /before the line/],
    ["({}) * 2", /only works on numbers/],
    ["function f() {} if (f()) {}", /lacks a return/],
    ["const a = 1; a()", /not a function/],
    ['declare const a: "x"; a === "y"', /never be equal/],
    ["function f(): number {}", /return/],
    ['import x from "lodash"', /can import "kaplay"/],
  ];
  const sources = new Map(cases.map(([text], index) => [`${index}.ts`, `${text}; export {}`]));
  const options = { strict: true, lib: ["lib.es5.d.ts"], types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources.get(path) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...sources.keys()], options, host);

  test.each(cases.map(([text, words], index) => [text, words, `${index}.ts`] as const))(
    "%s",
    (_, words, file) => {
      const source = sources.get(file)!;
      const [{ code, messageText, start }] = program.getSemanticDiagnostics(
        program.getSourceFile(file),
      ) as [any];
      const message = ts.flattenDiagnosticMessageText(messageText, "\n");
      const problem = explain(
        { kind: "type", code, message, place: placeAt(file, source, start) },
        { [file]: source },
      );
      expect(problem.explanation?.en).toMatch(words);
    },
  );
});
