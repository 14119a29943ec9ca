// Ways for a test to bend time: to skip a wait, or to stall the computer.

import { setTimeout as delay } from "node:timers/promises";
import type { Page } from "playwright-core";
import { expect } from "vitest";

/** An init script that lets `hurryUntil` reach the page's interval timers. */
export const REACHABLE_TIMERS = `if (window === top) {
  const timers = new Map(), set = setInterval.bind(window), clear = clearInterval.bind(window);
  window.setInterval = (tick, ms) => { const id = set(tick, ms); timers.set(id, [tick, ms]); return id; };
  window.clearInterval = (id) => { timers.delete(id); clear(id); };
  window.fireTimers = (every) => [...timers.values()].forEach(([tick, ms]) => ms === every && tick());
}`;

/** Fires the page's timers of this interval over and over, in place of waiting for a time limit. */
export async function hurryUntil(page: Page, intervalMs: number, isOver: () => unknown) {
  const tick = async () => (await isOver()) || page.evaluate(`fireTimers(${intervalMs})`);
  await expect.poll(tick, { interval: 1 }).toBeTruthy();
}

/** Keeps the test's own browser stopped, but for a moment now and then, until `work` settles. */
export async function whileStalling<Value>(page: Page, work: () => Promise<Value>) {
  const browser = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const signalAll = (signal: string) => {
    for (const { id, type } of processInfo) {
      try {
        if (type === "renderer" || type === "GPU") process.kill(id, signal);
      } catch {
        // It has ended since.
      }
    }
  };
  let over = false;
  const result = work().finally(() => (over = true));
  result.catch(() => {});
  while (!over) {
    signalAll("SIGSTOP");
    await delay(700);
    signalAll("SIGCONT");
    await delay(40);
  }
  return result;
}
