// A row of the teacher's review: what is known of a hand-in without opening it.

import { exercisesOf, isCheckedOn } from "../../catalog/exercises.ts";
import type { Outline } from "../../formats/assignment.ts";
import { partOf, type Part } from "../../formats/feedback.ts";
import type { Work } from "../../formats/hand-in.ts";
import { worksIn, type Sent } from "../../formats/shared.ts";
import type { Localized } from "../../project/language.ts";
import { assignedSubjects, subjectsIn, wholeExercise, type Subject } from "../hand-in/subjects.ts";
import type { Source, Whence } from "./intake/sources.ts";

const MAX_NAME_LENGTH = 80;
/** Room for a platform's zip, its folder for the student, and the file's name. */
const MAX_ORIGIN_LENGTH = 240;
const LINK_SHOWN = 24;

/** `error`: the game did not build, or crashed or hung, so the check has no opinion. */
export interface Outcome {
  kind: "pass" | "fail" | "error";
  message: Localized;
  /** For a teacher's own exercise: the stamp of the copy that judged it. */
  stamp?: string;
}

/** How a project's final code fared in a short game. */
export interface Trial {
  kind: "runs" | "unbuilt" | "crashed" | "hung";
  message?: Localized;
}

/** A step to check. It has no outcome until the check has run here. */
export interface Claim {
  /** Which of the hand-in's projects it is in. */
  part: number;
  exercise: string;
  step: number;
  /** The student has not passed it. It is tried on the final code, to see what stopped them. */
  tried?: boolean;
  outcome?: Outcome;
}

/** What the gradebook stores of a row. */
export interface RowRecord extends Whence {
  kind: "hand-in" | "game" | "unreadable";
  name: string;
  addedAt: number;
  /** When the student made it, if it says. */
  at?: number;
  assignment?: Outline;
  parts: Part[];
  /** The exercises that it has something for. */
  exercises: string[];
  claims: Claim[];
  /** Of each part, as far as they have been tried. */
  trials: Trial[];
  /** Why it cannot be read, or what kept this browser from checking it. */
  failure?: Localized;
  /** How a link that cannot be read begins. */
  linkStart?: string;
}

export interface Row extends RowRecord {
  /** From 1, in the order of arrival. */
  id: number;
  /** The same for the same hand-in, in any browser. */
  key: string;
  source: Source;
  /** False for a link that was only opened, until the teacher says to keep it. */
  kept: boolean;
}

export type RowState = Trial["kind"] | "checking" | "unchecked" | "unreadable";
export type StepState = Outcome["kind"] | "checking" | "unchecked" | "absent" | "not-done";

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
export function originOf({ sender = "", origin }: Whence): string {
  return [plainName(sender), plainName(origin, MAX_ORIGIN_LENGTH)].filter(Boolean).join(" · ");
}

function claimsOfGame({ project }: Work): Claim[] {
  return exercisesOf(project.template)
    .filter((exercise) => isCheckedOn(exercise, project))
    .map(wholeExercise)
    .flatMap(({ id, steps }) => steps.map((step) => ({ part: 0, exercise: id, step })));
}

/** Each passed step, and the first one that is not passed in each exercise that was reached. */
function claimsOfHandIn(works: Work[], assignment: Outline | undefined): Claim[] {
  const assigned = assignedSubjects(assignment?.items ?? []);
  const isPassed = (id: string, step: number): boolean =>
    works.some(({ progress }) => progress[id]?.steps[step]?.passed !== undefined);
  // One that is not begun was reached if all before it are done.
  const next = assigned.find(({ id, steps }) => !steps.every((step) => isPassed(id, step)));
  const claimed = new Set<string>();
  return works.flatMap((work, part) => {
    const { project, progress } = work;
    const ids = [...Object.keys(progress), work.own?.id ?? next?.id ?? ""];
    return subjectsIn([partOf(work)], ids).flatMap(({ id, steps, exercise }) => {
      const hasItsCode = exercise === undefined || isCheckedOn(exercise, project);
      if (claimed.has(id) || (progress[id] === undefined && !hasItsCode)) return [];
      claimed.add(id);
      const asked = assigned.find((it) => it.id === id)?.steps ?? steps;
      const stop = hasItsCode ? asked.find((step) => !isPassed(id, step)) : undefined;
      return steps
        .filter((step) => isPassed(id, step) || step === stop)
        .map((step) => ({ part, exercise: id, step, ...(step === stop && { tried: true }) }));
    });
  });
}

