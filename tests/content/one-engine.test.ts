import { expect, test } from "vitest";
import { buildOf } from "../support/compile.ts";
import { starter, withGame } from "./support/harness.ts";

test.each([
  "navigator.vibrate(50)",
  'speechSynthesis.cancel(), speechSynthesis.speak(new SpeechSynthesisUtterance("hola"))',
  "screen.width + screen.orientation.angle",
  'new Audio("a.mp3").cloneNode().play()',
  "audioCtx.createAnalyser().getByteFrequencyData(new Uint8Array(8))",
  "new OscillatorNode(audioCtx).frequency.setValueAtTime(1, 0).linearRampToValueAtTime(2, 1)",
  'dispatchEvent(new CustomEvent("won", { detail: 1 }))',
])("what runs on screen runs in a check: %s", (call) =>
  withGame(
    `kaplay(); export let calls = 0; onKeyPress(() => { ${call}; calls++; });`,
    async (game) => {
      await game.press("a");
      expect(game.exports.calls).toBe(1);
    },
  ),
);

test("a key event that the game makes itself reaches it", () =>
  withGame(
    `kaplay(); onClick(() => canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "a" })));`,
    async (game) => {
      await game.click({ x: 5, y: 5 });
      expect(game.k.isKeyDown("a")).toBe(true);
    },
  ));

test("onDraw runs once in every step, looked at or not", () =>
  withGame("kaplay(); export let draws = 0; onDraw(() => draws++);", async (game) => {
    const before = game.exported<number>("draws");
    await game.step(10);
    await game.look();
    expect(game.exports.draws).toBe(before + 11);
  }));

test.each(["block-breaker", "platformer", "match-three", "tower-defense"])(
  "comments, spacing, types and values leave the code of %s the same",
  async (game) => {
    const source = starter(game);
    const restyled = source
      .replace(/\/\/.*/g, "")
      .replace(/([{[(,])\n/g, "$1 /* note */\n\n  /*! kept */ // note\n")
      .replace(/\{ (\w+: )/g, "{\n$1")
      .replace(/^const (\w+) = (\d+);/gm, "const $1: number = 1$2;");
    const [before, after] = await Promise.all([
      buildOf(source),
      buildOf(`type Unused = 1;\n${restyled}`),
    ]);
    expect(after.map).not.toBe(before.map);
    expect(after.code).toBe(before.code);
  },
);

test("a loop that waits for the clock ends, and the clock never goes back", () =>
  withGame(
    `kaplay(); export const times: number[] = [];
    onKeyPress(() => { const end = Date.now() + 2000; while (Date.now() < end); });
    onUpdate(() => times.push(performance.now()));`,
    async (game) => {
      await game.press("a");
      const times = game.exported<number[]>("times");
      expect(times.at(-1)).toBeGreaterThan(2000);
      expect([...times]).toEqual([...times].sort((one, other) => one - other));
    },
  ));
