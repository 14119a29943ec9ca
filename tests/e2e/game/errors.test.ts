import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
import {
  gameFrame,
  gameFrames,
  openPanel,
  problemsOf,
  readCode,
  runSnippet,
  setCode,
  toolsReady,
} from "../support/workbench.ts";

const site = useSite();
let page: Page;

beforeAll(async () => {
  page = await site.openShared("?game=blank");
  await toolsReady(page);
});

/** Starts from a working game with no problem, so that no earlier case can answer for this one. */
async function write(snippet: string) {
  const good = await runSnippet(page, "");
  await expect.poll(() => problemsOf(page)).toEqual([]);
  await setCode(page, `kaplay();\n${snippet}\n`);
  return good;
}

async function onlyProblem(kind: string, line: number, ...words: string[]) {
  await expect.poll(() => problemsOf(page)).toMatchObject([{ kind, file: "main.ts", line }]);
  const [{ text }] = await problemsOf(page);
  for (const word of words) expect(text).toContain(word);
}

test("a missing brace is a problem at its line, and the last good game runs on", async () => {
  const good = await write(`function a() {\n  if (true) {\n    debug.log(1);\n}\na();`);
  await onlyProblem("build", 3, "}");
  await gameFrames(good, 3);
  expect(await gameFrame(page)).toBe(good);
  await page.locator(".monaco-editor .squiggly-error").first().waitFor();
});

test("a type problem is at its line, and the game still runs", async () => {
  await write(`const SPEED: number = "fast";\nObject.assign(window, { speed: SPEED });`);
  await onlyProblem("type", 2, "not assignable");
  await gameFrame(page, `window.speed === "fast"`);
});

test("Kaplay's type names need no import", async () => {
  await write(`function push(o: GameObj, v: Vec2) { o.move(v) }\nconst n: number = "x";`);
  await onlyProblem("type", 3);
});

test("a crash in a handler is one problem, at the handler's line", async () => {
  await write(`interface Hero { life: number }
let total = 0;
for (let i = 0; i < 3; i++) total += i;
// ñ🎮
const hero = null as unknown as Hero;
onUpdate(() => {
  if (++total > 10) /* ñ🎮 */ debug.log(hero.life);
});`);
  await onlyProblem("run", 8, "null", "life");
  await page.locator("[data-cover=crashed]").waitFor();
});

test.each([
  ["a bad argument to Kaplay", `\nadd([color(rgb("#zzzzzz"))]);`, 3, "color"],
  ["a rejected promise", `\n\nPromise.reject(new Error("no way"));`, 4, "no way"],
])("%s gives a real message at the student's line", async (_, snippet, line, word) => {
  await write(snippet);
  await onlyProblem("run", line, word);
});

test.each([
  ["after an await", `async () => {\n  await wait(0);\n  debug.log((null as any).kind);\n}`, 4],
  ["in a timer", `() => void setTimeout(() => {\n  debug.log((null as any).kind);\n})`, 3],
])("an error %s stops the game in plain sight", async (_, action, line) => {
  const frame = await runSnippet(page, `export const act = ${action};`);
  await frame.evaluate("void gameExports.act()");
  await onlyProblem("run", line, "kind");
  await page.locator("[data-cover=crashed]").waitFor();
});

test("a download that is refused is a problem, and the game goes on", async () => {
  const frame = await runSnippet(page, `export const act = () => void fetch("scores.json");`);
  await frame.evaluate("gameExports.act()");
  await onlyProblem("run", 2, "scores.json");
  await gameFrames(frame, 3);
  expect(await page.locator("[data-cover]").count()).toBe(0);
});

test.each([
  [`loadBean("gato");\nadd([sprite("gatto")]);`, 3, ["gatto", "gato"]],
  [`\nloadSprite("a", "nope.png");`, 3, ["nope.png"]],
])("%s names what is wrong", async (snippet, line, words) => {
  await write(snippet);
  await onlyProblem("run", line, ...words);
});

test("a character from a word processor is named, and one click mends it", async () => {
  await write("add([text(“hola”)]);");
  await onlyProblem("build", 2, "“");
  await page.getByTestId("problem").locator(".button").click();
  await expect.poll(() => problemsOf(page)).toEqual([]);
  expect(await readCode(page)).toBe(`kaplay();\nadd([text("hola")]);\n`);
});

test("logs reach the console as text, repeats collapse, and a flood is capped", async () => {
  await openPanel(page, "console");
  const logs = page.getByTestId("log");
  await runSnippet(
    page,
    `console.log("<b>hi</b>", [1, { a: 2 }]);\ndebug.log("list", [1]);
const hero = add([pos(1, 2), "hero"]);\nonUpdate(() => console.log(hero));`,
  );
  await expect
    .poll(() => logs.allTextContents())
    .toEqual(["<b>hi</b> [1, { a: 2 }]", "list [1]", expect.stringMatching(/hero.*vec2.*×\d\d/)]);
  expect(await problemsOf(page)).toEqual([]);

  await runSnippet(
    page,
    `let n = 0;\nonUpdate(() => { for (let i = 0; i < 500; i++) console.log(n++); });`,
  );
  await page.getByText("The console keeps at most 200 lines").waitFor();
  await expect.poll(() => logs.count()).toBe(200);
  await page.keyboard.type("// still typing");
  expect(await readCode(page)).toContain("// still typing");
});
