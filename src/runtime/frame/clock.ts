// Kaplay takes all its time from requestAnimationFrame, so the clock stands in front of that.

/** Kaplay's fixed step and a hair more, so that one single step always has one fixed update. */
const STEP_MS = 20.001;
const LONGEST_FRAME_MS = 250;
/** Kaplay draws nothing in a frame of no time at all. */
const STILL_FRAME_MS = 1e-6;
/** A game that holds still is drawn less often, which leaves a slow laptop to the editor. */
const STILL_REDRAW_MS = 100;

export interface Clock {
  speed: number;
  still: boolean;
  /** Makes the next frame move, by one fixed step, in a game that is still. */
  step(): void;
  /** Draws a still game on the very next frame. */
  redraw(): void;
  stop(): void;
}

/** `around` runs each frame's callbacks, and is told whether the game should move in it. */
export function installClock(around: (frame: () => void, moving: boolean) => void): Clock {
  const request = window.requestAnimationFrame.bind(window);
  let callbacks = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let requested = false;
  let stopped = false;
  let steps = 0;
  let gameTime = 0;
  let lastTick: number | undefined;
  let nextRedraw = 0;

  function schedule(): void {
    if (requested || stopped) return;
    requested = true;
    request(tick);
  }

  function tick(now: number): void {
    requested = false;
    const elapsed = Math.min(now - (lastTick ?? now - 1000 / 60), LONGEST_FRAME_MS);
    lastTick = now;
    const stepping = clock.still && steps > 0;
    const moving = stepping || !clock.still;
    if (stopped || (!moving && now < nextRedraw)) return schedule();
    nextRedraw = now + STILL_REDRAW_MS;
    if (stepping) steps -= 1;
    gameTime += stepping ? STEP_MS : moving ? elapsed * clock.speed : STILL_FRAME_MS;

    const due = callbacks;
    callbacks = new Map();
    around(() => {
      for (const callback of due.values()) {
        try {
          callback(gameTime);
        } catch (error) {
          reportError(error);
        }
      }
    }, moving);
  }

  window.requestAnimationFrame = (callback) => {
    callbacks.set(++lastId, callback);
    schedule();
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void callbacks.delete(id);

  const clock: Clock = {
    speed: 1,
    still: false,
    step: () => void (steps += 1),
    redraw: () => void (nextRedraw = 0),
    stop: () => void (stopped = true),
  };
  return clock;
}
