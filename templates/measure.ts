// Fair ways to measure a game that its student has tinkered with. docs/fairness.md says when to use each.

import type { Game, Point, Start } from "./play.ts";

const FRAME = 1 / 60;
/** Seconds. What comes back within this time is blinking, and has not gone. */
export const BLINK = 1;

/**
 * Plays `trial` twice with the same luck: first as a control, without the action, and then with
 * it. Whatever happens in both is not the action's doing. Both must take the same frames.
 */
export async function withControl<Seen>(
  start: Start,
  trial: (start: Start, acting: boolean) => Promise<Seen>,
): Promise<{ control: Seen; real: Seen }> {
  const twin: Start = (options) => start({ ...options, luckByFrame: true });
  // The real one goes last, because that is the game that the student can watch.
  const control = await trial(twin, false);
  return { control, real: await trial(twin, true) };
}

/** Clicks, or in a control only points there, for as long as a click takes. */
export async function clickIf(game: Game, acting: boolean, at: Point): Promise<void> {
  if (acting) return game.click(at);
  game.point(at);
  await game.step(3);
}

/** A reading, and the seconds since the watching began. */
export interface Sample<Value> {
  time: number;
  value: Value;
}

/**
 * Reads `probe` now and for so many seconds, about `every` so often, and once more at the end.
 * The gaps are uneven, or every reading could fall on the dark half of a blink.
 */
export async function watch<Value>(
  game: Game,
  seconds: number,
  probe: () => Value | Promise<Value>,
  every = FRAME,
): Promise<Sample<Value>[]> {
  const began = game.time;
  const samples: Sample<Value>[] = [];
  for (;;) {
    const time = game.time - began;
    samples.push({ time, value: await probe() });
    if (time > seconds - FRAME / 2) return samples;
    const unevenness = 0.5 + ((samples.length * 0.618) % 1);
    const due = Math.min(seconds, time + every * unevenness);
    const frames = Math.round((due - (game.time - began)) / FRAME);
    await game.step(Math.max(game.time - began > time ? 0 : 1, frames));
  }
}

export interface Life {
  /** It was never there; it came and went; or it is there, or blinking, when the watching ends. */
  course: "never" | "ends" | "stays";
  /** The times of the first and the last reading that found it. `NaN` if none did. */
  first: number;
  last: number;
  /** The share of the readings between those two that found it. Below 1, it blinks. */
  share: number;
}

/** Sums up the readings of an effect. Give `blink` as 0 for one that may not come and go. */
export function lifeOf<Value>(
  samples: Sample<Value>[],
  isThere: (value: Value) => boolean = Boolean,
  blink = BLINK,
): Life {
  const times = samples.filter(({ value }) => isThere(value)).map(({ time }) => time);
  if (times.length === 0) return { course: "never", first: NaN, last: NaN, share: 0 };
  const [first, last] = [times[0], times[times.length - 1]];
  const between = samples.filter(({ time }) => first <= time && time <= last);
  const course = samples[samples.length - 1].time - last <= blink ? "stays" : "ends";
  return { course, first, last, share: times.length / between.length };
}

/** What is usual in the student's own game, whatever a few odd readings say. */
export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Groups the items that are alike, commonest group first: that one is the game's own normal. */
export function byFrequency<Item>(items: Item[], alike: (a: Item, b: Item) => boolean): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const group = groups.find(([first]) => alike(first, item));
    if (group) group.push(item);
    else groups.push([item]);
  }
  return groups.sort((a, b) => b.length - a.length);
}
