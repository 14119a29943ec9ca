// Everything that a game could learn from the machine, put in the recording's hands instead.

import type { Recording } from "../../protocol/recording.ts";
import { createClock, type Clock } from "./clock.ts";
import { defineGlobals } from "./globals.ts";
import { createLoads, type Loads } from "./loads.ts";
import { PORTABLE_MATH } from "./portable-math.ts";
import { createRandom, STREAMS, type Random } from "./random.ts";

export interface World {
  recording: Recording;
  clock: Clock;
  loads: Loads;
  mathRandom: Random;
  /** The recording's figure for `name`. One that it lacks is measured, and kept if there is one. */
  fact(name: string, measure: () => number): number;
}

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

/** Replaces this thread's clock, chance and maths. `measured` hears of each new fact. */
export function installWorld(
  recording: Recording,
  measured?: (name: string, value: number) => void,
): World {
  const clock = createClock(recording.epoch);
  const mathRandom = createRandom(recording.seed, STREAMS.math);
  const facts = new Map(Object.entries(recording.facts));
  Object.assign(Math, PORTABLE_MATH, { random: mathRandom.next });
  Object.defineProperties(performance, {
    now: { value: clock.read, configurable: true },
    timeOrigin: { value: recording.epoch, configurable: true },
  });
  defineGlobals({ ...clock.globals, crypto: seededCrypto(mathRandom) });
  return {
    ...{ recording, clock, mathRandom },
    loads: createLoads(),
    fact(name, measure) {
      const value = facts.get(name) ?? measure();
      if (!facts.has(name) && Number.isFinite(value)) {
        facts.set(name, value);
        measured?.(name, value);
      }
      return value;
    },
  };
}
