import type { Frame, Page } from "playwright-core";
import { expect } from "vitest";

export { starter } from "../../content/support/content.ts";

export async function editorReady(page: Page) {
  await page.locator("[data-testid=editor][data-ready]").waitFor();
}

/** Editor and compiler both. */
export async function toolsReady(page: Page) {
  await editorReady(page);
  await page.locator(".editor-footer progress").waitFor({ state: "detached" });
}

/** The visible game's frame, once `condition` holds inside it. It follows reloads. */
export async function gameFrame(page: Page, condition = "true"): Promise<Frame> {
  let frame: Frame | null | undefined;
  const holds = async () => {
    const [element] = await page.getByTestId("game-frame").elementHandles();
    frame = await element?.contentFrame();
    await element?.dispose();
    if (await frame?.evaluate(`Boolean(${condition})`)) return "it holds";
    // For the failure's message.
    return page.locator(".game-screen, .problems").allInnerTexts();
  };
  await expect.poll(() => holds().catch(String), { message: condition }).toBe("it holds");
  return frame!;
}

/** The value of an expression in the visible game. */
export async function inGame<Value = any>(page: Page, expression: string): Promise<Value> {
  return (await gameFrame(page)).evaluate(expression);
}

export async function focusEditor(page: Page) {
  await editorReady(page);
  await page.getByTestId("editor").click({ position: { x: 200, y: 8 } });
}

/** Pastes at the caret. Typed text would be indented again by the editor. */
export async function paste(page: Page, text: string) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const options = { clipboardData, bubbles: true, cancelable: true };
    document.activeElement!.dispatchEvent(new ClipboardEvent("paste", options));
  }, text);
}

/** Replaces all of the open file, as select-all and paste do. */
export async function setCode(page: Page, text: string) {
  await focusEditor(page);
  await page.keyboard.press("ControlOrMeta+A");
  await paste(page, text);
}

/** All of the open file, as select-all and copy give it. It leaves the text selected. */
export async function readCode(page: Page): Promise<string> {
  let code = "";
  const copyAll = async () => {
    await focusEditor(page);
    await page.keyboard.press("ControlOrMeta+A");
    code = await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      const options = { clipboardData, bubbles: true, cancelable: true };
      document.activeElement!.dispatchEvent(new ClipboardEvent("copy", options));
      return clipboardData.getData("text/plain");
    });
    return code;
  };
  // A project that opens between the click and the copy takes the selection away.
  await expect.poll(copyAll, { message: "the editor's text" }).not.toBe("");
  return code;
}

/** Puts Monaco's caret just after the first `text` in the file, by its Find box. */
export async function caretAfter(page: Page, text: string) {
  await focusEditor(page);
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("ControlOrMeta+F");
  const find = page.locator(".find-widget .find-part :is(textarea, input)").first();
  // The same search as last time would not move the caret.
  await find.fill("");
  await find.fill(text);
  await page.locator(".find-widget .matchesCount", { hasText: /^1 / }).waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
}

/** Types over the last characters of `text`: `retype(page, "MAX_ANGLE = 60", "60", "20")`. */
export async function retype(page: Page, text: string, ending: string, replacement: string) {
  await caretAfter(page, text);
  for (let i = 0; i < ending.length; i++) await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.type(replacement);
}

export function problemsOf(page: Page) {
  return page.getByTestId("problem").evaluateAll((items) =>
    items.map(({ dataset, textContent }: HTMLElement) => ({
      kind: dataset.kind,
      file: dataset.file,
      line: Number(dataset.line),
      text: textContent ?? "",
    })),
  );
}

export async function openPanel(page: Page, name: string) {
  await page.locator(".panel-tabs").first().waitFor();
  const tab = page.locator(`#tab-${name}`);
  if ((await tab.count()) > 0) return tab.click();
  await page.locator(".panel-tabs .menu > button").click();
  await page.locator(`[data-panel=${name}]`).click();
}

/** Presses an entry of the menu over the code. */
export async function codeOption(page: Page, name: string) {
  await page.locator(".editor-pane .menu > button").click();
  await page.locator(".menu-panel").getByRole("button", { name, exact: true }).click();
}

/** Sets a switch of the menu over the game. */
export async function gameOption(page: Page, name: string, on: boolean) {
  await page.locator(".game-pane .menu > button").click();
  await page.getByRole("switch", { name }).setChecked(on);
  await page.keyboard.press("Escape");
}

export async function shareLink(page: Page) {
  await page.getByTestId("share").click();
  const link = await page.getByTestId("share-url").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

let lastMark = 0;

/** Pastes a program whose first line is `kaplay()`, and waits until it is the visible game. */
export async function runSnippet(page: Page, snippet: string) {
  const mark = ++lastMark;
  await setCode(page, `kaplay(); Object.assign(window, { mark: ${mark} });\n${snippet}\n`);
  return gameFrame(page, `window.mark === ${mark}`);
}

/** Resolves once the game has drawn this many more frames. */
export async function gameFrames(frame: Frame, count: number) {
  const until = (await frame.evaluate<number>("debug.numFrames()")) + count;
  await expect.poll(() => frame.evaluate("debug.numFrames()")).toBeGreaterThanOrEqual(until);
}

/** Resolves once the game stands still, and gives the step that it stands at. */
export async function held(page: Page) {
  await page.locator(".timeline[aria-busy=false]").waitFor();
  await page.locator(".game-pane[data-moving=false]").waitFor();
  return Number(await page.getByTestId("timeline").inputValue());
}

/** Leaves a starter's title screen by the keyboard, as a player does. */
export async function startPlaying(page: Page) {
  const frame = await gameFrame(page, `getSceneName() === "title"`);
  await page.getByTestId("game-frame").focus();
  await expect
    .poll(
      async () => {
        const scene = await frame.evaluate("getSceneName()");
        if (scene === "title") await page.keyboard.press("Enter");
        return scene;
      },
      { interval: 250 },
    )
    .toBe("game");
  return frame;
}

/** Where a point of the game is on the page. */
export async function onScreen(page: Page, point: { x: number; y: number }, size = [640, 360]) {
  const box = (await page.getByTestId("game-frame").boundingBox())!;
  const scale = Math.min(box.width / size[0], box.height / size[1]);
  return {
    x: box.x + box.width / 2 + (point.x - size[0] / 2) * scale,
    y: box.y + box.height / 2 + (point.y - size[1] / 2) * scale,
  };
}

/** Drops the block breaker's ball on the paddle's right edge: degrees from straight up after it. */
export function edgeBounce(frame: Frame): Promise<number> {
  return frame.evaluate(`new Promise((resolve) => {
    const [ball] = get("ball"), [paddle] = get("paddle");
    ball.stuck = false;
    ball.pos = paddle.pos.add(paddle.width / 2, -13);
    ball.vel = vec2(0, 120);
    const watch = onUpdate(() => {
      if (ball.vel.y >= 0) return;
      watch.cancel();
      resolve(Math.round(rad2deg(Math.atan2(ball.vel.x, -ball.vel.y))));
      ball.stuck = true;
    });
  })`);
}
