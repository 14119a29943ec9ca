// The gallery's list of projects. Each test has a browser profile of its own.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { starterProject } from "../../../src/project/project.ts";
import { encodeBackup } from "../../../src/storage/backup/backup-file.ts";
import { useSite } from "../support/browser.ts";
import {
  answer,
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
import { openPanel, paste, readCode, starter } from "../support/workbench.ts";

const site = useSite();
const MINE = "kaplay(); // ¿Ñu? 🎮\n";
const ANSWER = "Porque sí";
const NAMES = ["<b>Two</b>", "Cats", "Blank game"];

const listed = (page: Page) => expect.poll(() => projectNames(page));

async function gallery() {
  const assets = { "cat.png": new Uint8Array(fixture("cat.png").buffer) };
  const projects = Object.entries({ ptwo: "<b>Two</b>", pcats: "Cats", "game:blank": "" }).map(
    ([id, name], age) => ({
      id,
      savedAt: Date.now() - (age + 1) * 3_600_000,
      project: { ...starterProject("blank", MINE), name, assets },
    }),
  );
  const progress = { "block-breaker": { "max-angle": { steps: [{}, { answer: ANSWER }] } } };
  const empty = { labRuns: {}, gameData: {}, damaged: {}, shelves: [] };
  const backup = encodeBackup({ ...empty, projects, progress });
  const page = await site.open("");
  await openFiles(page, upload("backup.json", backup));
  await listed(page).toEqual(NAMES);
  return page;
}

test("projects are named, copied and made", async () => {
  const page = await gallery();
  const draft = page.locator(".project-card", { hasText: "Draft" });
  expect(await draft.getByRole("link").getAttribute("href")).toMatch(/\?game=blank$/);
  expect(await draft.textContent()).toMatch(/Saved .+ ago/);
  await choose(page, "Options for Cats", "Rename");
  await submit(page, "  ");
  await page.getByText("Type a name.").waitFor();
  await answer(page, "Dogs");
  await choose(page, "Options for Dogs", "Duplicate");
  await listed(page).toEqual(["Dogs (copy)", "Dogs", "<b>Two</b>", "Blank game"]);

  await draft.getByRole("link").click();
  await choose(page, "Project", "Save as a project");
  await answer(page, "Second");
  await titled(page, "Second");
  await choose(page, "Project", "Rename");
  await answer(page, "Third");
  await titled(page, "Third");
  await choose(page, "Project", "New project…");
  await page.getByRole("radio", { name: "Block breaker" }).check();
  await answer(page, "Bricks");
  await titled(page, "Bricks");
  expect(await readCode(page)).toBe(starter("block-breaker"));
});

test("a deleted project comes back by Undo, or from the bin after a change of language", async () => {
  const page = await gallery();
  for (const name of NAMES) {
    await choose(page, `Options for ${name}`, "Delete");
    await page.getByText(`“${name}” was deleted`).waitFor();
  }
  // The keyboard is on the Undo of the last deletion.
  await page.keyboard.press("Enter");
  await listed(page).toEqual(["Blank game"]);

  await page.goto(site.url("?lang=es"));
  await press(page, "Papelera (2)");
  await page.getByText("Quedan 30 días").first().waitFor();
  await press(page, "Recuperar Cats");
  await press(page, "Borrar <b>Two</b> para siempre");
  await press(page, "Borrar para siempre");
  await page.getByText("La papelera está vacía.").waitFor();
  await page.reload();
  await listed(page).toEqual(["Cats", "Juego en blanco"]);

  await paste(page, site.url("?project=ptwo"));
  await page.getByText("Esta dirección es privada").waitFor();
});

test("a damaged record is listed, and can be downloaded", async () => {
  const page = await gallery();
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
  const page = await gallery();
  await press(page, "Forget my work on this computer");
  await press(page, "Cancel");
  await listed(page).toEqual(NAMES);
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
  await press(page, "Step 2");
  const field = page.getByTestId("answer");
  expect(await field.inputValue()).toBe("");

  // Opened over a project, it is restored and not taken for that project's data.
  await openFiles(page, backup);
  await notice(page, "Backup restored: 3 projects");
  await expect.poll(() => field.inputValue()).toBe(ANSWER);
  await toGallery(page);
  await listed(page).toEqual(NAMES);
  await page.getByRole("link", { name: "Cats", exact: true }).click();
  expect(await readCode(page)).toBe(MINE);
  await openPanel(page, "assets");
  await page.locator(".asset", { hasText: "12 × 8" }).waitFor();
});
