const TICK_MS = 250;
/** Counted in ticks and not by the clock, so a sleeping laptop or a hidden tab is no hang. */
const TICKS_UNTIL_SILENT = 3;
const TICKS_UNTIL_HUNG = 20;
/** The engine's own start, on a slow machine with no graphics card. */
const TICKS_WHILE_BUSY = 80;
/** The runtime sends a few messages a tick; only game code that goes round it sends this many. */
const MESSAGES_PER_TICK = 500;

export type Health = "answering" | "silent" | "hung" | "flooding";

export interface Watchdog {
  /** Any message from a frame. */
  heard(): void;
  /** A sign of life from the runtime. */
  answered(busy: boolean): void;
  stop(): void;
}

/** Calls `ping` and `report` on every tick. */
export function startWatchdog(ping: () => void, report: (health: Health) => void): Watchdog {
  let missed = 0;
  let messages = 0;
  let busy = true;

  function heard(): void {
    messages += 1;
    if (messages === MESSAGES_PER_TICK) report("flooding");
  }

  // Nothing in the page listens to these, but each one still costs it a task.
  function heardByWindow(event: MessageEvent): void {
    if (event.source !== window) heard();
  }

  const timer = setInterval(() => {
    messages = 0;
    missed += 1;
    if (missed > (busy ? TICKS_WHILE_BUSY : TICKS_UNTIL_HUNG)) return report("hung");
    report(!busy && missed >= TICKS_UNTIL_SILENT ? "silent" : "answering");
    ping();
  }, TICK_MS);
  addEventListener("message", heardByWindow);

  return {
    heard,
    answered(nowBusy) {
      missed = 0;
      busy = nowBusy;
    },
    stop() {
      clearInterval(timer);
      removeEventListener("message", heardByWindow);
    },
  };
}
