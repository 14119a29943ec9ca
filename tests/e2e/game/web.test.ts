// What games written for an ordinary page do: each thing works, or says once why it cannot.

import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { accentedGame, INK, marksAreWhole } from "../support/accents.ts";
import { useSite } from "../support/browser.ts";
import {
  gameFrame,
  gameFrames,
  problemsOf,
  runSnippet,
  setCode,
  toolsReady,
} from "../support/workbench.ts";

const site = useSite();
let page: Page;

const BEEP = `"data:audio/wav;base64,${readFileSync("tests/fixtures/imports/beep.wav", "base64")}"`;

beforeAll(async () => {
  page = await site.openShared("?game=blank");
  await toolsReady(page);
});

const problems = async () => (await problemsOf(page)).map(({ line, text }) => [line, text]);
const at = (line: number, words: string) => [line, expect.stringContaining(words)];

test("what the sandbox keeps from a game is told once, at its line, and the game goes on", async () => {
  const game = await runSnippet(
    page,
    `onUpdate(() => prompt("Name?"));
for (let i = 0; i < 3; i++) confirm("Sure?");
open("about:blank");
setCursorLocked(true);
setFullscreen(true);
print();
setTimeout(() => document.cookie);`,
  );
  await gameFrames(game, 3);
  await expect
    .poll(async () => (await problems()).sort())
    .toEqual([
      at(2, "prompt() always gives null"),
      at(3, "confirm() always gives false"),
      at(4, "cannot open other pages"),
      at(5, "cannot lock the pointer"),
      at(6, "use the Full screen button"),
      at(7, "use console.log"),
      at(8, "cannot use cookies"),
    ]);
});

test("a font or a sound that does not exist is named, with those that do", async () => {
  await runSnippet(
    page,
    `loadSound("beep", ${BEEP});
play("beeep");
play("late");
loadSound("late", ${BEEP});
add([text("a", { font: "sinko" })]);
for (const font of ["serif", "Nope, sans-serif"]) add([text("a", { font })]);`,
  );
  await expect
    .poll(problems)
    .toEqual([
      at(3, 'no sound called "beeep". Did you mean "beep"?'),
      at(4, '"late" is used here before it exists'),
      at(6, 'no font called "sinko"'),
    ]);
});

test("location.reload() starts the game again, and sessionStorage lasts until Run", async () => {
  await runSnippet(
    page,
    `const visit = Number(sessionStorage.getItem("visits")) + 1;
sessionStorage.setItem("visits", String(visit));
Object.assign(window, { visit });
if (visit === 1) wait(0.1, () => location.reload());`,
  );
  const reloaded = await gameFrame(page, "window.visit === 2");
  expect(await page.locator(".game-cover").count()).toBe(0);
  await reloaded.evaluate("sessionStorage.setItem('visits', '10')");
  expect(await reloaded.evaluate("({ ...sessionStorage })")).toEqual({ visits: "10" });
  await page.getByTestId("run").click();
  await expect.poll(() => reloaded.isDetached()).toBe(true);
  await gameFrame(page, "window.visit === 2");
});

test("mute silences the sounds that a game makes without Kaplay", async () => {
  await page.addInitScript(
    `window.reallyMuted = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, "muted").get`,
  );
  await page.reload();
  await toolsReady(page);
  const mute = page.getByRole("button", { name: "Mute" });
  await mute.click();
  onTestFinished(
    async () => void ((await mute.getAttribute("aria-pressed")) === "true" && (await mute.click())),
  );
  const game = await runSnippet(
    page,
    `const sound = Object.assign(new Audio(${BEEP}), { loop: true });
sound.play();
Object.assign(window, { sound, own: new AudioContext().destination });`,
  );
  const heard = () => game.evaluate("[!reallyMuted.call(sound), own.gain.value > 0, sound.muted]");
  expect(await heard()).toEqual([false, false, false]);
  await mute.click();
  await expect.poll(heard).toEqual([true, true, false]);
});

test("music that the browser refuses before a click waits for the click", async () => {
  // Playwright's own calls count as clicks, so the browser's refusal is played here.
  await page.addInitScript(`{
    const { play } = HTMLMediaElement.prototype;
    addEventListener("pointerdown", () => (window.clicked = true), true);
    HTMLMediaElement.prototype.play = function () {
      window.tries = (window.tries ?? 0) + 1;
      window.element = this;
      return window.refusing && !window.clicked ? Promise.reject(new DOMException("", "NotAllowedError")) : play.call(this);
    };
  }`);
  await page.reload();
  await toolsReady(page);
  await runSnippet(
    page,
    `loadMusic("tune", ${BEEP});
Object.assign(window, { refusing: true });
Object.assign(window, { tune: play("tune", { loop: true }) });`,
  );
  await gameFrames(await gameFrame(page, "tries === 1 && element.paused"), 3);
  await page.getByTestId("game-frame").click();
  await gameFrame(page, "!element.paused");
  expect(await problems()).toEqual([]);
});

test.each(["", ', font: "sans-serif"'])("capitals keep their marks%s", async (font) => {
  await setCode(page, `${accentedGame(font)}Object.assign(window, { font: '${font}' });`);
  // An edit would leave the game held, if an earlier test had played it.
  await page.getByTestId("run").click();
  const game = await gameFrame(page, `window.font === '${font}' && document.hasFocus()`);
  await gameFrames(game, 2);
  expect(await game.evaluate(INK)).toSatisfy(marksAreWhole);
});
