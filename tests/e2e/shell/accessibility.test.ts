import type { Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { encodeLink } from "../../../src/formats/link/link.ts";
import { starterProject } from "../../../src/project/project.ts";
import { solution } from "../../content/support/content.ts";
import { violations } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { uncovered } from "../support/in-view.ts";
import { handIn, linkOf, pasteLinks, reviewed } from "../support/review.ts";
import {
  codeOption,
  editorReady,
  gameFrame,
  openPanel,
  setCode,
  starter,
  toolsReady,
} from "../support/workbench.ts";

const site = useSite();
const LAPTOP = { width: 1366, height: 768 };
const PHONE = { width: 390, height: 844 };
const LIVE = ":is([role=status], [role=alert], [aria-live=polite])";
const SHORT_GAME = starter("match-three").replace("MOVES = 20", "MOVES = 2");
const WITH_MAP = `kaplay();
addLevel([
  "....",
  "#..#",
], { tileWidth: 16, tileHeight: 16, tiles: { "#": () => [rect(16, 16)] } });
`;

const fontSize = (part: Locator) =>
  part.first().evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

// Names depend on the language and contrast on the theme, so two visits see every one of both.
describe.each([
  ["en", "light"],
  ["es", "dark"],
] as const)("in %s, %s", (language, colorScheme) => {
  let page: Page;
  const say = (en: string, es: string) => (language === "es" ? es : en);
  const button = (en: string, es: string) =>
    page.getByRole("button", { name: say(en, es), exact: true });
  const settings = () => button("Settings", "Preferencias");
  const go = (query: string) => page.goto(site.url(query));

  beforeAll(async () => {
    // Without transitions, axe never measures a colour on its way to another.
    const options = { locale: language, colorScheme, reducedMotion: "reduce" } as const;
    page = await site.openShared("?game=match-three", options);
  });
  afterEach(() => Promise.all([page.keyboard.press("Escape"), page.setViewportSize(LAPTOP)]));
  afterAll(() => page.context().close());

  /** Checks the screen, once `sign` shows that it is there. */
  async function audit(sign: string) {
    await page
      .locator(`html[lang=${language}][data-theme=${colorScheme}] ${sign}`)
      .first()
      .waitFor();
    expect.soft(await violations(page), sign).toEqual([]);
  }

  /** The workbench with this code, wherever the last test left the page. */
  async function edit(code: string) {
    if (!page.url().includes("game=match-three")) await go("?game=match-three");
    await toolsReady(page);
    await setCode(page, code);
  }

  async function auditAndClose(sign: string) {
    await audit(sign);
    await page.keyboard.press("Escape");
    await page.locator("dialog[open], .menu-panel").waitFor({ state: "detached" });
  }

  /** A stopped game leaves the processor to axe. */
  const stopGame = () => button("Stop", "Detener").click();

  async function choose(setting: string, value: string) {
    await settings().click();
    await page.locator(".menu-panel").getByLabel(setting).selectOption(value);
    await page.keyboard.press("Escape");
  }
  const setTextSize = (size: number) => choose(say("Text size", "Tamaño del texto"), String(size));

  test("the panels have no violation", async () => {
    await edit(
      `${SHORT_GAME}console.log(1); console.warn(2); Object.assign(window, { edited: true });\n`,
    );
    await page.getByTestId("run").click();
    await gameFrame(page, "window.edited");
    await page.locator("#tab-console .badge").waitFor();
    await stopGame();
    for (const [name, sign] of Object.entries({
      lesson: ".lesson-section",
      exercises: ".exercise-list",
      tweak: ".tweak",
      assets: "#panel-assets button",
      console: ".log.warn",
      lab: "[data-testid=lab-run]",
    })) {
      await openPanel(page, name);
      await audit(sign);
    }
    await page.getByLabel(say("Games in a run", "Partidas por prueba")).selectOption("5");
    await page.getByTestId("lab-run").click();
    await audit("[data-testid=lab-metric]");
  });

  test("the menus, the dialogs and a notice have no violation", async () => {
    await edit(SHORT_GAME);
    await settings().click();
    await auditAndClose(".menu-panel select");
    await page.getByTestId("share").click();
    await auditAndClose("[data-testid=share-url]");
    await codeOption(page, say("My changes", "Mis cambios"));
    await auditAndClose(".diff-host .view-line");
    // A reset puts a version in the history.
    await codeOption(page, say("Reset to the starter", "Volver al original"));
    await audit(`${LIVE} .notice`);
    await stopGame();
    await button("Project", "Proyecto").click();
    await audit(".menu-panel button");
    await button("History", "Historial").click();
    await auditAndClose("dialog .diff-host .view-line");
    await page.getByTestId("hand-in").click();
    await page.getByTestId("hand-in-name").fill("Ana");
    await auditAndClose("[data-testid=hand-in-url]");
  });

  test("an exercise has no violation, and its verdict is announced", async () => {
    await edit(SHORT_GAME);
    await openPanel(page, "exercises");
    await page.locator(".exercise-list li button").first().click();
    await page.locator(".step-picker button").last().click();
    const hint = page.getByRole("button", { name: /^(Hint|Pista) \d/ });
    await hint.click();
    // Only a region that was there before its news is read out.
    const region = (await page.locator(`.check-bar ${LIVE}`).elementHandle())!;
    await page.getByTestId("check").click();
    await region.waitForSelector("[data-verdict]");
    await page.getByTestId("answer").scrollIntoViewIfNeeded();
    await audit(`${LIVE} .hint`);
    while (await hint.count()) await hint.click();
    await button("Solution", "Solución").click();
    await auditAndClose(".diff-host .view-line");
  });

  test("the painter and a problem have no violation, and the problem is announced", async () => {
    await edit(WITH_MAP);
    await page.locator(".code-paint").click();
    await auditAndClose("dialog.painter");
    const region = (await page.locator(`.problems ${LIVE}`).elementHandle())!;
    await setCode(page, "kaplay();\nconst = 1;\n");
    await expect.poll(() => region.textContent()).toContain(say("Line 2", "Línea 2"));
    await audit("[data-testid=problem]");
  });

  test("large text reaches the page and the editor, and leaves room to work", async () => {
    await edit("kaplay();\nconst = 1;\n");
    onTestFinished(() => setTextSize(100));
    const sizes = () =>
      Promise.all([".problem", ".view-line"].map((s) => fontSize(page.locator(s))));
    const normal = await sizes();
    for (const size of [150, 200]) {
      await setTextSize(size);
      await expect.poll(sizes).toEqual(normal.map((pixels) => (pixels * size) / 100));
      const rem = await fontSize(page.locator("html"));
      expect((await page.locator(".panels").first().boundingBox())!.height / rem).toBeGreaterThan(
        11,
      );
      expect((await page.locator(".game-screen").boundingBox())!.height).toBeGreaterThan(200);
    }
    await page.locator("#tab-code").click();
    await codeOption(page, say("Reset to the starter", "Volver al original"));
    await audit(`${LIVE} .notice`);
    await button("Project", "Proyecto").click();
    expect(await uncovered(page.locator(".menu-panel"))).toBe(true);
    await page.keyboard.press("Escape");
    await page
      .locator(".notice")
      .getByRole("button", { name: say("Undo", "Deshacer") })
      .click();
  });

  test("reduced motion leaves nothing that moves", async () => {
    await edit(SHORT_GAME);
    const moving = () =>
      page.evaluate(
        () =>
          [...document.querySelectorAll("*")]
            .flatMap((element) => [null, "::after"].map((part) => getComputedStyle(element, part)))
            .filter(
              (style) => parseFloat(style.transitionDuration) || style.animationName !== "none",
            ).length + document.getAnimations().length,
      );
    await page.emulateMedia({ reducedMotion: "no-preference" });
    expect(await moving()).toBeGreaterThan(0);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect.poll(moving).toBe(0);
  });

  test("the touch editor on a phone has no violation", async () => {
    await edit(SHORT_GAME);
    onTestFinished(() => choose("Editor", "monaco"));
    await choose("Editor", "codemirror");
    await page.setViewportSize(PHONE);
    await openPanel(page, "code");
    await editorReady(page);
    await page.locator(".cm-content").click();
    await audit(".cm-line");
    for (const tab of await page.locator(".panel-tabs [role=tab]").all()) {
      expect(await uncovered(tab), await tab.innerText()).toBe(true);
    }
  });

  test("the gallery has no violation, and a card's menu stays in view", async () => {
    await edit(SHORT_GAME);
    await page.locator(".brand").click();
    await audit(".project-card");
    await page.setViewportSize({ width: 844, height: 390 });
    const options = page.locator(".project-card .menu > button").first();
    // Room under the last card, so that it can be scrolled to the top.
    await page.locator(".gallery > footer").evaluate(({ style }) => (style.marginTop = "100vh"));
    for (const block of ["start", "end"] as const) {
      await options.evaluate((element, block) => element.scrollIntoView({ block }), block);
      await options.press("Enter");
      expect(await uncovered(page.locator(".menu-panel"))).toBe(true);
      await page.keyboard.press("Escape");
    }
  });

  test("the review has no violation", async () => {
    const work = { game: "block-breaker", exercise: "max-angle", answer: "20" };
    const right = [0, 1].map((step) => solution(work.game, work.exercise, step));
    const links = await Promise.all([
      linkOf(handIn("Ana", { ...work, steps: right })),
      linkOf(handIn("Luis", { ...work, steps: [starter(work.game)], final: "const = 1;" })),
    ]);
    await go("?review");
    await audit("[data-testid=review-text]");
    await pasteLinks(page, [...links, links[0].slice(0, -40)].join("\n"));
    await reviewed(page, 3);
    await audit("[data-testid=review-row]");
    await page.getByRole("button", { name: "Ana" }).click();
    await auditAndClose("[data-testid=review-step]");
  });

  test("a game to play and a refused link have no violation", async () => {
    const project = starterProject("match-three", SHORT_GAME);
    await go(`#${await encodeLink({ kind: "game", project, playOnly: true })}`);
    await audit(".play-only [data-testid=game-frame]");
    await go("?game=no-such-game");
    await audit(".refused");
  });
});

test("the audit finds faults that are planted for it", async () => {
  const page = await site.open("?game=no-such-game");
  await page.locator(".refused").evaluate((main) => {
    const add = (tag: string) => main.appendChild(document.createElement(tag));
    Object.assign(add("p"), { textContent: "Too pale", style: "color: #ddd" });
    Object.assign(add("button"), { textContent: "Stop", ariaLabel: "Run" });
  });
  const rules = (await violations(page)).map((line) => line.split(" ")[0]);
  expect(rules).toEqual(["color-contrast", "label-content-name-mismatch"]);
});
