import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { exercisesOf } from "../../content/support/content.ts";
import { useSite } from "../support/browser.ts";
import {
  caretAfter,
  codeOption,
  editorReady,
  focusEditor,
  gameOption,
  openPanel,
  readCode,
  retype,
  setCode,
  starter,
} from "../support/workbench.ts";

const site = useSite();

async function check(page: Page) {
  await page.getByTestId("check").click();
  const verdict = page.getByTestId("verdict");
  return { kind: await verdict.getAttribute("data-verdict"), text: await verdict.textContent() };
}

const stepInView = (page: Page) => page.locator(".exercise").getAttribute("data-step");

test("max-angle is done by typing, and its passes and answer are kept", async () => {
  const page = await site.open("?game=block-breaker&exercise=max-angle");
  expect(await check(page)).toEqual({ kind: "fail", text: expect.stringMatching(/60°.*20°/) });
  await editorReady(page);
  await page.getByRole("button", { name: "Take me there" }).click();
  await expect
    .poll(() => page.evaluate(() => !!document.activeElement?.closest(".monaco-editor")))
    .toBe(true);
  for (let i = 0; i < "MAX_ANGLE = 60".length; i++) await page.keyboard.press("ArrowRight");
  await page.keyboard.type(" / 3");
  expect((await check(page)).kind).toBe("pass");

  await page.reload();
  expect(await stepInView(page)).toBe("2");
  await retype(page, "60 / 3", "60 / 3", "80");
  expect((await check(page)).kind).toBe("pass");
  await page.getByTestId("answer").fill("¿20°? <b>sí</b>");

  await codeOption(page, "Reset to the starter");
  expect((await check(page)).kind).toBe("fail");
  await page.getByRole("link", { name: "Recreo" }).click();
  await page.getByText(`1 of ${exercisesOf("block-breaker").length} exercises`).waitFor();
  await page.goto(site.url("?exercise=max-angle"));
  expect(await page.getByTestId("answer").inputValue()).toBe("¿20°? <b>sí</b>");
});

test("gem-kinds is done by typing, in Spanish", async () => {
  const page = await site.open("?game=match-three&exercise=gem-kinds&lang=es");
  await caretAfter(page, "sides: 5");
  await page.keyboard.press("Home");
  await page.keyboard.type("//");
  expect(await check(page)).toEqual({ kind: "pass", text: expect.stringContaining("¡Superado!") });

  await page.getByTestId("answer").fill("Hay más cascadas.");
  await retype(page, "  //{", "//{", "{ color: [250, 250, 250], sides: 3, angle: 180 }, {");
  expect(await stepInView(page)).toBe("2");
  expect((await check(page)).kind).toBe("pass");
});

test("targeting is done by typing", async () => {
  const page = await site.open("?game=tower-defense&exercise=targeting");
  const rules = [
    "enemy.walked > best.walked",
    "enemy.health > best.health",
    "distance < best.pos.dist(tower.pos)",
  ];
  await retype(page, rules[0], rules[0], rules[1]);
  expect((await check(page)).kind).toBe("pass");
  await page.getByTestId("answer").fill("Yes.");
  await page.getByRole("button", { name: "Next step" }).click();
  expect((await check(page)).kind).toBe("fail");
  await retype(page, rules[1], rules[1], rules[2]);
  expect((await check(page)).kind).toBe("pass");
});

test("hints come one at a time, then a solution that keeps other changes and can be undone", async () => {
  const page = await site.open("?game=block-breaker&exercise=max-angle");
  const mine = starter("block-breaker").replace("PADDLE_W = 80", "PADDLE_W = 90");
  await setCode(page, mine);
  for (const number of [1, 2, 3]) {
    expect(await page.locator(".hint").count()).toBe(number - 1);
    await page.getByRole("button", { name: `Hint ${number}/3` }).click();
  }
  await page.getByRole("button", { name: "Solution" }).click();
  await page.locator(".diff-host .line-insert").first().waitFor({ state: "attached" });
  await page.getByRole("button", { name: "Apply the solution" }).click();
  expect(await readCode(page)).toBe(mine.replace("MAX_ANGLE = 60", "MAX_ANGLE = 20"));
  await page.keyboard.press("ControlOrMeta+Z");
  expect(await readCode(page)).toBe(mine);
});

test("the verdict is the newest text's, every time, also in a hidden tab", async () => {
  const page = await site.open("?game=block-breaker&exercise=max-angle");
  const right = starter("block-breaker").replace("MAX_ANGLE = 60", "MAX_ANGLE = 2e1");
  const hanging = `${right}try { while (true) {} } catch {}\n`;
  await gameOption(page, "Run as you type", false);
  await setCode(page, hanging);
  expect(await check(page)).toEqual({ kind: "error", text: expect.stringContaining("loop") });
  await setCode(page, "const = ;");
  expect(await check(page)).toEqual({
    kind: "error",
    text: expect.stringContaining("does not build"),
  });

  await setCode(page, hanging);
  await page.getByTestId("check").click();
  await setCode(page, right);
  // A headless browser hides no tab, so the page is given what a hidden one gets: no frames.
  await page.evaluate(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const verdicts = new Set();
  for (let i = 0; i < 20; i++) {
    await page.getByTestId("check").dispatchEvent("click");
    verdicts.add(await page.locator("[data-verdict]").textContent());
  }
  expect([...verdicts]).toEqual([expect.stringContaining("Passed!")]);
});

test("a lesson's section and its region lead to each other, wherever the region goes", async () => {
  const page = await site.open("?game=block-breaker");
  await editorReady(page);
  const section = (region: string) => page.locator(`.lesson-section[data-region=${region}]`);
  const shown = (text: string) => page.locator(".view-line", { hasText: text }).waitFor();
  await section("bricks").getByRole("button").click();
  await shown("BRICK_COLORS = [");
  await caretAfter(page, "function movePaddle");
  await section("paddle").locator(".lesson-body").waitFor();
  expect(await section("paddle").getAttribute("aria-current")).toBe("true");

  const source = starter("block-breaker");
  const [paddle] = source.match(/\/\/ #region paddle.*?#endregion\n/s)!;
  await setCode(page, source.replace(paddle, "").replace("// #region bricks", "") + paddle);
  await focusEditor(page);
  await page.keyboard.press("ControlOrMeta+Home");
  await openPanel(page, "lesson");
  await section("bricks").getByRole("button").click();
  await section("bricks").getByText("no longer has the marker").waitFor();
  await section("paddle").getByRole("button").click();
  await shown("function addPaddle");
});
