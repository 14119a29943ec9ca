import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
import {
  answer,
  assetNames,
  choose,
  fixture,
  notice,
  openFiles,
  press,
  titled,
  toGallery,
} from "../support/projects.ts";
import {
  codeOption,
  gameFrame,
  readCode,
  runSnippet,
  setCode,
  starter,
} from "../support/workbench.ts";

const site = useSite();
const MINE = "kaplay(); // ¿Ñu? 🎮\n";

let page: Page;
beforeAll(async () => {
  page = await site.openShared("");
  return () => page.context().close();
});

async function newProject(name: string) {
  await toGallery(page);
  await press(page, "New project");
  await answer(page, name);
  await titled(page, name);
}

test("a reset says what will go, and the history shows, restores and copies it", async () => {
  await newProject("Cats");
  await choose(page, "Project", "History");
  await page.getByText("no earlier versions yet").waitFor();
  await page.keyboard.press("Escape");
  await setCode(page, MINE);
  await openFiles(page, fixture("cat.png"));
  await notice(page, "Added to Assets");
  await codeOption(page, "Reset to the starter");
  await page.getByRole("dialog").getByText("cat.png").waitFor();
  await press(page, "Cancel");
  expect(await readCode(page)).toBe(MINE);
  await codeOption(page, "Reset to the starter");
  await press(page, "Reset");
  await page.reload();

  await choose(page, "Project", "History");
  await page.getByRole("radio", { name: "Before a reset" }).check();
  await page.locator(".diff-host").getByText("¿Ñu?").first().waitFor();
  await page.getByText("Assets that differ: cat.png").waitFor();
  await press(page, "Restore this version");
  expect(await readCode(page)).toBe(MINE);
  expect(await assetNames(page)).toEqual(["cat.png"]);
  await press(page.locator(".notice"), "Undo");
  expect(await readCode(page)).toBe(starter("blank"));

  await choose(page, "Project", "History");
  await page.locator(".diff-host").getByText("¿Ñu?").first().waitFor();
  await press(page, "Open as a copy");
  await titled(page, "Cats (copy)");
  expect(await readCode(page)).toBe(MINE);
  await page.goBack();
  await titled(page, "Cats");
  expect(await readCode(page)).toBe(starter("blank"));
});

test("however a fresh game is broken, the last version that ran is in the history", async () => {
  await page.goto(site.url("?game=blank"));
  await gameFrame(page);
  let good = starter("blank");
  for (const [index, mistake] of [
    "const = 1;",
    "JSON.parse('null').purr();",
    // This one is on screen before it crashes.
    "wait(0.3, () => JSON.parse('null').purr());",
  ].entries()) {
    if (index > 0) {
      await runSnippet(page, `// good ${index}`);
      good = await readCode(page);
    }
    await setCode(page, `kaplay();\n${mistake}\n`);
    await page.locator("[data-testid=problem]:not([data-kind=type])").first().waitFor();
    await choose(page, "Project", "History");
    await page.getByRole("radio", { name: "The last that ran" }).check();
    await press(page, "Restore this version");
    expect(await readCode(page)).toBe(good);
  }
});
