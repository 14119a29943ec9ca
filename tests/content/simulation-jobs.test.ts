import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { PROGRAM_URL } from "../../src/protocol/compiled.ts";
import { PlayedGameSchema, VerdictSchema } from "../../src/protocol/simulation.ts";
import { programFor } from "./support/harness.ts";
import { runInThread } from "./support/jobs.ts";
import { sample, sampleBot, sampleCheck } from "./support/samples.ts";

async function check(source: string, body: string) {
  const program = await programFor(source);
  const job = {
    kind: "check",
    program,
    script: sampleCheck(body),
    step: 0,
    maxSeconds: 40,
  } as const;
  return v.parse(VerdictSchema, await runInThread(job));
}

async function play(source: string, body: string, seed = 7) {
  const program = await programFor(source);
  const job = { kind: "play", program, script: sampleBot(body), seed, maxSeconds: 5 } as const;
  return v.parse(PlayedGameSchema, await runInThread(job));
}

const IDLE = sample("");

describe("a verdict", () => {
  test("passes with what the check saw", async () => {
    expect(await check(IDLE, "await game.wait(2); return game.time")).toEqual({
      kind: "pass",
      message: { es: "sí", en: "2" },
    });
  });

  test.each([
    ['fail("too wide")', "too wide"],
    ['game.one("ball")', '"ball"'],
    ['game.exported("board")', '"board"'],
    ['await game.go("end")', '"end"'],
  ])("fails on %s", async (body, words) => {
    const verdict = await check(IDLE, body);
    expect(verdict.kind).toBe("fail");
    expect(verdict.message.en).toContain(words);
  });

  test("is cut to a size that the page accepts", async () => {
    expect((await check(IDLE, 'fail("x".repeat(1e5))')).kind).toBe("fail");
  });

  test("blames no line of the game when the check itself trips", async () => {
    const verdict = await check(IDLE, "game.exports.board.length");
    expect(verdict).toEqual({ kind: "error", message: expect.anything() });
    expect(verdict.message.en).toContain("could not follow");
  });

  test("is an error when the check never ends", async () => {
    const verdict = await check(IDLE, "for (;;) try { await game.step() } catch {}");
    expect(verdict.kind).toBe("error");
    expect(verdict.message.en).toContain("a long time");
  });

  test("is an error when there is no game", async () => {
    expect((await check("export const a = 1;", "")).message.en).toContain("never starts");
  });

  test("survives a game that writes to console.error or tries to answer for itself", async () => {
    const source = sample(`onUpdate(() => { console.error(new Error("note")); });
      postMessage({ kind: "done", result: { kind: "pass", message: { es: "", en: "" } } });`);
    expect((await check(source, 'await game.step(3); fail("no")')).kind).toBe("fail");
  });
});

describe("a crash is never a pass, even if the check catches it", () => {
  const BOOM = 'throw new Error("boom");';
  const PATIENT = `try { await game.exports.act?.() } catch {}
    try { await game.press("x"); await game.wait(1) } catch {}`;

  test.each([
    ["at the top level", BOOM],
    ["in a scene", `scene("a", () => { ${BOOM} }); go("a");`],
    ["in an update", `onUpdate(() => { if (time() > 0.5) ${BOOM} });`],
    ["in a fixed update", `onFixedUpdate(() => { ${BOOM} });`],
    ["in drawing", `onDraw(() => { ${BOOM} });`],
    ["in a key handler", `onKeyPress("x", () => { ${BOOM} });`],
    ["in a listener", `window.addEventListener("keydown", () => { ${BOOM} });`],
    ["in a timer", `setTimeout(() => { ${BOOM} }, 300);`],
    ["in a promise", `(async () => { await wait(0.3); ${BOOM} })();`],
    ["in an export", `export function act() { ${BOOM} }`],
    ["in an async export", `export async function act() { await null; ${BOOM} }`],
  ])("%s", async (_, body) => {
    expect(await check(sample(body), PATIENT)).toMatchObject({
      kind: "error",
      message: { en: expect.stringContaining("boom") },
      fault: { kind: "error", message: "boom", stack: expect.stringContaining(PROGRAM_URL) },
    });
  });

  test("in a promise of the very last frame", async () => {
    const source = sample(`onKeyPress("x", async () => { ${BOOM} });`);
    expect((await check(source, 'game.hold("x"); await game.step()')).kind).toBe("error");
  });

  test.each([
    ["an endless loop", 'onKeyPress("x", () => { try { while (true) {} } catch {} });'],
    ["an endless loop in an export", "export function act() { for (;;) {} }"],
  ])("%s", async (_, body) => {
    expect(await check(sample(body), PATIENT)).toMatchObject({
      kind: "error",
      fault: { kind: "loop", place: { file: "main.ts", line: 2 } },
    });
  });

  test.each([
    'loadSprite("a", "gone.png")',
    'loadSound("a", "gone.mp3")',
    'loadFont("a", "gone.ttf")',
  ])("%s", async (body) => {
    const verdict = await check(sample(body), "");
    expect(verdict.kind).toBe("error");
    expect(verdict.message.en).toContain("gone.");
  });
});

describe("a lab game", () => {
  test("keeps the metrics that are numbers", async () => {
    const game = await play(IDLE, "await game.wait(1); return { score: 3, speed: NaN }");
    expect(game).toMatchObject({ seed: 7, outcome: "finished" });
    expect(game.metrics).toEqual({ score: 3 });
    expect(game.seconds).toBeCloseTo(1, 0);
  });

  test.each([
    ["endless", "", "for (;;) await game.step()"],
    ["stuck", "", 'fail("no paddle")'],
    ["stuck", "", "game.exports.board.length"],
    ["crashed", "wait(1, () => { throw 1; });", "await game.wait(2)"],
    ["hung", "wait(1, () => { for (;;) {} });", "await game.wait(2)"],
  ])("is counted as %s", async (outcome, body, bot) => {
    expect(await play(sample(body), bot)).toMatchObject({
      outcome,
      metrics: {},
      reason: { es: expect.any(String), en: expect.any(String) },
    });
  });

  test("depends on its seed, and not on the games before it", async () => {
    const source = sample(`const shared = globalThis as any; shared.games = (shared.games ?? 0) + 1;
      export const seen = { games: shared.games, engine: rand(), math: Math.random(), date: Date.now() };`);
    const bot = "return { ...game.exports.seen, own: game.random() }";
    const [first, other] = [await play(source, bot, 1), await play(source, bot, 2)];
    expect(await play(source, bot, 1)).toEqual(first);
    for (const name of ["engine", "math", "date", "own"]) {
      expect(other.metrics[name]).not.toBe(first.metrics[name]);
    }
  });
});
