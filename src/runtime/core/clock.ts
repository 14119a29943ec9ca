import { STEPS_PER_SECOND } from "../../protocol/recording.ts";

export const STEP_MS = 1000 / STEPS_PER_SECOND;

/** Browsers space nested timers this far apart, which keeps a chain of them finite in a frame. */
const SHORTEST_DELAY = 4;
/** A loop that waits for the clock has to end, so many readings in one step take some time. */
const FREE_READINGS = 100;
const READING_MS = 0.005;
const RealDate = Date;

type FrameCallback = (now: number) => void;

interface Timer {
  due: number;
  /** Set for an interval. */
  period?: number;
  action(): void;
}

export interface Clock {
  /** Milliseconds since the game was loaded. */
  now(): number;
  /** The same, as the game reads it. */
  read(): number;
  after(delay: number, action: () => void): number;
  /** Moves on by one frame. */
  tick(): void;
  /** The action of the timer that has been due longest. */
  takeDueTimer(): (() => void) | undefined;
  /** The callbacks that wait for this frame, by their `requestAnimationFrame` id. */
  takeFrameCallbacks(): Iterable<[number, FrameCallback]>;
  globals: Record<string, unknown>;
}

function virtualDate(now: () => number): DateConstructor {
  return new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (target, args, derived) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], derived),
    get: (target, name) => (name === "now" ? now : Reflect.get(target, name)),
  });
}

/** Time that passes only when it is told to. `epoch` is the date at which it starts. */
export function createClock(epoch: number): Clock {
  const timers = new Map<number, Timer>();
  const frameCallbacks = new Map<number, FrameCallback>();
  let frames = 0;
  let lastId = 0;
  let readings = 0;
  let waited = 0;
  const now = (): number => (frames * 1000) / STEPS_PER_SECOND + waited;
  const spentReading = (): number => Math.max(0, readings - FREE_READINGS) * READING_MS;

  function read(): number {
    readings += 1;
    return now() + spentReading();
  }

  function schedule(repeats: boolean, action: unknown, delay: unknown, args: unknown[]): number {
    const wait = Math.max(SHORTEST_DELAY, Number(delay) || 0);
    timers.set(++lastId, {
      due: now() + wait,
      period: repeats ? wait : undefined,
      action: () => typeof action === "function" && action(...args),
    });
    return lastId;
  }

  const cancel = (id: number): void => void timers.delete(id);

  return {
    now,
    read,
    after: (delay, action) => schedule(false, action, delay, []),
    tick() {
      frames += 1;
      waited += Math.max(0, spentReading() - STEP_MS);
      readings = 0;
    },
    takeDueTimer() {
      if (timers.size === 0) return undefined;
      let first: [number, Timer] | undefined;
      for (const entry of timers) if (!first || entry[1].due < first[1].due) first = entry;
      if (!first || first[1].due > now() + 1e-6) return undefined;
      const [id, timer] = first;
      if (timer.period === undefined) timers.delete(id);
      else timer.due += timer.period;
      return timer.action;
    },
    *takeFrameCallbacks() {
      const newest = lastId;
      for (const entry of frameCallbacks) {
        if (entry[0] > newest) return;
        frameCallbacks.delete(entry[0]);
        yield entry;
      }
    },
    globals: {
      Date: virtualDate(() => epoch + Math.floor(read())),
      setTimeout: (action: unknown, delay: unknown, ...args: unknown[]) =>
        schedule(false, action, delay, args),
      setInterval: (action: unknown, delay: unknown, ...args: unknown[]) =>
        schedule(true, action, delay, args),
      clearTimeout: cancel,
      clearInterval: cancel,
      requestAnimationFrame(callback: FrameCallback) {
        frameCallbacks.set(++lastId, callback);
        return lastId;
      },
      cancelAnimationFrame: (id: number) => void frameCallbacks.delete(id),
    },
  };
}
