// Plain JavaScript, because worker threads load it without Vite.

import { performance } from "node:perf_hooks";
import process from "node:process";
import { setImmediate } from "node:timers";

const EVENTS = ["uncaughtException", "unhandledRejection"];

/** The headless host's `Host` for Node. It takes the thread's uncaught errors until `release`. */
export function nodeHost(engine) {
  let receiver = () => {};
  const receive = (thrown) => receiver(thrown);
  const others = EVENTS.map((event) => [event, process.listeners(event)]);
  for (const event of EVENTS) process.removeAllListeners(event).on(event, receive);
  const settle = () => new Promise((resolve) => setImmediate(resolve));
  return {
    engine,
    settle,
    flush: settle,
    now: () => performance.now(),
    onUncaught: (next) => void (receiver = next),
    progress() {},
    release() {
      for (const [event, listeners] of others) {
        process.off(event, receive);
        for (const listener of listeners) process.on(event, listener);
      }
    },
  };
}
