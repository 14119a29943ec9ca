import { describe, expect, test } from "vitest";
import { loadingLine } from "../../../../src/features/assets/loading-line.ts";
import {
  assetPath,
  moveAsset,
  moveFile,
  sourcePath,
} from "../../../../src/features/files/renaming.ts";
import { applyEdits } from "../../../../src/project/problem.ts";
import type { Files, Project } from "../../../../src/project/project.ts";

function projectOf(files: Files, ...assets: string[]): Project {
  const bytes = Object.fromEntries(assets.map((path) => [path, new Uint8Array(1)]));
  return { name: "", template: "blank", entry: "main.ts", files, assets: bytes };
}

function withLine(files: Files, asset = "cat.png") {
  const { file, at, edit } = loadingLine(projectOf(files, asset), asset);
  const text = applyEdits(files[file], edit ? [edit] : []);
  if (edit) expect(text.slice(at)).toMatch(/^(\w+\.)?load/);
  return { ...files, [file]: text };
}

describe("the loading line", () => {
  // `@` stands for the line.
  test.each([
    "kaplay({\n  width: 640,\n});\n@\n\nadd([]);",
    "// kaplay() starts it\nconst note = 'kaplay()';\nkaplay() // go\n@\nadd([])",
    'kaplay();\nloadRoot("./");\n// art\nloadSprite("a", "a.png");\nawait loadFont("f", "f.ttf");\n@\ngo("x");',
    'kaplay();\n@\nloadRoot("art/");\nloadSprite("a", "a.png");',
    "function start() {\n  kaplay();\n  @\n  add([]);\n}\nstart();",
    "// global: false\nconst k = kaplay();\n@\n",
    "const k = kaplay({ global: false });\nk.@\nk.add([]);",
    "const options = { global: false };\nexport const game: KAPLAYCtx = kaplay(options);\ngame.@",
    "let k;\nk = kaplay({ global: false });\nk.@",
    "const start = () => kaplay();\nstart();\n@\nadd([]);",
    "kaplay();\n@\nadd([pos(1,",
  ])("goes after the engine starts: %j", (marked) => {
    const source = marked.replace(/\n *(\w+\.)?@/, "");
    const expected = marked.replace("@", 'loadSprite("cat", "cat.png");');
    expect(withLine({ "main.ts": source })["main.ts"]).toBe(expected);
  });

  test("parts statements that share a line", () => {
    expect(withLine({ "main.ts": "kaplay(); add([\n]);" })["main.ts"]).toBe(
      'kaplay();\nloadSprite("cat", "cat.png");\n add([\n]);',
    );
  });

  test.each([
    ["export default kaplay({ global: false });", 'import k from "./k";'],
    [
      "export function make() {\n  return kaplay({ global: false });\n}",
      'import { make } from "./k";\nconst k = make();',
    ],
  ])("follows an engine that is handed on: %j", (engine, head) => {
    expect(withLine({ "k.ts": engine, "main.ts": `${head}\nk.scene("a", () => {});` })).toEqual({
      "k.ts": engine,
      "main.ts": `${head}\nk.loadSprite("cat", "cat.png");\nk.scene("a", () => {});`,
    });
  });

  test.each([
    ["sounds/miau.MP3", 'loadSound("miau", "sounds/miau.MP3");'],
    ["pixel.woff2", 'loadFont("pixel", "pixel.woff2");'],
    ["level.json", 'loadJSON("level", "level.json");'],
    ["glow.frag", 'loadShaderURL("glow", null, "glow.frag");'],
    ["wave.vert", 'loadShaderURL("wave", "wave.vert", null);'],
  ])("suits %s", (asset, line) => {
    expect(withLine({ "main.ts": "kaplay();" }, asset)["main.ts"]).toBe(`kaplay();\n${line}`);
  });

  test("is not written twice, and is given as text when there is no place for it", () => {
    const files = { "main.ts": 'kaplay();\nloadSprite("tom", "/Cat.png");' };
    expect(withLine(files)).toEqual(files);
    expect(() => withLine({ "main.ts": "" })).toThrow('loadSprite("cat", "cat.png");');
  });
});

describe("names", () => {
  const files = { "main.ts": "", "lib/enemy.js": "" };

  test.each([
    [" boss ", undefined, "boss.ts"],
    ["levels\\one.JS", undefined, "levels/one.js"],
    ["v1.2", undefined, "v1.2.ts"],
    ["foe", "lib/enemy.js", "foe.js"],
    ["Main.ts", "main.ts", "Main.ts"],
  ])("%j is taken as a path", (typed, was, path) => {
    expect(sourcePath(typed, files, was)).toBe(path);
  });

  test.each([
    ["", "needs a name"],
    [".ts", "needs a name"],
    ["lib/", "needs a name"],
    ["MAIN", "already a “main.ts”"],
    ["main.ts/inner", "already a “main.ts”"],
    ["../out", "outside the project"],
    ["what?", "will not do"],
    ["cat.png", "under Assets"],
    ["kaplay.js", "like the engine"],
  ])("%j is refused", (typed, reason) => {
    expect(() => sourcePath(typed, files)).toThrow(reason);
  });

  test("an asset keeps its kind", () => {
    const project = projectOf(files, "cat.png", "dog.png");
    expect(assetPath("art/tom", project, "cat.png")).toBe("art/tom.png");
    expect(() => assetPath("cat.mp3", project, "cat.png")).toThrow("has to end in .png");
    expect(() => assetPath("Dog", project, "cat.png")).toThrow("already a “dog.png”");
  });
});

test("moving a file mends the imports of it and in it, and nothing else", () => {
  const before = projectOf({
    "main.ts": `import { a } from "./enemy";\nexport * from './enemy.ts';\nawait import("./enemy.js");\n// from "./enemy"\ntext("./enemy");`,
    "enemy.ts": `import kaplay from "kaplay";\nimport { t } from "../common";\nimport "./lib/sums";`,
    "lib/sums.ts": `import type { A } from "../enemy";`,
  });
  const { project, mended } = moveFile(before, "enemy.ts", "lib/it's.ts");
  expect(Object.entries(project.files)).toEqual([
    [
      "main.ts",
      `import { a } from "./lib/it's";\nexport * from './lib/it\\'s.ts';\nawait import("./lib/it's.ts");\n// from "./enemy"\ntext("./enemy");`,
    ],
    [
      "lib/it's.ts",
      `import kaplay from "kaplay";\nimport { t } from "../common";\nimport "./sums";`,
    ],
    ["lib/sums.ts", `import type { A } from "./it's";`],
  ]);
  expect(mended).toBe(5);
  expect(moveFile(before, "main.ts", "game.ts").project.entry).toBe("game.ts");
});

test("moving an asset mends its addresses", () => {
  const source = 'loadSprite("cat", "/cat.png"); loadSprite("b", `cat.png`); f("bobcat.png");';
  const { project } = moveAsset(projectOf({ "main.ts": source }, "cat.png"), "cat.png", "a/b.png");
  expect(project.files["main.ts"]).toBe(
    'loadSprite("cat", "a/b.png"); loadSprite("b", `a/b.png`); f("bobcat.png");',
  );
  expect(Object.keys(project.assets)).toEqual(["a/b.png"]);
});
