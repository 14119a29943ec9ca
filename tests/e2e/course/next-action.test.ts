import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { solution } from "../../content/support/content.ts";
import { courseOf } from "../../content/support/solutions.ts";
import { useSite } from "../support/browser.ts";
import { wholeInView } from "../support/in-view.ts";
import { setCode } from "../support/workbench.ts";

const site = useSite();
let page: Page;

beforeAll(async () => {
  page = await site.openShared("about:blank", { viewport: { width: 1366, height: 657 } });
});
afterAll(() => page.context().close());

const atStep = (step: number) => page.locator(`.exercise[data-step="${step}"]`).waitFor();
const primary = () => page.locator(".check-bar .primary");
const isFocused = (id: string) =>
  page.getByTestId(id).evaluate((element) => element === document.activeElement);

async function pass(code: string) {
  await setCode(page, code);
  await page.getByTestId("check").click();
  expect(await page.getByTestId("verdict").getAttribute("data-verdict")).toBe("pass");
}

test("a step has an address, which Back and a reload keep, and a wrong one is named", async () => {
  await page.goto(site.url("?game=match-three&exercise=hint-button&step=9"));
  await page.getByText("This exercise has no step “9”.").waitFor();
  await atStep(1);
  await page.getByRole("button", { name: "Step 3" }).click();
  expect(new URL(page.url()).searchParams.get("step")).toBe("3");
  await page.locator(".brand").click();
  await page.getByRole("heading", { name: "Pick a game" }).waitFor();
  await page.goBack();
  await atStep(3);
  await page.reload();
  await atStep(3);
  await page.getByRole("button", { name: "All exercises" }).click();
  await page.locator("[data-exercise=row-clearer]").click();
  await atStep(1);
});

test("a pass leads to its question, which Hand in finds too, and an answer to the next step", async () => {
  await page.goto(site.url("?game=tower-defense&exercise=targeting"));
  await pass(solution("tower-defense", "targeting", 0));
  await expect.poll(() => wholeInView(page.getByTestId("answer"))).toBe(true);
  expect(await primary().allInnerTexts()).toEqual(["Answer"]);

  await page.getByRole("button", { name: "Step 2" }).click();
  await page.getByTestId("hand-in").click();
  await page.getByRole("button", { name: "Go to the exercise" }).first().click();
  await atStep(1);
  await expect.poll(() => isFocused("answer")).toBe(true);
  expect(await wholeInView(page.getByTestId("answer"))).toBe(true);
  await page.keyboard.type("The strongest.");
  await primary().getByText("Next step").click();
  await atStep(2);
  expect(await primary().allInnerTexts()).toEqual(["Check"]);
});

test("the last exercise leads to handing in, and to the next game", async () => {
  const { id, stages } = (await courseOf("block-breaker")).at(-1)!;
  await page.goto(site.url(`?game=block-breaker&exercise=${id}`));
  for (const [step, code] of stages.slice(1).entries()) {
    await atStep(step + 1);
    await pass(code);
    if ((await primary().innerText()) === "Answer") await page.getByTestId("answer").fill("So.");
    await primary().click();
  }
  await page.getByTestId("hand-in-name").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: /^Next game/ }).click();
  await page.locator(".exercise-list").waitFor();
  expect(new URL(page.url()).searchParams.get("game")).toMatch(/^(?!block-breaker)/);
});
