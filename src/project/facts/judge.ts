// Whether a fact is true of a run. The page ranks facts with it, and the sandbox gives verdicts.

import { subjectOf, type Fact, type Observation, type Subject, type Value } from "./check.ts";
import { momentsOfGame } from "./moments.ts";
import { distance, stretchesOf, valueAt, type Stretch } from "./series.ts";

/** In steps: how much earlier or later than the teacher's a student's moment may come. */
export const MOST_SHIFT = 60;
/** How long before its window a fact's earlier value is looked for. */
const LOOK_BACK = 30;

/** `late`: it came true, but not in time. `unchanged`: it did not come from the earlier value. */
export interface Miss {
  why: "other" | "late" | "unchanged";
  seen: Value | null;
}

export function matches(fact: Fact, seen: Value | null): boolean {
  const { test, value, tolerance } = fact;
  if (test === "is" || test === "stays") return distance(seen, value) <= tolerance;
  if (typeof seen !== "number" || typeof value !== "number") return false;
  return test === "above" ? seen > value : seen < value;
}

function holdsIn(stretches: Stretch[], fact: Fact, shift: number): boolean {
  const [from, to] = [fact.from + shift, fact.to + shift];
  let cameFrom = fact.was === undefined;
  let held = 0;
  for (const stretch of stretches) {
    if (stretch.from >= to) break;
    const inside = Math.max(0, Math.min(stretch.to, to) - Math.max(stretch.from, from));
    held = cameFrom && matches(fact, stretch.value) ? held + inside : 0;
    if (held >= fact.hold) return true;
    cameFrom ||= stretch.to > from - LOOK_BACK && stretch.value === fact.was;
  }
  return false;
}

const knownMoments = new WeakMap<Observation, ReturnType<typeof momentsOfGame>>();

/** The teacher's own time, and that at which the fact's moment came in this run. */
function shiftsOf(observation: Observation, { moment, test }: Fact): number[] {
  const moments = knownMoments.get(observation) ?? momentsOfGame(observation);
  knownMoments.set(observation, moments);
  const same = moments.find(
    ({ kind, name, detail, nth }) =>
      kind === moment.kind &&
      name === moment.name &&
      detail === moment.detail &&
      nth === moment.nth,
  );
  const shift = same && same.step - moment.step;
  if (shift === undefined || Math.abs(shift) > MOST_SHIFT) return [0];
  // Before a late moment, a value has stayed as it was in any code.
  return test === "stays" ? [shift] : [shift, 0];
}

function subjectsFor(observation: Observation, { subject, anyName }: Fact): Subject[] {
  if (!anyName) return [subject];
  const variables = Object.keys(observation.series)
    .map(subjectOf)
    .filter(({ kind }) => kind === "variable");
  return variables.some(({ name }) => name === subject.name) ? [subject] : variables;
}

/** Undefined when the fact is true. */
export function missOf(observation: Observation, fact: Fact): Miss | undefined {
  const shifts = shiftsOf(observation, fact);
  for (const about of subjectsFor(observation, fact)) {
    const stretches = stretchesOf(observation, about);
    if (shifts.some((shift) => holdsIn(stretches, fact, shift))) return undefined;
  }
  const stretches = stretchesOf(observation, fact.subject);
  const [shift = 0] = shifts;
  const [from, to] = [fact.step + shift, fact.to + shift];
  const overlap = (it: Stretch): number => Math.min(it.to, to) - Math.max(it.from, from);
  const others = stretches.filter((it) => overlap(it) > 0 && !matches(fact, it.value));
  const last = valueAt(stretches, to - 1);
  if (holdsIn(stretches, { ...fact, was: undefined }, shift))
    return { why: "unchanged", seen: last };
  if (fact.test !== "stays" && matches(fact, last)) return { why: "late", seen: last };
  const [longest] = others.sort((one, other) => overlap(other) - overlap(one));
  return { why: "other", seen: longest ? longest.value : last };
}

/** The last step that any of the facts can need. */
export function stepsNeeded(facts: Fact[]): number {
  return Math.max(0, ...facts.map(({ to }) => to)) + MOST_SHIFT;
}
