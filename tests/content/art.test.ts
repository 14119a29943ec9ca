// Art that is written in the code, in the real engine.

import { describe, expect, test } from "vitest";
import pictures from "virtual:ready-made";
import { PIXEL_COLORS } from "../../src/catalog/art.ts";
import { loadStarter, templates } from "../../src/catalog/games.ts";
import { describeFault } from "../../src/compiler/explain/describe.ts";
import { addition, type NewArt } from "../../src/features/art/adding.ts";
import { PRESETS } from "../../src/features/art/sound/presets.ts";
import { decodeLink, encodeLink, type Shared } from "../../src/formats/link/link.ts";
import { applyEdits } from "../../src/project/problem.ts";
import { starterProject, type Project } from "../../src/project/project.ts";
import { toFault } from "../../src/runtime/faults.ts";
import { buildOf } from "../support/compile.ts";
import { run } from "../support/run.ts";
import { checkStep, playBot, solution, starter, withGame } from "./support/harness.ts";

const SPRITE: NewArt = { kind: "sprite", name: "hero", cells: [[..."rg."], [..."b.y"]] };
const ALL: NewArt[] = [
  SPRITE,
  { kind: "sound", name: "boom", beep: PRESETS[3].beep },
  { kind: "ready-made", name: "bean" },
];

function withArt(project: Project, art = ALL): Project {
  return art.reduce((now, piece) => {
    const { file, edits } = addition(now, piece);
    return { ...now, files: { ...now.files, [file]: applyEdits(now.files[file], edits) } };
  }, project);
}

const projectOf = (files: string | Project["files"]): Project =>
  typeof files === "string"
    ? starterProject("blank", files)
    : { ...starterProject("blank", ""), entry: Object.keys(files)[0], files };

describe("new art", () => {
  test.each<[string, string | Project["files"]]>([
    ...templates.map(({ id }): [string, string] => [id, starter(id)]),
    ["a game with no import", "kaplay()"],
    ["one with no globals", `import kaplay from "kaplay"\nconst g = kaplay({ global: false })`],
    ["one line", `import kaplay from "kaplay"; kaplay(); scene("a", () => {}); go("a");`],
    ["a function", `import * as kit from "../common";\nfunction main() {\n  kaplay();\n}\nmain();`],
    ["names that hide Kaplay's", `kaplay();\nconst scale = 2, z = 1;\nfunction onKeyPress() {}`],
    [
      "an engine that is handed on, beside a common.ts of its own",
      {
        "src/main.ts": `import k from "./k";\nk.add([k.pos(1, 1)]);`,
        "src/k.ts": `export default kaplay({ global: false });`,
        "common.ts": "export {};",
      },
    ],
  ])("loads and shows in %s", async (_, files) => {
    const seen = await withGame(withArt(projectOf(files)), async (game) => {
      await game.press("enter");
      await game.wait(0.5);
      const shown = game.k.get("sprite").filter(({ sprite }) => /^(hero|bean)$/.test(sprite));
      const sizes = shown.map(({ sprite, width, height }) => [sprite, width, height]);
      return [sizes.sort(), game.k.getSound("boom")?.loaded];
    });
    const sizes = [
      ["bean", 61, 53],
      ["hero", 3, 2],
    ];
    expect(seen).toEqual([sizes, true]);
  });

  test.each<[string | Project["files"], string]>([
    ["const x = 1;", "after kaplay()"],
    [{ "a.js": "kaplay();", "index.html": `<script src="a.js"></script>` }, `type="module"`],
    ["kaplay();\nfunction loadPixels() {}", "already has something called loadPixels"],
    [`kaplay();\nloadSprite("hero", "a.png");`, "already has a sprite"],
  ])("is refused in %j", (source, reason) => {
    expect(() => withArt(projectOf(source))).toThrow(reason);
  });

  test("changes no verdict and no lab game", async () => {
    const drawn = (source: string) => withArt(projectOf(source));
    const solved = drawn(solution("block-breaker", "max-angle", 0));
    expect((await checkStep(solved, "block-breaker", "max-angle", 0)).kind).toBe("pass");
    const short = starter("match-three").replace("MOVES = 20", "MOVES = 3");
    const plain = await playBot(short, "match-three", 4);
    expect(await playBot(drawn(short), "match-three", 4)).toEqual(plain);
  });
});

test("frames play in turn", async () => {
  const source = `import { loadPixels } from "../common"; kaplay();
    loadPixels("a", ["rr"], ["gg"], ["bb"]); add([sprite("a", { anim: "loop" }), "it"]);`;
  const frames = await withGame(source, async (game) => {
    const seen: number[] = [];
    await game.until(() => {
      if (seen.at(-1) !== game.one("it").frame) seen.push(game.one("it").frame);
      return seen.length === 4;
    }, 2);
    return [game.one("it").width, ...seen];
  });
  expect(frames).toEqual([2, 0, 1, 2, 0]);
});

