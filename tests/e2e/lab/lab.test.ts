import type { Page } from "playwright-core";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { downloadBy } from "../support/work.ts";
import {
  focusEditor,
  gameFrame,
  openPanel,
  readCode,
  setCode,
  shareLink,
  starter,
  toolsReady,
} from "../support/workbench.ts";

const site = useSite();
let page: Page;

/** Three moves, and no early win. */
const SHORT = starter("match-three")
  .replace("MOVES = 20", "MOVES = 3")
  .replace("TARGET = 1600", "TARGET = 99999");
/** It paints its score as the colour of the middle of the screen. */
const GAME = `${SHORT}
const TROUBLE = 0;
const IS_SHORTER = false;
const LENGTH = "full";
add([stay(), z(1000), {
  draw() {
    const color = rgb(score % 256, Math.floor(score / 256), 0);
    drawRect({ pos: center(), width: 60, height: 60, anchor: "center", color });
  },
  update() {
    if (IS_SHORTER || LENGTH === '"one" move') movesLeft = Math.min(movesLeft, 1);
    if (TROUBLE === 1 && score > 0) throw new Error("Boom");
    while (TROUBLE === 2 && score > 0) continue;
    if (TROUBLE === 3) busy = true;
    if (TROUBLE === 4) board = [];
  },
}]);
`;
const lineOf = (text: string) => GAME.split("\n").findIndex((line) => line.includes(text)) + 1;

const LAB = "?game=match-three&panel=lab";

beforeAll(async () => {
  page = await site.openShared(LAB);
  // The speeds that the page gives to a replay.
  const spy = `{
    const { postMessage } = MessagePort.prototype;
    window.speeds = [];
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (typeof message === "number") speeds.push(message);
      return postMessage.call(this, message, ...rest);
    };
  }`;
  await Promise.all([page.addInitScript(spy), page.evaluate(spy)]);
});

/** The tests share one visit, and each finds the lab as a student's first look at GAME would. */
async function freshLab() {
  if (page.url() !== site.url(LAB)) await page.goto(site.url(LAB));
  await toolsReady(page);
  await page.keyboard.press("Escape");
  if (await button("Cancel").count()) await button("Cancel").click();
  if (await page.locator(".replay").count()) await button("Back to my game").click();
  if ((await readCode(page)) !== GAME) await setCode(page, GAME);
  await page.locator(".lab-runs, .lab-about :text('One game can be luck')").waitFor();
  const remove = page.getByRole("button", { name: /^Remove / });
  while (await remove.count()) await remove.first().click();
  await games(5);
  // A stopped game leaves the processor to the lab.
  await button("Stop").click();
}

/** Presses a button as soon as `sign` shows, within the page, so that no speed decides who is first. */
function pressOnSign(sign: string, target: string) {
  return page.waitForFunction(
    ([sign, target]) => {
      const button = document.querySelector(sign) && document.querySelector<HTMLElement>(target);
      button?.click();
      return Boolean(button);
    },
    [sign, target],
  );
}

const button = (name: string) => page.getByRole("button", { name, exact: true });
const games = (count: number) => page.getByLabel("Games in a run").selectOption(String(count));
const labels = () => page.locator(".lab-row-name strong").allTextContents();

async function means() {
  await page.getByTestId("lab-metric").first().waitFor({ timeout: 170_000 });
  const pairs = await page
    .getByTestId("lab-metric")
    .evaluateAll((all) => all.map(({ dataset }) => [dataset.metric, Number(dataset.value)]));
  return Object.fromEntries(pairs);
}

async function sweep(constant: string, values: (number | string)[]) {
  await button("Try values").click();
  await page.getByRole("dialog").getByRole("combobox").selectOption({ label: constant });
  for (let at = 0; at < 6 && values.length > 0; at++) {
    await page.getByLabel(`Value ${at + 1}`).fill(String(values[at] ?? ""));
  }
  await page.getByRole("button", { name: /^Play \d+ games/ }).click();
}

