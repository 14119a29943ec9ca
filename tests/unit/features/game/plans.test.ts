import { describe, expect, test } from "vitest";
import { partingStep, planEdit, reentryStatus } from "../../../../src/features/game/plans.ts";
import {
  cutAt,
  keepPicture,
  MAX_PICTURES,
  newTape,
  pictureNear,
} from "../../../../src/features/game/tape.ts";
import { newRecording, type Input } from "../../../../src/protocol/recording.ts";

const MINUTE = 3600;
const FRESH = newRecording(2, 0);
const BOOKMARK = { current: { name: "game", args: "[]", seeds: [1, 2] as [number, number] } };
const press = (step: number): Input => [step, "keydown", "a", "KeyA", ""];
const buildWith = (speed: number): any => ({
  constants: [{ file: "main.ts", name: "SPEED", value: speed }],
  variables: [],
});
const tapeOf = (step: number, inputs: Input[]) => ({
  ...newTape({ ...newRecording(1, 0), inputs }),
  step,
  length: step,
});

function plan(step: number, inputs: Input[], { paused = false, speed = 5 } = {}) {
  const origin = { tape: tapeOf(step, inputs), build: buildWith(5), bookmark: BOOKMARK, paused };
  return planEdit(origin, buildWith(speed), FRESH);
}

describe("an edit", () => {
  test("starts a game that was only watched from the top, with the same dice", () => {
    expect(plan(500, [[9, "mousemove", 1, 1]])).toMatchObject({
      until: 0,
      tape: { recording: { seed: 1, inputs: [] } },
    });
    expect(plan(500, [], { paused: true }).until).toBe(500);
  });

  test("replays ten minutes, counted from the first press, and re-enters the scene after more", () => {
    expect(plan(25 * MINUTE, [press(15 * MINUTE)]).until).toBe(25 * MINUTE);
    for (const long of [
      plan(10 * MINUTE + 2, [press(1)]),
      plan(31 * MINUTE, [press(30 * MINUTE)]),
    ]) {
      expect(long).toMatchObject({
        until: 0,
        tape: { recording: { entry: BOOKMARK, inputs: [] } },
      });
      expect(reentryStatus(long.tape, "game")).toEqual({ kind: "reentered", scene: "game" });
      expect(reentryStatus(long.tape)).toEqual({ kind: "fell-back", scene: "game" });
    }
  });

  test("keeps the history of a constant, unless it gives that constant another value", () => {
    const inputs: Input[] = [press(1), [9, "tune", "main.ts:SPEED", 5, 3]];
    expect(plan(50, inputs).tape.recording.inputs).toEqual(inputs);
    expect(plan(50, inputs, { speed: 6 }).tape.recording.inputs).toEqual([press(1)]);
  });
});

test.each([
  [
    "the same scene, by another way",
    "0 title, 10 game",
    "0 title, 10 game, 40 end, 60 game",
    undefined,
  ],
  ["a game that is now lost", "0 title, 10 game", "0 title, 10 game, 40 end", 40],
  ["a game that is no longer lost", "0 title, 10 game, 70 end", "0 title, 10 game", 70],
  ["another ending", "0 game, 70 won", "0 game, 50 lost", 50],
  ["another opening", "0 title", "0 game", 0],
])("where a replay parts from the play: %s", (_, was, is, step) => {
  const scenes = (text: string): any =>
    text.split(", ").map((one) => [parseInt(one), one.split(" ")[1]]);
  const tape = { ...tapeOf(100, []), scenes: scenes(is) };
  expect(partingStep({ tape, until: 100, wanted: { step: 100, scenes: scenes(was) } })).toBe(step);
});

test("playing on drops what came after, and keeps the values of that moment", () => {
  const tune: Input = [20, "tune", "main.ts:SPEED", 5, 3];
  const tape = tapeOf(90, [press(19), press(20), tune, press(21)]);
  cutAt(tape, 20);
  expect(tape).toMatchObject({ length: 20, recording: { inputs: [press(19), tune] } });
});

test("a long play keeps a bounded number of pictures, and all of the latest", () => {
  const tape = tapeOf(0, []);
  for (let step = 0; step < 30 * MINUTE; step += 30) keepPicture(tape, step, step as any);
  expect(tape.pictures.length).toBeLessThanOrEqual(MAX_PICTURES);
  expect(pictureNear(tape, 29 * MINUTE + 35)).toBe(29 * MINUTE + 30);
  for (let minute = 1; minute < 30; minute++) {
    expect(Math.abs(Number(pictureNear(tape, minute * MINUTE)) - minute * MINUTE)).toBeLessThan(
      300,
    );
  }
});
