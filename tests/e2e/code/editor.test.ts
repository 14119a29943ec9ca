import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { encodeLink } from "../../../src/formats/link/link.ts";
import { starterProject } from "../../../src/project/project.ts";
import { useSite } from "../support/browser.ts";
import {
  caretAfter,
  codeOption,
  editorReady,
  paste,
  problemsOf,
  readCode,
  setCode,
  starter,
} from "../support/workbench.ts";

const site = useSite();
let page: Page;

async function press(...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

const token = (text: string) => page.locator(".view-line span span", { hasText: text }).first();
const shownCode = async () =>
  (await page.locator(".view-lines").first().innerText()).replaceAll("\u00a0", " ");
const hover = () => page.locator(".monaco-hover:not(.hidden)");
const suggestion = () => page.locator(".suggest-widget.visible .monaco-list-row.focused");
const hasCaret = () => page.evaluate(() => document.activeElement!.matches(".inputarea"));

describe("in English", () => {
  const pageErrors: Error[] = [];
  beforeAll(async () => {
    page = await site.openShared("?game=blank");
    page.on("pageerror", (error) => error.stack?.includes("monaco") && pageErrors.push(error));
    await editorReady(page);
  });
  afterAll(async () => {
    await page.context().close();
    expect(pageErrors).toEqual([]);
  });

  test("Tab accepts a suggestion, and Enter does not", async () => {
    await setCode(page, "kaplay();\n");
    await page.keyboard.type("onKeyPr");
    await expect.poll(() => suggestion().textContent()).toContain("onKeyPress");
    await press("Enter");
    await page.keyboard.type("vec2().dis");
    await expect.poll(() => suggestion().textContent()).toContain("dist");
    await press("Tab");
    expect(await readCode(page)).toBe("kaplay();\nonKeyPr\nvec2().dist");
  });

  test("a name shows Kaplay's documentation, and a call its parameters", async () => {
    await setCode(page, "kaplay();\nshake(2);\n");
    await token("shake").hover({ position: { x: 10, y: 8 } });
    await expect.poll(() => hover().textContent()).toContain("Camera shake");
    await page.keyboard.type("rect(1,");
    await expect
      .poll(() => page.locator(".parameter-hints-widget .parameter.active").textContent())
      .toBe("h: number");
  });

  test("Escape closes what is open, and then leaves", async () => {
    await setCode(page, "kaplay();\n");
    await page.keyboard.type("onKeyPr");
    await suggestion().waitFor();
    await press("Escape", "Control+F");
    await page.locator(".find-widget.visible").waitFor();
    await press("Escape");
    expect(await hasCaret()).toBe(true);
    await press("Control+A", "Escape");
    expect(await hasCaret()).toBe(false);
  });

  test("code comes out the same, typed key by key, inserted whole or pasted with CRLF", async () => {
    const code =
      'kaplay();\nonUpdate(() => {\n  const all = [\n    "a",\n  ];\n\n  /**\n   * Both.\n   */\n  if (all[0]) {\n    debug.log(all);\n  }\n});\n';
    await setCode(page, "x");
    await press("Control+A");
    await page.keyboard.type(code);
    expect(await readCode(page)).toBe(code);
    await page.keyboard.insertText(starter("blank"));
    expect(await readCode(page)).toBe(starter("blank"));
    await paste(page, code.replaceAll("\n", "\r\n"));
    expect(await readCode(page)).toBe(code);
  });

  test("formatting is one undo step", async () => {
    const untidy = "kaplay();\nif(width()>1){\nshake( 1,);\n}\n";
    await setCode(page, untidy);
    await codeOption(page, "Format the code");
    await expect
      .poll(() => readCode(page))
      .toBe("kaplay();\nif (width() > 1) {\n  shake(1,);\n}\n");
    await press("Control+Z");
    expect(await readCode(page)).toBe(untidy);
    await press("Shift+Alt+F");
    await expect.poll(shownCode).toContain("if (width() > 1) {");
  });

  test("a region folds, and a problem inside it unfolds it", async () => {
    // An arrow of the last text stays on the last line for a moment, and folds nothing.
    const arrow = page
      .locator(".margin-view-overlays > div", { hasText: /^2$/ })
      .locator(".codicon-folding-expanded");
    await setCode(page, "kaplay();\n");
    await expect.poll(shownCode).not.toContain("width");
    await setCode(page, "kaplay();\n// #region rules\nconst lives: string = 3;\n// #endregion\n");
    await arrow.click();
    await expect.poll(shownCode).not.toContain("lives");
    await page.locator("[data-testid=problem][data-line='3'] button").first().click();
    await expect.poll(shownCode).toContain("lives");
  });

  test("a misspelling is underlined, and has a quick fix", async () => {
    await setCode(page, "kaplay();\nfunction later() { shakee(); }\n");
    await expect.poll(() => problemsOf(page)).toMatchObject([{ kind: "type", line: 2 }]);
    await page.locator(".squiggly-error").waitFor();
    await caretAfter(page, "shakee");
    // Monaco's own look for fixes, just after a move of the caret, cancels one that was asked for.
    const fix = page.locator(".action-widget .monaco-list-row.focused", { hasText: /shake\b/ });
    const offered = async () => (await fix.isVisible()) || (await press("Control+."));
    await expect.poll(offered, { interval: 1000 }).toBe(true);
    await press("Enter");
    await expect.poll(shownCode).toContain("{ shake(); }");
    await page.locator(".squiggly-error").waitFor({ state: "detached" });
  });

  test.each(["block-breaker", "match-three", "tower-defense"])(
    "%s has no problem of its own",
    async (game) => {
      // The one problem that is added shows that the check has run.
      const source = starter(game);
      await setCode(page, `${source}export const wrong: string = 1;\n`);
      await expect
        .poll(() => problemsOf(page))
        .toMatchObject([{ kind: "type", line: source.split("\n").length }]);
    },
  );

  test("AltGr and Option characters, and dead keys, are typed once", async () => {
    const input = await page.context().newCDPSession(page);
    const [ALT, CONTROL] = [1, 2];
    const keys = [
      ["{", "Quote", 222],
      ["}", "Backslash", 191],
      ["[", "BracketLeft", 219],
      ["]", "BracketRight", 221],
      ["\\", "Backquote", 220],
      ["|", "Digit1", 49],
      ["@", "Digit2", 50],
      ["#", "Digit3", 51],
      ["€", "KeyE", 69],
    ] as const;
    await setCode(page, "kaplay(); // ");
    await page.evaluate(
      `heard = []; addEventListener("keydown", (event) => event.altKey && heard.push(event.key))`,
    );
    for (const modifiers of [CONTROL | ALT, ALT]) {
      for (const [key, code, windowsVirtualKeyCode] of keys) {
        const event = { key, code, windowsVirtualKeyCode, modifiers };
        await page.evaluate(() =>
          addEventListener("keydown", (down) => Object.assign(window, { down }), {
            capture: true,
            once: true,
          }),
        );
        await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...event });
        // A shortcut would have cancelled the key, and the system would then type nothing.
        expect(await page.evaluate("down.defaultPrevented"), key).toBe(false);
        await input.send("Input.dispatchKeyEvent", { type: "char", key, text: key });
        await input.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
      }
    }
    for (const [accent, text] of ["´á", "¨ü", "``"]) {
      await input.send("Input.dispatchKeyEvent", {
        type: "rawKeyDown",
        key: "Dead",
        windowsVirtualKeyCode: 229,
      });
      await input.send("Input.imeSetComposition", {
        text: accent,
        selectionStart: 1,
        selectionEnd: 1,
      });
      await input.send("Input.insertText", { text });
    }
    expect(await readCode(page)).toBe("kaplay(); // {}[]\\|@#€{}[]\\|@#€áü`");
    expect(await page.evaluate("heard")).toEqual([]);
  });

  test("my changes are shown side by side, with the rest folded", async () => {
    await setCode(page, starter("blank").replace("240", "300"));
    await codeOption(page, "My changes");
    await page.locator(".monaco-diff-editor.side-by-side .line-insert").first().waitFor();
    await page
      .getByText(/\d+ hidden lines/)
      .first()
      .waitFor();
    await page.locator(".monaco-diff-editor .modified").first().click();
    await press("Escape");
    await page.locator(".monaco-diff-editor").waitFor({ state: "detached" });
  });
});

