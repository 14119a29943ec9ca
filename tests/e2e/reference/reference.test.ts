import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { editorReady, gameFrame, held, openPanel, paste } from "../support/workbench.ts";
import { problemsOf, readCode, runSnippet, setCode, toolsReady } from "../support/workbench.ts";

const site = useSite();
let page: Page;

const openEntry = () =>
  page.getByTestId("reference-entry").filter({ has: page.locator("[aria-expanded=true]") });

async function lookUp(words: string) {
  await openPanel(page, "reference");
  await page.getByTestId("reference-search").fill(words);
}

describe("with a mouse, in Spanish", () => {
  beforeAll(async () => {
    const viewport = { width: 1366, height: 657 };
    page = await site.openShared("?game=blank&lang=es&panel=reference", { viewport });
    await toolsReady(page);
    await page.getByTestId("reference-search").waitFor();
  });
  afterAll(() => page.context().close());

  test("a search opens its best entry, and says when there is none", async () => {
    await lookUp("");
    expect(await page.getByTestId("reference-entry").count()).toBeGreaterThan(60);
    await lookUp("qqqq");
    await page.getByText("No hay nada con esas palabras").waitFor();
    await lookUp("Muévete");
    await expect
      .poll(() => openEntry().textContent())
      .toMatch(/Mover un objeto.*box\.move.*sumar a x/s);
    expect(await violations(page)).toEqual([]);
  });

  test("an example is played in the game's place, which is kept", async () => {
    const mine = await runSnippet(page, 'add([pos(), "mine"]); onKeyPress(() => add(["key"]));');
    await page.getByTestId("game-frame").click();
    await page.keyboard.press("x");
    await gameFrame(page, 'get("key").length === 1');
    const code = await readCode(page);
    const step = await held(page);

    await lookUp("mover");
    await page.getByTestId("reference-run").click();
    await gameFrame(page, 'get("mine").length === 0 && get("*").length === 1');
    await page.keyboard.down("ArrowRight");
    await gameFrame(page, 'get("*")[0].pos.x > 320');
    await page.keyboard.up("ArrowRight");
    await lookUp("imprimir");
    await page.getByTestId("reference-run").click();
    await page.getByTestId("reference-example").getByText("la consola dice x = 320").waitFor();

    await page.getByRole("button", { name: "Volver a mi juego" }).click();
    expect(await gameFrame(page, 'get("key").length === 1')).toBe(mine);
    expect(await held(page)).toBe(step);
    expect(await readCode(page)).toBe(code);
  });

  test("a name's hover has its entry and opens it, and so does Shift+F1", async () => {
    await openPanel(page, "console");
    await setCode(page, "kaplay();\nshake(2);\n");
    await page
      .locator(".view-line span span", { hasText: "shake" })
      .first()
      .hover({ position: { x: 10, y: 8 } });
    const hover = page.locator(".monaco-hover:not(.hidden)");
    await expect.poll(() => hover.textContent()).toMatch(/^Sacudir la pantalla/);
    await hover.getByText("Ver en la referencia").click();
    await expect.poll(() => openEntry().getAttribute("data-name")).toBe("shake");
    await expect
      .poll(() => openEntry().evaluate((entry) => entry.contains(document.activeElement)))
      .toBe(true);

    await setCode(page, "kaplay();\nconst later = () => wait");
    await page.keyboard.press("Shift+F1");
    await expect.poll(() => openEntry().getAttribute("data-name")).toBe("wait");
  });

  test("code with no types has no problem, and a slip in it has its cure", async () => {
    const code =
      "kaplay();\nconst seen = {};\nfunction note(n) {\n  if (n = 3) seen.last = n;\n}\n";
    await setCode(page, code);
    await expect
      .poll(() => problemsOf(page))
      .toMatchObject([{ line: 4, text: expect.stringContaining("Para comparar se usa ===") }]);
    await page.getByRole("button", { name: "Cambiar por ===" }).click();
    expect(await readCode(page)).toBe(code.replace("n = 3", "n === 3"));
  });
});

test("on a phone, a name that is tapped leads to its entry and its example", async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  page = await site.open("?game=blank&lang=en", phone);
  await editorReady(page);
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+A");
  await paste(page, "kaplay();\nshake(2);\n\n");
  await expect.poll(() => page.locator(".cm-line").count()).toBe(4);
  const tip = page.locator(".code-entry");
  await page
    .locator(".cm-line")
    .nth(1)
    .tap({ position: { x: 25, y: 8 } });
  await tip.getByText("Shake the screen").waitFor();
  await tip.tap();
  await openEntry().getByText("Makes the camera tremble").waitFor();
  await page.getByTestId("reference-run").tap();
  await gameFrame(page, 'get("*").length === 1');
  expect(await violations(page)).toEqual([]);
});
