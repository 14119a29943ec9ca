import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { exercisesOf, huntOf } from "../../../src/catalog/exercises.ts";
import { games, solution, startOf } from "../../content/support/content.ts";
import { violations } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { wholeInView } from "../support/in-view.ts";
import { projectNames, toGallery } from "../support/projects.ts";
import { pasteLinks, reviewed, tableOf } from "../support/review.ts";
import { gameFrame, readCode, retype, setCode } from "../support/workbench.ts";

const site = useSite();
const exercises = games().flatMap(exercisesOf);

async function check(page: Page) {
  await page.getByTestId("check").click();
  return page.getByTestId("verdict").getAttribute("data-verdict");
}

const highlighted = (page: Page) => page.locator(".exercise .primary").allInnerTexts();

async function turnTo(page: Page, id: string) {
  await page.getByRole("button", { name: "All exercises" }).click();
  await page.locator(`.exercise-list [data-exercise=${id}]`).click();
}

/** Hands in, and opens that hand-in in the review. */
async function review(page: Page) {
  await page.getByTestId("hand-in").click();
  await page.getByTestId("hand-in-name").fill("Grupo 3");
  const link = await page.getByTestId("hand-in-url").inputValue();
  await page.goto(site.url("?review"));
  await pasteLinks(page, link);
  await reviewed(page, 1);
  const [{ exercises }] = await tableOf(page);
  await page.getByTestId("review-row").locator("th > *").first().click();
  return exercises;
}

