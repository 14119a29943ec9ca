// What a link or a Recreo file carries.

import * as v from "valibot";
import { checkInside, checkLimits } from "../project/limits.ts";
import type { Code, Project } from "../project/project.ts";
import { ProjectSchema } from "../project/schemas.ts";
import { AssignmentSchema, type Assignment } from "./assignment.ts";
import { checkExercise, OwnExerciseSchema, type OwnExercise } from "./exercise/exercise.ts";
import { FeedbackSchema, type Feedback } from "./feedback.ts";
import { HandInSchema, worksOf, type HandIn, type Work } from "./hand-in.ts";

/** What a student sends, and the review takes. */
export type Sent =
  { kind: "game"; project: Project; playOnly: boolean } | { kind: "hand-in"; handIn: HandIn };

/** What a teacher sends. */
export type Received =
  | { kind: "assignment"; assignment: Assignment }
  | { kind: "feedback"; feedback: Feedback }
  | { kind: "exercise"; exercise: OwnExercise };

export type Shared = Sent | Received;

export const SharedSchema: v.GenericSchema<unknown, Shared> = v.variant("kind", [
  v.object({ kind: v.literal("game"), project: ProjectSchema, playOnly: v.boolean() }),
  v.object({ kind: v.literal("hand-in"), handIn: HandInSchema }),
  v.object({ kind: v.literal("assignment"), assignment: AssignmentSchema }),
  v.object({ kind: v.literal("feedback"), feedback: FeedbackSchema }),
  v.object({ kind: v.literal("exercise"), exercise: OwnExerciseSchema }),
]);

export const NEWEST_VERSION = 2;

/** The oldest version of a link or a file that holds it whole, so that more releases open it. */
export function versionOf(shared: Shared): 1 | 2 {
  if (shared.kind !== "hand-in") return shared.kind === "game" ? 1 : 2;
  const { assignment, more, own } = shared.handIn;
  return (assignment ?? more ?? own) === undefined ? 1 : 2;
}

export function worksIn(shared: Shared): Work[] {
  switch (shared.kind) {
    case "game":
      return [{ project: shared.project, progress: {} }];
    case "hand-in":
      return worksOf(shared.handIn);
    case "assignment":
      return [];
    case "feedback":
      return shared.feedback.works ?? [];
    case "exercise":
      return [{ project: shared.exercise.start, progress: {} }];
  }
}

export function projectsOf(shared: Shared): Project[] {
  return worksIn(shared).map(({ project }) => project);
}

/** The game, or the first project of a hand-in. */
export function projectOf(shared: Sent): Project {
  return shared.kind === "game" ? shared.project : shared.handIn.project;
}

export function withoutAssets(shared: Shared): Shared {
  const bare = (project: Project): Project => ({ ...project, assets: {} });
  const bareWork = <Some extends Work>(work: Some): Some => ({
    ...work,
    project: bare(work.project),
  });
  switch (shared.kind) {
    case "game":
      return { ...shared, project: bare(shared.project) };
    case "hand-in": {
      const more = shared.handIn.more?.map(bareWork);
      return { ...shared, handIn: { ...bareWork(shared.handIn), ...(more && { more }) } };
    }
    case "assignment":
      return shared;
    case "feedback": {
      const works = shared.feedback.works?.map(bareWork);
      return { ...shared, feedback: { ...shared.feedback, ...(works && { works }) } };
    }
    case "exercise":
      return { ...shared, exercise: { ...shared.exercise, start: bare(shared.exercise.start) } };
  }
}

/** For each project, the code that passed each step and then its own. Links rely on this order. */
export function codesOf(shared: Shared): Code[] {
  const solution = shared.kind === "exercise" ? shared.exercise.solution : undefined;
  const codes = worksIn(shared).flatMap(({ project, progress }) => [
    ...Object.values(progress).flatMap(({ steps }) => steps.flatMap((step) => step.passed ?? [])),
    project,
  ]);
  return solution === undefined ? codes : [solution, ...codes];
}

export function hasEveryEntry(shared: Shared): boolean {
  return projectsOf(shared).every(({ files, entry }) => Object.hasOwn(files, entry));
}

/** Refuses what is over a limit or names a path outside the project. */
export function checkShared(shared: Shared): void {
  for (const code of codesOf(shared)) {
    checkLimits({ assets: {}, ...code });
    Object.keys(code.files).forEach(checkInside);
  }
  for (const { assets } of projectsOf(shared)) Object.keys(assets).forEach(checkInside);
  if (shared.kind === "exercise") checkExercise(shared.exercise);
}
