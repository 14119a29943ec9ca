// Puts first the facts that any right answer would have, however it is written.

import {
  keyOf,
  subjectOf,
  type Fact,
  type Moment,
  type Observation,
} from "../../../project/facts/check.ts";
import { missOf } from "../../../project/facts/judge.ts";
import { distance, stretchesOf, valueAt, wordsOf } from "../../../project/facts/series.ts";
import { candidatesOf, isPlace, type Candidate, type Runs } from "./candidates.ts";

export interface Offer {
  fact: Fact;
  loose?: Fact;
  /**
   * `fragile`: it came out otherwise with other luck, or with the keys a moment later.
   * `indirect`: it comes long after things began to move differently, and may hang on their paths.
   * `unsaid`: it needs a name, a figure or words of the solution's that the task does not give.
   */
  caution?: "fragile" | "indirect" | "unsaid";
}

const WORTH: Record<string, number> = {
  ...{ variable: 10, scene: 10, count: 9, number: 8, words: 7, property: 7 },
  ...{ "@speed": 8.5, "@heading-x": 8, "@heading-y": 8, "@x": 5, "@y": 5 },
  ...{ "@width": 8, "@height": 8, "@color": 8, "@sprite": 8, "@hp": 9 },
};
/** In steps. Later than this after two runs part ways, what differs is mostly a side effect. */
const AFTERMATH = 45;
const MOST_OFFERS = 10;
/** A score on screen would otherwise fill the list with each of its values. */
const MOST_OF: Record<string, number> = { number: 2, words: 2, doubtful: 3 };
const APART_PIXELS = 4;

/** The first step at which an object that both runs have is in two places. */
function partingOf({ start, solution }: Runs): number {
  const places = Object.keys(solution.series)
    .filter((key) => key in start.series)
    .map(subjectOf)
    .filter(isPlace);
  const partings = places.map((about) => {
    const theirs = stretchesOf(start, about);
    const apart = stretchesOf(solution, about).find(({ from, value }) => {
      const gap = distance(value, valueAt(theirs, from));
      return gap > APART_PIXELS && gap < Infinity;
    });
    return apart?.from ?? Infinity;
  });
  return Math.min(...partings);
}

/** What answers a key or a click does so wherever things have got to. */
const byHand = ({ kind, step }: Moment): number =>
  kind === "press" || kind === "release" || kind === "click" ? step : 0;

/** The name or words that a student could not guess, if the fact has any. */
function newNameOf({ subject, value }: Fact, start: Observation): string | undefined {
  const { kind, name, detail } = subject;
  const known = Object.keys(start.series).map(subjectOf);
  if (kind === "number") return undefined;
  if (kind === "words") {
    const screens = start.series[keyOf({ kind: "screen", name: "", detail: "" })] ?? [];
    const said = new Set(screens.flatMap(([, text]) => wordsOf(`${text}`)));
    const fresh = wordsOf(name).filter((word) => !said.has(word) && !/^\d/.test(word));
    return fresh.length > 0 ? fresh.join(" ") : undefined;
  }
  if (kind === "scene")
    return stretchesOf(start, subject).some((it) => it.value === value) ? undefined : `${value}`;
  if (!known.some((it) => it.name === name)) return name;
  return detail.startsWith("@") || keyOf(subject) in start.series ? undefined : detail || undefined;
}

/** `trials` are runs of the solution, changed as little as two right answers differ. */
export function offersOf(runs: Runs, trials: Observation[], task: string): Offer[] {
  const parting = partingOf(runs);
  const startScenes = stretchesOf(runs.start, subjectOf("scene")).map(({ value }) => value);
  const said = new Set(wordsOf(task));
  const isSaid = (text: string): boolean => wordsOf(text).every((word) => said.has(word));

  function weigh({ fact, loose, repeat }: Candidate): Offer & { worth: number } {
    const { subject, moment, step, value } = fact;
    const newName = newNameOf(fact, runs.start);
    // How big or how fast a new object is was the teacher's choice, unless the task gives the figure.
    const isChoice =
      fact.tolerance > 0 && !(keyOf(subject) in runs.start.series) && !isSaid(String(value));
    const unsaid = isChoice || (newName !== undefined && !isSaid(newName));
    const followsScene = moment.kind === "scene" && !startScenes.includes(moment.name);
    const isFragile = trials.some((trial) => missOf(trial, fact));
    const isIndirect = step > Math.max(parting, byHand(moment)) + AFTERMATH;
    const isText = subject.kind === "words" || subject.kind === "number";
    const adjustments: [applies: boolean, by: number][] = [
      [subject.name !== "" && isSaid(subject.name), 1.5],
      [typeof value === "number" && value > 1 && isSaid(String(value)), 1],
      [unsaid, -2],
      [isChoice, -4],
      [followsScene, -4],
      [repeat > 0, -2],
      [fact.test === "stays", -1],
      [isText && !value, -3],
      [value === "across" || value === "along", -3],
      // That a new score starts at 0 says little about what was asked.
      [step === 0 && (value === 0 || value === false || isText), -4],
      [isIndirect, -5],
      [isFragile, -100],
    ];
    const worth = adjustments.reduce(
      (sum, [applies, by]) => sum + (applies ? by : 0),
      (WORTH[subject.detail] ?? WORTH[subject.kind] ?? 0) - step / 600,
    );
    const doubt = isFragile ? "fragile" : isIndirect ? "indirect" : undefined;
    const caution = doubt ?? (unsaid && !fact.anyName ? "unsaid" : undefined);
    return { fact, loose, caution, worth };
  }

  const taken = new Map<string, number>();
  function hasRoom({ fact, caution }: Offer): boolean {
    const group = caution === "fragile" || caution === "indirect" ? "doubtful" : fact.subject.kind;
    taken.set(group, (taken.get(group) ?? 0) + 1);
    return (taken.get(group) ?? 0) <= (MOST_OF[group] ?? MOST_OFFERS);
  }

  return candidatesOf(runs)
    .map(weigh)
    .sort((one, other) => other.worth - one.worth)
    .filter(hasRoom)
    .slice(0, MOST_OFFERS)
    .map(({ fact, loose, caution }) => ({ fact, loose, caution }));
}
