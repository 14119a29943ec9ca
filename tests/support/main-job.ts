// The main job, as Firefox and WebKit are both put through it. Each has a driver of its own.

import { afterAll, beforeAll, expect, test } from "vitest";
import { solution, starter } from "../content/support/content.ts";
import { serveSite } from "../e2e/support/site.ts";
import { edgeBounce } from "../e2e/support/workbench.ts";
import { MATH_CHECKSUMS, PORTABLE_CHECKSUMS } from "./maths.ts";

export type Key = "Enter" | "Escape" | "Home" | "ArrowDown" | "ArrowRight" | "a";

/** A browser's one tab. Expressions may give promises. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<any>;
  /** Rejects while no game is visible. */
  inGame(expression: string): Promise<any>;
  /** The element is there already. The click lands in its middle. */
  click(selector: string): Promise<unknown>;
  press(...keys: Key[]): Promise<unknown>;
  withControl(key: Key): Promise<unknown>;
  type(text: string): Promise<unknown>;
  paste(text: string): Promise<unknown>;
  /** A tab that shares no storage with this one. */
  elsewhere(): Promise<Tab>;
  close(): Promise<unknown>;
}

export const byId = (testId: string) => `[data-testid=${testId}]`;
export const element = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;

export async function waitFor(tab: Tab, selector: string) {
  const isThere = () => tab.evaluate(`Boolean(${element(selector)})`);
  await expect.poll(isThere, { message: selector }).toBe(true);
}

export async function click(tab: Tab, selector: string) {
  await waitFor(tab, selector);
  await tab.click(selector);
}

export async function gameHolds(tab: Tab, condition: string) {
  const holds = () => tab.inGame(`Boolean(${condition})`).catch(String);
  await expect.poll(holds, { message: condition }).toBe(true);
}

async function focusEditor(tab: Tab) {
  await click(tab, `${byId("editor")}[data-ready]`);
}

export async function setCode(tab: Tab, text: string) {
  await focusEditor(tab);
  await tab.withControl("a");
  await tab.paste(text);
}

function problemsOf(tab: Tab) {
  return tab.evaluate(`[...document.querySelectorAll("${byId("problem")}")].map(
    ({ dataset, textContent }) => ({ kind: dataset.kind, line: Number(dataset.line), text: textContent }))`);
}

async function check(tab: Tab) {
  await click(tab, byId("check"));
  await waitFor(tab, byId("verdict"));
  return tab.evaluate(
    `((e) => e.dataset.verdict + ": " + e.textContent)(${element(byId("verdict"))})`,
  );
}

/** Presses Run, and then plays with the keyboard that Run has handed to the game. */
async function playedAngle(tab: Tab) {
  await waitFor(tab, byId("game-frame"));
  await tab.evaluate(`${element(byId("game-frame"))}.dataset.old = ""`);
  await click(tab, byId("run"));
  await expect
    .poll(() =>
      tab.evaluate(`document.activeElement.matches("${byId("game-frame")}:not([data-old])")`),
    )
    .toBe(true);
  const pressEnter = async () => {
    const scene = await tab.inGame("getSceneName()");
    if (scene === "title") await tab.press("Enter");
    return scene;
  };
  await expect.poll(pressEnter, { interval: 250 }).toBe("game");
  return edgeBounce({ evaluate: tab.inGame } as any);
}

const NULL_READ = `interface A {
  x: number;
}
for (let i = 0; i < 3; i++) {} // ñ🎮
const a: any = null;
onUpdate(() => {
  debug.log(a.x);
});`;

const PROBLEMS: [name: string, snippet: string, kind: string, line: number, words: RegExp][] = [
  ["a missing brace", "if (true) {\n  debug.log(1);", "build", 2, /\}/],
  ["a wrong type", '\nconst SPEED: number = "fast";\ndebug.log(SPEED);', "type", 3, /number/],
  ["a property of null", NULL_READ, "run", 8, /null/],
  ["a null after an await", "await wait(0.1);\ndebug.log((null as any).x);", "run", 3, /null/],
  ["an unknown scene", '\n\ngo("gmae");', "run", 4, /gmae/],
  ["an error inside Kaplay", '\nadd([pos(1, 1), color("nocolor")]);', "run", 3, /color/],
  ["the same in a short handler", '\nwait(0, () => rgb("#zzzzzz"));', "run", 3, /color/],
  [
    "endless recursion",
    "\nfunction ping(): void { return pong(); } function pong(): void { return ping(); }\nping();",
    "run",
    3,
    /call stack|recursion/,
  ],
  ["an endless loop", "\nfor (let i = 0; ; ) {}", "run", 3, /loop/],
  [
    "an endless loop of slow turns",
    "const all = new Float64Array(1e6).map(Math.random);\nwhile (true) all.slice().sort();",
    "run",
    3,
    /loop/,
  ],
  ["an endless loop in a handler", "onUpdate(() => {\n  while (true);\n});", "run", 3, /loop/],
  [
    "an endless async loop",
    "async function f() {\n  while (true) await 0;\n}\nf();",
    "run",
    3,
    /loop/,
  ],
];

