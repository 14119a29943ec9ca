import { describe, expect, test } from "vitest";
import { TypeService } from "../../../src/editor/types/service.ts";
import { applyEdits } from "../../../src/project/problem.ts";
import { openTree, PAGE_GAME, VITE_GAME } from "../../support/outside-games.ts";

const service = new TypeService("en");
let paths: string[] = [];

function problemsIn(files: Record<string, string>) {
  service.update([...paths.map((path): [string, null] => [path, null]), ...Object.entries(files)]);
  paths = Object.keys(files);
  return service.problems();
}

test.each([VITE_GAME, PAGE_GAME])(
  "a game from elsewhere has no false problems (%#)",
  async (tree) => {
    expect(problemsIn((await openTree(tree)).project.files)).toEqual([]);
  },
);

test("imported JSON has its types, and Kaboom's names are Kaplay's", () => {
  const main = `import rules from "./rules.json";\nimport { KaboomOpt } from "kaboom";
    const options: KaboomOpt = { width: rules.name };\nkaboom(options);`;
  expect(problemsIn({ "main.ts": main, "rules.json": '{ "name": "a" }' })).toMatchObject([
    { code: 2322, place: { line: 3 } },
  ]);
});

test("a game needs no types however strict it asks to be, and its own tests are left out", async () => {
  const { project } = await openTree({
    "main.ts": "function twice(n) { return n * 2 }\nlet boss: GameObj = null;",
    "main.test.ts": 'import { test } from "vitest";',
    "tsconfig.json": JSON.stringify({ compilerOptions: { strict: true } }),
  });
  expect(problemsIn(project.files)).toEqual([]);
});

test("what a page cannot load is a problem at its line", () => {
  const page = `<script src="https://unpkg.com/kaplay"></script>
    <link rel="stylesheet" href="https://example.org/a.css">\n<script src="gone.js"></script>`;
  expect(problemsIn({ "index.html": page })).toMatchObject([
    { place: { line: 2 }, explanation: { en: expect.stringMatching(/internet/) } },
    { place: { line: 3 }, explanation: { en: expect.stringMatching(/no file "gone.js"/) } },
  ]);
});

describe("a key that never fires", () => {
  const mended = (source: string, path = "main.js") =>
    applyEdits(
      source,
      problemsIn({ [path]: source }).flatMap(({ fix }) => fix?.edits ?? []),
    );

  test.each(
    Object.entries({
      ...{ ArrowUp: "up", arrowleft: "left", "Down Arrow": "down", W: "w", Ñ: "ñ", KeyW: "w" },
      ...{ " ": "space", Space: "space", spacebar: "space", espacio: "space", spcae: "space" },
      ...{
        Enter: "enter",
        esc: "escape",
        ctrl: "control",
        ShiftLeft: "shift",
        Digit1: "1",
        F5: "f5",
      },
    }),
  )("%j is %j", (wrong, right) => {
    expect(mended(`onKeyPress("${wrong}", jump)`)).toBe(`onKeyPress("${right}", jump)`);
  });

  test.each([
    'onKeyDown(["a", "W"], () => {});',
    'isKeyDown("W") || isKeyPressed("W") || isKeyReleased("W") || isKeyPressedRepeat("W");',
    'const k = kaplay(); k.onKeyRelease("W", () => {}); add([]).onKeyPressRepeat("W", () => {});',
    'kaplay({ debugKey: "W", buttons: { up: { keyboard: ["W"] } } });',
    'setButton("up", { keyboard: "W" });',
    'const KEYS = { up: "W" } as const, UP = KEYS.up; isKeyDown(UP); isKeyPressed(UP);',
    'for (const key of ["W"]) isKeyDown(key); ["W"].forEach((key) => isKeyDown(key));',
    'onKeyPress((key) => { if (key === "W") return; switch (key) { case "W": } });',
  ])("in %s", (source) => {
    expect(mended(source, "main.ts")).toBe(source.replaceAll('"W"', '"w"'));
  });

  test("as a button's code goes the other way", () => {
    const button = (codes: string) => `setButton("up", { keyboardCode: [${codes}] })`;
    expect(mended(button('"w", "up", "KeyA", "ShiftRight"'))).toBe(
      button('"KeyW", "ArrowUp", "KeyA", "ShiftRight"'),
    );
  });

  test.each([
    'onKeyPress(["up", "w", "ñ", "+", "_", "f1", "pagedown", "home", "end", "tab", "delete"], f)',
    'addEventListener("keydown", (event) => event.key === "ArrowUp"); onKeyPress(() => a === "W")',
    'function isKeyDown(key) { return held[key] } isKeyDown("ArrowUp")',
    'class Input { isKeyDown(key) {} } (input) => input.isKeyDown("ArrowUp")',
    'const help = { keyboard: "Use the arrows" }; onCharInput((letter) => letter === "W")',
  ])("is not seen in %s", (source) => expect(problemsIn({ "main.js": source })).toEqual([]));
});

test("a page gets no help meant for code, and no error for asking", () => {
  problemsIn({ "index.html": "<p>add</p>" });
  const answers = [service.completions("index.html", 4), service.format("index.html")];
  expect([...answers, service.hover("index.html", 4)]).toEqual([[], [], undefined]);
});
