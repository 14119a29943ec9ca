import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
import {
  caretAfter,
  edgeBounce,
  focusEditor,
  gameFrame,
  gameFrames,
  gameOption,
  held,
  inGame,
  openPanel,
  paste,
  problemsOf,
  readCode,
  retype,
  runSnippet,
  starter,
  startPlaying,
  toolsReady,
} from "../support/workbench.ts";

const site = useSite();

const status = (page: Page, kind: string) => page.locator(`[data-status=${kind}]`).waitFor();

describe("any Kaplay program", () => {
  let page: Page;
  beforeAll(async () => {
    page = await site.openShared("?game=blank");
    await toolsReady(page);
    return () => page.context().close();
  });

  const PROGRAM = `const SPEED = 10;
const BASE = 5;
const DERIVED = BASE * 2;
const SIZE = 30;
function shadowed() { const SPEED = 7; return SPEED; }
const setUp = shadowed();
scene("menu", () => { onKeyPress("enter", () => go("level", 2, vec2(40, 50))); });
scene("level", (number: number, at: Vec2) => {
  const box = add([rect(SIZE, 8), pos(at), "box"]);
  const dice = [rand(), Math.random()];
  let steps = 0;
  onUpdate(() => Object.assign(window, {
    seen: { steps: ++steps, speed: SPEED, inner: shadowed(), derived: DERIVED, size: box.width, number, x: at.add(1, 0).x, dice, note: "old" },
  }));
});
go("menu");`;

  async function enterLevel() {
    await runSnippet(page, PROGRAM);
    await page.getByTestId("run").click();
    const frame = await gameFrame(page, `getSceneName() === "menu" && document.hasFocus()`);
    await page.keyboard.press("Enter");
    await gameFrame(page, "window.seen?.steps > 70");
    await focusEditor(page);
    await held(page);
    return { frame, seen: await frame.evaluate<any>("window.seen") };
  }

  test("a constant read in play changes live, and a name that shadows it does not", async () => {
    const { frame, seen } = await enterLevel();
    await retype(page, "const SPEED = 10", "10", "99");
    await status(page, "tuned");
    await page.getByRole("button", { name: "Single step" }).click();
    await gameFrame(page, "seen.speed === 99");
    const tuned = { ...seen, speed: 99, steps: seen.steps + 1 };
    expect(await frame.evaluate("window.seen")).toEqual(tuned);
    await expect.poll(() => page.locator(".code-live").count()).toBe(1);

    await retype(page, `note: "old`, "old", "new");
    const replayed = await gameFrame(page, `seen.note === "new"`);
    expect(await replayed.evaluate("window.seen")).toEqual({ ...tuned, note: "new" });
    await page.getByRole("button", { name: "Step back" }).click();
    await gameFrame(page, `seen.speed === 10 && seen.steps === ${seen.steps}`);
  });

  test("comments, spacing, types and Ctrl+S do nothing to the game", async () => {
    const { frame } = await enterLevel();
    await caretAfter(page, "let steps");
    await paste(page, " /* so far */\n\n  : number");
    await page.keyboard.press("ControlOrMeta+S");
    await retype(page, "const SPEED = 10", "10", "11");
    await status(page, "tuned");
    expect(frame.isDetached()).toBe(false);
  });

  test("a constant that went into the set-up is replayed to the same moment, as any edit is", async () => {
    const { frame, seen } = await enterLevel();
    await retype(page, "const BASE = 5", "5", "8");
    const second = await gameFrame(page, "seen.derived === 16");
    await retype(page, "const SIZE = 30", "30", "44");
    await gameFrame(page, "seen.size === 44");
    await retype(page, `note: "old`, "old", "new");
    const last = await gameFrame(page, `seen.note === "new"`);
    await status(page, "same-moment");
    expect([frame.isDetached(), second.isDetached()]).toEqual([true, true]);
    expect(await last.evaluate("window.seen")).toEqual({
      ...seen,
      derived: 16,
      size: 44,
      note: "new",
    });

    await page.getByTestId("run").click();
    await gameFrame(page, `getSceneName() === "menu"`);
    await status(page, "from-top");
  });

  test("a replay stops just before a crash or another scene, and goes all the way once mended", async () => {
    const { seen } = await enterLevel();
    await retype(page, "let steps = 0;", ";", "; wait(1, () => null!.x);");
    await status(page, "before-crash");
    expect(await inGame(page, "seen.steps")).toSatisfy((steps: number) => steps > 20 && steps < 60);
    await expect
      .poll(() => problemsOf(page))
      .toContainEqual(expect.objectContaining({ kind: "run", line: 12 }));

    await caretAfter(page, "null!.x");
    for (let left = 7; left > 0; left--) await page.keyboard.press("Shift+ArrowLeft");
    await paste(page, `go("menu")`);
    await status(page, "before-scene");
    expect(await inGame(page, "getSceneName()")).toBe("level");

    await retype(page, "wait(1", "1", "1e3");
    await status(page, "same-moment");
    expect(await inGame(page, "seen")).toEqual(seen);
    expect(await problemsOf(page)).toEqual([]);
  });

  test("the page lets go of the games that edits replaced", async () => {
    await page.evaluate("window.replaced = []");
    for (let edit = 0; edit < 6; edit++) {
      await runSnippet(page, `add([pos(${edit}, 0)]);`);
      await page.evaluate(
        `replaced.push(new WeakRef(document.querySelector("[data-testid=game-frame]")))`,
      );
    }
    async function kept() {
      await page.requestGC();
      return page.evaluate("replaced.slice(0, 4).filter((frame) => frame.deref()).length");
    }
    await expect.poll(kept).toBe(0);
  });

  test("there is a visible game at every moment of a reload", async () => {
    await runSnippet(page, "");
    await page.evaluate(`{
      window.counts = new Set();
      new MutationObserver(() => counts.add(document.querySelectorAll("[data-testid=game-frame]").length))
        .observe(document.querySelector(".game-screen"), { subtree: true, childList: true, attributes: true });
    }`);
    const frame = await runSnippet(
      page,
      "let draws = 0; onDraw(() => Object.assign(window, { draws: ++draws }));",
    );
    expect(await frame.evaluate("draws")).toBeGreaterThan(0);
    expect(await page.evaluate("[...counts]")).toEqual([1]);
  });

  test("pause, single step and slow motion", async () => {
    const frame = await runSnippet(
      page,
      `const counts = { update: 0, fixed: 0, draw: 0, touching: 0, longest: 0 };
Object.assign(window, { counts });
add([rect(9, 9), area(), pos(), "a"]);
add([rect(9, 9), area(), pos()]).onCollideUpdate("a", () => counts.touching++);
onUpdate(() => { counts.update++; counts.longest = Math.max(counts.longest, dt()); });
onFixedUpdate(() => counts.fixed++);
onDraw(() => counts.draw++);`,
    );
    const counts = () => frame.evaluate<any>("counts");
    await page.getByRole("button", { name: "Pause" }).click();
    await held(page);
    const paused = await counts();
    expect(paused.draw).toBe(paused.update);

    await page.getByRole("button", { name: "Single step" }).click();
    await expect.poll(counts).toMatchObject({ update: paused.update + 1, draw: paused.draw + 1 });

    await gameOption(page, "Slow motion", true);
    await page.getByRole("button", { name: "Pause" }).click();
    await gameFrames(frame, 2);
    const began = performance.now();
    await frame.evaluate("new Promise((done) => wait(0.4, done))");
    expect(400 / (performance.now() - began)).toBeLessThan(0.4);
    expect((await counts()).longest).toBeCloseTo(1 / 60, 9);
    await page.getByRole("button", { name: "Slow motion" }).click();
  });
});

