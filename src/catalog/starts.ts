// The code that an exercise begins with, where that is not its game's starter.

import type { Language } from "../project/language.ts";
import type { Build } from "../protocol/build.ts";
import type { CompiledStart } from "./compiled-start.ts";
import { findExercise, type CourseExercise } from "./exercises.ts";
import { loadTask } from "./texts.ts";

const starts = import.meta.glob<CompiledStart>("/templates/*/exercises/*/start.patch", {
  query: "?start",
  import: "default",
});

/** Undefined for an exercise that begins at its game's starter. */
export async function loadStart({
  template,
  id,
}: CourseExercise): Promise<CompiledStart | undefined> {
  return starts[`/templates/${template}/exercises/${id}/start.patch`]?.();
}

/** Undefined when this release's game has no such bug hunt. */
export async function loadHunt(
  template: string,
  hunt: string,
  language: Language,
): Promise<{ title: string; source: string; build: Build } | undefined> {
  const exercise = findExercise(hunt);
  if (exercise?.kind !== "bug-hunt" || exercise.template !== template) return undefined;
  const [start, { title }] = await Promise.all([loadStart(exercise), loadTask(exercise, language)]);
  if (start === undefined) return undefined;
  const { source, constants } = start.texts[language];
  return { title, source, build: { ...start.build, constants } };
}
