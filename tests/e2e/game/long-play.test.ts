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

/** While `hurry` is on, frames come as fast as they can, each a quarter of a second late. */
const HURRY = `if (window !== top) {
  const request = requestAnimationFrame.bind(window), { port1, port2 } = new MessageChannel();
  let gained = 0, last = 0, next;
  port1.onmessage = () => next(last + (gained += 250));
  window.requestAnimationFrame = (callback) => {
    if (!window.hurry) return request((time) => callback((last = time) + gained));
    next = callback;
    port2.postMessage(0);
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

test("past the length that is replayed, an edit starts the scene again, and says so", async () => {
  const context = await site.profile();
  await context.addInitScript(HURRY);
  const page = await context.newPage();
  await page.goto(site.url("?game=blank"));
  await toolsReady(page);
  await setCode(page, TWO_SCENES);
  await page.getByTestId("run").click();
  await gameFrame(page, `getSceneName() === "title" && document.hasFocus()`);
  await page.keyboard.press("Space");
  await gameFrame(page, "window.seen");
  const steps = MAX_REPLAYED_MINUTES * 3600;
  await inGame(page, `onUpdate(() => (window.hurry = seen.steps < ${steps})), 0`);
  for (let step = 1800; step <= steps; step += 1800) await gameFrame(page, `seen.steps >= ${step}`);
  await focusEditor(page);
  await held(page);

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
