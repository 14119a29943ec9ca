import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { useSite } from "../support/browser.ts";
import {
  gameFrame,
  problemsOf,
  readCode,
  runSnippet,
  setCode,
  shareLink,
  starter,
  toolsReady,
} from "../support/workbench.ts";

const site = useSite();
const BACKTRACKING = `/^(a+)+$/.test("a".repeat(60) + "!");`;

describe("in one visit", () => {
  let page: Page;
  beforeAll(async () => {
    page = await site.openShared("?game=blank");
    await toolsReady(page);
    return () => page.context().close();
  });

  async function nextEditRuns() {
    await runSnippet(page, "");
    await expect.poll(() => problemsOf(page)).toEqual([]);
  }

  test.each([
    ["for (let i = 0; ; ) {}", 2],
    ["\nwhile (true);", 3],
    ["onUpdate(() => {\n  while (true);\n});", 3],
    ["while (true) { try { while (true) {} } catch {} }", 2],
    ["async function f() {\n  while (true) await 0;\n}\nf();", 3],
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

  test("loops that end, or that wait, are not stopped", async () => {
    const frame = await runSnippet(page, "");
    const session = await page
      .context()
      .newCDPSession(frame)
      .catch(() => page.context().newCDPSession(page));
    await session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
    await runSnippet(
      page,
      `let sum = 0;\nfor (let i = 0; i < 3_000_000; i++) sum += 1;
let turns = 0;\nwhile (true) { await wait(1); Object.assign(window, { sum, turns: ++turns }); }`,
    );
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 }).catch(() => undefined);
    await gameFrame(page, "window.sum === 3e6 && window.turns >= 3");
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

  test("a compiler worker that dies is started again", async () => {
    const compiler = page.workers().find((worker) => /\/worker-[^/]*$/.test(worker.url()))!;
    await Promise.all([
      compiler.waitForEvent("close"),
      compiler.evaluate("close()").catch(() => {}),
    ]);
    await nextEditRuns();
  });
});

test("code that hung a tab reopens not running, from a draft or a link", async () => {
  const context = await site.profile();
  const first = await context.newPage();
  await first.goto(site.url("?game=blank"));
  await toolsReady(first);
  const code = `kaplay();\n${BACKTRACKING}\n`;
  await setCode(first, code);
  await first.locator("[data-cover=hung]").waitFor();
  const link = await shareLink(first);
  await first.close();

  const visitor = await context.newPage();
  await visitor.goto(link);
  await visitor.locator("[data-cover=hung]").waitFor();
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
