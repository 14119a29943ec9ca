// Reads values out of an observation.

import {
  keyOf,
  subject,
  type Observation,
  type Series,
  type Subject,
  type Value,
} from "./check.ts";

/** From step `from`, and before step `to`. */
export interface Stretch {
  from: number;
  to: number;
  value: Value | null;
}

/** A text as people compare it: no case, accents, punctuation or leading zeros. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain.match(/\p{L}+|\d+|\p{So}/gu) ?? [];
  return words.map((word) => word.replace(/^0+(?=\d)/, ""));
}

/** Every text on the screen, a line each. */
export function screensOf({ series }: Observation): Series {
  return series[keyOf(subject("screen"))] ?? [];
}

const spaced = (text: string): string => ` ${wordsOf(text).join(" ")} `;
const spacedScreens = new WeakMap<Observation, [number, string][]>();

function whenShown(observation: Observation, words: string): Series {
  const screens =
    spacedScreens.get(observation) ??
    screensOf(observation).map(([step, text]): [number, string] => [step, spaced(`${text}`)]);
  spacedScreens.set(observation, screens);
  const wanted = spaced(words);
  return screens.map(([step, text]) => [step, text.includes(wanted)]);
}

/** From step 0 to the end, with no gaps. Equal neighbours are one. */
export function stretchesOf(observation: Observation, about: Subject): Stretch[] {
  const isText = about.kind === "words" || about.kind === "number";
  const series = isText ? whenShown(observation, about.name) : observation.series[keyOf(about)];
  const nothing = isText ? false : about.kind === "count" || about.kind === "touch" ? 0 : null;
  const end = observation.steps + 1;
  const stretches: Stretch[] = [];
  const changes: Series = series?.[0]?.[0] === 0 ? series : [[0, null], ...(series ?? [])];
  for (const [from, seen] of changes) {
    const [last, value] = [stretches.at(-1), seen ?? nothing];
    if (last?.value === value) continue;
    if (last) last.to = from;
    stretches.push({ from, to: end, value });
  }
  return stretches;
}

export function valueAt(stretches: Stretch[], step: number): Value | null {
  return (stretches.find(({ to }) => step < to) ?? stretches.at(-1))?.value ?? null;
}

const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

export const isColour = (value: unknown): value is string =>
  typeof value === "string" && /^#[\da-f]{6}$/.test(value);

/** Infinite between values that are neither numbers nor colours, unless they are the same. */
export function distance(one: Value | null, other: Value | null): number {
  if (typeof one === "number" && typeof other === "number") return Math.abs(one - other);
  if (!isColour(one) || !isColour(other)) return one === other ? 0 : Infinity;
  const theirs = channelsOf(other);
  return Math.hypot(...channelsOf(one).map((channel, at) => channel - (theirs[at] ?? 0)));
}
