import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { inLanguage } from "../../../src/catalog/comments/in-language.ts";
import { solution, starter } from "../../content/support/content.ts";
import { useSite } from "../support/browser.ts";
import { pasteLinks, reviewed, tableOf } from "../support/review.ts";
import { editorReady, readCode, retype, shareLink } from "../support/workbench.ts";

const site = useSite();
const GAME = "first-steps";
const spanish = (source: string) => inLanguage(GAME, source, "es");

async function switchTo(page: Page, name: string) {
  await editorReady(page);
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name }).click()]);
}

test("an untouched starter follows the language, and a student's text never does", async () => {
  const page = await site.open("?exercise=place-basket&step=2&lang=en");
  expect(await readCode(page)).toBe(starter(GAME));
  await switchTo(page, "Español");
  expect(await readCode(page)).toContain("// Tu cesta.");

  await retype(page, "pos(320, 180", "180", "250");
  await switchTo(page, "English");
  await page.getByText("Step 2:").waitFor();
  expect(await readCode(page)).toBe((await spanish(starter(GAME))).replace("320, 180", "320, 250"));

  for (const name of ["Hint 1/2", "Hint 2/2", "Solution", "Apply the solution"])
    await page.getByRole("button", { name }).click();
  const solved = await spanish(solution(GAME, "place-basket", 1));
  await expect.poll(() => readCode(page)).toBe(solved);
  await page.getByTestId("check").click();
  expect(await page.getByTestId("verdict").getAttribute("data-verdict")).toBe("pass");

  const game = await shareLink(page);
  await page.getByTestId("hand-in").click();
  await page.getByTestId("hand-in-name").fill("Grupo 3");
  const handIn = await page.getByTestId("hand-in-url").inputValue();
  await page.goto(site.url("?review&lang=en"));
  await pasteLinks(page, handIn);
  await reviewed(page, 1);
  expect((await tableOf(page))[0].exercises).toEqual({ "place-basket": "partial" });
  await page.goto(site.url(`?lang=en${new URL(game).hash}`));
  expect(await readCode(page)).toBe(solved);
});