test("in Spanish, the menus and TypeScript speak Spanish", async () => {
  page = await site.open("?game=blank&lang=es");
  await setCode(page, "kaplay();\nconst vidas: string = 3;\n");
  await page.locator(".squiggly-error").waitFor();
  await token("vidas").hover();
  await expect
    .poll(() => hover().textContent())
    .toMatch(/Aquí hace falta un texto.*no se puede asignar/s);
  await press("ArrowUp", "Shift+F10");
  await page.getByRole("menuitem", { name: "Paleta de comandos" }).waitFor();
  await page.getByRole("menuitem", { name: "Aumentar el número" }).waitFor();
});

test("definitions and renaming cross files", async () => {
  const project = starterProject(
    "blank",
    'import { speed } from "./enemy.js";\nkaplay();\nshake(speed);\n',
  );
  project.files["enemy.ts"] = "// The enemy\nexport const speed = 2;\n";
  const link = await encodeLink({ kind: "game", project, playOnly: false });
  page = await site.open(`#${link.replace(/^#/, "")}`);
  await caretAfter(page, "sha");
  await press("F12");
  await expect.poll(() => hover().textContent()).toContain("Camera shake");
  await caretAfter(page, "shake(spe");
  await press("F12");
  await expect.poll(shownCode).toContain("The enemy");

  await press("F2");
  await page.locator(".rename-box input").fill("pace");
  await press("Enter");
  await expect.poll(shownCode).toContain("const pace");
  await press("Shift+F12");
  await page.locator(".reference-zone-widget .ref-tree", { hasText: "main.ts" }).waitFor();
});

test("the editor works while its type checker cannot be downloaded, and then gets it", async () => {
  const context = await site.profile();
  let refused = 0;
  await context.route(/types\.worker/, (route) =>
    refused++ === 0 ? route.abort() : route.continue(),
  );
  page = await context.newPage();
  await page.goto(site.url("?game=blank"));
  await setCode(page, "kaplay();\nconst lives: string = 3;\n");
  await expect.poll(() => problemsOf(page)).toMatchObject([{ kind: "type", line: 2 }]);
  expect(refused).toBeGreaterThan(1);
});
