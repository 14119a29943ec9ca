// Shape only, never size: a draft that has outgrown a limit must still open.

import * as v from "valibot";
import { LocalizedSchema } from "./language.ts";
import type { LabRun, Progress } from "./progress.ts";
import type { Code, Project } from "./project.ts";

type Schema<Output> = v.GenericSchema<unknown, Output>;

/** Valibot's own record also takes an array. */
function recordOf<Value>(value: Schema<Value>): Schema<Record<string, Value>> {
  return v.pipe(
    v.custom<Record<string, unknown>>((input) => !Array.isArray(input)),
    v.record(v.string(), value),
  );
}

/** The mean of no games is NaN, which JSON writes as null. */
const figure = v.union([v.number(), v.nan()]);
const measure = v.nullable(figure, NaN);

const code = { entry: v.string(), files: recordOf(v.string()) };

export const CodeSchema: Schema<Code> = v.object(code);

export const ProjectSchema: Schema<Project> = v.object({
  name: v.string(),
  template: v.string(),
  hunt: v.optional(v.string()),
  ...code,
  assets: recordOf<Uint8Array>(v.instance(Uint8Array)),
});

const StepSchema = v.object({
  passed: v.optional(CodeSchema),
  hints: v.optional(v.number()),
  answer: v.optional(v.string()),
  picks: v.optional(v.array(v.number())),
});

const FigureSchema = v.object({
  label: v.string(),
  metric: v.string(),
  games: v.number(),
  played: v.optional(v.number()),
  mean: measure,
  low: v.nullable(figure),
  high: v.nullable(figure),
});

export const ProgressSchema: Schema<Progress> = recordOf(
  v.object({
    // A step done out of order leaves holes before it.
    steps: v.array(v.nullish(StepSchema, () => ({}))),
    figures: v.optional(v.array(FigureSchema)),
  }),
);

export const LabRunSchema: Schema<LabRun> = v.object({
  id: v.string(),
  label: v.string(),
  at: v.number(),
  code: CodeSchema,
  games: v.array(
    v.object({
      seed: v.number(),
      outcome: v.picklist(["finished", "crashed", "hung", "endless", "stuck"]),
      metrics: recordOf(measure),
      seconds: v.number(),
      reason: v.optional(LocalizedSchema),
    }),
  ),
});
