// A row of the teacher's review: all that is kept of a hand-in, which is never its code.

import { exercisesOf, type CourseExercise } from "../../catalog/exercises.ts";
import { projectOf, type Sent } from "../../formats/shared.ts";
import type { Localized } from "../../project/language.ts";
import type { Progress } from "../../project/progress.ts";
import { hasWork } from "../hand-in/hand-in.ts";
import type { Source } from "./intake/sources.ts";

const MAX_NAME_LENGTH = 80;
/** Room for a platform's zip, its folder for the student, and the file's name. */
const MAX_ORIGIN_LENGTH = 240;

/** `error`: the game did not build, or crashed or hung, so the check has no opinion. */
export interface Mark {
  kind: "pass" | "fail" | "error";
  message: Localized;
}

/** How the final code fared in a short game. */
export interface Trial {
  kind: "runs" | "unbuilt" | "crashed" | "hung";
  message?: Localized;
}

/** A step to check. It has no mark until the check has run here. */
export interface Claim {
  exercise: string;
  step: number;
  mark?: Mark;
}

export interface Row {
  /** From 1, in the order of arrival. */
  id: number;
  source: Source;
  kind: "hand-in" | "game" | "unreadable";
  name: string;
  template: string;
  /** The exercises that it has something for. */
  exercises: string[];
  claims: Claim[];
  trial?: Trial;
  /** Why it cannot be read, or what kept this browser from checking it. */
  failure?: Localized;
}

export type RowState = Trial["kind"] | "checking" | "unchecked" | "unreadable";
export type StepState = Mark["kind"] | "checking" | "unchecked" | "absent" | "not-done";

export const ROW_WORDS: Record<RowState, Localized> = {
  runs: { es: "Funciona", en: "Runs" },
  unbuilt: { es: "No compila", en: "Does not build" },
  crashed: { es: "Da un error", en: "Crashes" },
  hung: { es: "Se cuelga", en: "Hangs" },
  checking: { es: "Comprobando…", en: "Checking…" },
  unchecked: { es: "Sin comprobar", en: "Not checked" },
  unreadable: { es: "No se puede leer", en: "Cannot be read" },
};

export const STEP_WORDS: Record<StepState, Localized> = {
  pass: { es: "Superado", en: "Passed" },
  fail: { es: "No superado", en: "Failed" },
  error: { es: "No se pudo comprobar", en: "Could not be checked" },
  checking: ROW_WORDS.checking,
  unchecked: ROW_WORDS.unchecked,
  absent: { es: "Sin entregar", en: "Not handed in" },
  "not-done": { es: "Sin hacer", en: "Not done" },
};

/** On one line, short, and without the marks that would turn the text around it backwards. */
export function plainName(name: string, length = MAX_NAME_LENGTH): string {
  const visible = name.replace(/\p{Bidi_Control}/gu, "").replace(/[\p{Cc}\s]+/gu, " ");
  if (/^[\p{Cf}\s]*$/u.test(visible)) return "";
  const characters = [...visible.trim().slice(0, 4 * length)];
  const cut = characters.length > length ? "…" : "";
  return characters.slice(0, length).join("") + cut;
}

/** Who sent it and in what, as far as that is known. */
export function originOf({ sender = "", origin }: Source): string {
  return [plainName(sender), plainName(origin, MAX_ORIGIN_LENGTH)].filter(Boolean).join(" · ");
}

export function progressOf(shared: Sent): Progress {
  return shared.kind === "hand-in" ? shared.handIn.progress : {};
}

/** A shared game claims nothing, so every step of its game is tried on its code. */
export function rowOf(id: number, source: Source, shared: Sent): Row {
  const { template } = projectOf(shared);
  const progress = progressOf(shared);
  const isGame = shared.kind === "game";
  const exercises = exercisesOf(template).filter(({ id }) => isGame || hasWork(progress[id]));
  const claims = exercises.flatMap(({ id: exercise, steps }) =>
    [...steps.keys()]
      .filter((step) => isGame || progress[exercise]?.steps[step]?.passed !== undefined)
      .map((step) => ({ exercise, step })),
  );
  const name = isGame ? "" : plainName(shared.handIn.student);
  const ids = exercises.map((exercise) => exercise.id);
  return { id, source, kind: shared.kind, name, template, exercises: ids, claims };
}

export function unreadableRow(id: number, source: Source, failure: Localized): Row {
  return {
    id,
    source,
    kind: "unreadable",
    name: "",
    template: "",
    exercises: [],
    claims: [],
    failure,
  };
}

export function isPending(row: Row): boolean {
  if (row.failure !== undefined) return false;
  return row.trial === undefined || row.claims.some(({ mark }) => mark === undefined);
}

export function stateOf(row: Row): RowState {
  if (row.kind === "unreadable") return "unreadable";
  return row.failure ? "unchecked" : (row.trial?.kind ?? "checking");
}

export function claimOf(row: Row, exercise: string, step: number): Claim | undefined {
  return row.claims.find((claim) => claim.exercise === exercise && claim.step === step);
}

export function stepStates(row: Row, { id, steps }: CourseExercise): StepState[] {
  return steps.map((_, step) => {
    const claim = claimOf(row, id, step);
    if (claim === undefined) return "absent";
    if (claim.mark === undefined) return row.failure ? "unchecked" : "checking";
    return row.kind === "game" && claim.mark.kind === "fail" ? "not-done" : claim.mark.kind;
  });
}

/** One state for a whole exercise: the one that a teacher most needs to see. */
export function overall(states: StepState[]): StepState | "partial" {
  const urgent = (["checking", "unchecked", "fail", "error"] as const).find((state) =>
    states.includes(state),
  );
  if (urgent !== undefined) return urgent;
  if (!states.includes("pass")) return states[0] ?? "absent";
  return states.every((state) => state === "pass") ? "pass" : "partial";
}

export function nameOf(row: Row): Localized {
  if (row.name !== "") return { es: row.name, en: row.name };
  if (row.kind === "game") return { es: "Juego compartido", en: "Shared game" };
  if (row.kind === "hand-in") return { es: "Sin nombre", en: "No name" };
  return "link" in row.source ? { es: "Enlace", en: "Link" } : { es: "Archivo", en: "File" };
}

/** The exercises of a game that any of the rows has something for. */
export function columnsOf(template: string, rows: Row[]): CourseExercise[] {
  return exercisesOf(template).filter(({ id }) =>
    rows.some((row) => row.template === template && row.exercises.includes(id)),
  );
}

export type Order = "arrival" | "ascending" | "descending";

/** Rows with no name go last either way. */
export function sortRows(rows: Row[], order: Order, language: string): Row[] {
  if (order === "arrival") return rows;
  const { compare } = new Intl.Collator(language, { numeric: true, sensitivity: "base" });
  const direction = order === "ascending" ? 1 : -1;
  return [...rows].sort(
    (a, b) => Number(a.name === "") - Number(b.name === "") || direction * compare(a.name, b.name),
  );
}
