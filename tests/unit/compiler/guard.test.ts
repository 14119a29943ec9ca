import { setImmediate as nextTask } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { isGuardStop } from "../../../src/runtime/faults.ts";
import { run } from "../../support/run.ts";

/** A clock that moves on at every look, so that no test waits for real time. */
function tickingClock(step = 1) {
  const clock = { time: 0, now: () => (clock.time += step) };
  return clock;
}

/** In each source, `// ←` marks the line to blame. */
const markedLine = (source: string) =>
  source.split("\n").findIndex((line) => line.includes("←")) + 1;

describe("stops within two seconds, at the guilty line", () => {
  test.each([
    "for (let i = 0; ; ) {} // ←",
    "interface A {}\n// ñ🎮\nwhile (true); // ←",
    "do {} while (true) // ←",
    "const list = [1];\nfor (const x of list) list.push(x); // ←",
    "again: while (true) continue again; // ←",
    "const handler = () => {\n  while (true) {} // ←\n};\nhandler();",
    "while (true) {\n  try {\n    while (true) {} // ←\n  } catch {}\n}",
    "for (;;) {\n  try {\n    for (;;); // ←\n  } finally { continue }\n}",
    "async function f() {\n  while (true) await 0 // ←\n}\nawait f()",
    "while (true) { // ←\n  for (let i = 0; i < 10; i++) {}\n}",
    "while (true) { // ←\n  for (let i = 0; i < 60; i++) {}\n}",
    "const work = () => {\n  for (let i = 0; i < 200; i++);\n};\nwhile (true) work(); // ←",
    "for (let i = 0; i < 500; i++) {\n  while (i === 400) {} // ←\n}",
    "for (let i = 0; i < 500; i++);\nwhile (true); // ←",
    "function* all() {\n  while (true) yield 1; // ←\n}\n[...all()];",
    "async function f() { // ←\n  await 0;\n  return f();\n}\nawait f()",
    "const fib = (n) => n < 2 ? n : fib(n - 1) + fib(n - 2); // ←\nfib(100)",
    "function f() { // ←\n  try { f() } catch (error) { if (error instanceof RangeError) f(); else throw error }\n}\nf()",
    "function a(n) { return n && b(n - 1) + b(n - 1) }\nfunction b(n) { return n && a(n - 1) + a(n - 1) } // ←\na(100)",
    "class Maze {\n  solve(n) { return n && this.solve(n - 1) + this.solve(n - 1) } // ←\n}\nnew Maze().solve(100)",
  ])("%j", async (source) => {
    const clock = tickingClock();
    const { thrown, trips } = await run(source, clock);
    expect(isGuardStop(await thrown)).toBe(true);
    expect(trips).toMatchObject([{ file: "main.ts", line: markedLine(source) }]);
    expect(clock.time).toBeGreaterThan(1000);
    expect(clock.time).toBeLessThan(2000);
  });

  test("in another file, imported late", async () => {
    const files = { "main.ts": `await import("./b")`, "b.js": "\nif (true) for (;;);" };
    const { thrown, trips } = await run({ entry: "main.ts", files }, tickingClock());
    await thrown;
    expect(trips).toMatchObject([{ file: "b.js", line: 2 }]);
  });

  test("not at an old generator that the endless loop draws from", async () => {
    const source = `function* ids() { while (true) yield 1 }
      const next = ids(); next.next();
      export function frame() { while (true) next.next() }`;
    const { exports, guard, trips } = await run(source, tickingClock());
    guard.newSlice();
    expect(exports.frame).toThrow();
    expect(trips).toMatchObject([{ line: 3 }]);
  });
});

describe("a loop of slow turns", () => {
  /** The time at which an endless loop is stopped, when each of its turns takes `turn` ms. */
  async function stoppedAt(turn: number, share: number, body = "kaplay()") {
    let time = 0;
    const { trips } = await run(`\nwhile (true) { ${body} }`, {
      now: () => time,
      kaplay: () => (time += turn),
      processorShare: () => share,
    });
    expect(trips).toMatchObject([{ line: 2 }]);
    return time;
  }

  test.each([1, 10, 100, 500])("of %i ms is stopped at its line within six seconds", async (ms) => {
    expect(await stoppedAt(ms, 1)).toBeLessThan(6000);
    expect(await stoppedAt(ms, 1, "for (let i = 0; i < 200; i++); kaplay()")).toBeLessThan(6000);
  });

  test("of seconds is stopped after a dozen turns", async () => {
    expect(await stoppedAt(3000, 1)).toBeLessThan(12 * 3000);
  });

  test("is given longer on a busy computer, and still stopped", async () => {
    expect(await stoppedAt(100, 0.25)).toBe(10_000);
    expect(await stoppedAt(100, 0)).toBe(50_000);
  });
});

