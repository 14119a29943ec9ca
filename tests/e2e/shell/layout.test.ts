import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { exerciseOf, exercisesOf, games } from "../../content/support/content.ts";
import { MAX_VERDICT_LENGTH } from "../../content/support/limits.ts";
import { useSite } from "../support/browser.ts";
import { wholeInView } from "../support/in-view.ts";
import { editorReady, openPanel, setCode, starter } from "../support/workbench.ts";

const site = useSite();
const CHROMEBOOK = { viewport: { width: 1366, height: 657 } };
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const LONGEST_VERDICT = "Todavía no. ".concat(
  "Tras 3 segundos junto a la torre nueva, un enemigo que iba a 42 px/s sigue igual; debería ir más despacio. "
    .repeat(3)
    .slice(0, MAX_VERDICT_LENGTH),
);

const boxOf = async (page: Page, selector: string) => (await page.locator(selector).boundingBox())!;

/** The width of a 16:9 game in the screen that it has. */
async function gameWidth(page: Page) {
  const { width, height } = await boxOf(page, ".game-screen");
  return Math.min(width, (height * 16) / 9);
}

/** Goes to an address as a link inside the page does, with no new download. */
function follow(page: Page, address: string) {
  return page.evaluate((address) => {
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
  }, address);
}

describe.each(["es", "en"])("on a Chromebook, in %s", (language) => {
  let page: Page;
  beforeAll(async () => {
    page = await site.openShared("?game=blank", { ...CHROMEBOOK, locale: language });
    await editorReady(page);
  });
  afterAll(() => page.context().close());

  test.each(games().filter((game) => exercisesOf(game).length > 0))(
    "every step of %s shows its goal, the longest verdict, the code and the game together",
    async (game) => {
      for (const id of exercisesOf(game)) {
        await follow(page, `?game=${game}&exercise=${id}`);
        for (const step of (await exerciseOf(game, id)).steps.keys()) {
          if (step > 0) await page.locator(".step-picker button").nth(step).dispatchEvent("click");
          await page.locator(`.exercise[data-exercise=${id}][data-step="${step + 1}"]`).waitFor();
          const seen = async () => ({
            goal: await wholeInView(page.getByTestId("step-goal")),
            check: await wholeInView(page.getByTestId("check")),
            game: (await gameWidth(page)) >= 480,
            code: (await boxOf(page, ".editor-host")).height >= 20 * 22,
          });
          const all = { goal: true, check: true, game: true, code: true };
          const options = { message: `${id} ${step + 1}`, timeout: 20_000 };
          await expect.poll(seen, options).toEqual(all);
          // The real one is tested below. To play every check here would take minutes.
          await page.locator(".check-bar > [role=status]").evaluate((region, textContent) => {
            const verdict = document.createElement("div");
            region.append(Object.assign(verdict, { className: "verdict", textContent }));
          }, LONGEST_VERDICT);
          await expect.poll(seen, options).toEqual(all);
          expect(await wholeInView(page.locator(".verdict")), options.message).toBe(true);
        }
      }
    },
  );
});

describe("on a Chromebook", () => {
  let page: Page;
  beforeAll(async () => {
    page = await site.openShared("?game=block-breaker&exercise=third-level", CHROMEBOOK);
    await editorReady(page);
  });
  afterAll(() => page.context().close());

  const open = async (query: string) => {
    await follow(page, query);
    await page.getByTestId("hand-in").waitFor();
  };
  const importLines = () => page.locator(".view-line", { hasText: /^import/ }).count();

  test("the imports are folded, and code pasted over them is not", async () => {
    await open("?game=tower-defense");
    await page.locator(".view-line", { hasText: "#region" }).first().waitFor();
    await expect.poll(importLines).toBe(1);
    await setCode(page, "kaplay();\nconst second = 2;\nconst third = 3;\nconst fourth = 4;\n");
    await expect.poll(() => page.locator(".view-line", { hasText: /^const/ }).count()).toBe(3);
  });

  test("a verdict, a problem and a notice cover nothing, and the game keeps its size", async () => {
    await open("?game=block-breaker&exercise=third-level");
    await page.getByTestId("check").click();
    const parts = ["verdict", "step-goal", "check", "watch-check", "hand-in"];
    for (const id of parts) expect(await wholeInView(page.getByTestId(id)), id).toBe(true);

    await setCode(page, `${starter("block-breaker")}const = ;\n`);
    await page.getByTestId("open-file").setInputFiles({
      name: "essay.pdf",
      mimeType: "application/pdf",
      buffer: Buffer.from("%PDF-1.4"),
    });
    await page.getByTestId("problem").waitFor();
    for (const size of [CHROMEBOOK.viewport, { width: 390, height: 844 }]) {
      await page.setViewportSize(size);
      for (const part of [".notice.warning", ".problems", "[data-testid=check]"])
        await expect.poll(() => wholeInView(page.locator(part)), { message: part }).toBe(true);
    }
    await page.setViewportSize(CHROMEBOOK.viewport);
    await expect.poll(() => gameWidth(page)).toBeGreaterThanOrEqual(480);
  });

  test("a tool opens beside the task, and the guide gives its width to the code", async () => {
    await open("?game=match-three&exercise=gem-kinds&panel=inspect");
    await page.getByTestId("inspect-value").first().waitFor();
    expect(await wholeInView(page.getByTestId("step-goal"))).toBe(true);
    await page.getByRole("button", { name: "Hide the guide" }).click();
    expect((await boxOf(page, ".editor-host")).width).toBeGreaterThan(800);
    await page.keyboard.press("Enter");
    await expect.poll(() => wholeInView(page.getByTestId("step-goal"))).toBe(true);
  });
});

test("on a phone, the code has room, and the picker and the painter leave the game in view", async () => {
  const page = await site.open("?game=block-breaker", PHONE);
  await editorReady(page);
  const codeLines = async () => (await boxOf(page, ".cm-scroller")).height / 22;
  await page.locator("label.editor-footer").waitFor({ state: "detached" });
  expect(await page.locator(".cm-line", { hasText: /^import/ }).count()).toBe(1);
  expect(await codeLines()).toBeGreaterThanOrEqual(10);
  await page.getByRole("button", { name: "Hide the game" }).tap();
  expect(await codeLines()).toBeGreaterThanOrEqual(17);
  await page.getByTestId("run").tap();

  const game = await boxOf(page, ".game-screen");
  for (const mark of [".code-swatch", ".code-paint"]) {
    await page.locator(".cm-scroller").evaluate((code) => code.scrollBy(0, 700));
    await page.locator(mark).first().tap();
    expect((await boxOf(page, "dialog")).y, mark).toBeGreaterThan(game.y + game.height);
    expect(await wholeInView(page.getByRole("button", { name: "Done" })), mark).toBe(true);
    if (mark === ".code-paint") {
      const brick = page.getByRole("gridcell", { name: "2" }).first();
      const colour = await brick.evaluate((tile) => getComputedStyle(tile).backgroundColor);
      expect(colour).toBe("rgb(255, 200, 87)");
    }
    await page.getByRole("button", { name: "Done" }).tap();
  }

  await openPanel(page, "inspect");
  await page.getByTestId("inspect-value").first().waitFor();
  expect((await boxOf(page, ".panel-tabs")).height).toBeLessThan(50);
});
