import { expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
import { wholeInView } from "../support/in-view.ts";
import { hold } from "../support/touch.ts";
import { caretAfter, gameFrame, toolsReady } from "../support/workbench.ts";

const site = useSite();
const ADDRESS = "?game=platformer";

test("on a Chromebook, the level shows whole in the code and the painter, and paint reaches the game", async () => {
  const page = await site.open(ADDRESS, { viewport: { width: 1366, height: 657 } });
  await toolsReady(page);
  await caretAfter(page, "export const LEVEL");
  await page
    .locator(".view-line", { hasText: /^\s*"\.+",$/ })
    .first()
    .waitFor();

  await page.locator(".code-paint").first().click();
  const [painter, game] = [page.locator("dialog.painter"), page.locator(".game-screen")];
  const cells = painter.getByRole("gridcell");
  await cells.first().waitFor();
  expect(await wholeInView(cells.last())).toBe(true);
  const { x, width } = (await painter.boundingBox())!;
  expect(x + width).toBeLessThanOrEqual((await game.boundingBox())!.x);

  await painter.getByRole("radio", { name: "$" }).check();
  await cells.first().click();
  await gameFrame(page, `gameExports.items.some(({ name, pos }) => name === "coin" && pos.x < 32)`);
});

test("on a phone, the buttons start the game and run to a coin", async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await site.open(ADDRESS, phone);
  const frame = await gameFrame(page, `getSceneName() === "title" && time() > 0.5`);
  async function holdUntil(button: string, condition: string) {
    const { x, y, width, height } = (await frame.locator(`[data-button=${button}]`).boundingBox())!;
    await hold(page, { x: x + width / 2, y: y + height / 2 }, () => gameFrame(page, condition));
  }
  await holdUntil("jump", `getSceneName() === "game" && get("player")[0].isGrounded()`);
  await holdUntil("left", "gameExports.coins === 1");
  await holdUntil("jump", `get("player")[0].pos.y < 260`);
});
