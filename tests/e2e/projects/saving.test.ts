import type { Page } from "playwright-core";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
import {
  assetNames,
  choose,
  fixture,
  openFiles,
  openProject,
  upload,
} from "../support/projects.ts";
import {
  downloadBy,
  downloadedWork,
  notice,
  press,
  saved,
  tab,
  typeAtEnd,
} from "../support/work.ts";
import {
  codeOption,
  editorReady,
  focusEditor,
  gameFrame,
  openPanel,
  readCode,
  setCode,
  starter,
} from "../support/workbench.ts";

const site = useSite();
const BLANK = starter("blank");

test("text typed just before the tab closes is there on reopening, and two tabs lose nothing", async () => {
  const context = await site.profile();
  const closing = await tab(context, site.url("?game=blank"));
  await typeAtEnd(closing, "// last words");
  await closing.close();
  const first = await tab(context, site.url("?game=blank"));
  const base = `${BLANK}// last words`;
  expect(await readCode(first)).toBe(base);

  const second = await tab(context, site.url("?game=blank"));
  await editorReady(second);
  await typeAtEnd(first, "1");
  await notice(second, "another tab").waitFor();
  await typeAtEnd(second, "2");
  await notice(first, "another tab").waitFor();
  expect([await readCode(first), await readCode(second)]).toEqual([`${base}1`, `${base}2`]);

  await openFiles(first, fixture("cat.png"));
  await openPanel(second, "assets");
  await expect.poll(() => assetNames(second)).toEqual(["cat.png"]);
  // The first tab's answer is still owed, and this one's text is the saved one.
  await press(first, "Keep both");
  await saved(first);
  await Promise.all([first.reload(), second.reload()]);
  expect([await readCode(first), await readCode(second)]).toEqual([`${base}1`, `${base}2`]);
  expect(new URL(first.url()).searchParams.has("project")).toBe(true);
});

describe("when work cannot be saved", () => {
  /** The page still runs an edit, says why it is not saving, and gives the work as a file. */
  async function expectRescue(page: Page, cause: string) {
    const code = `kaplay();\nadd(["unsaved"]); // ¿Ñu? 🎮\n`;
    await setCode(page, code);
    await gameFrame(page, `get("unsaved").length === 1`);
    expect(await notice(page, "not being saved").textContent()).toContain(cause);
    expect(await page.locator("[data-save]").textContent()).toBe("Not saved");
    expect(await downloadedWork(page)).toBe(code);
    return code;
  }

  test("because storage throws, nothing reloads or closes the page unasked", async () => {
    const context = await site.profile();
    await context.addInitScript(() => {
      if (window !== top) return;
      const get = () => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
        Object.defineProperty(window, name, { get });
      }
    });
    const page = await tab(context, site.url("?game=blank"));
    const code = await expectRescue(page, "does not allow storage");

    await press(page, "Español");
    await notice(page, "no se está guardando").waitFor();
    await press(page, "English");
    await page.getByRole("link", { name: "Recreo" }).click();
    await page.goBack();
    expect(await readCode(page)).toBe(code);
    await page.locator("[data-save=not-saved]").waitFor();

    await openProject(page, upload("mine.ts", "kaplay(); // opened"));
    await notice(page, "not being saved").waitFor();
    expect(await readCode(page)).toBe("kaplay(); // opened");
    await page.getByRole("link", { name: "Recreo" }).click();
    const [warning] = await Promise.all([
      page.waitForEvent("dialog"),
      page.close({ runBeforeUnload: true }),
    ]);
    expect(warning.type()).toBe("beforeunload");
    await warning.accept();
  });

  test("because storage is full, saving resumes once there is room", async () => {
    const context = await site.profile();
    const page = await context.newPage();
    const browser = await context.newCDPSession(page);
    const { origin } = new URL(site.url());
    await page.goto(site.url("icon.svg"));
    await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await page.goto(site.url("?game=blank"));
    const code = await expectRescue(page, "storage is full");

    await browser.send("Storage.overrideQuotaForOrigin", { origin });
    await typeAtEnd(page, "//");
    await saved(page);
    expect(await notice(page, "not being saved").count()).toBe(0);
    await page.reload();
    expect(await readCode(page)).toBe(`${code}//`);
  });

  test("because the record is damaged, it is left as it is", async () => {
    const page = await site.open("?game=blank");
    await typeAtEnd(page, "//");
    await saved(page);
    await page.goto(site.url("icon.svg"));
    const damaged = { files: ["half a game"] };
    await page.evaluate(
      (damaged) =>
        new Promise((resolve) => {
          const opening = indexedDB.open("recreo");
          opening.onsuccess = () => {
            const writing = opening.result.transaction("projects", "readwrite");
            writing.objectStore("projects").put(damaged, "game:blank");
            writing.oncomplete = () => resolve(opening.result.close());
          };
        }),
      damaged,
    );
    await page.goto(site.url("?game=blank"));
    const code = await expectRescue(page, "is damaged");

    await press(page, "Go on in a copy");
    await saved(page);
    await page.reload();
    expect(await readCode(page)).toBe(code);
    await page.goto(site.url("?game=blank"));
    expect(JSON.parse(String(await downloadBy(page, "Download the damaged record")))).toEqual(
      damaged,
    );
  });
});

