import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
import { handIn, linkOf, pasteLinks, reviewed, tableOf } from "../support/review.ts";
import { hurryUntil, REACHABLE_TIMERS } from "../support/time.ts";
import { press, saved, tab, typeAtEnd, verdictOfCheck } from "../support/work.ts";
import {
  codeOption,
  editorReady,
  gameFrame,
  openPanel,
  problemsOf,
  readCode,
  runSnippet,
  setCode,
  starter,
  toolsReady,
} from "../support/workbench.ts";

const site = useSite();
const COMPILER_TICK_MS = 1000;

const failure = (page: Page, text: string) => page.getByRole("alert").filter({ hasText: text });

describe("with WebGL off", () => {
  const withoutWebGl = useSite(["--disable-3d-apis"]);

  test("the page names the cause, offers another try, and checks still work", async () => {
    const page = await withoutWebGl.open("?game=block-breaker&exercise=max-angle");
    await failure(page, "needs WebGL").waitFor();
    await Promise.all([page.waitForEvent("frameattached"), press(page, "Try again")]);
    await failure(page, "needs WebGL").waitFor();
    await setCode(page, starter("block-breaker").replace("MAX_ANGLE = 60", "MAX_ANGLE = 60 / 3"));
    expect(await verdictOfCheck(page)).toBe("pass");
  });
});

test("a compiler that does not arrive is named, and Try again runs what was typed", async () => {
  const context = await site.profile();
  await context.route("**/*.wasm", (route) => route.abort());
  const page = await tab(context, site.url("?game=blank"));
  await gameFrame(page, `get("player").length === 1`);
  await failure(page, "compiler could not be downloaded").waitFor();
  await setCode(page, `kaplay();\nadd(["typed meanwhile"]);`);

  // A draft has no game to show without the compiler.
  await context.route("**/*.wasm", (route) => route.fulfill({ body: "<h1>Blocked</h1>" }));
  await page.reload();
  const cover = page.locator(".game-cover");
  await cover.getByText("A network filter may be blocking it").waitFor();
  await editorReady(page);
  expect(await page.locator("progress").count()).toBe(0);

  await context.unrouteAll();
  await cover.getByRole("button", { name: "Try again" }).click();
  await gameFrame(page, `get("typed meanwhile").length === 1`);
  expect(await page.getByRole("button", { name: "Try again" }).count()).toBe(0);
});

test("an editor that does not arrive is named, the code can be read, and Try again works", async () => {
  const context = await site.profile();
  await context.route("**/assets/monaco-*.js", (route) => route.abort());
  const page = await tab(context, site.url("?game=blank"));
  await failure(page, "could not be downloaded").waitFor();
  await gameFrame(page, `get("player").length === 1`);
  expect(await page.locator(".editor-preview").textContent()).toBe(starter("blank"));
  expect(await page.locator("progress").count()).toBe(0);

  await context.unrouteAll();
  await press(page, "Try again");
  await runSnippet(page, "");
});

/** What Chrome's translator does to a page, now and as it changes. Here it only adds marks. */
function translatePage() {
  function translate(root: Node) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [root];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!(text instanceof Text) || !text.data.trim() || !parent?.translate) continue;
      if (parent.closest("font, style, script, noscript, textarea")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(`«${text.data}»`);
      parent.insertBefore(font, text);
      parent.removeChild(text);
    }
  }
  translate(document.body);
  new MutationObserver(() => setTimeout(() => translate(document.body))).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

test("a translated page leaves code alone, and goes on telling the truth", async () => {
  const page = await site.open("?game=block-breaker");
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  await toolsReady(page);
  await page.evaluate(translatePage);
  const translatedCode = () =>
    page
      .locator(":is(pre, code, .monaco-editor, .log, .file-name) font")
      .or(page.locator("font font", { hasText: /^«(MAX_ANGLE|main\.ts)»$/ }))
      .allTextContents();

  for (const name of ["lesson", "exercises", "tweak", "lab", "assets", "console"]) {
    await openPanel(page, name);
    await page.locator(`#panel-${name} font`).first().waitFor();
    expect(await translatedCode()).toEqual([]);
  }

  await typeAtEnd(page, "// translated");
  await saved(page);
  await expect.poll(() => page.locator("[data-save]").textContent()).toBe("«Saved»");
  expect(await readCode(page)).toBe(`${starter("block-breaker")}// translated`);

  await runSnippet(page, `debug.log("hello");\nlet a: number = "one";\nlet b: number = "two";`);
  await expect.poll(() => page.locator(".problems summary").textContent()).toBe("«2 problems»");
  await page.getByTestId("log").waitFor();
  await runSnippet(page, `debug.log("hello");\n\n\nlet c: string = 3;`);
  await expect.poll(() => page.locator(".problems summary").textContent()).toBe("«1 problem»");
  await expect.poll(async () => (await problemsOf(page))[0].text).toMatch(/^«Line 5»/);

  await codeOption(page, "«My changes»");
  await page.locator(".diff-host .line-insert").first().waitFor({ state: "attached" });
  expect(await translatedCode()).toEqual([]);
  await page.keyboard.press("Escape");

  await runSnippet(page, "");
  await expect.poll(() => page.locator(".problems").textContent()).toBe("");
  await page.getByRole("link", { name: "Recreo" }).click();
  await page.getByRole("heading", { name: "«Pick a game»" }).waitFor();
  expect(errors).toEqual([]);
});

test("a hand-in that stalls the compiler gets its own row, and holds up no other", async () => {
  const passing = starter("block-breaker").replace("MAX_ANGLE = 60", "MAX_ANGLE = 20");
  const endings = [`const deep = ${"<any>(".repeat(40)}1${")".repeat(40)};`, "// a", "// b"];
  const links = endings.map((ending, n) => {
    const steps = [passing + ending];
    return linkOf(handIn(`Student ${n}`, { game: "block-breaker", exercise: "max-angle", steps }));
  });
  const page = await site.open("?review");
  await page.evaluate(REACHABLE_TIMERS);
  await pasteLinks(page, (await Promise.all(links)).join("\n"));
  const states = async () => (await tableOf(page)).map(({ state }) => state);
  await expect.poll(states).toEqual(["checking", "runs", "runs"]);
  await hurryUntil(page, COMPILER_TICK_MS, async () => (await states())[0] !== "checking");
  await reviewed(page, 3);
  expect(await states()).toEqual(["unbuilt", "runs", "runs"]);
  await press(page, "Student 0");
  await page.locator(".callout", { hasText: "stopped answering on this code" }).waitFor();
});
