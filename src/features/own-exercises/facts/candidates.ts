// Every fact that is true of the solution's run and not of the start code's.

import {
  MAX_NAME_LENGTH,
  NO_SCENE,
  subject,
  subjectOf,
  keyOf,
  type Fact,
  type Moment,
  type Observation,
  type Subject,
  type Value,
} from "../../../project/facts/check.ts";
import { matches, missOf } from "../../../project/facts/judge.ts";
import {
  distance,
  isColour,
  screensOf,
  stretchesOf,
  valueAt,
  wordsOf,
  type Stretch,
} from "../../../project/facts/series.ts";

// In steps.
/** A value that lasts less is on its way to another. */
const SHORTEST = 8;
const LONGEST_HOLD = 10;
/** How much sooner or later than the teacher's a student's value may come. */
const EARLY = 20;
const LATE = 40;
/** How long a value has to stay, once the start code has changed it. */
const STAYING = 30;
/** Speeds are measured over a few steps, so they trail what caused them. */
const SAME_MOMENT = 8;

/** The first two tell `score = 5` from `score += 5`. */
const MOST_OF_A_SUBJECT = 2;
const MOST_TRIES = 40;
const MOST_TEXTS = 60;

export interface Runs {
  start: Observation;
  solution: Observation;
  moments: Moment[];
}

export interface Candidate {
  fact: Fact;
  /** The same, asking only for more or less than the start code has. */
  loose?: Fact;
  /** How many earlier changes of this subject are offered. */
  repeat: number;
}

export const isPlace = ({ detail }: Subject): boolean => detail === "@x" || detail === "@y";

/** The widest tolerance that still says something. Whole numbers that the code keeps have none. */
function spreadOf({ detail }: Subject, value: Value, isWhole: boolean): number {
  if (detail === "@color" && isColour(value)) return 100;
  if (typeof value !== "number") return 0;
  const size = Math.abs(value);
  if (detail === "@x" || detail === "@y") return 24;
  if (detail === "@speed") return Math.max(size * 0.1, 8);
  if (detail === "@width" || detail === "@height") return Math.max(size * 0.08, 2);
  if (detail === "@angle") return 8;
  if (detail === "@opacity") return 0.15;
  return isWhole ? 0 : Math.max(size * 0.05, 0.05);
}

/** Joins neighbours that differ by little. Each has the value of its middle. */
function steady(stretches: Stretch[], spread: (value: Value) => number): Stretch[] {
  const joined: Stretch[] = [];
  for (const stretch of stretches) {
    const last = joined.at(-1);
    if (last && distance(last.value, stretch.value) <= spread(last.value ?? "") / 4)
      last.to = stretch.to;
    else joined.push({ ...stretch });
  }
  return joined
    .filter(({ from, to }) => to - from >= SHORTEST)
    .map((it) => ({ ...it, value: valueAt(stretches, (it.from + it.to) / 2) }));
}

const LIKELY_CAUSES: Moment["kind"][] = [
  "scene",
  "touch",
  "press",
  "click",
  "release",
  "gone",
  "appears",
];
const isByHand = ({ kind }: Moment): boolean => !["touch", "gone", "appears"].includes(kind);

/** The likeliest cause among those that came just before, or else the last thing the teacher did. */
function momentFor(about: Subject, step: number, moments: Moment[]): Moment | undefined {
  const isItself = ({ kind, name }: Moment): boolean =>
    about.kind === "scene"
      ? kind === "scene"
      : about.kind === "count" && name === about.name && (kind === "gone" || kind === "appears");
  const before = moments.filter((it) => it.step <= step && !isItself(it)).reverse();
  const rank = ({ kind }: Moment): number => LIKELY_CAUSES.indexOf(kind);
  const near = before.filter((it) => step - it.step <= SAME_MOMENT);
  return (
    near.find(({ kind }) => kind === "start") ??
    near.sort((one, other) => rank(one) - rank(other))[0] ??
    before.find((it) => isByHand(it) || it.kind === "touch")
  );
}

function textSubjects({ start, solution }: Runs): Subject[] {
  const linesOf = (run: Observation): string[] =>
    [...new Set(screensOf(run).flatMap(([, text]) => `${text}`.split("\n")))]
      .filter((line) => wordsOf(line).length > 0 && line.length < MAX_NAME_LENGTH)
      .slice(0, MOST_TEXTS);
  const lines = linesOf(solution);
  const numbers = lines.flatMap(wordsOf).filter((word) => /^\d/.test(word));
  return [
    ...[...new Set([...lines, ...linesOf(start)])].map((line) => subject("words", line)),
    ...[...new Set(numbers)].map((number) => subject("number", number)),
  ];
}

function subjectsOf(runs: Runs): Subject[] {
  const keys = new Set([...Object.keys(runs.solution.series), ...Object.keys(runs.start.series)]);
  const seen = [...keys].map(subjectOf);
  return [
    ...seen.filter(({ kind }) => kind !== "screen" && kind !== "touch"),
    ...textSubjects(runs),
  ];
}

const rounded = (value: number, tolerance: number): number =>
  tolerance >= 1 ? Math.round(value) : Math.round(value * 100) / 100;