async function csv() {
  const lines = String(await downloadBy(page, "Download CSV"))
    .trim()
    .split("\r\n");
  return lines.map((line) => line.split(","));
}

async function paintedScore() {
  const picture = await page.getByTestId("game-frame").screenshot();
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
      context.drawImage(image, 0, 0);
      const [red, green] = context.getImageData(image.width / 2, image.height / 2, 1, 1).data;
      return red + 256 * green;
    },
    [...picture],
  );
}

async function expectAccessible() {
  expect(await violations(page)).toEqual([]);
}

describe("in one project", () => {
  beforeEach(freshLab);

  test("the same seeds give the same figures twice, and the CSV has their games", async () => {
    await page.getByTestId("lab-run").click();
    const first = await means();
    const rows = await csv();
    expect(Object.keys(first)).toEqual(["cascades-per-move", "score", "won"]);
    expect(rows[0].join()).toBe("run,seed,outcome,cascades-per-move,score,won,seconds,reason");
    const scores = rows.slice(1).map((row) => Number(row.at(-4)));
    expect(new Set(scores).size).toBeGreaterThan(1);
    expect(scores.reduce((sum, score) => sum + score) / 5).toBe(first.score);

    const shownMeanwhile = await page.getByTestId("lab-run").evaluate(async (run: HTMLElement) => {
      run.click();
      await Promise.resolve();
      return document.querySelectorAll("[data-testid=lab-metric]").length;
    });
    expect(shownMeanwhile).toBe(0);
    expect(await means()).toEqual(first);
    expect(await csv()).toEqual(rows);
  });

  test("a sweep plays each value, says that the difference is clear, and edits nothing", async () => {
    await sweep("GEM_POINTS", [10, 10]);
    await page.getByText("Write at least two different values.").waitFor();
    await page.keyboard.press("Escape");
    await games(10);
    await sweep("GEM_POINTS", [10, 30]);
    const tripled = await means();
    expect(await labels()).toEqual(["GEM_POINTS = 10", "GEM_POINTS = 30"]);
    const sentence = page.getByTestId("lab-sentence");
    await page.getByLabel("Measure", { exact: true }).selectOption("cascades-per-move");
    expect(await sentence.getAttribute("data-kind")).toBe("same");
    await page.getByLabel("Measure", { exact: true }).selectOption("score");
    expect(await sentence.textContent()).toContain("clear: “GEM_POINTS = 30” has a higher average");
    await page.locator(".lab-row-name").first().click();
    expect((await means()).score * 3).toBeCloseTo(tripled.score);
    expect(await readCode(page)).toBe(GAME);
  });

  test("a sweep judges each pair, and a run that leaves the chart is named", async () => {
    await sweep("GLOW_TIME", ["0.1", "fast"]);
    await page.getByText("“fast” is not a number.").waitFor();
    await page.keyboard.press("Escape");
    await sweep("GEM_POINTS", [0, "0,5", 1, 2, 3, 4]);
    await means();
    expect(await labels()).toContain("GEM_POINTS = 0.5");
    await page.getByLabel("Measure", { exact: true }).selectOption("cascades-per-move");
    expect(await page.locator("[data-testid=lab-pair][data-kind=same]").count()).toBe(15);
    await page.getByTestId("lab-run").click();
    await page.getByText("To make room, “GEM_POINTS = 0” left the chart.").waitFor();
    await page.getByText("The runs, two by two").click();
    await expectAccessible();
    // A run that ended while the next test cleared the lab would take its Cancel button away.
    await means();
  });

  test("a dot replays its game, with its run's code, to the recorded score", async () => {
    await sweep("GEM_POINTS", [10, 30]);
    await means();
    const row = page.getByTestId("lab-row").last();
    const recorded = (await csv()).find(([run, seed]) => run === "GEM_POINTS = 30" && seed === "4");
    await Promise.all([
      pressOnSign(".replay", ".replay [title='Pause the replay']"),
      row.locator("[data-seed='4']").click(),
    ]);
    await page.locator(".replay [data-testid=game-frame]").waitFor();
    await button("16×").click();
    expect(await page.evaluate("speeds.at(-1)")).toBe(0);
    const end = page.getByTestId("replay-end");
    await button("Pause the replay").click();
    expect(await page.evaluate("speeds.at(-1)")).toBe(16);
    const points = Number(recorded![4]).toLocaleString("en");
    expect(await end.textContent()).toBe(`Game over: ${points} points, just as in the lab.`);
    expect(await paintedScore()).toBe(Number(recorded![4]));
    expect(await page.getByTestId("game-frame").count()).toBe(1);
    expect(await page.locator("iframe").count()).toBeLessThanOrEqual(3);
    await expectAccessible();
    await button("Back to my game").click();
    await gameFrame(page, `getSceneName() === "title"`);
  });

  test("the keyboard reaches the dots, and an edit ends the replay", async () => {
    await page.getByTestId("lab-run").click();
    await means();
    const best = Math.max(...(await csv()).slice(1).map((row) => Number(row.at(-4))));
    await page.getByLabel("Measure", { exact: true }).selectOption("score");
    await page.getByRole("listbox").focus();
    await page.keyboard.press("End");
    await page.keyboard.press("Enter");
    await button("16×").click();
    expect(await page.getByTestId("replay-end").getAttribute("data-score")).toBe(String(best));
    await focusEditor(page);
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type("//");
    await gameFrame(page, `getSceneName() === "title"`);
    expect(await page.locator(".replay").count()).toBe(0);
    expect(await page.evaluate("document.activeElement.tagName")).not.toBe("IFRAME");
  });

  test("a sweep takes a switch or a text", async () => {
    const scores = async () =>
      (await means(), await csv()).slice(1).map((row) => Number(row.at(-4)));
    await sweep("IS_SHORTER", []);
    const switched = await scores();
    expect(await labels()).toEqual(["IS_SHORTER = false", "IS_SHORTER = true"]);
    expect(switched.slice(5).every((score, seed) => score < switched[seed])).toBe(true);
    await sweep("LENGTH", ["full", '"one" move']);
    expect(await scores()).toEqual(switched);
  });

  test("games that crash, hang, never end or cannot be played are shown as such", async () => {
    await sweep("TROUBLE", [1, 2, 3, 4]);
    await means();
    const told = (outcome: string) =>
      page.locator(`[data-testid=lab-trouble][data-outcome=${outcome}]`).textContent();
    expect(await told("crashed")).toMatch(RegExp(`5 of 5 .*Line ${lineOf("Boom")} of main.ts`));
    expect(await told("hung")).toMatch(RegExp(`5 of 5 .*Line ${lineOf("while (TROUBLE")} of`));
    expect(await told("endless")).toContain("Never ended: 5 of 5 games of “TROUBLE = 3”");
    expect(await told("stuck")).toContain("The bot could not play: 5 of 5 games of “TROUBLE = 4”");
    expect(await page.locator(".lab-cross").count()).toBe(20);
    expect(await page.locator("[data-testid=lab-metric][data-value]").count()).toBe(0);
    await expectAccessible();
  });

  test("Cancel keeps the finished games, and the lab plays on behind another panel", async () => {
    await games(100);
    await button("Compare with the starter").click();
    await Promise.all([
      pressOnSign(".lab-progress", "#tab-lesson"),
      pressOnSign("#panel-lab[hidden] [data-seed]", ".lab-progress button"),
    ]);
    await openPanel(page, "lab");
    const kept = await page.locator("[data-seed]").count();
    expect(kept).toBeLessThan(100);
    await page.getByText(`The games already played are kept: ${kept} of 200.`).waitFor();
  });

  test("runs can be renamed, removed and brought back, and show their code", async () => {
    await sweep("GEM_POINTS", [30, 20]);
    await means();
    const name = page.getByLabel("Name of the run").first();
    await name.fill("<b>=1+1</b>");
    await name.press("Enter");
    await button("Remove <b>=1+1</b>").click();
    expect(await labels()).not.toContain("<b>=1+1</b>");
    await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
    expect(await labels()).toContain("<b>=1+1</b>");
    await button("See the code of GEM_POINTS = 30").click();
    await page.getByRole("dialog").locator(".view-line", { hasText: "GEM_POINTS = 30" }).waitFor();
    await page.keyboard.press("Escape");
  });

  test("code that does not build is refused at its line, with no stale figures", async () => {
    await page.getByTestId("lab-run").click();
    await means();
    await setCode(page, "kaplay();\nconst = 1;\n");
    await page.getByTestId("lab-run").click();
    await page.getByText(/nothing to play\. Line 2 of main\.ts/).waitFor();
    expect(await page.getByTestId("lab-metric").count()).toBe(0);
  });

  test("a shared game's runs go with it when it becomes a copy", async () => {
    await page.goto(await shareLink(page));
    await openPanel(page, "lab");
    await page.getByText("One game can be luck").waitFor();
    await games(5);
    await page.getByTestId("lab-run").click();
    const figures = await means();
    await setCode(page, `${GAME}// mine`);
    await page.locator("[data-save=saved]").waitFor();
    await page.reload();
    expect(await means()).toEqual(figures);
  });
});

