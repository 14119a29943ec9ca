// What only a browser can show of games from elsewhere. tests/content/outside-games.test.ts has the rest.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import { exportZip } from "../../../src/formats/export/vite-project.ts";
import * as games from "../../support/outside-games.ts";
import { useSite } from "../support/browser.ts";
import { choose, downloaded, openProject, upload } from "../support/projects.ts";
import { gameFrame, problemsOf } from "../support/workbench.ts";
import { temporaryFolder, unpack } from "./vite.ts";

const site = useSite();
const REPORT = 'window.get?.("report")[0]?.report';

const styleOf = (frame: Frame, selector: string, property: string) =>
  frame
    .locator(selector)
    .evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);

/** The width of an element's background picture, once loaded. */
async function backgroundWidth(frame: Frame, selector: string) {
  const address = /"(.*)"/.exec(await styleOf(frame, selector, "background-image"))?.[1];
  return frame.evaluate(async (src) => {
    const image = new Image();
    image.setAttribute("src", src!);
    await image.decode();
    return image.width;
  }, address);
}

async function checkPageGame(frame: Frame) {
  expect(await (await frame.waitForFunction(REPORT)).jsonValue()).toEqual(games.PAGE_REPORT);
  await frame.getByRole("button", { name: "Bonus" }).dispatchEvent("click");
  expect(await frame.locator("#score").innerText()).toBe("15");
  expect(await frame.locator("h1").innerText()).toMatch(/^Año/);
  expect(await styleOf(frame, "#score", "color")).toBe("rgb(200, 0, 0)");
  expect(await styleOf(frame, "h1", "margin-top")).toBe("7px");
  expect(await backgroundWidth(frame, "h1")).toBe(12);
  await frame.waitForFunction("logo.naturalWidth === 12");
  const { width, height } = (await frame.locator("#stage canvas").boundingBox())!;
  expect(height).toBeGreaterThan(100);
  expect(width / height).toBeCloseTo(320 / 180, 1);
}

async function checkViteGame(frame: Frame) {
  expect(await (await frame.waitForFunction(REPORT)).jsonValue()).toEqual(games.VITE_REPORT);
  expect(await styleOf(frame, "#hud", "color")).toBe("rgb(0, 200, 0)");
  expect(await styleOf(frame, "#hud", "font-size")).toBe("31px");
  expect(await backgroundWidth(frame, "#hud")).toBe(12);
}

test.each([
  ["a page with plain scripts", games.PAGE_GAME, checkPageGame],
  ["a Vite project", games.VITE_GAME, checkViteGame],
])("%s runs on screen and in both exports", async (_, tree, check) => {
  const page = await site.open("?lang=en");
  await openProject(page, upload("game.zip", games.zipOf(tree)));
  await check(await gameFrame(page, REPORT));
  expect(await problemsOf(page)).toEqual([]);

  const html = await downloaded(page, () =>
    choose(page, "Project", "Export a page to play (HTML)"),
  );
  const file = join(temporaryFolder(), "game.html");
  writeFileSync(file, html.buffer);
  const errors: string[] = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  await page.goto(pathToFileURL(file).href);
  await check(page.mainFrame());

  const exported = unpack(exportZip((await games.openTree(tree)).project, { language: "en" }));
  await page.goto(await exported.publish());
  await check(page.mainFrame());
  expect(errors).toEqual([]);
  if (tree === games.VITE_GAME) expect(await exported.check()).toBe("");
});
