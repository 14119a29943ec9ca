// What a link or a Recreo file carries.

import * as v from "valibot";
import { checkInside, checkLimits } from "../project/limits.ts";
import type { Progress } from "../project/progress.ts";
import type { Code, Project } from "../project/project.ts";
import { ProgressSchema, ProjectSchema } from "../project/schemas.ts";

export interface HandIn {
  student: string;
  project: Project;
  progress: Progress;
}

export type Shared =
  { kind: "game"; project: Project; playOnly: boolean } | { kind: "hand-in"; handIn: HandIn };

export const SharedSchema: v.GenericSchema<unknown, Shared> = v.variant("kind", [
  v.object({ kind: v.literal("game"), project: ProjectSchema, playOnly: v.boolean() }),
  v.object({
    kind: v.literal("hand-in"),
    handIn: v.object({ student: v.string(), project: ProjectSchema, progress: ProgressSchema }),
  }),
]);

export function projectOf(shared: Shared): Project {
  return shared.kind === "game" ? shared.project : shared.handIn.project;
}

export function withProject(shared: Shared, project: Project): Shared {
  return shared.kind === "game"
    ? { ...shared, project }
    : { ...shared, handIn: { ...shared.handIn, project } };
}

/** The code that passed each step, then the project. Links rely on this order. */
export function codesOf(shared: Shared): Code[] {
  const exercises = shared.kind === "game" ? [] : Object.values(shared.handIn.progress);
  const passed = exercises.flatMap(({ steps }) => steps.flatMap((step) => step.passed ?? []));
  return [...passed, projectOf(shared)];
}

/** Refuses what is over a limit or names a path outside the project. */
export function checkShared(shared: Shared): void {
  const project = projectOf(shared);
  for (const code of codesOf(shared)) {
    checkLimits({ assets: {}, ...code });
    Object.keys(code.files).forEach(checkInside);
  }
  Object.keys(project.assets).forEach(checkInside);
}
