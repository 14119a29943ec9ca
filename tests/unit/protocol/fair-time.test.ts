import { expect, onTestFinished, test, vi } from "vitest";
import {
  createFairTime,
  measureProcessorShare,
  startTicking,
} from "../../../src/protocol/fair-time.ts";

/** A clock of whole milliseconds, read by a thread that runs for `on` and then waits for `off`. */
function sharedClock(on: number, off: number) {
  let ran = 0;
  return () => Math.floor((ran += 1 / 64)) + Math.floor(ran / on) * off;
}

test.each([
  [1000, 0, 1],
  [4, 4, 0.4],
  [4, 28, 0.1],
  [20, 2000, 0.01],
])("a thread that runs %i ms and waits %i has a share near %f", (on, off, share) => {
  expect(measureProcessorShare(100, sharedClock(on, off))).toBeCloseTo(share, 1);
});

test("a clock that stands still, or is set back, does not hold the trial up", () => {
  expect(measureProcessorShare(100, () => 5)).toBe(1);
  let time = 1e6;
  expect(measureProcessorShare(100, () => time--)).toBe(1);
});

test("time counts in full down to half a core, and never for less than a tenth", () => {
  const counted = [1, 0.5, 0.25, 0].map((share) => {
    const time = createFairTime(1000, () => share);
    time.add(1000);
    return time.counted;
  });
  expect(counted).toEqual([1000, 1000, 500, 100]);
});

test("a short wait makes no trial", () => {
  const share = vi.fn(() => 1);
  const time = createFairTime(1000, share);
  for (let waits = 0; waits < 10; waits++) {
    time.add(999);
    time.reset();
  }
  expect(share).not.toHaveBeenCalled();
});

test("a tick that comes late counts for little", () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  let time = 0;
  const now = vi.spyOn(performance, "now").mockImplementation(() => time);
  onTestFinished(() => void (vi.useRealTimers(), now.mockRestore()));
  const counts: number[] = [];
  const stop = startTicking(100, (ms) => counts.push(ms));
  for (const gap of [100, 3_600_000, 110, 400]) {
    time += gap;
    vi.advanceTimersToNextTimer();
  }
  stop();
  expect([counts, vi.getTimerCount()]).toEqual([[100, 10, 100, 10], 0]);
});
