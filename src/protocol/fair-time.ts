// Time limits must not count the time that a busy computer gave to other programs. Browsers have no
// clock of processor time, so a thread finds out how busy the computer is by trying to run.

// Taken before any game replaces it.
const realNow = Date.now;

/** Two readings of the clock further apart than this, in milliseconds, had a stall between them. */
const LONGEST_STEP = 2;
/** A clock that stands still for this many readings is too coarse to show stalls. */
const MOST_EQUAL_READINGS = 500_000;
/** With half of a core, time counts in full: a hung game holds the other half on its own. */
const FULL_SHARE = 0.5;
/** However busy the computer, time counts for this much, so that a real hang does end. */
const LEAST_WEIGHT = 0.1;
/** The page's trial is short, because the editor waits meanwhile. */
const PAGE_TRIAL_MS = 50;
/** A timer that takes this many times its interval shows that the page was kept waiting. */
const LATE = 1.5;

/** Keeps the thread busy for `ms`, and gives the share of that time in which it ran, from 0 to 1. */
export function measureProcessorShare(ms: number, now: () => number = realNow): number {
  const start = now();
  let last = start;
  let ran = 0;
  let equalReadings = 0;
  while (last - start < ms) {
    const step = now() - last;
    equalReadings = step === 0 ? equalReadings + 1 : 0;
    if (step < 0 || equalReadings > MOST_EQUAL_READINGS) return 1;
    if (step <= LONGEST_STEP) ran += step;
    last += step;
  }
  return ran / (last - start);
}

/** Adds up time, and counts less of it the busier the computer is. */
export interface FairTime {
  /** In milliseconds. It grows only at a trial of the processor. */
  readonly counted: number;
  /** Returns whether it made a trial. */
  add(ms: number): boolean;
  reset(): void;
}

/** Tries the processor once in every `periodMs` that is added, so a short wait costs nothing. */
export function createFairTime(
  periodMs: number,
  share: () => number = () => measureProcessorShare(PAGE_TRIAL_MS),
): FairTime {
  let pending = 0;
  const time = {
    counted: 0,
    add(ms: number) {
      pending += ms;
      if (pending < periodMs) return false;
      time.counted += pending * Math.min(1, Math.max(LEAST_WEIGHT, share() / FULL_SHARE));
      pending = 0;
      return true;
    },
    reset: () => void (time.counted = pending = 0),
  };
  return time;
}

/**
 * Calls `tick` every `ms`, with the time to count for it: little for a tick that came late, since
 * whatever held up the page (sleep, a stall) held up the one it waits for. Returns the way to stop.
 */
export function startTicking(ms: number, tick: (counts: number) => void): () => void {
  let last = performance.now();
  const timer = setInterval(() => {
    const gap = performance.now() - last;
    last += gap;
    tick(gap > ms * LATE ? ms * LEAST_WEIGHT : ms);
  }, ms);
  return () => clearInterval(timer);
}
