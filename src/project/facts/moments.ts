// The moments of a play that a person would recognise.

import { subjectOf, type Moment, type Observation, type PlayInput } from "./check.ts";
import { stretchesOf } from "./series.ts";

type Happening = Omit<Moment, "nth">;

/** Letting go after a shorter time is part of the press. */
const LONG_PRESS = 15;

function numbered(happenings: Happening[]): Moment[] {
  const counts = new Map<string, number>();
  return [...happenings]
    .sort((one, other) => one.step - other.step)
    .map((happening) => {
      const key = JSON.stringify([happening.kind, happening.name, happening.detail]);
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return { ...happening, nth: counts.get(key) ?? 1 };
    });
}

export function momentsOfInputs(inputs: PlayInput[]): Moment[] {
  const found: Happening[] = [{ kind: "start", name: "", detail: "", step: 0 }];
  const down = new Map<string, number>();
  for (const [step, type, what] of inputs) {
    const [name, detail] = [String(what), ""];
    const since = down.get(name);
    if (type === "mousedown" || type === "touchstart") {
      found.push({ kind: "click", name: "", detail, step });
    } else if ((type === "keydown" || type === "press") && since === undefined) {
      down.set(name, step);
      found.push({ kind: "press", name, detail, step });
    } else if (type === "keyup" || type === "release") {
      down.delete(name);
      if (step - (since ?? step) >= LONG_PRESS) found.push({ kind: "release", name, detail, step });
    }
  }
  return numbered(found);
}

/** What a new scene adds and removes is not a moment of its own. */
export function momentsOfGame(observation: Observation): Moment[] {
  const found: Happening[] = [];
  for (const about of Object.keys(observation.series).map(subjectOf)) {
    const { kind, name, detail } = about;
    if (kind !== "scene" && kind !== "count" && kind !== "touch") continue;
    let before: number | undefined;
    for (const { from: step, value } of stretchesOf(observation, about)) {
      const grew = Number(value) > (before ?? 0);
      if (step > 0 && kind === "scene") found.push({ kind, name: String(value), detail, step });
      if (step > 0 && kind === "touch" && grew) found.push({ kind, name, detail, step });
      if (step > 0 && kind === "count")
        found.push({ kind: grew ? "appears" : "gone", name, detail, step });
      before = Number(value);
    }
  }
  const changes = new Set(found.flatMap(({ kind, step }) => (kind === "scene" ? step : [])));
  return numbered(found.filter(({ kind, step }) => kind === "scene" || !changes.has(step)));
}
