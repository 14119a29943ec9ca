// Check: builds the current text and has the simulation play it.

import { effect, signal, untracked } from "@preact/signals";
import type { BuildResult } from "../../app/compiling.ts";
import { problemOf } from "../../app/faults.ts";
import { openedFrom, project } from "../../app/open-project.ts";
import type { CourseExercise } from "../../catalog/exercises.ts";
import type { Localized } from "../../project/language.ts";
import type { Problem } from "../../project/problem.ts";
import type { Project } from "../../project/project.ts";
import { reasonOf } from "../../project/refusal.ts";
import { programOf, type Build } from "../../protocol/build.ts";
import { variablesOf } from "../../protocol/own-check.ts";
import { checkStep, warmUp, type StepRequest } from "../../sandbox/simulator/simulator.ts";
import { language } from "../../ui/language.ts";
import { runner } from "../game/open-game.ts";
import { updateStep } from "./progress.ts";

export { warmUp };

export interface Judgement {
  kind: "pass" | "fail" | "error";
  message: Localized;
  /** What kept the check from being made. */
  problem?: Problem;
}

export interface CheckState {
  exercise: string;
  step: number;
  /** Absent while checking. */
  verdict?: Judgement;
  /** The code has changed since. */
  outdated?: boolean;
}

export const DOES_NOT_BUILD: Localized = {
  es: "El código no compila, así que no hay juego que probar.",
  en: "The code does not build, so there is no game to try.",
};

export const checkState = signal<CheckState | undefined>(undefined);

let running: AbortController | undefined;
let checked: Project | undefined;

type Checked = Pick<CourseExercise, "template" | "id">;

/** A teacher's own exercise brings its check with it. */
export function requestFor({ template, id }: Checked, step: number, build: Build): StepRequest {
  const own = openedFrom.peek()?.own;
  const request = { template, exercise: id, step };
  if (own?.id !== id) return request;
  return { ...request, own: { check: own.check, variables: variablesOf(build) } };
}

/** Judges any version of a project, given its build. It records nothing. */
export async function judge(
  code: Project,
  result: BuildResult,
  exercise: Checked,
  step: number,
  signal?: AbortSignal,
): Promise<Judgement> {
  if (!result.ok) return { kind: "error", message: DOES_NOT_BUILD, problem: result.problems[0] };
  const { build } = result.built;
  const program = programOf(build, code.assets, language.peek());
  const verdict = await checkStep(program, requestFor(exercise, step, build), signal);
  if (verdict.kind !== "error" || verdict.fault === undefined) return verdict;
  return { ...verdict, problem: await problemOf(verdict.fault, build, code) };
}

export function cancelCheck(): void {
  running?.abort();
  running = undefined;
  checkState.value = undefined;
}

export async function check(exercise: Checked, step: number): Promise<void> {
  const current = project.peek();
  if (current === undefined) return;
  running?.abort();
  const { signal } = (running = new AbortController());
  checked = current;
  checkState.value = { exercise: exercise.id, step };
  const verdict = await runner
    .buildOf(current)
    .then((result) => judge(current, result, exercise, step, signal))
    .catch((error): Judgement => ({ kind: "error", message: reasonOf(error) }));
  if (signal.aborted) return;
  if (verdict.kind === "pass") {
    await updateStep(exercise.id, step, { passed: { entry: current.entry, files: current.files } });
  }
  if (!signal.aborted) checkState.value = { exercise: exercise.id, step, verdict };
}

// A verdict belongs to the text that it was given for.
effect(() => {
  const current = project.value;
  untracked(() => {
    const state = checkState.value;
    if (state === undefined || current?.files === checked?.files) return;
    if (current === undefined || state.verdict === undefined) cancelCheck();
    else if (!state.outdated) checkState.value = { ...state, outdated: true };
  });
});