test("a rally holds still, takes a dragged value, and goes on, by hand or by autopilot", async () => {
  const page = await site.open("?game=block-breaker");
  await toolsReady(page);
  const frame = await startPlaying(page);
  await frame.evaluate(
    `Object.assign(get("ball")[0], { stuck: false, pos: vec2(320, 200), vel: vec2(200, 0), same: true })`,
  );
  await focusEditor(page);
  await held(page);
  const ballX = () => frame.evaluate(`get("ball")[0].pos.x`);
  const heldAt = await ballX();

  await openPanel(page, "tweak");
  const slider = page.getByRole("slider", { name: /MAX_ANGLE degrees from straight up/ });
  const box = (await slider.boundingBox())!;
  await page.mouse.move(box.x + box.width / 3, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 6, box.y + box.height / 2, { steps: 5 });
  await page.mouse.up();
  await status(page, "tuned");
  const angle = Number(await slider.inputValue());
  expect(angle).toBeLessThan(40);
  expect(await ballX()).toBe(heldAt);

  await page.getByTestId("game-frame").click();
  await expect.poll(ballX).not.toBe(heldAt);
  expect(await edgeBounce(frame)).toBe(angle);
  expect(await frame.evaluate(`get("ball")[0].same`)).toBe(true);

  await focusEditor(page);
  await page.keyboard.press("ControlOrMeta+Z");
  expect(await readCode(page)).toBe(starter("block-breaker"));
  await slider.press("ArrowRight");
  expect(await readCode(page)).toContain("MAX_ANGLE = 61;");

  const hits = `get("brick").reduce((sum, brick) => sum + brick.hits, 0)`;
  const before = await frame.evaluate<number>(hits);
  await page.getByRole("switch", { name: "Autopilot" }).click();
  await gameFrame(page, `${hits} < ${before}`);
  expect(await page.getByTestId("editor").evaluate((e) => e.contains(document.activeElement))).toBe(
    true,
  );
});
