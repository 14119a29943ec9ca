import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Frame, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { exportHtml } from "../../../src/formats/export/html.ts";
import { exportZip } from "../../../src/formats/export/vite-project.ts";
import { utf8 } from "../../../src/project/bytes.ts";
import { starterProject } from "../../../src/project/project.ts";
import { accentedGame, INK, marksAreWhole } from "../support/accents.ts";
import { launchBrowser } from "../support/browser.ts";
import { temporaryFolder, unpack } from "./vite.ts";

const ASSETS = {
  "art/sprites/el ñu.png": readFileSync("tests/fixtures/imports/cat.png"),
  "sounds/a.wav": readFileSync("tests/fixtures/imports/beep.wav"),
  "my icons (1).ttf": readFileSync(
    "node_modules/monaco-editor/esm/vs/base/browser/ui/codicons/codicon/codicon.ttf",
  ),
  "public/level.json": utf8('{ "lives": 3 }'),
};

/** Loads one asset of each kind, and reports on a key press. `slash` leads some addresses. */
const gameUsing = (slash: string) => `
kaplay({ width: 320, height: 180, background: [0, 0, 80] });
const beep = await loadSound("beep", "${slash}sounds/a.wav");
loadMusic("tune", "${slash}sounds/a.wav");
const font = await loadFont("icons", "my icons (1).ttf");
const level = await loadJSON("level", "./level.json");
loadRoot("art/");
const gnu = await loadSprite("gnu", "sprites/el ñu.png");
add([sprite("gnu"), pos(20, 20), scale(4)]);
setData("visits", Number(getData("visits")) + 1);
onKeyPress("space", () => {
  const tune = play("tune");
  const report = {
    sound: Math.round(beep.buf.duration * 100),
    font: font.fontface.status,
    level,
    sprite: gnu.width,
    visits: getData("visits"),
    language: document.documentElement.lang,
  };
  onUpdate(() => tune.duration() > 0 && Object.assign(window, { report }));
});
Object.assign(window, { ready: true });
`;
const REPORT = {
  sound: 10,
  font: "loaded",
  level: { lives: 3 },
  sprite: 12,
  visits: 1,
  language: "es",
};

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

async function open(url: string) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  page.setDefaultTimeout(60_000);
  onTestFinished(() => page.close());
  const requests: string[] = [];
  const errors: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(url);
  return {
    page,
    errors,
    elsewhere: () => requests.filter((it) => !/^(blob|data):/.test(it) && !it.startsWith(url)),
  };
}

async function play(page: Page, frame: Frame = page.mainFrame()) {
  await frame.waitForFunction("window.ready");
  await page.mouse.click(100, 100);
  await page.keyboard.press("Space");
  return (await frame.waitForFunction("window.report")).jsonValue();
}

test("the HTML plays from disk, and in a frame that has no storage", async () => {
  const awkward = "</script><!--<script>\u2028 $& \\n";
  const bundle = `window.awkward = String.raw\`${awkward}\`; // </SCRIPT>\n${gameUsing("/")}`;
  const project = { ...starterProject("blank", bundle), assets: ASSETS };
  const title = "</title><b>Ñu</b> & co";
  const html = exportHtml({ project, title, bundle, language: "es" });
  expect(html).toContain(readFileSync("node_modules/kaplay/LICENSE.md", "utf8"));
  const folder = temporaryFolder();
  writeFileSync(join(folder, "index.html"), html);

  const { page, errors, elsewhere } = await open(pathToFileURL(join(folder, "index.html")).href);
  expect(await play(page)).toEqual(REPORT);
  expect(await page.evaluate("awkward")).toBe(awkward);
  expect(await page.title()).toBe(title);
  expect(await page.locator("canvas").boundingBox()).toMatchObject({ width: 640, height: 360 });
  await page.reload();
  expect(await play(page)).toEqual({ ...REPORT, visits: 2 });

  await page.goto("about:blank");
  await page.setContent(`<iframe sandbox="allow-scripts" allow="gamepad 'none'"></iframe>`);
  await page.locator("iframe").evaluate((frame: any, text) => (frame.srcdoc = text), html);
  await page.frameLocator("iframe").locator("canvas").waitFor();
  expect(await play(page, page.frames()[1])).toEqual(REPORT);
  expect(errors).toEqual([]);
  expect(elsewhere()).toEqual([]);
});

test("the zip builds with Vite and plays, with every kind of import", async () => {
  const files = {
    "Mi juego #1.TS": `import { engines } from "./lib/Engines";\nimport "./lib/kit.js";\nimport "./ana's & bob.ts";\n${gameUsing("")}
      Object.assign(window, { sameEngine: engines.map((engine) => engine === kaplay) });`,
    "lib/engines.js": `
      import a from "kaplay";
      import b from "https://unpkg.com/kaplay@3001.0.19/dist/kaplay.mjs";
      import c from "../../vendor/kaplay.mjs";
      import { kaplay as d } from "npm:kaplay@3001";
      import "https://esm.sh/kaplay@3001/global";
      export const engines = [a, b, c, d, (await import("./kaplay.min.js")).default];`,
    "ana's & bob.ts": "Object.assign(window, { ana: true });",
    "lib/kit.ts": `
      import { GameObj } from "kaplay";
      import { t } from "../common.js";
      import { FONT } from "../../common";
      export type Thing = GameObj;
      Object.assign(window, { kit: t({ es: "hola ", en: "hello " }) + FONT });`,
  };
  const project = { name: "Ñu", template: "blank", entry: "Mi juego #1.TS", files, assets: ASSETS };
  const url = await unpack(exportZip(project, { language: "es" })).publish();
  const { page, errors, elsewhere } = await open(url);
  expect(await play(page)).toEqual(REPORT);
  expect(await page.evaluate("sameEngine")).toEqual([true, true, true, true, true]);
  expect(await page.evaluate("ana")).toBe(true);
  expect(await page.evaluate("kit")).toBe("hola sans-serif");
  expect(errors).toEqual([]);
  expect(elsewhere()).toEqual([]);
});

async function inkOf(url: string) {
  const { page, errors } = await open(url);
  await page.waitForFunction("window.debug?.numFrames() > 2");
  expect(errors).toEqual([]);
  return page.evaluate(INK);
}

test("capitals keep their marks in the HTML", async () => {
  const bundle = accentedGame("");
  const project = starterProject("blank", bundle);
  const file = join(temporaryFolder(), "index.html");
  writeFileSync(file, exportHtml({ project, title: "Año", bundle, language: "es" }));
  expect(await inkOf(pathToFileURL(file).href)).toSatisfy(marksAreWhole);
});

test.each([
  ["a module", "main.ts", `import kaplay from "kaplay";${accentedGame("")}`],
  ["a plain script", "index.html", `<body><script>${accentedGame("")}</script>`],
])(
  "capitals keep their marks in the zip of %s, built and in development",
  async (_, entry, text) => {
    const project = { name: "Año", template: "blank", entry, files: { [entry]: text }, assets: {} };
    const exported = unpack(exportZip(project, { language: "es" }));
    expect(await inkOf(await exported.publish())).toSatisfy(marksAreWhole);
    expect(await inkOf(await exported.develop())).toSatisfy(marksAreWhole);
  },
);

test("a starter's zip passes its own type check", async () => {
  const source = readFileSync("templates/block-breaker/main.ts", "utf8");
  const zip = exportZip(starterProject("block-breaker", source), { language: "es" });
  expect(await unpack(zip).check()).toBe("");
});
