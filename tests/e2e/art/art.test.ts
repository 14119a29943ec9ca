import type { Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { flick } from "../support/touch.ts";
import {
  caretAfter,
  gameFrame,
  openPanel,
  problemsOf,
  readCode,
  setCode,
  shareLink,
  starter,
  toolsReady,
} from "../support/workbench.ts";

const site = useSite();
const BLANK = starter("blank");
const RED = "232,52,63";

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

async function pixelAt(page: Page, x: number, y: number, size = 16) {
  const box = (await page.getByTestId("sprite-canvas").boundingBox())!;
  return { x: box.x + ((x + 0.5) * box.width) / size, y: box.y + ((y + 0.5) * box.height) / size };
}

async function stroke(page: Page, ...points: [number, number][]) {
  for (const [index, point] of points.entries()) {
    const { x, y } = await pixelAt(page, ...point);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

const paintedPixels = (page: Page) =>
  page.locator("[data-testid=sprite-canvas] canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((alpha, at) => at % 4 === 3 && alpha > 0).length;
  });

/** A condition for `gameFrame`: the colour on screen, at a point of the blank game. */
const shows = (x: number, y: number, colour: string) => `(() => {
  const { width, height } = canvas, scale = Math.min(width / 640, height / 360);
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(canvas, 0, 0);
  const at = [width / 2 + (${x} - 320) * scale, height / 2 + (${y} - 180) * scale];
  return pen.getImageData(...at, 1, 1).data.slice(0, 3).join() === "${colour}";
})()`;

async function expectGameInView(page: Page) {
  const dialog = (await page.getByRole("dialog").boundingBox())!;
  const game = (await page.locator(".game-screen").boundingBox())!;
  expect(dialog.x + dialog.width <= game.x || dialog.y >= game.y + game.height).toBe(true);
  expect(await violations(page)).toEqual([]);
}

describe("on a laptop", () => {
  let page: Page;
  beforeAll(async () => {
    page = await site.openShared("?game=blank&panel=assets", {
      viewport: { width: 1366, height: 657 },
    });
    await toolsReady(page);
  });
  afterAll(() => page.context().close());
  beforeEach(async () => {
    await page.keyboard.press("Escape");
    await setCode(page, BLANK);
  });

  test("the game shows each stroke, and a stroke is one undo step", async () => {
    await page.getByTestId("new-sprite").click();
    await stroke(page, [0, 0], [15, 0], [15, 15]);
    await button(page, "Fill").click();
    await stroke(page, [4, 8]);
    await gameFrame(page, shows(60, 120, RED));
    await expectGameInView(page);
    expect(await page.getByRole("dialog").textContent()).toContain(`sprite("sprite1")`);

    await page.keyboard.press("ControlOrMeta+Z");
    await expect.poll(() => paintedPixels(page)).toBe(31);
    // The second of these would take the sprite away, and later ones the student's own typing.
    for (let i = 0; i < 3; i++) await page.keyboard.press("ControlOrMeta+Z");
    await expect.poll(() => paintedPixels(page)).toBe(0);
    await button(page, "Redo").last().click();
    await expect.poll(() => paintedPixels(page)).toBe(31);

    await page.keyboard.press("Escape");
    expect(await readCode(page)).toContain(`"${"r".repeat(16)}",\n  "${".".repeat(15)}r",`);
    for (let i = 0; i < 2; i++) await page.keyboard.press("ControlOrMeta+Z");
    expect(await readCode(page)).toBe(BLANK);
  });

  test("the keyboard alone draws, mirrors, animates, resizes and renames", async () => {
    await page.getByTestId("new-sprite").press("Enter");
    await page.getByLabel("Size").selectOption("8");
    await button(page, "Mirror").press("Space");
    const canvas = page.getByTestId("sprite-canvas");
    await canvas.press("g");
    await page.keyboard.down("Space");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.up("Space");
    await button(page, "Add a frame").press("Enter");
    await canvas.press("Delete");
    await page.getByLabel("Name").fill("frog");
    await page.keyboard.press("Escape");
    await gameFrame(page, `get("sprite")[0]?.sprite === "frog" && get("sprite")[0].frame === 1`);
    const rest = `  "........",\n`.repeat(7);
    expect(await readCode(page)).toContain(
      `loadPixels("frog", [\n  "gg....gg",\n${rest}], [\n  "g......g",\n${rest}]);`,
    );
    await caretAfter(page, "gg....gg");
    await page.keyboard.press("Alt+Enter");
    await expect.poll(() => paintedPixels(page)).toBe(4);
    expect(await problemsOf(page)).toEqual([]);
  });

  test("a sound plays as it changes, unless Recreo is muted", async () => {
    await page.evaluate(`{
      const { start } = AudioBufferSourceNode.prototype;
      window.heard = [];
      AudioBufferSourceNode.prototype.start = function () {
        heard.push(Math.round(this.buffer.duration * 100));
        start.call(this);
      };
    }`);
    const lastHeard = () => page.evaluate("heard.at(-1)");
    await page.getByTestId("new-sound").click();
    await button(page, "Explosion").click();
    await expect.poll(lastHeard).toBe(80);
    const box = (await page.getByRole("slider", { name: "Length" }).boundingBox())!;
    await page.mouse.move(box.x + 20, box.y + 10);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width, box.y + 10, { steps: 4 });
    await page.mouse.up();
    await expect.poll(lastHeard).toBe(200);
    await gameFrame(page, `Math.round(getSound("sound1").data.buf.duration) === 2`);
    await expectGameInView(page);
    await page.keyboard.press("ControlOrMeta+Z");
    await expect.poll(lastHeard).toBe(80);

    await page.keyboard.press("Escape");
    await page.locator(".game-pane .icon-sound").click();
    await page.evaluate("heard.length = 0");
    await page.locator(".code-art").click();
    await button(page, "Jump").click();
    await gameFrame(page, `getSound("sound1").data.buf.duration < 0.25`);
    expect(await page.evaluate("heard")).toEqual([]);
    await button(page, "Turn the sound on").click();
    await expect.poll(lastHeard).toBe(20);

    await page.getByLabel("Name").fill("boing");
    await page.mouse.click(1000, 600);
    expect(await readCode(page)).toMatch(/loadBeep\("boing"[^]*play\("boing"\)/);
  });

  test("a drawing and a sound make a short link, which plays", async () => {
    await page.getByTestId("new-sprite").click();
    await button(page, "Fill").click();
    await stroke(page, [0, 0]);
    await button(page, "Pencil").click();
    for (const [row, letter] of [..."kdswmtpoylgcbv"].entries()) {
      await page.getByTestId("sprite-canvas").press(letter);
      await stroke(page, [(row * 7) % 16, row + 2], [(row * 5 + 9) % 16, 15 - (row % 9)]);
    }
    expect(await paintedPixels(page)).toBe(256);
    await page.keyboard.press("Escape");
    await page.getByTestId("new-sound").click();
    await button(page, "Power-up").click();
    await page.keyboard.press("Escape");
    const link = await shareLink(page);
    expect(new URL(link).hash.length).toBeLessThanOrEqual(600);
    const friend = await site.open(link);
    await gameFrame(friend, `${shows(70, 84, RED)} && getSound("sound1").loaded`);
  });

  test("the gallery finds a sprite in the other language, and puts it in the game", async () => {
    await button(page, "Sprite gallery").click();
    await page.getByLabel("Search for a sprite").fill("corazon");
    await button(page, "heart").click();
    await button(page, "heart").click();
    await gameFrame(page, `get("sprite").length === 1 && get("sprite")[0].width > 20`);
    expect(await page.getByRole("dialog").textContent()).toContain(`sprite("heart")`);
    await page.getByLabel("Search for a sprite").fill("");
    await expectGameInView(page);
    const licences = await (await page.request.get(site.url("licences.txt"))).text();
    expect(licences).toMatch(/@kaplayjs\/crew [\d.]+ \(CC0-1\.0\)[^]*lajbel/);
  });

  test("a malformed sprite is a problem at its row, and no editor opens on it", async () => {
    const broken = `import { loadPixels } from "../common";\nkaplay();\nloadPixels("a", [\n"rr",\n"rx",\n]);`;
    await setCode(page, broken);
    await expect
      .poll(() => problemsOf(page))
      .toMatchObject([{ line: 5, text: expect.stringContaining("not a colour") }]);
    expect(await page.locator(".code-paint").count()).toBe(0);
    await button(page, /^The editor cannot read a /).click();
    expect(await page.getByRole("dialog").count()).toBe(0);
    expect(await readCode(page)).toBe(broken);
  });
});

test("a finger draws on a phone, from the panel and from the mark in the code", async () => {
  const page = await site.open("?game=blank&lang=es", {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
  });
  await toolsReady(page);
  await openPanel(page, "assets");
  await page.getByTestId("new-sprite").tap();
  const [from, to] = [await pixelAt(page, 2, 3), await pixelAt(page, 12, 3)];
  await flick(page, from, to.x - from.x);
  await expect.poll(() => paintedPixels(page)).toBe(11);
  await button(page, "Goma").tap();
  await page.touchscreen.tap(from.x, from.y);
  await expect.poll(() => paintedPixels(page)).toBe(10);
  await expectGameInView(page);
  await page.getByRole("dialog").getByRole("button", { name: "Deshacer" }).tap();
  await expect.poll(() => paintedPixels(page)).toBe(11);
  await button(page, "Listo").tap();

  await openPanel(page, "code");
  await page.locator(".code-art").tap();
  await expect.poll(() => paintedPixels(page)).toBe(11);
});
