import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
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

/** Restores the newest version that was kept for `reason`. */
async function restore(page: Page, reason: string, words = ENGLISH) {
  await press(page, words.project);
  await page.getByText(words.history).click();
  await page.getByRole("radio", { name: reason }).first().check();
  await press(page, words.restore);
}
const ENGLISH = { project: "Project", history: "History", restore: "Restore this version" };
const SPANISH = { project: "Proyecto", history: "Historial", restore: "Restaurar esta versión" };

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

  await press(first, "Use the other tab's");
  expect(await readCode(first)).toBe(`${base}2`);
  await restore(first, "Changed in two tabs");
  await expect.poll(() => readCode(first)).toBe(`${base}1`);

  await saved(first);
  await press(second, "Keep both");
  await Promise.all([first.reload(), second.reload()]);
  expect([await readCode(first), await readCode(second)]).toEqual([`${base}1`, `${base}2`]);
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

    await page.getByRole("link", { name: "Recreo" }).click();
    await page.getByRole("link", { name: "Block breaker" }).click();
    await editorReady(page);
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
    await saved(page);
    expect(await notice(page, "not being saved").count()).toBe(0);
    await page.reload();
    expect(await readCode(page)).toBe(code);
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
    await page.getByRole("link", { name: "Block breaker" }).click();
    return () => page.context().close();
  });

  test("fifty edits and a reload add nothing to the browser's history", async () => {
    const entries = await page.evaluate(() => history.length);
    await typeAtEnd(page, `// ${"fifty".repeat(10)}`);
    await openPanel(page, "console");
    await page.getByTestId("run").click();
    await page.locator("[data-status=from-top]").waitFor();
    await page.reload();
    await editorReady(page);
    expect(await page.evaluate(() => history.length)).toBe(entries);
    await page.evaluate(() => history.back());
    await page.getByRole("heading", { name: "Pick a game" }).waitFor();
    await page.goForward();
    expect(await readCode(page)).toBe(`${ORIGINAL}// ${"fifty".repeat(10)}`);
  });

  test("My changes shows what was added and what was removed", async () => {
    await setCode(page, ORIGINAL.replace("const LIVES = 3;", "const LIVES = 99;"));
    await press(page, "My changes");
    const lines = async (side: string) =>
      (await page.locator(`.diff-host .editor.${side} .view-line`).allTextContents())
        .join("\n")
        .replaceAll("\u00a0", " ");
    await page.locator(".diff-host .line-insert").first().waitFor({ state: "attached" });
    await expect.poll(() => lines("original")).toContain("const LIVES = 3;");
    await expect.poll(() => lines("modified")).toContain("const LIVES = 99;");
    await press(page, "Close");
  });

  test.each([
    ["the notice", () => notice(page, "back to the starter").getByText("Undo").click()],
    ["Ctrl+Z in the editor", () => focusEditor(page).then(() => page.keyboard.press("Control+Z"))],
    [
      "the history, after a reload",
      () => page.reload().then(() => restore(page, "Before a reset")),
    ],
  ])("a reset is undone by %s", async (_, undo) => {
    await setCode(page, MINE);
    await press(page, "Reset to the starter");
    expect(await readCode(page)).toBe(ORIGINAL);
    await undo();
    await expect.poll(() => readCode(page)).toBe(MINE);
  });

  test("a reset is undone by Ctrl+Z straight after its button", async () => {
    await setCode(page, MINE);
    await press(page, "Reset to the starter");
    await page.keyboard.press("ControlOrMeta+Z");
    expect(await readCode(page)).toBe(MINE);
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
    await restore(page, "Guardado automático", SPANISH);
    await expect.poll(() => readCode(page)).toBe(`${MINE} too`);
  });
});