describe("in one visit", () => {
  const ORIGINAL = starter("block-breaker");
  const MINE = `${ORIGINAL}// mine`;
  let page: Page;
  beforeAll(async () => {
    page = await site.openShared("");
    return () => page.context().close();
  });
  // From the gallery, in English, without loading the page again.
  beforeEach(async () => {
    const english = page.getByRole("button", { name: "English" });
    if (await english.isVisible()) await page.goto(site.url("?lang=en"));
    await page.getByRole("link", { name: "Recreo" }).click();
    await page.getByRole("link", { name: "Block breaker" }).first().click();
    await setCode(page, ORIGINAL);
  });

  test("edits and a reload add nothing to the browser's history", async () => {
    const entries = await page.evaluate(() => history.length);
    await typeAtEnd(page, "// ten keys");
    await openPanel(page, "console");
    await page.getByTestId("run").click();
    await page.locator("[data-status=from-top]").waitFor();
    await page.reload();
    await editorReady(page);
    expect(await page.evaluate(() => history.length)).toBe(entries);
    await page.evaluate(() => history.back());
    await page.getByRole("heading", { name: "Pick a game" }).waitFor();
    await page.goForward();
    expect(await readCode(page)).toBe(`${ORIGINAL}// ten keys`);
  });

  test("My changes shows what was added and what was removed", async () => {
    await setCode(page, ORIGINAL.replace("const LIVES = 3;", "const LIVES = 99;"));
    await codeOption(page, "My changes");
    const lines = async (side: string) =>
      (await page.locator(`.diff-host .editor.${side} .view-line`).allTextContents())
        .join("\n")
        .replaceAll("\u00a0", " ");
    await page.locator(".diff-host .line-insert").first().waitFor({ state: "attached" });
    await expect.poll(() => lines("original")).toContain("const LIVES = 3;");
    await expect.poll(() => lines("modified")).toContain("const LIVES = 99;");
    await press(page, "Close");
  });

  test("a reset is undone by its notice, and by Ctrl+Z on its button or in the editor", async () => {
    await setCode(page, MINE);
    for (const undo of [
      () => notice(page, "back to the starter").getByText("Undo").click(),
      () => page.keyboard.press("ControlOrMeta+Z"),
      () => focusEditor(page).then(() => page.keyboard.press("ControlOrMeta+Z")),
    ]) {
      await codeOption(page, "Reset to the starter");
      await notice(page, "back to the starter").waitFor();
      await undo();
      await notice(page, "back to the starter").waitFor({ state: "detached" });
      expect(await readCode(page)).toBe(MINE);
    }
  });

  test("each game keeps its own text, and undo never brings in another's", async () => {
    await setCode(page, MINE);
    await page.getByRole("link", { name: "Recreo" }).click();
    await page.getByRole("link", { name: "Tower defense" }).click();
    await focusEditor(page);
    await page.keyboard.press("ControlOrMeta+Z");
    expect(await readCode(page)).toBe(starter("tower-defense"));
    await page.goBack();
    await page.goBack();
    await page.getByRole("heading", { name: "Block breaker", level: 1 }).waitFor();
    expect(await readCode(page)).toBe(MINE);
  });

  test("a change of language keeps the text, and the text before it is in the history", async () => {
    await setCode(page, `${MINE} too`);
    await press(page, "Español");
    await page.getByRole("button", { name: "Compartir" }).waitFor();
    expect(await readCode(page)).toBe(`${MINE} too`);
    await setCode(page, "kaplay();");
    await choose(page, "Proyecto", "Historial");
    await page
      .getByRole("radio", { name: /Guardado automático|Al salir|La última/ })
      .first()
      .check();
    await press(page, "Restaurar esta versión");
    await expect.poll(() => readCode(page)).toBe(`${MINE} too`);
  });
});