test("a beginner starts from the gallery, predicts, finds a bug, and skips ahead with nothing lost", async () => {
  const page = await site.open("");
  await page.getByTestId("start-here").waitFor();
  for (const { id, minutes } of exercises) {
    const row = await page.locator(`.exercise-index [data-exercise=${id}]`).innerText();
    expect(row).toMatch(new RegExp(`^\\d+\\s+.+\\s+(Easy|Medium|Hard)\\s+${minutes} min$`));
  }
  await page.getByTestId("start-here").click();
  await page.getByRole("radio", { name: "Top left" }).check();
  expect(await highlighted(page)).toEqual(["Keep my answer"]);
  await page.getByTestId("predict").click();
  expect(await check(page)).toBe("fail");
  expect(await page.getByTestId("outcome").count()).toBe(0);
  await retype(page, "pos(320, 180", "320, 180", "100, 300");
  expect(await check(page)).toBe("pass");
  expect(await page.getByTestId("outcome").innerText()).toContain("Something else happened");
  const mine = await readCode(page);

  await turnTo(page, "back-to-top");
  await expect.poll(() => highlighted(page)).toEqual(["Start from working code"]);
  await page.locator(".callout").getByTestId("working-code").click();
  await page.getByText("First steps (before exercise 5)").waitFor();
  await expect.poll(() => readCode(page)).toBe(startOf("first-steps", "back-to-top"));
  await page.getByRole("button", { name: "Pick an answer" }).press("Enter");
  await page.keyboard.press("Space");
  await page.getByTestId("predict").click();
  expect(await check(page)).toBe("pass");
  expect(await page.getByTestId("outcome").innerText()).toContain("You were right");

  await page.getByRole("button", { name: "Step 3" }).click();
  await expect.poll(() => highlighted(page)).toEqual(["Put the lines in"]);
  await page.getByTestId("try-lines").click();
  await page.getByTestId("problem").waitFor();
  const bug = page.locator(".view-line", { hasText: /if\s\(key/ });
  const bottom = (part: Locator) => part.evaluate((it) => it.getBoundingClientRect().bottom);
  const hidden = async () => (await bottom(bug)) - (await bottom(page.getByTestId("editor")));
  await expect.poll(hidden, { message: "the bug, over its problem" }).toBeLessThanOrEqual(0);
  expect(await highlighted(page)).toEqual(["Check"]);
  await page.getByTestId("bug-line").nth(3).press("Enter");
  await page.getByText("That line is fine").waitFor();
  await page.getByTestId("bug-line").nth(2).press("Enter");
  await page.getByText("That is it!").waitFor();
  expect(await violations(page)).toEqual([]);
  expect(await check(page)).toBe("fail");
  await retype(page, "key =", "=", "===");
  expect(await check(page)).toBe("pass");

  await page.getByTestId("working-code").click();
  await page.locator('.exercise[data-step="2"]').waitFor();
  await expect.poll(() => readCode(page)).toBe(solution("first-steps", "back-to-top", 0));

  expect(await review(page)).toEqual({ "place-basket": "partial", "back-to-top": "partial" });
  await expect
    .poll(() => page.getByTestId("picks").allInnerTexts())
    .toEqual([
      "Wrong prediction: Top left",
      "Right prediction: Fall halfway, and go back to the top",
      "Picked the line with the bug on try 2.",
    ]);
  await page.goto(site.url());
  await page.getByRole("link", { name: "First steps (before exercise 5)", exact: true }).click();
  await expect.poll(() => readCode(page)).toBe(mine);
});

test("lines are ordered by keys, taps and a drag, and the order is kept", async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await site.open("?exercise=add-fruit&step=2", phone);
  const rows = page.getByTestId("order-line");
  const starts = async () =>
    (await rows.locator("code").allInnerTexts()).map((text) => text.slice(0, 8));
  const button = (name: string) => page.getByRole("button", { name });

  await button("Move up: function").focus();
  for (let i = 0; i < 6; i++) await page.keyboard.press("Enter");
  await expect.poll(async () => (await starts())[0]).toBe("function");
  await button("Move down: addFruit").focus();
  for (let i = 0; i < 5; i++) await page.keyboard.press("Enter");
  for (let i = 0; i < 3; i++) await button("Move up: loadReadyMade").tap();
  for (let i = 0; i < 3; i++) await button("Move up: const place").tap();
  await expect
    .poll(starts)
    .toEqual(["loadRead", "function", "const pl", "add([pic", "const pi", "}", "addFruit"]);

  await rows.nth(3).evaluate((row) => row.scrollIntoView({ block: "center" }));
  const [from, to] = await Promise.all(
    [4, 3].map((at) => rows.nth(at).locator(".grip").boundingBox()),
  );
  const touch = await page.context().newCDPSession(page);
  const x = from!.x + from!.width / 2;
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x, y: from!.y + 10 }],
  });
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchMove",
    touchPoints: [{ x, y: to!.y + 2 }],
  });
  await expect.poll(async () => (await starts())[3]).toBe("const pi");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.getByTestId("try-lines").click();
  await gameFrame(page, `get("fruit").length === 2`);
  expect(await check(page)).toBe("pass");
  expect(await violations(page)).toEqual([]);

  await page.getByRole("button", { name: "Take me there" }).tap();
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.type("?");
  await page.getByTestId("problem").waitFor();
  expect(await page.locator(".code-problems").isVisible()).toBe(false);
  await expect.poll(() => wholeInView(page.locator(".cm-activeLine"))).toBe(true);
  await page.locator("#tab-exercises").tap();

  const order = await starts();
  await page.reload();
  await expect.poll(starts).toEqual(order);
});

test("a bug hunt is solved in a copy, which can be started again", async () => {
  const { id, template } = exercises.find(huntOf)!;
  const page = await site.open(`?game=${template}&exercise=${exercisesOf(template)[0].id}`);
  await setCode(page, "kaplay(); // mine");
  await turnTo(page, id);
  await page.getByTestId("start-again").waitFor();
  expect(await check(page)).toBe("fail");
  await setCode(page, solution(template, id, 0));
  expect(await check(page)).toBe("pass");
  const address = page.url();
  expect(Object.keys(await review(page))).toEqual([id]);
  await page.goto(address);
  await page.getByTestId("start-again").click();
  await expect.poll(() => readCode(page)).toBe(startOf(template, id));
  await page.getByRole("button", { name: "All exercises" }).click();
  await expect.poll(() => readCode(page).catch(String)).toBe("kaplay(); // mine");
  await toGallery(page);
  await expect.poll(() => projectNames(page)).toHaveLength(2);
});
