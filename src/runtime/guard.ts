import type { Place } from "../project/problem.ts";
import type { GuardedSite, GuardHooks } from "../protocol/compiled.ts";

/** How long code may keep the thread without a break, in milliseconds. */
const TIME_BUDGET = 1200;
/** How many turns it may take meanwhile. This bounds memory, which fills faster than time runs. */
const WORK_BUDGET = 120_000_000;
const GROWING_TURN_COST = 24;
/** The share of the budget at which code is stopped even though no one loop stands out. */
const LAST_CALL = 1.4;
/** Turns between looks at the clock. A prime, so that nested loops do not fall into step. */
const MAX_STRIDE = 61;
/** With looks further apart than this, in milliseconds, the turns are slow: look at every one. */
const SLOW_GAP = 4;
/** One gap this long is not held against a slice: the laptop slept, or the engine started up. */
const PAUSE = 250;

export interface LoopGuard extends GuardHooks {
  /** For hosts that step many frames in one task: call it before each frame. */
  newSlice(): void;
}

/** Time in which the thread never got back to its event loop. */
interface Slice {
  firstTurn: number;
  lastLook: number;
  elapsed: number;
  work: number;
  paused: boolean;
  /** The longest-lived loop that has turned since the budget ran out. */
  suspect?: { site: GuardedSite; entered: number };
}

const stops = new WeakSet<object>();

/** Whether this is what a tripped guard throws. It has been reported already, by `onTrip`. */
export function isGuardStop(thrown: unknown): boolean {
  return stops.has(thrown as object);
}

/** One guard serves one run: once it has tripped, every turn of every loop throws. */
export function createLoopGuard(host: {
  /** Real time in milliseconds, not the game's clock. */
  now: () => number;
  onTrip(place: Place): void;
}): LoopGuard {
  // Promises cannot overtake a message, and background tabs do not delay it as they do timers.
  const { port1, port2 } = new MessageChannel();
  let slice: Slice | undefined;
  let stride = 1;
  let culprit: Place | undefined;
  let reported = false;

  function newSlice(): void {
    slice = undefined;
    stride = 1;
    guard.fuel = 0;
  }

  function beginSlice(): Slice {
    if (!port1.onmessage) {
      port2.postMessage(null);
      // A port that is listened to keeps Node running, and the whole game in memory.
      port1.onmessage = () => {
        port1.onmessage = null;
        newSlice();
      };
    }
    return { firstTurn: guard.turns, lastLook: host.now(), elapsed: 0, work: 0, paused: false };
  }

  function trip({ file, line, column }: Place): never {
    culprit = { file, line, column };
    // Deep in a recursion there may be no stack left for the report: the next turn tries again.
    if (!reported) host.onTrip(culprit);
    reported = true;
    const stop = new Error(`Stopped an endless loop at ${file}:${line}`);
    stops.add(stop);
    throw stop;
  }

  /** Only a loop that still turns is guilty, and only if it has lasted for most of the slice. */
  function blame(overdue: Slice, site: GuardedSite, entered: number, load: number): void {
    const halfway = (overdue.firstTurn + guard.turns) / 2;
    // A loop from an earlier slice may be an innocent generator: it waits for the last call.
    if (entered >= overdue.firstTurn && entered <= halfway) trip(site);
    if (overdue.suspect === undefined || entered < overdue.suspect.entered) {
      overdue.suspect = { site, entered };
    }
    if (load >= LAST_CALL) trip(overdue.suspect.site);
  }

  function check(site: GuardedSite, entered: number): void {
    guard.fuel = 0;
    if (culprit !== undefined) trip(culprit);
    slice ??= beginSlice();
    const now = host.now();
    const gap = now - slice.lastLook;
    slice.lastLook = now;
    if (gap > PAUSE && !slice.paused) slice.paused = true;
    else slice.elapsed += gap;
    guard.turns += stride;
    slice.work += site.grows ? stride * GROWING_TURN_COST : stride;

    const load = Math.max(slice.elapsed / TIME_BUDGET, slice.work / WORK_BUDGET);
    if (load >= 1) blame(slice, site, entered, load);
    stride = load >= 1 || gap > SLOW_GAP ? 1 : Math.min(stride * 2, MAX_STRIDE);
    guard.fuel = stride - 1;
  }

  const guard: LoopGuard = { fuel: 0, turns: 0, check, newSlice };
  return guard;
}
