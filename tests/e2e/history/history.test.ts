import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
import {
  answer,
  assetNames,
  choose,
  downloaded,
  fixture,
  notice,
  openFiles,
  press,
  projectNames,
  submit,
  titled,
  toGallery,
  upload,
} from "../support/projects.ts";
import { openPanel, readCode, setCode, starter } from "../support/workbench.ts";

const site = useSite();
const MINE = "kaplay(); // ¿Ñu? 🎮\n";
const ANSWER = "Porque sí";

let page: Page;
beforeAll(async () => void (page = await site.openShared("?game=blank")));
afterAll(() => page.context().close());

const listed = () => expect.poll(() => projectNames(page));
const open = (name: string) => page.getByRole("link", { name, exact: true }).last().click();

async function answerField() {
  await press(page, "Step 2");
  return page.getByTestId("answer");
}

test("the history shows, restores and copies what a reset took away", async () => {
  await choose(page, "Project", "History");
  await page.getByText("no earlier versions yet").waitFor();
  await page.keyboard.press("Escape");
  await setCode(page, MINE);
  await openFiles(page, fixture("cat.png"));
  await notice(page, "Added to Assets");
  await press(page, "Reset to the starter");
  await page.locator("[data-save=saved]").waitFor();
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
  await titled(page, "Blank game (copy)");
  expect(await readCode(page)).toBe(MINE);
  await page.goBack();
  await titled(page, "Blank game");
  expect(await readCode(page)).toBe(starter("blank"));
});

test("projects are named, copied, deleted and brought back", async () => {
  await choose(page, "Project", "Save as a project");
  await answer(page, "Second");
  await titled(page, "Second");
  await choose(page, "Project", "Rename");
  await submit(page, "  ");
  await page.getByText("Type a name.").waitFor();
  await answer(page, "<b>Two</b>");
  await toGallery(page);
  await listed().toEqual(["<b>Two</b>", "Blank game (copy)", "Blank game"]);
  const draft = page.locator(".project-card", { hasText: "Draft" });
  expect(await draft.getByRole("link").getAttribute("href")).toMatch(/\?game=blank$/);
  expect(await draft.textContent()).toMatch(/Saved .+ ago/);

  await choose(page, "Options for Blank game (copy)", "Rename");
  await answer(page, "Cats");
  await choose(page, "Options for Cats", "Duplicate");
  await listed().toEqual(["Cats (copy)", "Cats", "<b>Two</b>", "Blank game"]);
  await choose(page, "Options for <b>Two</b>", "Delete");
  await choose(page, "Options for Cats", "Delete");
  await listed().toEqual(["Cats (copy)", "Blank game"]);
  // The keyboard is on the Undo of the last deletion.
  await page.keyboard.press("Enter");
  await listed().toEqual(["Cats (copy)", "Cats", "Blank game"]);
  await page.reload();
  await listed().toEqual(["Cats (copy)", "Cats", "Blank game"]);

  await press(page, "New project");
  await page.getByRole("radio", { name: "Block breaker" }).check();
  await answer(page, "Bricks");
  expect(await readCode(page)).toBe(starter("block-breaker"));
});

test("a damaged record is listed, and can be downloaded", async () => {
  await toGallery(page);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("recreo").onsuccess = ({ target }: any) => {
          const tx = target.result.transaction("projects", "readwrite");
          tx.objectStore("projects").put({ name: "Torn", files: ["half a game"] }, "torn");
          tx.oncomplete = resolve;
          target.result.close();
        };
      }),
  );
  await page.reload();
  const card = page.locator(".project-card", { hasText: "Torn" });
  const file = await downloaded(page, () => press(card, "Download what is left"));
  expect(file.buffer.toString()).toContain("half a game");
  expect(await card.getByRole("link").count()).toBe(0);
});

test("forgetting offers a backup, erases everything, and the backup brings it back", async () => {
  await page.goto(site.url("?exercise=max-angle"));
  await (await answerField()).fill(ANSWER);
  await toGallery(page);
  const names = ["Bricks", "Cats (copy)", "Cats", "Blank game"];
  await press(page, "Forget my work on this computer");
  await press(page, "Cancel");
  await listed().toEqual([...names, "Torn"]);
  const direct = await downloaded(page, () => press(page, "Back up everything"));

  await press(page, "Forget my work on this computer");
  const backup = await downloaded(page, () => press(page, "Download a backup first"));
  expect(backup.name).toMatch(/^recreo-backup-\d{4}-\d\d-\d\d\.json$/);
  expect(backup.buffer.equals(direct.buffer)).toBe(true);
  await press(page, "Erase everything");
  await notice(page, "has been erased");
  await page.getByText("The games that you change or make will be here").waitFor();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  const chooser = page.waitForEvent("filechooser");
  await press(page, "Restore a backup");
  await (await chooser).setFiles(upload("cut.json", backup.buffer.subarray(0, 500)));
  await notice(page, "cut short or damaged");
  await page.goto(site.url("?exercise=max-angle"));
  expect(await (await answerField()).inputValue()).toBe("");

  // Opened over a project, it is restored and not taken for that project's data.
  await openFiles(page, backup);
  await notice(page, "Backup restored: 4 projects");
  await page.reload();
  expect(await (await answerField()).inputValue()).toBe(ANSWER);
  await toGallery(page);
  await listed().toEqual(names);
  await open("Cats");
  expect(await readCode(page)).toBe(MINE);
  await openPanel(page, "assets");
  await page.locator(".asset", { hasText: "12 × 8" }).waitFor();
});

test("with storage blocked a file still opens, and the page says that it is not saved", async () => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await page.goto(site.url());
  await openFiles(page, upload("mine.ts", MINE));
  await notice(page, "not being saved");
  expect(await readCode(page)).toBe(MINE);
});
