// What a student sends to a teacher.

import * as v from "valibot";
import type { Progress } from "../project/progress.ts";
import type { Project } from "../project/project.ts";
import { ProgressSchema, ProjectSchema } from "../project/schemas.ts";
import { IdSchema, MAX_ITEMS, OutlineSchema, type Outline } from "./assignment.ts";

/** Names a teacher's own exercise. `stamp` tells whether two copies of it are the same. */
export interface OwnName {
  id: string;
  title: string;
  stamp: string;
}

/** One project, with the exercises that were done in it. */
export interface Work {
  project: Project;
  progress: Progress;
  own?: OwnName;
  /** It answers an assignment that asks for a project of the student's own. */
  chosen?: boolean;
}

export interface HandIn extends Work {
  student: string;
  /** When it was made, by the student's clock, in milliseconds since 1970. */
  at?: number;
  assignment?: Outline;
  /** The rest of an assignment that spans several projects. */
  more?: Work[];
}

export const TimeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999)));

export const OwnNameSchema = v.object({ id: IdSchema, title: v.string(), stamp: v.string() });

const work = {
  project: ProjectSchema,
  progress: ProgressSchema,
  own: v.optional(OwnNameSchema),
  chosen: v.optional(v.boolean()),
};

export const WorksSchema: v.GenericSchema<unknown, Work[]> = v.pipe(
  v.array(v.object(work)),
  v.maxLength(MAX_ITEMS),
);

export const HandInSchema: v.GenericSchema<unknown, HandIn> = v.object({
  student: v.string(),
  ...work,
  at: v.optional(TimeSchema),
  assignment: v.optional(OutlineSchema),
  more: v.optional(WorksSchema),
});

export function worksOf({ project, progress, own, chosen, more = [] }: HandIn): Work[] {
  return [{ project, progress, ...(own && { own }), ...(chosen && { chosen }) }, ...more];
}
