import { expect, test } from "vitest";
import { MAX_REPLAYED_MINUTES } from "../../../src/features/game/plans.ts";
import { useSite } from "../support/browser.ts";
import { flick } from "../support/touch.ts";
import {
  focusEditor,
  gameFrame,
  held,
  inGame,
  retype,
  setCode,
  toolsReady,
} from "../support/workbench.ts";

const site = useSite();
const REPORT_EVERY_MS = 20;

/** While `hurry` is on, frames come as on the fastest screen, each a quarter of a second late. */
const HURRY = `if (window !== top) {
  const request = requestAnimationFrame.bind(window), later = setTimeout.bind(window);
  let gained = 0, last = 0;
  window.requestAnimationFrame = (callback) => {
    if (!window.hurry) return request((time) => callback((last = time) + gained));
    later(() => callback(last + (gained += 250)), 4);
  };
}`;

/** Notes in the page when each report of a game's progress arrives. */
const NOTE_REPORTS = `if (window === top) {
  window.reports = [];
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      this.port1.addEventListener("message", ({ data }) => data?.type === "progress" && reports.push(performance.now()));
    }
  };
}`;

const TWO_SCENES = `kaplay({ width: 32, height: 18, background: "#222233" });
scene("title", () => onKeyPress("space", () => go("level", 7)));
scene("level", (number) => {
  const seen = { number, steps: 0, version: 1 + 1 };
  Object.assign(window, { seen });
  onUpdate(() => seen.steps++);
});
go("title");
`;

async function heldAfterPlaying(minutes: number) {
  const context = await site.profile();
  await context.addInitScript(HURRY);
  await context.addInitScript(NOTE_REPORTS);
  const page = await context.newPage();
  await page.goto(site.url("?game=blank"));
  await toolsReady(page);
  await setCode(page, TWO_SCENES);
  await page.getByTestId("run").click();
  await gameFrame(page, `getSceneName() === "title" && document.hasFocus()`);
  await page.keyboard.press("Space");
  await gameFrame(page, "window.seen");
  const steps = minutes * 3600;
  await inGame(page, `onUpdate(() => (window.hurry = seen.steps < ${steps})), 0`);
  for (let step = 1800; step <= steps; step += 1800) await gameFrame(page, `seen.steps >= ${step}`);
  await focusEditor(page);
  await held(page);
  return page;
}

test("a replay reports by the clock, so a fast computer is not taken for a flood", async () => {
  const page = await heldAfterPlaying(2);
  const began = await page.evaluate<number>("(reports.length = 0), performance.now()");
  await retype(page, "1 + 1", "1", "4");
  await gameFrame(page, "window.seen?.version === 5 && seen.steps >= 7200");
  const reports = await page.evaluate<number[]>("reports");
  const unpaced = 10;
  expect(reports.length).toBeGreaterThan(1);
  expect(reports.length).toBeLessThan((reports.at(-1)! - began) / REPORT_EVERY_MS + unpaced);
});

test("past the length that is replayed, an edit starts the scene again, and says so", async () => {
  const page = await heldAfterPlaying(MAX_REPLAYED_MINUTES);
  await retype(page, "1 + 1", "1", "4");
  await gameFrame(page, "window.seen?.version === 5");
  expect(await inGame(page, "seen.number")).toBe(7);
  expect(await inGame(page, "seen.steps")).toBeLessThan(3600);
  expect(await page.getByTestId("run-status").innerText()).toBe(
    "Over 10 min of play: back at the start of “level”",
  );
});

test("a finger drags the timeline back, steps, and plays on", async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await site.open("?game=blank", phone);
  const timeline = page.getByTestId("timeline");
  await expect.poll(async () => Number(await timeline.getAttribute("max"))).toBeGreaterThan(120);
  const box = (await timeline.boundingBox())!;
  await flick(page, { x: box.x + box.width - 8, y: box.y + box.height / 2 }, -box.width * 0.6);
  const step = await held(page);
  expect(step).toBeLessThan(Number(await timeline.getAttribute("max")) / 2);

  await page.getByRole("button", { name: "Step back" }).tap();
  await expect.poll(() => held(page)).toBe(step - 1);
  await page.getByTestId("game-frame").tap();
  await expect.poll(async () => Number(await timeline.inputValue())).toBeGreaterThan(step);
});
