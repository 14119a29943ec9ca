// What one assignment's hand-ins say of a class as a whole.

import type { Localized } from "../../../project/language.ts";
import type { Student } from "../../gradebook/students.ts";
import type { Subject } from "../../hand-in/subjects.ts";
import { claimOf, stepStates } from "../rows.ts";
import type { Entry } from "./entries.ts";

export interface Attendance {
  expected: Student[];
  missing: Student[];
  /** Those of the missing who are suggested for a hand-in that is nobody's yet. */
  unsure: Student[];
}

export const TO_CONFIRM = { es: "Por confirmar", en: "To confirm" };

/** A class of which nobody has handed it in was not set it, unless that goes for all. */
export function attendance(entries: Entry[], students: Student[]): Attendance {
  const classes = new Set(entries.flatMap(({ student }) => student?.classId ?? []));
  const expected = students.filter(({ classId }) => classes.size === 0 || classes.has(classId));
  const present = new Set(entries.map(({ student }) => student?.id));
  const missing = expected.filter(({ id }) => !present.has(id));
  const suggested = new Set(entries.flatMap(({ doubt = [] }) => doubt));
  return { expected, missing, unsure: missing.filter((student) => suggested.has(student)) };
}

export interface Stop {
  subject: Subject;
  step: number;
  /** How many students it stopped. */
  count: number;
  message: Localized;
  /** How many of them got that message, perhaps with other figures in it. */
  alike: number;
}

/** The largest group, and of equals the first. */
function commonest<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()].sort((a, b) => b.length - a.length)[0] ?? [];
}

/** A student is stopped at the first step of an exercise that their code does not pass. */
export function hardestStep(entries: Entry[], subjects: Subject[]): Stop | undefined {
  const handIns = entries.filter(({ row }) => row.kind === "hand-in");
  const stops = subjects.flatMap((subject) => {
    const own = handIns.flatMap(({ row }) => {
      const step = subject.steps[stepStates(row, subject).findIndex((it) => it !== "pass")] ?? -1;
      const outcome = claimOf(row, subject.id, step)?.outcome;
      return outcome && outcome.kind !== "pass" ? { subject, step, message: outcome.message } : [];
    });
    return own.sort((a, b) => a.step - b.step);
  });
  const worst = commonest(stops, ({ subject, step }) => `${subject.id}/${step}`);
  const alike = commonest(worst, ({ message }) => message.en.replace(/-?\d+([.,]\d+)*/g, "0"));
  const [usual] = commonest(alike, ({ message }) => message.en);
  return usual && { ...usual, count: worst.length, alike: alike.length };
}
