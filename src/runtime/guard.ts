import type { Place } from "../project/problem.ts";
import type { GuardedSite, GuardHooks } from "../protocol/compiled.ts";
import { createFairTime, measureProcessorShare, type FairTime } from "../protocol/fair-time.ts";

// A slice is endless once it has used up any one of three budgets. None of them goes by the wall
// clock alone, which also runs while the computer is stalled.

/** Turns, whatever they take. This bounds memory, which fills faster than time runs. */
const WORK_BUDGET = 120_000_000;
const GROWING_TURN_COST = 24;

/** Milliseconds of quick turns, which count only once there have been `MANY_TURNS`. */
const QUICK_BUDGET = 1200;
const MANY_TURNS = 20_000;
/** With looks at the clock further apart than this, either turns are slow or there was a stall. */
const QUICK_GAP = 2;

/** Milliseconds of turns of any kind, weighed by how busy the computer is. */
const SLOW_BUDGET = 5000;
/** The most that one gap counts for: the laptop may have slept. */
const LONGEST_GAP = 500;
const TRIAL_EVERY = 1000;
const TRIAL_LENGTH = 150;

/** The share of a budget at which code is stopped even though no one loop stands out. */
const LAST_CALL = 1.4;
/** Turns between looks at the clock. A prime, so that nested loops do not fall into step. */
const MAX_STRIDE = 61;

export interface LoopGuard extends GuardHooks {
  /** Call it before each frame: a busy browser may put off the message that ends a slice. */
  newSlice(): void;
}

/** Time in which the thread never got back to its event loop. */
interface Slice {
  firstTurn: number;
  lastLook: number;
  work: number;
  quickTime: number;
  slowTime: FairTime;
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
  /** About once a second of a long slice: the guard has it in hand, and can name its line. */
  onLongSlice?(): void;
  processorShare?: () => number;
}): LoopGuard {
  // Promises cannot overtake a message, and background tabs do not delay it as they do timers.
  const { port1, port2 } = new MessageChannel();
  const share = host.processorShare ?? (() => measureProcessorShare(TRIAL_LENGTH));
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
    const slowTime = createFairTime(TRIAL_EVERY, share);
    return { firstTurn: guard.turns, lastLook: host.now(), work: 0, quickTime: 0, slowTime };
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
    slice.quickTime += Math.min(gap, QUICK_GAP);
    if (slice.slowTime.add(Math.min(gap, LONGEST_GAP))) {
      host.onLongSlice?.();
      slice.lastLook = host.now();
    }
    guard.turns += stride;
    slice.work += site.grows ? stride * GROWING_TURN_COST : stride;

    const load = Math.max(
      slice.work / WORK_BUDGET,
      Math.min(slice.quickTime / QUICK_BUDGET, (guard.turns - slice.firstTurn) / MANY_TURNS),
      slice.slowTime.counted / SLOW_BUDGET,
    );
    if (load >= 1) blame(slice, site, entered, load);
    stride = load >= 1 || gap > QUICK_GAP ? 1 : Math.min(stride * 2, MAX_STRIDE);
    guard.fuel = stride - 1;
  }

  const guard: LoopGuard = { fuel: 0, turns: 0, check, newSlice };
  return guard;
}
