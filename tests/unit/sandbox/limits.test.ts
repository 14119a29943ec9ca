import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { JOB_LIMITS, watchJob } from "../../../src/sandbox/simulator/watch.ts";
import { startWatchdog } from "../../../src/sandbox/watchdog.ts";

let time = 0;

beforeEach(() => {
  time = 0;
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  vi.spyOn(performance, "now").mockImplementation(() => time);
  vi.stubGlobal("addEventListener", () => {});
});
afterEach(() => void vi.useRealTimers().restoreAllMocks().unstubAllGlobals());

/** Fires the timer every `gap` ms until `isOver`, or for ten minutes. Gives the seconds it took. */
function secondsUntil(isOver: () => unknown, gap: number, meanwhile = () => {}) {
  while (!isOver() && time < 600_000) {
    time += gap;
    vi.advanceTimersToNextTimer();
    meanwhile();
  }
  return time / 1000;
}

describe("the watchdog", () => {
  function watch(share = 1, busy = false) {
    const troubles: string[] = [];
    const report = (health: string) => void (health !== "running" && troubles.push(health));
    const watchdog = startWatchdog(
      () => {},
      report,
      () => share,
    );
    watchdog.answered(busy);
    return { watchdog, troubles };
  }

  test.each([
    ["on an idle computer", 1, 250, false, 5],
    ["while the engine starts", 1, 250, true, 20],
    ["while the page gets an eighth of a core", 0.125, 250, false, 20],
    ["while the page gets next to nothing", 0, 250, false, 50],
    ["while the page's own timer runs late", 1, 1000, false, 200],
  ])("waits for a silent frame %s", (_, share, gap, busy, seconds) => {
    const { troubles } = watch(share, busy);
    expect(secondsUntil(() => troubles.length, gap)).toBe(seconds);
    expect(troubles).toEqual(["hung"]);
  });

  test("leaves alone a frame that answers every four seconds", () => {
    const { watchdog, troubles } = watch();
    secondsUntil(
      () => troubles.length,
      250,
      () => time % 4000 === 0 && watchdog.answered(false),
    );
    expect(troubles).toEqual([]);
  });

  test.each([true, false])(
    "tells a flood from what piled up in a stall (tick first: %s)",
    (tick) => {
      const { watchdog, troubles } = watch();
      time += 60_000;
      if (tick) vi.advanceTimersToNextTimer();
      for (let message = 0; message < 60 * 80; message++) watchdog.heard();
      expect(troubles).toEqual([]);
      secondsUntil(() => time > 61_000, 250);
      for (let message = 0; message < 500; message++) watchdog.heard();
      expect(troubles).toEqual(["flooding"]);
    },
  );
});

describe.each([
  ["an idle", 1, 1],
  ["a busy", 0.125, 4],
])("on %s computer, a simulation is given up", (_, share, times) => {
  test.each([
    ["when it never starts", 0, "silent", 30],
    ["when it falls silent", 1, "silent", 10],
    ["when it goes on and on", Infinity, "slow", 120],
  ])("%s", (_, reports, kind, seconds) => {
    const port: any = { postMessage() {} };
    const onEnd = vi.fn();
    watchJob(port, {} as any, { limits: JOB_LIMITS, processorShare: () => share, onEnd });
    let left = reports;
    const report = () => left-- > 0 && port.onmessage?.({ data: { kind: "progress", seconds: 1 } });
    report();
    expect(secondsUntil(() => onEnd.mock.calls.length, 1000, report)).toBe(seconds * times);
    expect(onEnd).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ kind }));
  });
});
