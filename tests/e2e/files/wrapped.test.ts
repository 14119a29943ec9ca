// The wiring of what tests/unit/formats/wrapped.test.ts has the cases for.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { zipOf } from "../../unit/support/trees.ts";
import { useSite } from "../support/browser.ts";
import {
  choose,
  fileTabs,
  notice,
  openFiles,
  openProject,
  press,
  titled,
  upload,
} from "../support/projects.ts";

const site = useSite();

test("a chosen folder, code saved by Notepad and a zipped backup all open", async () => {
  const root = mkdtempSync(join(tmpdir(), "recreo-folder-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "Pong/node_modules"), { recursive: true });
  writeFileSync(join(root, "Pong/node_modules/a.js"), "");
  writeFileSync(join(root, "Pong/pong.js"), "kaplay();");

  const page = await site.open("?game=blank");
  await choose(page, "Project", "Open…");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Choose a folder…");
  await (await chooser).setFiles(join(root, "Pong"));
  await titled(page, "Pong");
  await notice(page, "node_modules/");

  // With a project open, any other .txt is added to it as data.
  await openProject(page, upload("juego.ts.txt", "kaplay();"));
  await notice(page, "juego.ts.txt → juego.ts");
  await expect.poll(() => fileTabs(page)).toEqual(["juego.ts"]);

  const backup = readFileSync("tests/fixtures/storage/backup-1.json");
  await openFiles(page, upload("copia.zip", zipOf({ "copia/todo.json": backup })));
  await notice(page, "Backup restored");
});
