import type { Page } from "playwright-core";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { useSite } from "../support/browser.ts";
import { press, tab } from "../support/work.ts";
import {
  caretAfter,
  editorReady,
  focusEditor,
  gameFrame,
  gameFrames,
  onScreen,
  readCode,
  setCode,
  starter,
  startPlaying,
  toolsReady,
} from "../support/workbench.ts";

// An emulated density does not reach the game's frame, which has a process of its own.
const site = useSite(["--force-device-scale-factor=1.5"]);

const hasFocus = (page: Page, selector: string) =>
  page.evaluate((selector) => Boolean(document.activeElement?.closest(selector)), selector);

/** Clicks near two opposite corners of the game, and asks Kaplay where that was. */
async function expectClicksToLand(page: Page) {
  const frame = await gameFrame(page);
  // The first click may only resume the game.
  await page.getByTestId("game-frame").click();
  await page.locator("[data-motion]").waitFor({ state: "detached" });
  for (const target of [
    { x: 40, y: 50 },
    { x: 600, y: 300 },
  ]) {
    await gameFrames(frame, 3);
    await frame.evaluate(`{
      window.hit = undefined;
      const watch = onMousePress(() => (watch.cancel(), (window.hit = { ...mousePos() })));
    }`);
    const { x, y } = await onScreen(page, target);
    await page.mouse.click(x, y);
    await gameFrame(page, "window.hit");
    const hit = await frame.evaluate<typeof target>("hit");
    // A mouse event has whole pixels, and a pixel of a small pane is several of the game's.
    const pixel = 1 / ((await onScreen(page, { ...target, x: target.x + 1 })).x - x);
    expect(Math.hypot(hit.x - target.x, hit.y - target.y)).toBeLessThan(2 * Math.max(1, pixel));
  }
}

describe("in one visit", () => {
  let page: Page;
  beforeAll(async () => {
    page = await site.openShared("?game=blank");
    await toolsReady(page);
    return () => page.context().close();
  });

  test("slow typing across reloads loses no character, and the caret stays", async () => {
    await setCode(page, starter("blank"));
    await caretAfter(page, `"player`);
    let typed = "";
    for (const character of " 12ñ4") {
      await page.keyboard.type(character);
      typed += character;
      await gameFrame(page, `get("player${typed}").length === 1`);
    }
    expect(await readCode(page)).toBe(starter("blank").replace(`"player"`, `"player${typed}"`));
  });

  test.each([
    ["the Run button", () => page.getByTestId("run").click()],
    ["Ctrl+Enter", () => page.keyboard.press("ControlOrMeta+Enter")],
  ])("after %s, keys go to the game", async (_, run) => {
    const code = await readCode(page);
    await (await gameFrame(page)).evaluate("window.old = true");
    await run();
    const frame = await gameFrame(page, "!window.old && document.activeElement === canvas");
    await frame.evaluate(`void onKeyPress("x", () => (window.pressed = true))`);
    await page.keyboard.press("x");
    await gameFrame(page, "window.pressed");
    expect(await readCode(page)).toBe(code);
  });

  test("clicks land under the pointer after each splitter is dragged across the game", async () => {
    for (const [name, dx, dy] of [
      ["Height of the game", 0, -120],
      ["Width of the editor", 200, 0],
      ["Width of the editor", -550, 0],
      ["Height of the game", 0, 250],
    ] as const) {
      const splitter = page.getByRole("separator", { name });
      const from = (await splitter.boundingBox())!;
      // Away from the middle, where the two meet, and level with the game.
      const [x, y] = [from.x + from.width / 4, from.y + from.height / 4];
      await page.mouse.move(x, y);
      await page.mouse.down();
      // No hand leaves the splitter within the frame in which it pressed.
      await page.evaluate(async () => {
        for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      });
      await page.mouse.move(x + dx, y + dy, { steps: 4 });
      await page.mouse.up();
      const to = (await splitter.boundingBox())!;
      expect(Math.hypot(to.x - from.x - dx, to.y - from.y - dy)).toBeLessThan(8);
      await expectClicksToLand(page);
    }
  });

  test("clicks land in full screen, and after it", async () => {
    for (const full of [true, false]) {
      await press(page, "Full screen");
      await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(full);
      const width = async () => (await page.getByTestId("game-frame").boundingBox())!.width;
      await expect.poll(async () => (await width()) === page.viewportSize()!.width).toBe(full);
      await expectClicksToLand(page);
    }
  });

  test("clicks land after zooming to 150 %", async () => {
    // To a page, zoom is fewer and denser pixels.
    const zoomed = { width: 911, height: 512, deviceScaleFactor: 1.5, mobile: false };
    const browser = await page.context().newCDPSession(page);
    await browser.send("Emulation.setDeviceMetricsOverride", zoomed);
    onTestFinished(async () => {
      const size = { ...zoomed, ...page.viewportSize()!, deviceScaleFactor: 1 };
      await browser.send("Emulation.setDeviceMetricsOverride", size);
    });
    await expect.poll(() => page.evaluate("[innerWidth, devicePixelRatio]")).toEqual([911, 1.5]);
    await expectClicksToLand(page);
  });
});

