import { FRAME_MS } from "../stand-ins/clock.ts";
import type { Viewer } from "../host.ts";
import { createRealGraphics } from "./real-graphics.ts";
import type { Screen } from "../spawn.ts";

/** In milliseconds. A machine that cannot keep up plays slower, instead of in ever longer leaps. */
const LONGEST_GAP = 100;

// Taken before any game replaces them.
const now = performance.now.bind(performance);
const later = setTimeout.bind(globalThis);
const onRepaint = globalThis.requestAnimationFrame?.bind(globalThis);

function repaint(): Promise<unknown> {
  return new Promise((resolve) => {
    onRepaint?.(resolve);
    // A hidden tab never repaints.
    later(resolve, LONGEST_GAP);
  });
}

/** Paces a simulation to real time, times the speed that arrives on the screen's controls. */
export function createViewer(screen: Screen): Viewer {
  const graphics = createRealGraphics(screen);
  const tellShown = screen.controls.postMessage.bind(screen.controls, null);
  let speed = 1;
  let framesOwed = 0;
  let framesPlayed = 0;
  let lastRepaint = 0;
  screen.controls.onmessage = (event: MessageEvent<number>) => {
    speed = event.data;
    if (speed === 0) framesOwed = Math.min(framesOwed, 1);
  };

  return {
    graphics,
    show: (shown) => void (graphics.shown = shown),
    async nextFrame(loading, stillWaiting) {
      if (graphics.decoding.length > 0) await Promise.allSettled(graphics.decoding.splice(0));
      if (loading) return false;
      // The first frame shows even in a replay that starts paused.
      if (framesPlayed++ === 0) return true;
      if (framesPlayed === 2) {
        await repaint();
        tellShown();
        lastRepaint = now();
      }
      // Half a frame of slack, so that a 60 Hz screen gets one frame on every repaint.
      while (framesOwed < 0.5) {
        await repaint();
        stillWaiting();
        const time = now();
        framesOwed += (Math.min(time - lastRepaint, LONGEST_GAP) * speed) / FRAME_MS;
        lastRepaint = time;
      }
      return --framesOwed < 0.5;
    },
  };
}