test("a link stays within 600 characters with the sprite and the sound that pack worst", async () => {
  const letters = [...Object.keys(PIXEL_COLORS), "."];
  let seed = 1;
  const anyLetter = () => letters[(seed = (seed * 48271) % 0x7fffffff) % letters.length];
  const cells = Array.from({ length: 16 }, () => Array.from({ length: 16 }, anyLetter));
  const numbers = { pitch: 1370, slide: -29, jump: -11, wobble: 12, length: 1.85, volume: 0.65 };
  const project = withArt(projectOf(starter("blank")), [
    { kind: "sprite", name: "sprite1", cells },
    { kind: "sound", name: "sonido1", beep: { wave: "triangle", ...numbers } },
  ]);
  const shared: Shared = { kind: "game", project, playOnly: false };
  const link = await encodeLink(shared);
  expect(link.length).toBeLessThanOrEqual(600);
  expect(await decodeLink(link)).toEqual(shared);
});

describe("a build carries", () => {
  const carried = async (code: string) => {
    const build = await buildOf(`import { loadReadyMade } from "../common";\n${code}`);
    return Object.keys(pictures).filter((name) => build.code.includes(pictures[name]));
  };

  test("only the pictures that it names, or all when it may name any", async () => {
    expect(await carried(`loadReadyMade("sun"); loadReadyMade('key', k);`)).toEqual(["key", "sun"]);
    expect(await carried(`for (const name of names) loadReadyMade(name);`)).toHaveLength(60);
    expect(await carried(`loadReadyMade("s" + "un");`)).toHaveLength(60);
    expect(await carried(`names.map(loadReadyMade);`)).toHaveLength(60);
  });

  test("no code for art in a game that has none", async () => {
    const hasArt = ({ code }: { code: string }) => code.includes("PIXEL_COLORS");
    expect(hasArt(await buildOf(withArt(projectOf("kaplay()"), [SPRITE])))).toBe(true);
    expect(hasArt(await buildOf(starter("blank")))).toBe(false);
    expect(hasArt((await loadStarter("blank")).build)).toBe(false);
  });
});

test.each([
  [`loadPixels("a", [\n"rr.",\n"rr", //!\n"rr.",\n]);`, "This one is 2 long", `"rr.", //!`],
  [`loadPixels("a", [\n"rrrr", //!\n"rr.",\n"rr.",\n]);`, "the others are 3", undefined],
  [
    `const other = ["r"];\nloadPixels("a", ["gg", "gg"], [\n"gg",\n"r", //!\n]);`,
    "1 long",
    `"r.", //!`,
  ],
  [
    `const ROWS = [\n"gg",\n"gQ", //!\n];\nloadPixels("a", ROWS);`,
    "“Q”, which is not",
    `"g.", //!`,
  ],
  [`loadPixels("a", [\n"gg",\n"RR", //!\n]);`, "“R”, which is not", `"rr", //!`],
  [`loadPixels("a", [\n"gg",\n"g😀", //!\n]);`, "“😀”, which is not", `"g.", //!`],
  [`loadPixels("a",\n["g", "g"],\n["g"], //!\n["g", "g"]);`, "Frame 2 should have 2", undefined],
  [`loadPixels("a", "rr"); //!`, "a list of rows", undefined],
  [`loadPixels(["rr"]); //!`, "needs a name", undefined],
  [`loadPixels("a", [1, 2]); //!`, "a list of rows", undefined],
  [`loadBeep("a", {\npitch: 1,\nwave: "round", //!\n});`, `one of "square"`, undefined],
  [`loadBeep("a", {\nlength: "long", //!\n});`, "length must be a number", undefined],
  [`loadBeep("a", {\npich: 1, //!\n});`, "no setting called pich", undefined],
  [`loadReadyMade("beam"); //!`, `Did you mean "bean"`, `loadReadyMade("bean"); //!`],
  [`loadBeep("a"); //!`, "after kaplay()", undefined],
])("%j is a problem at its line", async (code, words, mended) => {
  const source = `import { loadPixels, loadBeep, loadReadyMade } from "../common";\n${code}`;
  const { thrown, build } = await run(source);
  const problem = describeFault(toFault(await thrown, undefined), build, projectOf(source));
  const line = source.split("\n").findIndex((text) => text.endsWith("//!"));
  expect(problem.place).toMatchObject({ file: "main.ts", line: line + 1 });
  expect(problem.explanation?.en).toContain(words);
  expect(problem.fix && applyEdits(source, problem.fix.edits).split("\n")[line]).toBe(mended);
});