test("a game that starts hidden at 150 % takes clicks once shown, and lets go of a held key", async () => {
  const context = await site.profile({
    viewport: { width: 911, height: 512 },
    deviceScaleFactor: 1.5,
  });
  await context.addInitScript(() => {
    if (window !== top) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".game-pane { display: none !important }");
    document.adoptedStyleSheets = [sheet];
  });
  const page = await tab(context, site.url("?game=block-breaker"));
  await page.getByRole("tab", { name: "Lesson" }).waitFor();
  const hidden = (await (await page.locator("iframe").first().elementHandle())!.contentFrame())!;
  await hidden.waitForLoadState();
  expect(await hidden.evaluate("[innerWidth, devicePixelRatio]")).toEqual([0, 1.5]);
  await page.evaluate(() => void (document.adoptedStyleSheets = []));
  const frame = await startPlaying(page);
  await frame.evaluate(`onUpdate("ball", (ball) => (ball.stuck = true)) && undefined`);
  await expectClicksToLand(page);

  await editorReady(page);
  const paddle = `get("paddle")[0].pos.x`;
  await frame.evaluate(`${paddle} = 50; debug.timeScale = 0.02`);
  await page.keyboard.down("ArrowRight");
  await gameFrame(page, `${paddle} > 51`);
  await focusEditor(page);
  await page.keyboard.up("ArrowRight");
  // The game holds still while the student is in the editor, which would hide a stuck key.
  await page.locator("[data-motion=held]").waitFor();
  await page.getByTestId("game-frame").focus();
  await page.keyboard.press("x");
  await page.locator("[data-motion]").waitFor({ state: "detached" });
  await frame.evaluate(`${paddle} = 50; debug.timeScale = 1`);
  await gameFrames(frame, 5);
  expect(await frame.evaluate(paddle)).toBe(50);
});

test("editor, Run, game, Check and Share need no mouse, and each way out is in view", async () => {
  const page = await site.open("?game=block-breaker&exercise=max-angle");
  await toolsReady(page);
  const { keyboard } = page;
  async function tabTo(selector: string, key = "Tab") {
    for (let presses = 0; !(await hasFocus(page, selector)); presses++) {
      expect(presses, `presses of ${key} to reach ${selector}`).toBeLessThan(40);
      await keyboard.press(key);
    }
  }

  await tabTo("[data-testid=editor]");
  expect(await page.getByText("Esc leaves the editor").isVisible()).toBe(true);
  await keyboard.press("ControlOrMeta+Home");
  // Once at work in the editor, these two indent and take the indent back.
  for (const key of ["Tab", "Shift+Tab"]) {
    await keyboard.press(key);
    expect(await hasFocus(page, "[data-testid=editor]")).toBe(true);
  }
  await keyboard.press("ControlOrMeta+F");
  await keyboard.type("const MAX_ANGLE = 60");
  await page.locator(".find-widget .matchesCount", { hasText: "1 of 1" }).waitFor();
  await keyboard.press("Escape");
  await keyboard.press("ArrowRight");
  await keyboard.type(" / 3");
  await keyboard.press("Escape");
  expect(await hasFocus(page, "[data-testid=run]")).toBe(true);

  await keyboard.press("Enter");
  const frame = await gameFrame(page, "document.hasFocus() && document.activeElement === canvas");
  const pressEnter = () => keyboard.press("Enter").then(() => frame.evaluate("getSceneName()"));
  await expect.poll(pressEnter, { interval: 250 }).toBe("game");
  await page.getByText("Tab leaves the game").waitFor();
  await keyboard.press("Tab");
  await page.getByText("Tab leaves the game").waitFor({ state: "hidden" });

  await tabTo("[data-testid=check]");
  await keyboard.press("Enter");
  expect(await page.getByTestId("verdict").getAttribute("data-verdict")).toBe("pass");

  // Backwards, the way to Share leads through the game and the editor, and neither may keep it.
  await tabTo("[data-testid=share]", "Shift+Tab");
  await keyboard.press("Enter");
  await page.getByTestId("share-url").waitFor();
  await tabTo("[data-testid=share-url]");
  expect(await page.evaluate(() => String(getSelection()))).toContain("#Recreo");
  await keyboard.press("Escape");
  await expect.poll(() => hasFocus(page, "[data-testid=share]")).toBe(true);
  expect(await readCode(page)).toBe(starter("block-breaker").replace("= 60;", "= 60 / 3;"));
});