function loosened(fact: Fact, theirs: Value | null): Fact | undefined {
  const { value, tolerance } = fact;
  if (typeof value !== "number" || typeof theirs !== "number" || fact.test !== "is") return;
  const direction = Math.sign(value - theirs);
  const bound = rounded(theirs + (direction * tolerance) / 2, tolerance);
  const test = direction > 0 ? "above" : "below";
  return { ...fact, test, value: bound, tolerance: 0, was: undefined, anyName: undefined };
}

const USUAL = new Map<string, Value>(
  Object.entries({
    "@opacity": 1,
    "@angle": 0,
    "@speed": 0,
    "@heading-x": "across",
    "@heading-y": "along",
  }),
);

/** That a new object is not turned, say, or where the last of the coins happens to be. */
function saysNothing(about: Subject, value: Value, step: number, start: Observation): boolean {
  if (about.kind === "number") return !value;
  if (about.kind === "scene") return value === NO_SCENE;
  const theirs = (it: Subject): Value | null => valueAt(stretchesOf(start, it), step + SHORTEST);
  if (about.kind !== "property" || theirs(about) !== null) return false;
  return (
    USUAL.get(about.detail) === value ||
    (isPlace(about) && theirs(subject("count", about.name)) !== 0)
  );
}

function candidatesAbout(about: Subject, runs: Runs): Candidate[] {
  const { start, solution, moments } = runs;
  const [ours, theirs] = [stretchesOf(solution, about), stretchesOf(start, about)];
  const isWhole = ours.every(({ value }) => typeof value !== "number" || Number.isInteger(value));
  const spread = (value: Value): number => spreadOf(about, value, isWhole);
  const isText = about.kind === "words" || about.kind === "number";
  const isNew = about.kind === "variable" && start.series[keyOf(about)] === undefined;
  const tells = (fact: Fact | undefined): fact is Fact =>
    fact !== undefined && !missOf(solution, fact) && missOf(start, fact) !== undefined;

  function factAt(step: number, exact: Value, window: Partial<Fact>): Fact | undefined {
    const moment = momentFor(about, step, moments);
    const gap = distance(exact, valueAt(theirs, step + SHORTEST));
    if (moment === undefined || gap < spread(exact) / 2) return undefined;
    // Where something has moved to hangs on more choices than where it was put.
    const hasMoved = isPlace(about) && moment.kind !== "start" && moment.kind !== "scene";
    const tolerance = rounded(Math.min(spread(exact) * (hasMoved ? 2 : 1), gap / 2.5), 0);
    const value = typeof exact === "number" ? rounded(exact, tolerance) : exact;
    const fact = { subject: about, test: "is", value, tolerance, moment, step } as const;
    return { ...fact, from: step, to: step, hold: 1, ...window };
  }

  function onChange({ from, to }: Stretch, value: Value): Fact | undefined {
    const hold = Math.min(LONGEST_HOLD, Math.floor((to - from) / 2));
    const end = Math.min(from + LATE + hold, solution.steps);
    const fact = factAt(from, value, { from: Math.max(0, from - EARLY), to: end, hold });
    const was = valueAt(ours, from - 1);
    // What a variable holds before its scene sets it up is nobody's business.
    const isSetUp = fact?.moment.kind === "scene" || fact?.moment.kind === "start";
    const justBegan = isSetUp && from - fact.moment.step <= SHORTEST;
    const isCounted = spread(value) === 0 && !about.detail.startsWith("@heading");
    if (!fact || was === null || was === value || justBegan || !isCounted) return fact;
    return { ...fact, was, ...(isNew && { anyName: true }) };
  }

  function onStaying({ from, to }: Stretch, value: Value): Fact | undefined {
    const parting = theirs.find(
      (it) => it.from > from && it.from < to && distance(it.value, value) > spread(value),
    );
    if (parting === undefined) return undefined;
    const [first, end] = [parting.from + 2, Math.min(to - 2, parting.from + STAYING)];
    if (end - first < SHORTEST) return undefined;
    return factAt(parting.from, value, { test: "stays", from: first, to: end, hold: end - first });
  }

  const found: Candidate[] = [];
  for (const stretch of steady(ours, spread).slice(0, MOST_TRIES)) {
    const { value } = stretch;
    if (value === null || saysNothing(about, value, stretch.from, runs.start)) continue;
    const change = onChange(stretch, value);
    const fact = tells(change) ? change : onStaying(stretch, value);
    if (!tells(fact) || (isText && found.length > 0)) continue;
    if (found.some((it) => it.fact.tolerance > 0 && matches(it.fact, value))) continue;
    const loose = loosened(fact, valueAt(theirs, fact.step + SHORTEST));
    const repeat = found.filter((it) => it.fact.step > 0).length;
    found.push({ fact, ...(tells(loose) && { loose }), repeat });
    if (repeat + 1 === MOST_OF_A_SUBJECT) break;
  }
  return found;
}

export function candidatesOf(runs: Runs): Candidate[] {
  return subjectsOf(runs).flatMap((about) => candidatesAbout(about, runs));
}