/** A shared game claims nothing, so every step of its game is tried on its code. */
export function recordOf({ origin, sender }: Whence, sent: Sent, addedAt: number): RowRecord {
  const works = worksIn(sent);
  const handIn = sent.kind === "hand-in" ? sent.handIn : undefined;
  const { at, assignment } = handIn ?? {};
  const claims = handIn ? claimsOfHandIn(works, assignment) : works.flatMap(claimsOfGame);
  const begun = works.flatMap(({ progress }) => Object.keys(progress));
  const parts = works.map(partOf).map(({ name, own, ...part }) => ({
    ...part,
    name: plainName(name),
    own: own && { ...own, title: plainName(own.title) },
  }));
  const subjects = subjectsIn(parts, [...begun, ...claims.map(({ exercise }) => exercise)]);
  return {
    ...{ kind: sent.kind, name: plainName(handIn?.student ?? ""), origin, sender, addedAt },
    // A school laptop's clock may be anywhere, but nothing is made after it arrives.
    at: at && Math.min(at, addedAt),
    assignment,
    ...{ parts, exercises: subjects.map(({ id }) => id), claims, trials: [] },
  };
}

export function unreadableRecord(source: Source, failure: Localized, addedAt: number): RowRecord {
  const { origin, sender } = source;
  return {
    ...{ kind: "unreadable", name: "", origin, sender, addedAt, failure },
    ...{ parts: [], exercises: [], claims: [], trials: [] },
    linkStart: "link" in source ? source.link.slice(0, LINK_SHOWN) : undefined,
  };
}

export function isFinished({ parts, trials, claims }: RowRecord): boolean {
  return trials.length >= parts.length && claims.every(({ outcome }) => outcome !== undefined);
}

export function isPending(row: RowRecord): boolean {
  return row.failure === undefined && !isFinished(row);
}

/** That of the first project that does not run, if there is one. */
export function stateOf({ kind, failure, trials, parts }: RowRecord): RowState {
  if (kind === "unreadable") return "unreadable";
  if (failure) return "unchecked";
  return (
    trials.find((it) => it.kind !== "runs")?.kind ??
    (trials[parts.length - 1] ? "runs" : "checking")
  );
}

export function claimOf(row: RowRecord, exercise: string, step: number): Claim | undefined {
  return row.claims.find((claim) => claim.exercise === exercise && claim.step === step);
}

/** One for each of the subject's steps. */
export function stepStates(row: RowRecord, { id, steps }: Subject): StepState[] {
  return steps.map((step) => {
    const claim = claimOf(row, id, step);
    if (claim === undefined || claim.tried) return "absent";
    const { outcome } = claim;
    if (outcome === undefined) return row.failure ? "unchecked" : "checking";
    return row.kind === "game" && outcome.kind === "fail" ? "not-done" : outcome.kind;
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

export function nameOf(row: RowRecord): Localized {
  if (row.name !== "") return { es: row.name, en: row.name };
  if (row.kind === "game") return { es: "Juego compartido", en: "Shared game" };
  if (row.kind === "hand-in") return { es: "Sin nombre", en: "No name" };
  return row.linkStart ? { es: "Enlace", en: "Link" } : { es: "Archivo", en: "File" };
}

/** What an assignment asks for, or with none, the exercises that any of the rows has. */
export function subjectsOf(rows: RowRecord[], assignment?: Outline): Subject[] {
  if (assignment !== undefined) return assignedSubjects(assignment.items);
  const parts = new Map(
    rows.flatMap((row) => row.parts.map((it) => [it.own?.id ?? it.template, it])),
  );
  return subjectsIn([...parts.values()], [...new Set(rows.flatMap((row) => row.exercises))]);
}
