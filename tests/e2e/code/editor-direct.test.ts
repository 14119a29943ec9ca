import axe from "axe-core";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
import { caretAfter, gameFrame, readCode, setCode, toolsReady } from "../support/workbench.ts";

const CODE = `kaplay();
const SPEED = 240; // 12 pixels
const FADE = 0.25;
const GOLD = rgb(255, 196, 61);
const MAP = [
  '....',
  '#..#', // floor
];
Object.assign(window, { speed: () => SPEED });
`;

const site = useSite();
let page: Page;

beforeAll(async () => {
  page = await site.openShared("?game=blank");
  await toolsReady(page);
});
afterAll(() => page.context().close());
beforeEach(() => setCode(page, CODE));

async function press(...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

const token = (text: string) => page.locator(".view-line").getByText(text, { exact: true });

async function centreOf(locator: ReturnType<Page["locator"]>) {
  await locator.waitFor();
  const { x, y, width, height } = (await locator.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

async function dragBy([x, y]: readonly [number, number], pixels: number) {
  await page.mouse.move(x, y, { steps: 4 });
  await page.mouse.down();
  await page.mouse.move(x + pixels, y, { steps: 4 });
}

async function expectOneStep(before: string, after: string) {
  await page.locator("dialog.direct-dialog").waitFor({ state: "detached" });
  expect(await readCode(page)).toBe(CODE.replace(before, after));
  await press("Control+Z");
  expect(await readCode(page)).toBe(CODE);
}

async function expectAccessibleDialog(name: string) {
  await page.getByRole("dialog", { name }).waitFor();
  await page.evaluate(axe.source);
  const audit = `axe.run("dialog.direct-dialog").then(({ violations }) => violations.map(({ id }) => id))`;
  expect(await page.evaluate(audit)).toEqual([]);
}

describe("a number", () => {
  test("is dragged by its grip, and the game follows before the release", async () => {
    await token("240").hover();
    await dragBy(await centreOf(page.locator(".code-grip")), 80);
    await gameFrame(page, "speed() === 260");
    await page.mouse.up();
    await expectOneStep("240", "260");
  });

  test("is dragged with Alt, through zero", async () => {
    await page.keyboard.down("Alt");
    await dragBy(await centreOf(token("0.25")), -128);
    await page.mouse.up();
    await page.keyboard.up("Alt");
    await expectOneStep("0.25", "-0.07");
  });

  test("is stepped from the keyboard", async () => {
    await caretAfter(page, "= 24");
    await press("Control+ArrowUp", "Alt+ArrowUp", "Control+Shift+ArrowUp", "Control+ArrowDown");
    await expectOneStep("240", "251");
  });

  test("is still selected by a double click or a drag", async () => {
    await token("240").dblclick();
    await page.keyboard.type("7");
    await dragBy(await centreOf(token("0.25")), 200);
    await page.mouse.up();
    await page.keyboard.type("5;");
    expect(await readCode(page)).toBe(CODE.replace("240", "7").replace("0.25", "0.5"));
  });
});

describe("a colour", () => {
  test("is picked with the mouse", async () => {
    await page.locator(".code-swatch-ffc43d").click();
    const square = (await page.locator(".picker-square").boundingBox())!;
    await dragBy(await centreOf(page.locator(".picker-square")), 20);
    await page.mouse.move(square.x - 20, square.y - 20);
    await page.mouse.up();
    await page.locator(".code-swatch-ffffff").waitFor();
    await page.getByRole("button", { name: "Done" }).click();
    await expectOneStep("255, 196, 61", "255, 255, 255");
  });

  test("is picked from the keyboard", async () => {
    await caretAfter(page, "rgb(");
    await press("Alt+Enter");
    await expectAccessibleDialog("Pick the color");
    await press("Tab", "Home", "Tab", "ArrowRight", "ArrowRight", "Enter");
    await expectOneStep("255, 196, 61", "0, 198, 61");
  });
});

describe("a map", () => {
  const ROWS = "  '....',\n  '#..#', // floor\n";

  test("is painted with the mouse, with a new character and a new row", async () => {
    await page.locator(".code-paint").click();
    await dragBy(await centreOf(page.getByRole("gridcell").first()), 56);
    await page.mouse.up();
    await page.getByRole("button", { name: "Add a row" }).click();
    await page.getByLabel("Another").fill("'");
    await page.getByRole("gridcell").last().click();
    await page.getByRole("button", { name: "Remove the last column" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
    await page.getByRole("button", { name: "Done" }).click();
    await expectOneStep(ROWS, "  '###.',\n  '#..#', // floor\n  '...\\'',\n");
  });

  test("is painted from the keyboard, by the command palette", async () => {
    await press("F1");
    await page.keyboard.type("Paint the map");
    await page.locator(".quick-input-list .focused", { hasText: "Paint the map" }).waitFor();
    await press("Enter");
    await expectAccessibleDialog("Paint the map");
    await press("Space", "Shift+ArrowRight", "ArrowDown", "@", "Escape");
    await expectOneStep(ROWS, "  '##..',\n  '#@.#', // floor\n");
  });
});
