import { readdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import * as esbuild from "esbuild";
import * as wasm from "esbuild-wasm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { kitFor } from "../../../src/catalog/game-kit.ts";
import { bundlePlain, compile } from "../../../src/compiler/compile.ts";
import { WASM_BYTES } from "../../../src/compiler/download.ts";
import { resolveImport } from "../../../src/project/imports.ts";
import { loadStarter, withSourceMap } from "../../../src/catalog/games.ts";
import { starter } from "../../content/support/content.ts";
import { buildOf, codeOf, compileCode, compileSource, KIT } from "../../support/compile.ts";
import { run } from "../../support/run.ts";

vi.stubGlobal("window", { devicePixelRatio: 1 });

const project = (files: Record<string, string>) => ({ entry: Object.keys(files)[0]!, files });
const kaplay = () => "engine";

async function problemOf(code: string | Record<string, string>) {
  const result = await (typeof code === "string"
    ? compileSource(code)
    : compileCode(project(code)));
  if (result.ok) throw new Error("It compiled");
  return result.problems[0]!;
}

describe("imports", () => {
  test.each([
    "kaplay",
    "kaboom",
    "npm:kaplay@3001",
    "kaplay/dist/kaplay.mjs",
    "https://unpkg.com/kaplay@3001.0.19/dist/kaplay.mjs",
    "https://unpkg.com/kaboom@3000.1.17/dist/kaboom.mjs",
    "https://esm.sh/kaplay@3001?bundle",
    "https://cdn.jsdelivr.net/npm/kaplay@3001.0.19/+esm",
    "../../vendor/kaplay.mjs",
    "./lib/kaplay.js",
    "./lib/kaplay",
  ])("%s is the bundled engine", async (specifier) => {
    const main = `import start, { kaplay as named } from "${specifier}"; import "kaplay/global";
      export const both = [start(), named()];`;
    const files = { "main.ts": main, "lib/kaplay.js": "export default () => 'copy'" };
    expect((await run(project(files), { kaplay })).exports.both).toEqual(["engine", "engine"]);
  });

  test("the engine needs no import, and a variable may take its name", async () => {
    expect((await run("export const k = kaplay()", { kaplay })).exports.k).toBe("engine");
    const hiding = `import start from "kaplay"; const kaplay = start(); export { kaplay }`;
    expect((await run(hiding, { kaplay })).exports.kaplay).toBe("engine");
  });

  test.each(["../common", "../common.js", "../common.ts", "./common", "../../../common.js"])(
    "%s is the kit",
    async (specifier) => {
      const { exports, values } = await run(`export { FONT } from "${specifier}"`);
      expect(exports.FONT).toBe("sans-serif");
      expect(values).toEqual({});
    },
  );

  const paths = [
    "main.ts",
    "a.ts",
    "b.js",
    "lib/index.ts",
    "BIG.TS",
    "common.ts",
    "kaplay-tools.js",
  ];
  const files = Object.fromEntries(paths.map((path) => [path, ""]));
  test.each([
    ["./a", "main.ts", "a.ts"],
    ["./a.js", "main.ts", "a.ts"],
    ["./b", "main.ts", "b.js"],
    ["./lib", "main.ts", "lib/index.ts"],
    ["../a.ts", "lib/index.ts", "a.ts"],
    ["/a", "lib/index.ts", "a.ts"],
    ["./BIG", "main.ts", "BIG.TS"],
    ["../common", "lib/index.ts", "common.ts"],
    ["./kaplay-tools.js", "main.ts", "kaplay-tools.js"],
  ])("%s in %s is the file %s", (specifier, importer, path) => {
    expect(resolveImport(specifier, importer, files)).toEqual({ kind: "file", path });
  });

  test.each(["a", "../a", "./constructor", "kaplay-ui", "https://example.com/a.js", "node:fs"])(
    "%s cannot be imported",
    (specifier) => expect(resolveImport(specifier, "main.ts", files)).toBeNull(),
  );

  test.each(['import x from "lodash"; x()', 'import x from "lodash"', 'await import("lodash")'])(
    "%s says what can be imported",
    async (line) => {
      const problem = await problemOf({ "main.ts": `\n${line}`, "lib/enemy.ts": "" });
      expect(problem).toMatchObject({
        place: { line: 2, column: line.indexOf('"') + 1 },
        length: 8,
      });
      expect(problem.explanation?.en).toMatch(
        /"lodash".*"kaplay".*"..\/common".*".\/lib\/enemy.ts"/,
      );
    },
  );

  test("files of any name import each other, also late and in a circle", async () => {
    const { exports, thrown } = await run(
      project({
        "src/MAIN.JS": `#!/usr/bin/env node
          import { twice } from "./año 1%"; import * as empty from "../empty";
          export const one = () => 1;
          const { LATE } = await import("./late.js");
          export const result = [twice(), LATE, Object.keys(empty), import.meta.env.BASE_URL];`,
        "src/año 1%.ts": `import { one } from "./MAIN"; export const twice = (): number => one() * 2;`,
        "src/late.ts": `export const LATE = "late";`,
        "empty.js": "",
      }),
    );
    expect(await thrown).toBeUndefined();
    expect(exports.result).toEqual([2, "late", [], "/"]);
  });

  test("a computed import and a missing entry are refused with a reason", async () => {
    const computed = await problemOf(`let name = "./a";\nawait import(name)`);
    expect(computed.place?.line).toBe(2);
    expect(computed.explanation?.en).toMatch(/in quotes/);
    const result = await compileCode({ entry: "gone.ts", files: {} });
    expect(result).toMatchObject({
      ok: false,
      problems: [{ message: 'Could not resolve "gone.ts"' }],
    });
  });
});

describe("problems", () => {
  test.each(["", "\ufeff", "// ñ\r\n", "// \u2028\n"])(
    "columns count UTF-16 units after %j",
    async (top) => {
      const source = `${top}const a = "ñ🎮"; let a = 1;`;
      const line = source.split("\n").at(-1)!;
      expect(await problemOf(source)).toMatchObject({
        place: { line: source.split("\n").length, column: line.lastIndexOf("a") + 1 },
        length: 1,
      });
    },
  );

  test("messages name files as the student does", async () => {
    const problem = await problemOf({
      "main.ts": `import { b } from "./lib/ñ"; b()`,
      "lib/ñ.ts": "export let a",
    });
    expect(problem.message).toBe('No matching export in "lib/ñ.ts" for import "b"');
  });

  test("a malformed regular expression is a problem at its line", async () => {
    expect(await problemOf("interface A {}\n\nconst r = /(/;")).toMatchObject({
      place: { line: 3 },
    });
  });
});

describe("a program", () => {
  test("runs at once, in strict mode, with live exports", async () => {
    const { exports, thrown } = await run(`
      export let score = 1;
      export function add() { score++ }
      export const self = (function () { return this })();
      await new Promise((resolve) => setTimeout(resolve));
      export const late = [1];
      export default "whole";`);
    expect({ ...exports }).toMatchObject({ score: 1, self: undefined, late: undefined });
    exports.add();
    await thrown;
    expect(exports).toMatchObject({ score: 2, late: [1], default: "whole" });
  });

  test("cannot collide with the injected names", async () => {
    const { build } = await run("const A = 1; for (const a of [A]);");
    const names = [...new Set(build.code.match(/\$recreo\w+/g))];
    const { exports } = await run(`const A = 1; let ${names.join(", ")}; export let sum = 0;
      for (const a of [A, A]) { const ${names.map((name) => `${name} = 0`)}; sum += a + A }`);
    expect(names.length).toBeGreaterThan(3);
    expect(exports.sum).toBe(4);
  });

  test.each([
    "const X = 1",
    "export const X = [1]",
    "let X",
    "class X {}",
    "export default class X {}",
  ])("fails when it uses `%s` too early", async (declaration) => {
    const { thrown } = await run(`function f() { return typeof X }\nf();\n${declaration}`);
    expect(await thrown).toBeInstanceOf(ReferenceError);
  });

  test("may declare a var inside a top-level loop or block", async () => {
    const { exports } = await run(`const N = 2; for (var i = 0; i < N; i++) { var last = i }
      if (N) { var i } export const seen = [i, last];`);
    expect(exports.seen).toEqual([2, 1]);
  });

  test("may still use a var early, and merge enums", async () => {
    const { exports } = await run(`export const early = x; var x = 1;
      enum E { a } enum E { b = 5 } const enum F { c = 2 } export const sum = E.b + F.c;`);
    expect({ ...exports }).toEqual({ early: undefined, sum: 7 });
  });
});

describe("tuning", () => {
  test("every read follows the host, and a declaration is no read", async () => {
    const { exports, reads, tuned } = await run(`
      export const A: number = 1, UNUSED = "x";
      class Box { size = A }
      const withDefault = (value = A) => value;
      export const all = () => {
        enum Size { small = A }
        const { missing = A } = {} as any;
        return [A, { A }.A, Object.keys({ [A]: 0 })[0], typeof A, \`\${A}\`, A.toString(), new Box().size,
          withDefault(), missing, Size.small];
      };`);
    expect(reads).toEqual([]);
    tuned.set("A", 7);
    expect(exports.all()).toEqual([7, 7, "7", "number", "7", "7", 7, 7, 7, 7]);
    expect(exports.A).toBe(7);
  });

  test("shadowing names and properties are left alone", async () => {
    const { exports, reads, tuned } = await run(`const A = 1;
      export const all = () => {
        const seen = [((A) => A)(2), { A: 3 }.A, (function A() { return typeof A })()];
        { const A = 4; seen.push(A) }
        try { throw 5 } catch (A) { seen.push(A) }
        A: for (const A of [6]) { seen.push(A); continue A }
        return [...seen, (() => { if (true) { var A = 7 } return A })(), A];
      };`);
    tuned.set("A", 9);
    expect(exports.all()).toEqual([2, 3, "function", 4, 5, 6, 7, 9]);
    expect(reads).toEqual(["A"]);
  });

  test("constants of other files are told apart, however they are imported", async () => {
    const { build, exports, thrown, tuned } = await run(
      project({
        "main.ts": `import { B as renamed, own } from "./b"; import * as b from "./b";
          const A = 1; const late = await import("./late"); const key = ["B"][0];
          export const all = () => [A, own(), renamed, b.B, b[key], late.C];`,
        "b.ts": "const A = 2; export const B = 3; export const own = () => A;",
        "late.ts": "export const C = 4;",
        "unused.ts": "export const D = 5;",
      }),
    );
    await thrown;
    const listed = build.constants.map(({ file, name }) => `${file} ${name}`);
    expect(listed).toEqual(["main.ts A", "b.ts A", "b.ts B", "late.ts C"]);
    tuned.set("B", 30).set("C", 40);
    expect(exports.all()).toEqual([1, 2, 30, 30, 30, 40]);
  });

  test("a derived constant reads during set-up", async () => {
    expect((await run("const A = 1, B = 2; const C = A * 2;")).reads).toEqual(["A"]);
  });

  test.each(["A = 2", "A++", "[A] = [2]", "for (A of [2]);"])("`%s` is refused", async (line) => {
    expect((await problemOf(`const A = 1;\n${line}`)).message).toMatch(/because it is a constant/);
  });

  test("code that uses eval is not tuned, because its reads cannot be seen", async () => {
    const { build, exports } = await run(`const A = 1; export const f = (A) => eval("A") + A;`);
    expect(build.constants).toEqual([]);
    expect(exports.f(2)).toBe(4);
  });
});

test("a plain bundle has no guard and takes the global engine", async () => {
  const source = `import start from "kaplay"; import { FONT } from "../common";
    const N = 3; let sum = 0; for (let i = 0; i < N; i++) sum += await i;
    export const result = [start(), FONT, sum];`;
  const plain = await bundlePlain(codeOf(source), esbuild, KIT);
  if (!plain.ok) throw new Error(plain.problems[0]?.message);
  expect(plain.code).not.toMatch(/recreo|guard/i);
  vi.stubGlobal("kaplay", kaplay);
  onTestFinished(() => void vi.stubGlobal("kaplay", undefined));
  const module = await import(
    `data:text/javascript;base64,${Buffer.from(plain.code).toString("base64")}`
  );
  expect(module.result).toEqual(["engine", "sans-serif", 3]);
});

test("every starter compiles, with constants to tune", async () => {
  const folders = readdirSync("templates", { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  const games = folders.filter(({ name }) =>
    readdirSync(`templates/${name}`).includes("template.ts"),
  );
  expect(games.length).toBeGreaterThan(0);
  for (const { name } of games) {
    const { constants } = await buildOf(starter(name));
    // In First steps, the student writes the first one.
    expect(constants.length > 0, name).toBe(name !== "first-steps");
  }
});

test("a starter's build is the same from Vite, from native esbuild and from WebAssembly", async () => {
  onTestFinished(() => wasm.stop());
  const build = await buildOf(starter("blank"));
  expect(await withSourceMap((await loadStarter("blank")).build)).toEqual(build);
  const code = codeOf(starter("blank"));
  expect(await compile(code, wasm, kitFor(code.files))).toEqual({ ok: true, build });
});

test("the progress bar's idea of the compiler's size is close", () => {
  const { size } = statSync(createRequire(import.meta.url).resolve("esbuild-wasm/esbuild.wasm"));
  expect(WASM_BYTES / size).toBeCloseTo(1, 1);
});
