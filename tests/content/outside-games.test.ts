// Games from elsewhere, opened as a zip and played by the host that plays the checks.

import { describe, expect, test } from "vitest";
import { exportZip } from "../../src/formats/export/vite-project.ts";
import { decodeLink, encodeLink } from "../../src/formats/link/link.ts";
import { projectOf } from "../../src/formats/shared.ts";
import type { Project } from "../../src/project/project.ts";
import * as games from "../support/outside-games.ts";
import { withGame } from "./support/harness.ts";

const { CAT, ENGINE_COPY, openTree, openZip } = games;

function reportOf(project: Project) {
  return withGame(
    project,
    async (game) => {
      await game.until(() => game.all("report").length > 0, 2);
      return game.one("report").report;
    },
    { assets: project.assets },
  );
}

const reports = (value: string) => `add(["report", { report: ${value} }]);`;
const scripts = (...paths: string[]) => paths.map((it) => `<script src="${it}"></script>`).join("");
const module = (path: string) => `<script type="module" src="${path}"></script>`;
const reportsCat = (address: string) =>
  `kaplay(); loadSprite("cat", ${address}).onLoad((cat) => { ${reports("cat.width")} });`;

describe.each<[string, games.Tree, unknown]>([
  ["a page with plain scripts", games.PAGE_GAME, games.PAGE_REPORT],
  ["a Vite project", games.VITE_GAME, games.VITE_REPORT],
  ["kaboom() with no page", { "game.js": `kaboom(); ${reports("1")}` }, 1],
  [
    "the engine from a CDN",
    {
      "index.html": scripts("https://unpkg.com/kaboom@3000/dist/kaboom.js", "a.js"),
      "a.js": `const k = window.kaboom(); total = 010; with (Math) total += abs(-1); ${reports("total")}`,
    },
    9,
  ],
  [
    "all in the page, with the engine",
    {
      "juego.html": `<script>${ENGINE_COPY}</script><script>n = 1</script><SCRIPT>kaboom()\n${reports("n")}</SCRIPT>`,
    },
    1,
  ],
  [
    "scripts that wait, or repeat a name",
    {
      "index.html": `<script defer src="b.js"></script>${scripts("a.js")}<script nomodule>bad(</script>`,
      "a.js": '"use strict"; var order = ["a"]; function f() { return 1 } // no line end',
      "b.js": `var order; order.push("b"); function f() { return 2 } last = f(); kaplay(); ${reports("[order, last]")}`,
    },
    [["a", "b"], 2],
  ],
  [
    "a function with a name that Kaplay took later",
    {
      "index.html": scripts("a.js"),
      "a.js": `kaboom(); function patrol() { return "mine" } var time = 7; ${reports("[patrol(), window.time]")}`,
    },
    ["mine", 7],
  ],
  [
    "a library that looks for its global",
    {
      "index.html": scripts("lib/umd.js") + module("main.js"),
      "lib/umd.js": `const SEEN = 4; (function (root, make) {
        if (typeof module === "object") module.exports = make(); else root.Lib = make();
      })(this, () => ({ answer: 42 }));`,
      "main.js": `import kaplay from "./lib/kaplay.mjs"; kaplay(); ${reports("[Lib.answer, SEEN]")}`,
    },
    [42, 4],
  ],
  [
    "two modules and an import map",
    {
      "index.html": `<script type="importmap">{ "imports": { "engine": "https://esm.sh/kaplay", "lib/": "./js/" } }</script>
        ${module("first.js")}<script type="module">import start from "engine"; import { n } from "lib/n.js";
        start(); ${reports("[n, window.first]")}</script>`,
      "first.js": "window.first = true;",
      "js/n.js": "export const n = 3;",
    },
    [3, true],
  ],
  [
    "a game that waits for its page",
    {
      "main.js": `document.addEventListener("DOMContentLoaded", () => { kaplay(); ${reports("1")} });`,
    },
    1,
  ],
  [
    "an own file called kaboom.js",
    {
      "index.html": module("src/main.js"),
      "src/kaboom.js":
        'import kaboom from "kaboom"; export default kaboom(); export const mine = 1;',
      "src/main.js": `import k, { mine } from "./kaboom.js"; k.${reports("mine")}`,
    },
    1,
  ],
  ["a whole game called kaboom.js", { "kaboom.js": `kaboom(); ${reports("1")}` }, 1],
  [
    "a menu page beside the game's",
    {
      "index.html": '<a href="play.html">Play</a>',
      "play.html": `<b id="hud">7</b>${scripts("a.js")}`,
      "a.js": `kaplay(); ${reports("hud.textContent")}`,
    },
    "7",
  ],
  [
    "a page that loads a build",
    {
      "www/index.html": `<i id="hud">7</i>${scripts("main.js")}`,
      "www/sprites/cat.png": CAT,
      "src/main.js": `import "kaplay/global"; hud.title = ""; ${reportsCat('"sprites/cat.png"')}`,
    },
    12,
  ],
  [
    "an alias, and a picture beside the code of a page in a folder",
    {
      "package.json": "{}",
      "src/index.html": module("./main.js"),
      "src/art/cat.png": CAT,
      "src/lib/cat.js": 'export { default } from "@/art/cat.png";',
      "src/main.js": `import cat from "@/lib/cat"; ${reportsCat("cat")}`,
    },
    12,
  ],
  [
    "the aliases of a tsconfig.json, for code, styles and data",
    {
      "tsconfig.json": `{ // mine
        "compilerOptions": { "baseUrl": "src", "paths": { "@data/*": ["shared/data/*"], }, } }`,
      "src/shared/data/a.json": '{ "n": 5 }',
      "src/ui/a.css": "b { color: red }",
      "src/ui/index.ts": "export const ui = 1;",
      "src/main.ts": `import { n } from "@data/a.json"; import "/src/ui/a.css"; import { ui } from "@ui";
        kaplay(); ${reports("[n, ui]")}`,
    },
    [5, 1],
  ],
  [
    "data that is imported and fetched",
    {
      "package.json": '{ "version": "1.2.3" }',
      "a.json": "[1]",
      "intro.md": "# Hi",
      "map.tmj": "[2]",
      "main.js": `import a from "./a.json"; import { version } from "./package.json";
        import intro from "./intro.md?raw"; kaplay();
        const fetched = [await loadJSON("a", "a.json"), await loadJSON("map", "map.tmj")];
        ${reports("[a, version, intro, fetched]")}`,
    },
    [[1], "1.2.3", "# Hi", [[1], [2]]],
  ],
])("%s", (_, tree, expected) => {
  test("plays, and is the same project after a link and after a Vite export", async () => {
    const { project } = await openTree(tree);
    expect(await reportOf(project)).toEqual(expected);
    const link = await encodeLink({ kind: "game", project, playOnly: false });
    expect(projectOf(await decodeLink(link))).toEqual(project);
    expect(await openZip(exportZip(project, { language: "en" }))).toEqual({ project, notes: "" });
  });
});

test("JSON that was added as an asset can be imported", async () => {
  const main = `import all, { lives } from "./a.json"; kaplay(); ${reports("[all.lives, lives]")}`;
  const { project } = await openTree({ "main.js": main });
  const assets = { "a.json": new TextEncoder().encode('{ "lives": 3 }') };
  expect(await reportOf({ ...project, assets })).toEqual([3, 3]);
});
