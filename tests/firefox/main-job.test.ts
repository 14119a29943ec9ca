import type { Browser, Page } from "puppeteer-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serveSite } from "../e2e/support/site.ts";
import { edgeBounce, starter } from "../e2e/support/workbench.ts";
import { byId, click, focusEditor, gameFrame, launchFirefox } from "./support/firefox.ts";
import { problemsOf, setCode, withControl } from "./support/firefox.ts";

let browser: Browser;
let server: Awaited<ReturnType<typeof serveSite>>;
let page: Page;

async function open(address: string, context = browser.defaultBrowserContext()) {
  const opened = await context.newPage();
  opened.setDefaultTimeout(60_000);
  await opened.goto(new URL(address, server.url).href);
  return opened;
}

beforeAll(async () => {
  [browser, server] = await Promise.all([launchFirefox(), serveSite()]);
  page = await open("?game=block-breaker&exercise=max-angle&lang=en");
});
afterAll(() => Promise.all([browser.close(), server.close()]));

async function check() {
  await click(page, byId("check"));
  const verdict = await page.waitForSelector(byId("verdict"));
  return verdict!.evaluate((e) => `${e.getAttribute("data-verdict")}: ${e.textContent}`);
}

/** Presses Run, and then plays with the keyboard that Run has handed to the game. */
async function playedAngle(player: Page) {
  const before = await gameFrame(player, "true");
  await before.evaluate("window.old = true");
  await click(player, byId("run"));
  const frame = await gameFrame(player, `!window.old && getSceneName() === "title"`);
  const pressEnter = async () => {
    const [scene, focused] = (await frame.evaluate("[getSceneName(), document.hasFocus()]")) as any;
    if (scene === "title" && focused) await player.keyboard.press("Enter");
    return scene;
  };
  await expect.poll(pressEnter, { interval: 250 }).toBe("game");
  return edgeBounce(frame as any);
}

test("a typed change reaches the game, passes its check, is kept, and travels in a link", async () => {
  expect(await playedAngle(page)).toBe(60);
  expect(await check()).toMatch(/^fail: .*60°.*20°/);

  await focusEditor(page);
  await withControl(page, "Home");
  const [above] = starter("block-breaker").split("const MAX_ANGLE");
  for (let line = 1; line < above.split("\n").length; line++)
    await page.keyboard.press("ArrowDown");
  for (let i = 0; i < "const MAX_ANGLE = 60".length; i++) await page.keyboard.press("ArrowRight");
  await page.keyboard.type(" / 3");
  expect(await playedAngle(page)).toBe(20);
  expect(await check()).toMatch(/^pass: /);

  await page.reload();
  await click(page, `${byId("share")}:enabled`);
  const field = await page.waitForSelector(`input${byId("share-url")}`);
  const link = await field!.evaluate((input) => input.value);
  await page.keyboard.press("Escape");

  const elsewhere = await browser.createBrowserContext();
  expect(await playedAngle(await open(link, elsewhere))).toBe(20);
  await elsewhere.close();
  await page.bringToFront();
});

test.each([
  ["a missing brace", "if (true) {\n  debug.log(1);", "build", 2, "}"],
  ["a wrong type", '\nconst SPEED: number = "fast";\ndebug.log(SPEED);', "type", 3, "number"],
  [
    "a property of null",
    "interface A {\n  x: number;\n}\nfor (let i = 0; i < 3; i++) {} // ñ🎮\nconst a: any = null;\nonUpdate(() => {\n  debug.log(a.x);\n});",
    "run",
    8,
    "null",
  ],
  ["an error inside Kaplay", '\n\ngo("gmae");', "run", 4, "gmae"],
  ["an endless loop", "\nfor (let i = 0; ; ) {}", "run", 3, "loop"],
  ["an endless loop in a handler", "onUpdate(() => {\n  while (true);\n});", "run", 3, "loop"],
  [
    "an endless async loop",
    "async function f() {\n  while (true) await 0;\n}\nf();",
    "run",
    3,
    "loop",
  ],
])("%s is shown at its line, and the next edit runs", async (name, snippet, kind, line, word) => {
  await setCode(page, `kaplay();\n${snippet}\n`);
  await expect
    .poll(() => problemsOf(page))
    .toEqual([{ kind, line, text: expect.stringContaining(word) }]);
  await setCode(page, `kaplay();\nadd(["${name}"]);\n`);
  await gameFrame(page, `get("${name}").length === 1`);
  await expect.poll(() => problemsOf(page)).toEqual([]);
});

test("a check of code that never ends says so, and the next one passes", async () => {
  const right = starter("block-breaker").replace("MAX_ANGLE = 60", "MAX_ANGLE = 80");
  await setCode(page, `${right}while (true) {}\n`);
  expect(await check()).toMatch(/^error: .*loop/);
  await setCode(page, right);
  expect(await check()).toMatch(/^pass: /);
});
