import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
import { hurryUntil, REACHABLE_TIMERS, whileStalling } from "../support/time.ts";
import {
  gameFrame,
  gameFrames,
  paste,
  problemsOf,
  readCode,
  runSnippet,
  setCode,
  shareLink,
  starter,
  toolsReady,
} from "../support/workbench.ts";

const site = useSite();
const WATCHDOG_TICK_MS = 250;
const COMPILER_TICK_MS = 1000;
const BACKTRACKING = `/^(a+)+$/.test("a".repeat(60) + "!");`;

describe("in one visit", () => {
  let page: Page;
  beforeAll(async () => {
    page = await site.openShared("?game=blank");
    await page.evaluate(REACHABLE_TIMERS);
    await toolsReady(page);
    return () => page.context().close();
  });

  async function nextEditRuns() {
    await runSnippet(page, "");
    await expect.poll(() => problemsOf(page)).toEqual([]);
  }

  test.each([
    ["onUpdate(() => {\n  while (true);\n});", 3],
    ["async function f() {\n  while (true) await 0;\n}\nf();", 3],
    ["const all = new Float64Array(1e6).map(Math.random);\nwhile (true) all.slice().sort();", 3],
  ])("%s is stopped at its line, and the next edit runs", async (snippet, line) => {
    await setCode(page, `kaplay();\n${snippet}\n`);
    await expect.poll(() => problemsOf(page)).toMatchObject([{ kind: "run", line }]);
    expect((await problemsOf(page))[0].text).toContain("loop");
    await nextEditRuns();
  });

  test("match three with one kind of gem gets a message at the loop", async () => {
    const code = starter("match-three")
      .replace("// #endregion", "GEMS.length = 1;\n// #endregion")
      .replace(/go\("title"\);\n(?=\/\/ #endregion)/, `go("game");\n`);
    await setCode(page, code);
    await expect.poll(() => problemsOf(page)).toMatchObject([{ kind: "run" }]);
    const [{ line }] = await problemsOf(page);
    expect(code.split("\n")[line - 1]).toMatch(/\b(while|do|for)\b/);
    await nextEditRuns();
  });

  test.skipIf(process.platform === "win32")(
    "a loop that ends is not stopped, nor its frame, though the computer stalls for seconds",
    async () => {
      const frame = await runSnippet(
        page,
        `export function work() {
  const realTime = () => new Event("").timeStamp, end = realTime() + 6000;
  while (realTime() < end) new Float64Array(1e4).map(Math.random).sort();
  return "done";
}`,
      );
      expect(await whileStalling(page, () => frame.evaluate("gameExports.work()"))).toBe("done");
      await gameFrames(frame, 2);
      expect(await problemsOf(page)).toEqual([]);
    },
  );

  test("nor is one on a throttled processor, or one that waits", async () => {
    const frame = await runSnippet(
      page,
      `export function add() { let sum = 0; for (let i = 0; i < 3e6; i++) sum += 1; return sum; }
let turns = 0;\nwhile (true) { await wait(0.1); Object.assign(window, { turns: ++turns }); }`,
    );
    const session = await page.context().newCDPSession(frame);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
    expect(await frame.evaluate("gameExports.add()")).toBe(3e6);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await gameFrame(page, "window.turns >= 3");
    expect(await problemsOf(page)).toEqual([]);
  });

  test("a flood of messages from the game stops it, and the page goes on", async () => {
    await setCode(
      page,
      `kaplay();\nonUpdate(() => { for (let i = 0; i < 5000; i++) top?.postMessage(i, "*"); });`,
    );
    await page.locator("[data-cover=flooding]").waitFor();
    await nextEditRuns();
  });

  test("a frame that stops answering is replaced by a notice, and the next edit runs", async () => {
    await setCode(page, `kaplay();\n${BACKTRACKING}\n`);
    await page.locator("[data-cover=hung]").waitFor();
    await nextEditRuns();
  });

  test("so does an edit that is made the instant that the notice appears", async () => {
    await setCode(page, `kaplay();\n${BACKTRACKING}\n`);
    await page.keyboard.press("ControlOrMeta+A");
    // It looks on every frame, where a locator may look half a second late.
    await page.waitForFunction(`document.querySelector("[data-cover=hung]") !== null`);
    await paste(page, `kaplay();\nadd(["mended"]);\n`);
    await gameFrame(page, `get("mended").length === 1`);
  });

  test("a compiler worker that dies is started again", async () => {
    const compiler = page.workers().find((worker) => /\/worker-[^/]*$/.test(worker.url()))!;
    await Promise.all([
      compiler.waitForEvent("close"),
      compiler.evaluate("close()").catch(() => {}),
    ]);
    let restarted = false;
    page.once("worker", () => (restarted = true));
    await setCode(page, "kaplay();");
    await hurryUntil(page, COMPILER_TICK_MS, () => restarted);
    await nextEditRuns();
  });
});

test("code that hung a tab reopens not running, from a draft or a link", async () => {
  const context = await site.profile();
  await context.addInitScript(REACHABLE_TIMERS);
  await context.addInitScript(`addEventListener("message", ({ data }) => (window.said = data))`);
  async function hurryToHang(page: Page) {
    await page.waitForFunction(`window.said === "stuck"`);
    await hurryUntil(page, WATCHDOG_TICK_MS, () => page.locator("[data-cover=hung]").count());
  }
  const first = await context.newPage();
  await first.goto(site.url("?game=blank"));
  await toolsReady(first);
  const code = `kaplay();\ntop?.postMessage("stuck", "*");\nsetTimeout(() => {\n${BACKTRACKING}\n});\n`;
  await setCode(first, code);
  await hurryToHang(first);
  const link = await shareLink(first);
  await first.close();

  const visitor = await context.newPage();
  await visitor.goto(link);
  await hurryToHang(visitor);
  await visitor.close();

  const page = await context.newPage();
  for (const address of [link, site.url("?game=blank")]) {
    await page.goto(address);
    await page.locator("[data-cover=suspended]").getByRole("button", { name: "Run" }).waitFor();
    expect(await page.getByTestId("game-frame").count()).toBe(0);
    expect(await readCode(page)).toBe(code);
  }
  await setCode(page, `kaplay();\nadd(["mended"]);`);
  await page.getByTestId("run").click();
  await gameFrame(page, `get("mended").length === 1`);
  await page.reload();
  await gameFrame(page, `get("mended").length === 1`);
});

test("an edited game whose page ended without warning runs on the next visit", async () => {
  const context = await site.profile();
  // As when the browser is killed.
  await context.addInitScript(`for (const type of ["pagehide", "visibilitychange"])
    addEventListener(type, (event) => event.stopImmediatePropagation(), true)`);
  const page = await context.newPage();
  await page.goto(site.url("?game=blank"));
  await runSnippet(page, `add(["edited"]);`);
  await page.addInitScript(`{ const now = Date.now; Date.now = () => now() + 60_000; }`);
  await page.reload();
  await gameFrame(page, `get("edited").length === 1`);
});