test("an exercise's figures stay beside its answer after other runs and a reload", async () => {
  const openQuestion = () => page.getByRole("button", { name: /^Step 2/ }).click();
  await page.goto(site.url("?exercise=max-angle"));
  await openQuestion();
  await button("Measure it in the lab").click();
  await games(5);
  await button("Compare MAX_ANGLE = 20, 60, 80").click();
  const mean = (await means())["bricks-per-minute"];
  await page.getByLabel("Measure", { exact: true }).selectOption("lives-lost");
  await sweep("LIVES", [1, 2]);
  await page
    .getByText("Your answer still has the figures of other runs.")
    .waitFor({ timeout: 170_000 });
  await page.getByLabel("Measure", { exact: true }).selectOption("score");
  await button("Back to the exercise").click();
  await page.locator(".question caption", { hasText: "Lives lost" }).waitFor();
  await page.reload();
  await openQuestion();
  const tables = page.locator(".question table");
  await expect
    .poll(() => tables.locator("caption").allTextContents())
    .toEqual(["Bricks a minute", "Lives lost"]);
  expect(await tables.first().locator("tbody th").allTextContents()).toEqual([
    "MAX_ANGLE = 20",
    "MAX_ANGLE = 60 (starter)",
    "MAX_ANGLE = 80",
  ]);
  const shown = await tables.first().locator("tbody tr:last-child td").first().textContent();
  expect(Math.abs(Number(shown) - mean)).toBeLessThan(0.06);

  await button("Measure it in the lab").click();
  await page.getByRole("checkbox", { name: "Compare MAX_ANGLE = 20" }).uncheck();
  await button("Use these instead").click();
  await button("Back to the exercise").click();
  await tables.first().locator("tbody th", { hasText: "LIVES = 2" }).waitFor();
});

test("with no sweep, an exercise offers the starter and its steps; leaving keeps finished games", async () => {
  await page.goto(site.url("?exercise=gem-kinds"));
  await setCode(page, SHORT.replace("{ color: [255, 142, 52]", "// { color: [255, 142, 52]"));
  await page.getByTestId("check").click();
  expect(await page.getByTestId("verdict").getAttribute("data-verdict")).toBe("pass");
  await button("Measure it in the lab").click();
  await games(100);
  await button("Compare my steps and the starter").click();
  await expect.poll(labels).toEqual(["The starter", "Step 1"]);

  await pressOnSign("[data-seed]", ".brand");
  await page.locator(".gallery").waitFor();
  await page.goBack();
  const newest = page.locator(".lab-runs li").first();
  expect(await newest.getByRole("textbox").inputValue()).toBe("The starter");
  expect(await newest.locator("small").textContent()).toMatch(/^\d\d? games? /);
  expect(await button("Cancel").count()).toBe(0);
});
