import { expect, test } from "vitest";
import { games } from "../../content/support/content.ts";
import { useSite } from "../support/browser.ts";
import { legalSwap } from "../support/match-three.ts";
import {
  edgeBounce,
  editorReady,
  gameFrame,
  gameOption,
  onScreen,
  readCode,
  retype,
  shareLink,
  starter,
  startPlaying,
  toolsReady,
} from "../support/workbench.ts";

const site = useSite();

test("a student picks a game, changes its angle, and shares the change", async () => {
  const context = await site.profile();
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  const page = await context.newPage();
  const pageErrors: Error[] = [];
  page.on("pageerror", (error) => pageErrors.push(error));
  await page.goto(site.url());

  const widths = () =>
    page.locator(".game-card > img").evaluateAll((all: any[]) => all.map((i) => i.naturalWidth));
  await expect.poll(widths).toEqual(games().map(() => 640));
  await page.getByRole("link", { name: "Block breaker" }).click();
  expect(await edgeBounce(await startPlaying(page))).toBe(60);
  expect(await page.getByTestId("game-frame").getAttribute("sandbox")).toBe("allow-scripts");

  for (const [from, to] of [
    ["60", "20"],
    ["20", "80"],
  ]) {
    await retype(page, `MAX_ANGLE = ${from}`, from, to);
    await page.getByTestId("run").click();
    expect(await edgeBounce(await startPlaying(page))).toBe(Number(to));
  }

  const link = await shareLink(page);
  expect(new URL(link).hash.length).toBeLessThanOrEqual(300);
  const visitor = await site.open(link);
  expect(await edgeBounce(await startPlaying(visitor))).toBe(80);
  const edited = starter("block-breaker").replace("MAX_ANGLE = 60", "MAX_ANGLE = 80");
  expect(await readCode(visitor)).toBe(edited);

  await toolsReady(page);
  const { origin } = new URL(site.url());
  const foreign = requests.filter(
    (url) => !/^(data|blob|about):/.test(url) && !url.startsWith(origin),
  );
  expect(foreign).toEqual([]);
  expect(pageErrors).toEqual([]);
});

test("the share dialog has a QR code, a play-only link, and a warning for a long link", async () => {
  const page = await site.open("?game=blank");
  await editorReady(page);
  await page.getByTestId("share").click();
  await page.getByRole("img", { name: "QR code of the link" }).waitFor();
  const full = await page.getByTestId("share-url").inputValue();
  expect(await page.getByRole("dialog").getByRole("alert").count()).toBe(0);
  await page.getByRole("switch", { name: "Play only" }).check();
  await expect.poll(() => page.getByTestId("share-url").inputValue()).not.toBe(full);
  const playOnly = await page.getByTestId("share-url").inputValue();
  await page.keyboard.press("Escape");

  const noise = Array.from({ length: 600 }, (_, i) =>
    ((i + 1) * 2654435761).toString(36).slice(-5),
  );
  await retype(page, "// pixels a second", "second", "");
  await page.keyboard.insertText(noise.join(" "));
  await page.getByTestId("share").click();
  expect(await page.getByRole("dialog").getByRole("alert").textContent()).toContain("Classroom");

  const visitor = await site.open(playOnly);
  await gameFrame(visitor, `get("player").length === 1`);
  expect(await visitor.getByTestId("editor").count()).toBe(0);
  await visitor.getByRole("button", { name: "See the code" }).click();
  expect(await readCode(visitor)).toBe(starter("blank"));
});

test("Stop, auto-run and mute do what they say", async () => {
  const page = await site.open("?game=blank");
  const first = await gameFrame(page);
  await first.evaluate(`{
    const { masterNode } = _k.audio, { connect, disconnect } = masterNode;
    masterNode.connect = (to) => (window.audible = true, connect.call(masterNode, to));
    masterNode.disconnect = () => (window.audible = false, disconnect.call(masterNode));
  }`);
  await page.getByRole("button", { name: "Mute" }).click();
  await gameFrame(page, "window.audible === false");
  await page.getByRole("button", { name: "Mute" }).click();
  await gameFrame(page, "window.audible === true");

  await gameOption(page, "Run as you type", false);
  await retype(page, "rect(32", "32", "90");
  await page.locator("[data-status=waiting-for-run]").waitFor();
  expect(await first.evaluate(`get("player")[0].width`)).toBe(32);
  await page.keyboard.press("ControlOrMeta+S");
  await gameFrame(page, `get("player")[0].width === 90`);
  await page.keyboard.type("9");
  expect(await readCode(page)).toContain("rect(909, 32");

  await page.getByRole("button", { name: "Stop" }).click();
  await page.locator("[data-cover=stopped]").waitFor();
  expect(await page.locator("iframe").count()).toBe(0);
  await page.keyboard.press("ControlOrMeta+Enter");
  await gameFrame(page, `get("player")[0].width === 909 && document.hasFocus()`);
});

test("the browser's language picks the page's and the game's, and a choice is kept", async () => {
  const page = await site.open("?game=blank", { locale: "es-MX" });
  await gameFrame(page, `get("*").some((o) => o.text === "Muévete con las flechas")`);
  await page.getByRole("button", { name: "Compartir" }).waitFor();
  await page.getByRole("button", { name: "English" }).click();
  await gameFrame(page, `get("*").some((o) => o.text === "Move with the arrow keys")`);
  await page.goto(site.url());
  await page.getByRole("heading", { name: "Pick a game" }).waitFor();
});

/** Real input each turn, with the game's clock sped up so that the test stays short. */
async function playToEnd(template: string, turn: (page: any, frame: any) => Promise<unknown>) {
  const page = await site.open(`?game=${template}`, { viewport: { width: 1000, height: 600 } });
  const frame = await startPlaying(page);
  await frame.evaluate("debug.timeScale = 6");
  const play = async () => {
    const scene = await frame.evaluate("getSceneName()");
    if (scene === "game") await turn(page, frame);
    return scene;
  };
  await expect.poll(play, { interval: 30, timeout: 150_000 }).toBe("end");
}

test("block breaker is played to its end screen", () =>
  playToEnd("block-breaker", async (page, frame) => {
    const [ballX, stuck] = await frame.evaluate(`get("ball").flatMap((b) => [b.pos.x, b.stuck])`);
    const away = await onScreen(page, { x: ballX < 320 ? 620 : 20, y: 300 });
    await page.mouse.move(away.x, away.y);
    if (stuck) await page.keyboard.press("ArrowUp");
  }));

test("tower defense is played to its end screen", () =>
  playToEnd("tower-defense", async (page) => {
    const tile = await onScreen(page, { x: 48, y: 152 });
    await page.mouse.click(tile.x, tile.y);
  }));

test("match three is played to its end screen", () =>
  playToEnd("match-three", async (page, frame) => {
    if (await frame.evaluate("gameExports.busy")) return;
    for (const point of await legalSwap(frame)) {
      const { x, y } = await onScreen(page, point);
      await page.mouse.click(x, y);
      await frame.evaluate(
        "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
      );
    }
  }));
