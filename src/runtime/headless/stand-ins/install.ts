import type { Program } from "../../../protocol/build.ts";
import { createRandom, STREAMS, type Random } from "../../play/random.ts";
import { audioGlobals } from "./audio.ts";
import { createClock, type Clock } from "./clock.ts";
import { createPage, type Page } from "./dom.ts";
import { defineGlobals, snapshotGlobals } from "./globals.ts";
import type { Graphics } from "../drawing/graphics.ts";
import { inert } from "./inert.ts";
import { loadingGlobals } from "./loading.ts";
import { ownPageGlobals } from "./own-page.ts";
import { PORTABLE_MATH } from "./portable-math.ts";

const FIRST_DATE = Date.UTC(2025, 0, 1);
const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

/** What one simulated game finds in place of a browser. */
export interface StandIns {
  clock: Clock;
  page: Page;
  mathRandom: Random;
  /** What was last given to `console.error`. */
  lastError(): unknown;
}

let restoreGlobals: (() => void) | undefined;

function seededCrypto({ next }: Random): object {
  const digit = (): string => Math.floor(next() * 16).toString(16);
  return {
    randomUUID: () =>
      [8, 4, 4, 4, 12].map((length) => Array.from({ length }, digit).join("")).join("-"),
    getRandomValues(array: Uint32Array) {
      array.forEach((_, index) => (array[index] = Math.floor(next() * 2 ** 32)));
      return array;
    },
  };
}

/** Replaces this thread's globals with a new game's, and so ends the game before it. */
export function installStandIns(program: Program, seed: number, graphics: Graphics): StandIns {
  restoreGlobals ??= snapshotGlobals();
  restoreGlobals();
  // The date goes by the seed, for games that seed themselves from it.
  const clock = createClock(
    FIRST_DATE + Math.floor(createRandom(seed, STREAMS.date).next() * YEAR_MS),
  );
  const page = createPage(program.language, graphics);
  const mathRandom = createRandom(seed, STREAMS.math);
  let lastError: unknown;
  Object.assign(Math, PORTABLE_MATH, { random: mathRandom.next });
  defineGlobals({
    ...clock.globals,
    ...page.globals,
    ...audioGlobals(clock),
    ...loadingGlobals(program.assets, clock, graphics),
    ...ownPageGlobals(program.assets),
    crypto: seededCrypto(mathRandom),
    console: inert({ error: (error: unknown) => void (lastError = error) }),
  });
  return { clock, page, mathRandom, lastError: () => lastError };
}
