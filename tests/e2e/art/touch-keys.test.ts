import type { Frame, Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { exportHtml } from "../../../src/formats/export/html.ts";
import { encodeLink } from "../../../src/formats/link/link.ts";
import { starterProject } from "../../../src/project/project.ts";
import { useSite } from "../support/browser.ts";
import { hold } from "../support/touch.ts";
import { gameFrame, gameFrames } from "../support/workbench.ts";

const site = useSite();
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Reads keys in each way that there is. */
const GAME = `
const k = kaplay({ width: 320, height: 180, buttons: { fire: { keyboard: ["x", "z"] } } });
const seen = (window.seen = { steps: 0, jumps: 0, shots: 0, drops: 0 });
const STEPS = { left: -1, right: 1 };
scene("game", () => {
  for (const key in STEPS) onKeyDown(key, () => (seen.steps += STEPS[key]));
  add([]).onKeyPress(["enter", "space"], () => seen.jumps++);
  k.onKeyPressRepeat("down", () => seen.drops++);
  onUpdate(() => isButtonPressed("fire") && seen.shots++);
});
go("game");`;
const project = starterProject("blank", GAME);

const labelsOf = (frame: Frame) =>
  frame.getByRole("button").evaluateAll((all) => all.map((button) => button.ariaLabel));

async function middleOf(frame: Frame, name: string) {
  const box = (await frame.getByRole("button", { name }).boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

describe("a shared game on a phone", () => {
  let page: Page;
  let frame: Frame;
  const seen = (name: string) => frame.evaluate<number>(`seen.${name}`);
  const keysDown = () => frame.evaluate(`["left", "right", "space"].filter((k) => isKeyDown(k))`);
  beforeAll(async () => {
    const link = await encodeLink({ kind: "game", project, playOnly: true });
    page = await site.openShared(`?lang=es#${link}`, PHONE);
  });
  beforeEach(async () => {
    frame = await gameFrame(page, `getSceneName() === "game"`);
  });
  afterAll(() => page.context().close());

  test("has one button for each thing that a key does", async () => {
    await expect
      .poll(() => labelsOf(frame))
      .toEqual(["izquierda (left)", "abajo (down)", "derecha (right)", "espacio (space)", "x"]);
  });

  test("feels the quickest tap, once", async () => {
    const [steps, shots] = [await seen("steps"), await seen("shots")];
    await frame.getByRole("button", { name: "right" }).tap();
    await frame.getByRole("button", { name: "x", exact: true }).tap();
    await expect.poll(() => seen("steps")).toBeGreaterThan(steps);
    await expect.poll(keysDown).toEqual([]);
    await gameFrames(frame, 5);
    expect(await seen("shots")).toBe(shots + 1);
  });

  test("follows two fingers, and one that slides to another button", async () => {
    const browser = await page.context().newCDPSession(page);
    const touch = async (type: "touchStart" | "touchMove" | "touchEnd", ...names: string[]) => {
      const points = names.map(async (name, id) => ({ id, ...(await middleOf(frame, name)) }));
      await browser.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: await Promise.all(points),
      });
    };
    const jumps = await seen("jumps");
    await touch("touchStart", "left", "space");
    await expect.poll(keysDown).toEqual(["left", "space"]);
    await touch("touchMove", "right", "space");
    await expect.poll(keysDown).toEqual(["right", "space"]);
    await touch("touchEnd");
    await expect.poll(keysDown).toEqual([]);
    expect(await seen("jumps")).toBe(jumps + 1);
  });

  test("repeats a key that is held", async () => {
    const drops = await seen("drops");
    await hold(page, await middleOf(frame, "down"), () =>
      expect.poll(() => seen("drops")).toBeGreaterThan(drops + 2),
    );
  });
});

test("the exported page has the buttons on a phone, and not on a laptop", async () => {
  const html = exportHtml({ project, title: "Game", bundle: GAME, language: "en" });
  const [phone, laptop] = [await site.open("about:blank", PHONE), await site.open("about:blank")];
  for (const page of [phone, laptop]) {
    await page.setContent(html);
    await page.waitForFunction(`window.getSceneName?.() === "game"`);
  }
  expect(await labelsOf(laptop.mainFrame())).toEqual([]);
  await phone.getByRole("button", { name: "left" }).tap();
  await phone.waitForFunction("seen.steps < 0");
});
