import { createFairTime, startTicking } from "../protocol/fair-time.ts";

const TICK_MS = 250;
const TRIAL_EVERY_MS = 1000;
const HUNG_MS = 5000;
/** The engine's own start, on a slow machine with no graphics card. */
const HUNG_WHILE_BUSY_MS = 20_000;
/** The runtime sends a few messages a tick; only game code that goes round it sends this many. */
const MESSAGES_PER_TICK = 500;
/** What an honest game may pile up while the page is stalled. */
const BACKLOG_PER_MS = 0.2;

/** `running` also covers a silence that is not yet long enough to be a hang. */
export type Health = "running" | "hung" | "flooding";

export interface Watchdog {
  /** Any message from a frame. */
  heard(): void;
  /** A sign of life from the runtime. */
  answered(busy: boolean): void;
  stop(): void;
}

/** Calls `ping` and `report` on every tick. */
export function startWatchdog(
  ping: () => void,
  report: (health: Health) => void,
  processorShare?: () => number,
): Watchdog {
  const silence = createFairTime(TRIAL_EVERY_MS, processorShare);
  let busy = true;
  let messages = 0;
  let lastTick = performance.now();
  // After a stall, the late tick may come before the messages that waited.
  let tickBefore = lastTick;

  function heard(): void {
    const stalled = Math.max(0, performance.now() - tickBefore - 2 * TICK_MS);
    if (++messages < MESSAGES_PER_TICK + stalled * BACKLOG_PER_MS) return;
    messages = 0;
    report("flooding");
  }

  // Nothing in the page listens to these, but each one still costs it a task.
  function heardByWindow(event: MessageEvent): void {
    if (event.source !== window) heard();
  }

  const stopTicking = startTicking(TICK_MS, (ms) => {
    messages = 0;
    [tickBefore, lastTick] = [lastTick, performance.now()];
    silence.add(ms);
    if (silence.counted >= (busy ? HUNG_WHILE_BUSY_MS : HUNG_MS)) return report("hung");
    report("running");
    ping();
  });
  addEventListener("message", heardByWindow);

  return {
    heard,
    answered(nowBusy) {
      silence.reset();
      busy = nowBusy;
    },
    stop() {
      stopTicking();
      removeEventListener("message", heardByWindow);
    },
  };
}
