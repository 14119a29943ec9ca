// Small games in the shapes that people bring. Each adds an object with the tag "report".

import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { importFiles } from "../../src/formats/import/files.ts";
import { projectOf } from "../../src/formats/shared.ts";
import { utf8 } from "../../src/project/bytes.ts";

export type Tree = Record<string, string | Uint8Array>;

/** 12 pixels wide. */
export const CAT = new Uint8Array(readFileSync("tests/fixtures/imports/cat.png"));
export const ENGINE_COPY = readFileSync("node_modules/kaplay/dist/kaboom.js", "utf8");

export function zipOf(tree: Tree) {
  const bytes = Object.entries(tree).map(([name, it]) => [
    `game/${name}`,
    typeof it === "string" ? utf8(it) : it,
  ]);
  return zipSync(Object.fromEntries(bytes), { level: 0 });
}

export async function openZip(bytes: Uint8Array) {
  const { shared, notes } = await importFiles([{ name: "game.zip", bytes }]);
  return { project: projectOf(shared), notes: notes.map((note) => note.en).join("\n") };
}

export const openTree = (tree: Tree) => openZip(zipOf(tree));

export const PAGE_GAME: Tree = {
  "index.html": `<!DOCTYPE html>
<html>
<head>
  <link rel="stylesheet" href="css/page.css">
  <style>#score { color: rgb(200, 0, 0) }</style>
  <script src="lib/kaboom.js"></script>
  <script src="js/state.js"></script>
</head>
<body onload="begin()">
  <h1>Año <img id="logo" src="art/el gato.png"></h1>
  <p>Score: <span id="score">0</span> <button onclick="bonus(); lives--">Bonus</button></p>
  <div id="stage" hidden></div>
  <script>level = 2; var title = "Cats";</script>
  <script src="js/game.js"></script>
</body>
</html>`,
  "css/page.css": `@import "more.css"; h1 { background: url(../art/el%20gato.png) }`,
  "css/more.css": "h1 { margin: 7px }",
  "art/el gato.png": CAT,
  "lib/kaboom.js": ENGINE_COPY,
  "js/state.js": `const STEP = 5;
let lives = 3;
score = 0;
const bonus = () => {
  score += STEP;
  document.getElementById("score").textContent = score;
};`,
  "js/game.js": `function begin() {
  kaboom({ width: 320, height: 180, root: document.querySelector("#stage") });
  stage.hidden = false;
  loadSprite("cat", "art/el gato.png").onLoad(({ width }) => {
    for (i = 0; i < level; i++) bonus();
    const shown = document.getElementById("score").textContent;
    add([sprite("cat"), "report", { report: [String(shown), lives, window.title, width] }]);
  });
}`,
};
export const PAGE_REPORT = ["10", 3, "Cats", 12];

export const VITE_GAME: Tree = {
  "package.json": '{ "version": "1.2.3", "dependencies": { "kaboom": "^3000.1.17" } }',
  "vite.config.ts": 'export default { resolve: { alias: { "@": "/src" } } };',
  "index.html": `<!doctype html><meta charset="utf-8">
<body><p id="hud">…</p><canvas id="game"></canvas><script type="module" src="/src/main.ts"></script>`,
  "public/sprites/cat.png": CAT,
  "src/vite-env.d.ts": '/// <reference types="vite/client" />\ndeclare const BUILT: string;',
  "src/art/fox.png": CAT,
  "src/art/el lobo.png": CAT,
  "src/a.css": "#hud { color: rgb(0, 200, 0); background: url(./art/fox.png) }",
  "src/hud.module.css": ".big { font-size: 31px }",
  "src/rules.json": '{ "lives": 3, "levels": [{ "name": "one" }] }',
  "src/map.txt": "#.#",
  "src/levels/1.ts": 'export default "first";',
  "src/levels/2.ts": 'export default "second";',
  "src/kaboom.ts": `import kaboom, { KaboomCtx } from "kaboom";
export const k: KaboomCtx = kaboom({ canvas: document.querySelector<HTMLCanvasElement>("#game")! });`,
  "src/main.ts": `import { GameObj, Vec2 } from "kaboom";
import "./a.css";
import classes from "./hud.module.css";
import fox from "./art/fox.png";
import wolf from "./art/el lobo.png?url";
import map from "./map.txt?raw";
import rules, { lives } from "./rules.json";
import { k } from "./kaboom";

const art = import.meta.glob<string>("./art/*.png", { eager: true, import: "default" });
const levels = import.meta.glob<{ default: string }>("./levels/*.ts", { eager: true });
const name = "fox";
const addresses = [
  fox,
  wolf,
  new URL("./art/fox.png", import.meta.url).href,
  new URL(\`./art/\${name}.png\`, import.meta.url).href,
  \`\${import.meta.env.BASE_URL}sprites/cat.png\`,
  ...Object.values(art),
];
document.querySelector("#hud")!.classList.add(classes.big);
const sprites = await Promise.all(addresses.map((address) => k.loadSprite(address, address)));
const number = lives - 1;
const late = await import(\`./levels/\${number}.ts\`);
const at: Vec2 = k.vec2(1, 1);
const report = [
  sprites.map((sprite) => sprite.width).join(),
  Object.keys(art),
  Object.values(levels).map((level) => level.default),
  [late.default, map, rules.levels.map((level) => level.name)],
];
export const fx: GameObj = k.add([k.pos(at), "report", { report }]);`,
};
export const VITE_REPORT = [
  "12,12,12,12,12,12,12",
  ["./art/el lobo.png", "./art/fox.png"],
  ["first", "second"],
  ["second", "#.#", ["one"]],
];
