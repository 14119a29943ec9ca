import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
import {
  focusEditor,
  gameFrame,
  held,
  inGame,
  onScreen,
  openPanel,
  problemsOf,
  retype,
  setCode,
  toolsReady,
} from "../support/workbench.ts";

const site = useSite();

describe("a game that has been played", () => {
  let page: Page;
  beforeAll(async () => {
    page = await site.openShared("?game=blank");
    await toolsReady(page);
    return () => page.context().close();
  });

  const PROGRAM = `kaplay({ width: 640, height: 360, background: "#222233" });
const SPEED = 30;
let steps = 0;
const names = { hero: "Ana" };
const hero = add([rect(40, 40), pos(100, 100), anchor("center"), area(), "hero"]);
onKeyPress("space", () => console.log("jump"));
onKeyPress("x", () => wait(1, () => null!.x));
onUpdate(() => {
  steps += 1;
  hero.move(SPEED, steps > 60 ? 5 : 0);
  Object.assign(window, { seen: { steps, x: hero.pos.x, y: hero.pos.y, dice: rand() } });
});
`;

  async function playAndHold(key = "Space") {
    await setCode(page, PROGRAM);
    await page.getByTestId("run").click();
    await gameFrame(page, "window.seen && document.hasFocus()");
    await page.keyboard.press(key);
    await gameFrame(page, "seen.steps > 90");
    await focusEditor(page);
    return { end: await held(page), seen: await inGame(page, "seen") };
  }

  const timeline = () => page.getByTestId("timeline");
  const value = (name: string) => page.locator(`[data-testid=inspect-value][data-name=${name}]`);

  test("is rewound by keys and by dragging, and played on from there", async () => {
    const { end, seen } = await playAndHold();
    await timeline().press("Home");
    await gameFrame(page, `seen.steps === ${seen.steps - end}`);
    await timeline().press("PageUp");
    await timeline().press("ArrowLeft");
    await gameFrame(page, `seen.steps === ${seen.steps - end + 59}`);
    await timeline().press("End");
    await expect.poll(() => inGame(page, "seen")).toEqual(seen);

    const box = (await timeline().boundingBox())!;
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width / 3, box.y + box.height / 2);
    await page.getByTestId("timeline-picture").waitFor();
    await page.mouse.up();
    const middle = await held(page);
    expect(middle).toBeLessThan(end / 2);
    expect(await inGame(page, "seen.steps")).toBe(seen.steps - end + middle);
    await page.getByTestId("timeline-picture").waitFor({ state: "detached" });
    expect(await timeline().getAttribute("max")).toBe(String(end));

    await page.getByTestId("game-frame").click();
    await gameFrame(page, `seen.steps > ${seen.steps}`);
  });

  test("marks where an edit changed the past", async () => {
    const { end, seen } = await playAndHold();
    await retype(page, "60 ? 5", "5", "9");
    const mark = page.getByTestId("timeline-changed");
    const first = 61 - (seen.steps - end);
    await expect
      .poll(async () => Number(await mark.getAttribute("data-step")))
      .toBe(Math.ceil(first / 6) * 6);
  });

  test("goes back to just before a crash", async () => {
    await setCode(page, PROGRAM);
    await page.getByTestId("run").click();
    await gameFrame(page, "window.seen && document.hasFocus()");
    await page.keyboard.press("x");
    await page.locator("[data-cover=crashed]").waitFor();
    const steps = await inGame(page, "seen.steps");
    await page.getByRole("button", { name: "Go back to just before" }).click();
    await gameFrame(page, `seen.steps < ${steps} && seen.steps > ${steps - 40}`);
    expect(await page.locator("[data-cover]").count()).toBe(0);
    expect((await problemsOf(page)).filter(({ kind }) => kind === "run")).toMatchObject([
      { line: 7 },
    ]);
  });

  test("shows where things would have gone with another value", async () => {
    const { seen } = await playAndHold();
    await retype(page, "SPEED = 30", "30", "-9");
    const endOf = async (kind: string) =>
      Number(await page.locator(`[data-path=${kind}] circle`).getAttribute("cx"));
    await expect.poll(() => endOf("would-be")).toBeLessThan(seen.x - 40);
    expect(await endOf("was")).toBe(seen.x);
    expect(await inGame(page, "seen")).toEqual(seen);
    await page.getByTestId("game-frame").click();
    await page.getByTestId("what-if").waitFor({ state: "detached" });
  });

  test("has its variables, objects and console lines traced to the code", async () => {
    const { end, seen } = await playAndHold();
    await openPanel(page, "console");
    expect(await page.locator(".console .place-link").getAttribute("data-line")).toBe("6");

    await openPanel(page, "inspect");
    await expect.poll(() => value("steps").innerText()).toBe(String(seen.steps));
    expect(await value("names").innerText()).toBe('{ hero: "Ana" }');
    const { x, y } = await onScreen(page, seen);
    await page.mouse.click(x, y);
    const object = page.getByTestId("inspect-object");
    expect(await object.locator("code").innerText()).toBe("hero");
    expect(await object.locator(".place-link").getAttribute("data-line")).toBe("5");
    expect(await object.locator("[data-property=width]").innerText()).toBe("40");
    expect(await inGame(page, "seen")).toEqual(seen);

    await timeline().press("Home");
    await expect.poll(() => value("steps").innerText()).toBe(String(seen.steps - end));
    await page.getByRole("switch", { name: "Hitboxes" }).click();
    await gameFrame(page, `document.querySelector("[data-outlines]")`);
    await page.getByRole("button", { name: "Next object" }).press("Enter");
    await object.waitFor();
  });
});

test("a failed check is played in the game's place, up to the moment of its message", async () => {
  const page = await site.open("?game=block-breaker&panel=exercises");
  await page.locator(".exercise-list :is(a, button)").first().click();
  const own = await gameFrame(page);
  await page.getByTestId("check").click();
  await page.getByTestId("watch-check").click();
  await page.getByRole("button", { name: "16×" }).click();
  expect(await page.getByTestId("replay-end").getAttribute("data-outcome")).toBe("fail");
  expect(await page.getByTestId("game-frame").count()).toBe(1);
  await page.getByRole("button", { name: "Back to my game" }).click();
  expect(await gameFrame(page)).toBe(own);
});
