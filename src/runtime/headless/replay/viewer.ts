import { STEPS_PER_SECOND } from "../../../protocol/recording.ts";
import { STEP_MS } from "../../core/clock.ts";
import type { Viewer } from "../host.ts";
import type { Screen } from "./orders.ts";
import { createRemoteGraphics } from "./remote-graphics.ts";

/** In milliseconds. A machine that cannot keep up plays slower, instead of in ever longer leaps. */
const LONGEST_GAP = 100;

// Taken before any game replaces them.
const now = performance.now.bind(performance);
const every = setInterval.bind(globalThis);
const cancel = clearInterval.bind(globalThis);

/** Paces a simulation to real time, times the speed that arrives on the screen's controls. */
export function createViewer(screen: Screen): Viewer {
  const graphics = createRemoteGraphics(screen);
  const tellShown = screen.controls.postMessage.bind(screen.controls, null);
  let speed = 1;
  let unseen = 0;
  let framesOwed = 0;
  let framesPlayed = 0;
  let lastRepaint = 0;
  screen.controls.onmessage = (event: MessageEvent<number>) => {
    speed = event.data;
    if (speed === 0) framesOwed = Math.min(framesOwed, 1);
  };

  /** A frame that is slow to draw is no hang of the game's. */
  async function repaint(stillWaiting: () => void): Promise<void> {
    const timer = every(stillWaiting, LONGEST_GAP);
    await graphics.repaint();
    cancel(timer);
    stillWaiting();
  }

  return {
    graphics,
    show: (shown) => void (graphics.shown = shown),
    skip: (seconds) => void (unseen = Math.round(seconds * STEPS_PER_SECOND)),
    async nextFrame(stillWaiting) {
      if (unseen-- > 0) return false;
      // The first frame shows even in a replay that starts paused.
      if (framesPlayed++ === 0) return true;
      if (framesPlayed === 2) {
        await repaint(stillWaiting);
        tellShown();
        lastRepaint = now();
      }
      // Half a frame of slack, so that a 60 Hz screen gets one frame on every repaint.
      while (framesOwed < 0.5) {
        await repaint(stillWaiting);
        const time = now();
        framesOwed += (Math.min(time - lastRepaint, LONGEST_GAP) * speed) / STEP_MS;
        lastRepaint = time;
      }
      return --framesOwed < 0.5;
    },
  };
}