/** Declares the tests. Gives the way to open an address in their tab, for a browser's own tests. */
export function testMainJob(launch: () => Promise<Tab>) {
  let tab: Tab;
  let server: Awaited<ReturnType<typeof serveSite>>;
  let current: string | undefined;

  beforeAll(async () => {
    [tab, server] = await Promise.all([launch(), serveSite()]);
  });
  afterAll(() => Promise.all([tab?.close(), server?.close()]));

  /** Tests of one address share a visit, and each begins by putting in the code that it needs. */
  async function visit(address: string) {
    if (current !== address) await tab.goto(new URL(address, server.url).href);
    current = address;
    return tab;
  }

  test("a typed change reaches the game, passes its check, is kept, and travels in a link", async () => {
    await visit("?game=block-breaker&exercise=max-angle&lang=en");
    expect(await playedAngle(tab)).toBe(60);
    expect(await check(tab)).toMatch(/^fail: .*60°.*20°/);

    await focusEditor(tab);
    await tab.withControl("Home");
    const [above] = starter("block-breaker").split("const MAX_ANGLE");
    const caretLine = () => tab.evaluate(`Number(${element(".active-line-number")}.textContent)`);
    await expect.poll(caretLine).toBe(1);
    // The imports are folded, so a press may pass several lines.
    for (let line = 1; line < above.split("\n").length; line = await caretLine()) {
      await tab.press("ArrowDown");
      await expect.poll(caretLine).toBeGreaterThan(line);
    }
    await tab.press(...Array("const MAX_ANGLE = 60".length).fill("ArrowRight"));
    await tab.type(" / 3");
    expect(await playedAngle(tab)).toBe(20);
    expect(await check(tab)).toMatch(/^pass: /);

    await tab.reload();
    await click(tab, `${byId("share")}:enabled`);
    await waitFor(tab, byId("share-url"));
    const link = await tab.evaluate(`${element(byId("share-url"))}.value`);
    await tab.press("Escape");

    const other = await tab.elsewhere();
    try {
      await other.goto(link);
      expect(await playedAngle(other)).toBe(20);
    } finally {
      await other.close();
    }
  });

  test("a check of code that never ends says so, and the next one passes", async () => {
    const right = solution("match-three", "gem-kinds", 0);
    await visit("?game=match-three&exercise=gem-kinds&lang=en");
    await setCode(tab, `${right}while (true) {}\n`);
    // The list of problems moves the button as it comes and goes.
    await expect.poll(() => problemsOf(tab)).toHaveLength(1);
    expect(await check(tab)).toMatch(/^error: .*loop/);
    await setCode(tab, right);
    await expect.poll(() => problemsOf(tab)).toEqual([]);
    expect(await check(tab)).toMatch(/^pass: /);
  });

  test("a check has the same maths as in Node, and gives the line of an error", async () => {
    await visit("?game=tower-defense&exercise=targeting&lang=en");
    await setCode(
      tab,
      `// @ts-nocheck\nkaplay();\nthrow new Error(JSON.stringify((${MATH_CHECKSUMS.replaceAll("\n", "")})(Math)));`,
    );
    await expect.poll(() => problemsOf(tab)).toMatchObject([{ kind: "run" }]);
    const verdict = await check(tab);
    expect(verdict).toContain(JSON.stringify(PORTABLE_CHECKSUMS));
    expect(verdict).toContain("Line 3");
  });

  test.each(PROBLEMS)(
    "%s is shown at its line, and the next edit runs",
    async (name, snippet, kind, line, words) => {
      await setCode(await visit("?game=blank&lang=en"), `kaplay();\n${snippet}\n`);
      await expect
        .poll(() => problemsOf(tab))
        .toEqual([{ kind, line, text: expect.stringMatching(words) }]);
      await setCode(tab, `kaplay();\nadd(["${name}"]);\n`);
      await gameHolds(tab, `get("${name}").length === 1`);
      await expect.poll(() => problemsOf(tab)).toEqual([]);
    },
  );

  test("a game that is edited and reloaded at once runs", async () => {
    await setCode(await visit("?game=blank&lang=en"), `kaplay();\nadd(["reloaded"]);\n`);
    await tab.reload();
    await gameHolds(tab, `get("reloaded").length === 1`);
  });

  return visit;
}
