import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
import { legalSwap } from "../support/match-three.ts";
import { hold } from "../support/touch.ts";
import { editorReady, gameFrame, onScreen, openPanel } from "../support/workbench.ts";

const site = useSite();
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };

async function tap(page: Page, point: { x: number; y: number }) {
  const { x, y } = await onScreen(page, point);
  await page.touchscreen.tap(x, y);
}

/** Taps a point of the game until `condition` holds in it. */
async function tapUntil(page: Page, point: { x: number; y: number }, condition: string) {
  const frame = await gameFrame(page);
  const done = async () => (await frame.evaluate(condition)) || (await tap(page, point));
  await expect.poll(done, { interval: 300, message: condition }).toBe(true);
  return frame;
}

async function expectToFit(page: Page) {
  const overflow = await page.evaluate(() =>
    [...document.querySelectorAll(".top-bar, .toolbar, .game-screen, .panel:not([hidden]), html")]
      .filter(
        (part) =>
          part.scrollWidth > innerWidth || part.getBoundingClientRect().right > innerWidth + 1,
      )
      .map((part) => part.className),
  );
  expect(overflow).toEqual([]);
}

const IN_PLAY = `getSceneName() === "game"`;

test.each([
  ["a phone", PHONE],
  ["a tablet", TABLET],
])("the games, a lesson and a check work by touch on %s", async (_, device) => {
  const page = await site.open("?lang=es", device);
  await expectToFit(page);
  await page.getByRole("link", { name: "Rompebloques" }).tap();
  const bricks = await tapUntil(page, { x: 320, y: 250 }, IN_PLAY);
  await hold(page, await onScreen(page, { x: 200, y: 200 }), () =>
    gameFrame(page, `Math.abs(get("paddle")[0]?.pos.x - 200) < 4`),
  );
  await bricks.evaluate(`get("ball")[0].stuck = true`);
  await bricks.locator("[data-button=launch]").tap();
  await gameFrame(page, `get("ball")[0].stuck === false`);

  await editorReady(page);
  await page.locator(".cm-editor").waitFor();
  await page.locator("#tab-lesson").tap();
  await page.locator(".lesson-section[data-region=bricks] button").tap();
  await expectToFit(page);
  await page.getByRole("button", { name: "Ir a este código" }).tap();
  await page.locator(".cm-line", { hasText: "BRICK_COLORS = [" }).waitFor();

  await openPanel(page, "tweak");
  await page.getByLabel("Valor de MAX_ANGLE").fill("20");
  await expectToFit(page);
  await page.locator("#tab-exercises").tap();
  await page.locator("[data-exercise=max-angle]").tap();
  await page.getByTestId("check").tap();
  expect(await page.getByTestId("verdict").getAttribute("data-verdict")).toBe("pass");
  await expectToFit(page);

  await page.getByRole("link", { name: "Recreo" }).tap();
  await page.getByRole("link", { name: "Combinación de fichas" }).tap();
  const gems = await tapUntil(page, { x: 100, y: 340 }, IN_PLAY);
  await gameFrame(page, "gameExports.board.length > 0 && !gameExports.busy");
  for (const point of await legalSwap(gems)) {
    await tap(page, point);
    await gems.evaluate(
      "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
    );
  }
  await gameFrame(page, "gameExports.score >= 30");

  await page.getByRole("link", { name: "Recreo" }).tap();
  await page.getByRole("link", { name: "Defensa de torres" }).tap();
  await tapUntil(page, { x: 48, y: 152 }, `get("tower").length === 1`);
});
