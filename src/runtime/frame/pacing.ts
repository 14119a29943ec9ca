// Turns the screen's uneven frames into whole steps.

import { STEP_MS } from "../core/clock.ts";

/** A computer that cannot keep up plays slower, instead of in ever longer leaps. */
const MOST_STEPS_PER_PICTURE = 15;
const STEPS_PER_SPARING_PICTURE = 10;
const LONGEST_CATCH_UP_MS = 50;

// Taken before the core replaces them.
const request = requestAnimationFrame.bind(window);
const now = performance.now.bind(performance);

export interface Pacer {
  /** 1 is real time, and 0 holds the game still. */
  setSpeed(speed: number): void;
  /** Steps may still be coming. */
  readonly busy: boolean;
}

/** `step` plays one step, and says whether the game goes on. Only the last of a batch is painted. */
export function startPacing(
  step: (paint: boolean) => Promise<boolean>,
  rested: () => void,
  isSparing: () => boolean,
): Pacer {
  let speed = 0;
  let owed = 0;
  let lastTick: number | undefined;
  let busy = false;
  let inBatch = false;

  function tick(time: number): void {
    if (speed === 0 && !inBatch) {
      busy = false;
      return rested();
    }
    // Asked for now: a batch ends in a later task, which on a slow computer is a frame too late.
    request(tick);
    if (inBatch) return;
    inBatch = true;
    void playBatch(time).finally(() => (inBatch = false));
  }

  async function playBatch(time: number): Promise<void> {
    owed += ((time - (lastTick ?? time - STEP_MS)) * speed) / STEP_MS;
    lastTick = time;
    if (isSparing() && owed < STEPS_PER_SPARING_PICTURE) return;
    // Half a step of slack, so that a 60 Hz screen gets exactly one step in every frame.
    let left = Math.round(owed);
    owed -= left;
    left = Math.min(left, MOST_STEPS_PER_PICTURE);
    const deadline = now() + LONGEST_CATCH_UP_MS;
    for (; left > 0; left--) {
      // A hold that comes in mid-batch still needs its picture.
      if (speed === 0 || now() > deadline) left = 1;
      if (!(await step(left === 1))) break;
    }
  }

  return {
    get busy() {
      return busy;
    },
    setSpeed(next) {
      speed = next;
      if (busy || speed === 0) return;
      busy = true;
      lastTick = undefined;
      owed = 0;
      request(tick);
    },
  };
}