test("a call in last place gives the same value, with the same `this`", async () => {
  const { exports } = await run(`const o = { n: 2, get() { return this.n }, none() {} };
    const tag = (parts) => parts[0];
    export const results = [() => o.get(), () => (o.none(), o.get?.()), () => o.none() ?? tag\`x\`,
      () => o.n ? o.none() : 1, () => () => o.get()].map((f) => f());`);
  expect(exports.results).toEqual([2, 2, "x", undefined, expect.any(Function)]);
  expect(exports.results[4]()).toBe(2);
});

test("a trip is reported though the stop is caught, and no loop turns again", async () => {
  const source = `try { while (true); } catch {}
    export function later() { for (const x of [1]) return x }`;
  const { exports, thrown, trips, guard } = await run(source, tickingClock());
  expect(await thrown).toBeUndefined();
  guard.newSlice();
  expect(exports.later).toThrow(/endless loop/);
  expect(trips).toHaveLength(1);
});

test("a loop that fills a list is stopped by its turns, before memory runs out", async () => {
  const { exports, trips } = await run(`export const path = [];
    for (let column = 0; column !== 4.5; column++) path.push(column);`);
  expect(trips).toMatchObject([{ line: 2 }]);
  expect(exports.path.length).toBeLessThan(6_000_000);
});

describe("does not stop", () => {
  test("three million additions that take a second, or as many pushes", async () => {
    const source = "export let sum = 0; for (let i = 0; i < 3e6; i++) { sum += 1; kaplay() }";
    let time = 0;
    const slow = await run(source, { now: () => time, kaplay: () => (time += 1000 / 3e6) });
    expect(slow.exports.sum).toBe(3e6);
    const pushes = await run("export const all = []; for (let i = 0; i < 3e6; i++) all.push(i);");
    expect([...slow.trips, ...pushes.trips]).toEqual([]);
  });

  test("a loop that waits, however long", async () => {
    let time = 0;
    async function wait() {
      await nextTask();
      await nextTask();
      time += 60_000;
    }
    const source = "export let turns = 0; while (turns < 20) { await kaplay(); turns++ }";
    const { exports, thrown } = await run(source, { now: () => time, kaplay: wait });
    expect(await thrown).toBeUndefined();
    expect(exports.turns).toBe(20);
  });

  test("a loop during which the laptop slept", async () => {
    let time = 0;
    const source = "for (let i = 0; i < 1000; i++) if (i === 500) kaplay();";
    const { thrown } = await run(source, { now: () => time, kaplay: () => (time += 3_600_000) });
    expect(await thrown).toBeUndefined();
  });

  test("a set-up of few turns, each of which a starved computer takes long over", async () => {
    let time = 0;
    const { thrown } = await run("for (let gem = 0; gem < 64; gem++) kaplay();", {
      now: () => time,
      kaplay: () => (time += 300),
      processorShare: () => 0.1,
    });
    expect(await thrown).toBeUndefined();
  });

  test("a set-up that a throttled computer takes four seconds over", async () => {
    let time = 0;
    const { thrown } = await run("for (let tile = 0; tile < 4000; tile++) kaplay();", {
      now: () => time,
      kaplay: () => (time += 1),
    });
    expect(await thrown).toBeUndefined();
  });

  test("a million quick turns, among which the computer stalls again and again", async () => {
    let time = 0;
    const source = "for (let i = 0; i < 1e6; i++) if (i % 125_000 === 1) kaplay();";
    const { thrown } = await run(source, { now: () => time, kaplay: () => (time += 5000) });
    expect(await thrown).toBeUndefined();
  });

  test("frames stepped by hand in one task", async () => {
    const clock = tickingClock();
    const { exports, guard, trips } = await run(
      "export function frame() { for (const x of [1, 2]); }",
      clock,
    );
    while (clock.time < 10_000) {
      guard.newSlice();
      exports.frame();
    }
    expect(trips).toEqual([]);
  });
});
