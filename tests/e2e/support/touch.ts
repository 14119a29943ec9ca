import type { Page } from "playwright-core";

/** A sideways stroke that is still fast as the finger lifts. Its own clock makes it so anywhere. */
export async function flick(page: Page, from: { x: number; y: number }, distance: number) {
  const browser = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (let step = 0; step <= 5; step++) {
    await browser.send("Input.dispatchTouchEvent", {
      type: step === 0 ? "touchStart" : "touchMove",
      timestamp: start + step * 0.006,
      touchPoints: [{ x: from.x + (distance * step) / 5, y: from.y }],
    });
  }
  const timestamp = start + 0.033;
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", timestamp, touchPoints: [] });
  await browser.detach();
}

/** Keeps a finger down until `done`. A bare tap can begin and end between two frames of a game. */
export async function hold(page: Page, at: { x: number; y: number }, done: () => Promise<unknown>) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at] });
  await done();
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await browser.detach();
}
