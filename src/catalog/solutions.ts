import { applyPatch } from "diff";
import type { Language } from "../project/language.ts";
import { MAIN_FILE } from "../project/project.ts";
import { inLanguage } from "./comments/in-language.ts";
import type { CourseExercise } from "./exercises.ts";
import { loadStarter } from "./games.ts";
import { loadStart } from "./starts.ts";
import { loadFrom } from "./texts.ts";

const patches = import.meta.glob<string>("/templates/*/exercises/*/solution-*.patch", {
  query: "?raw",
  import: "default",
});

/** The code that an exercise begins with: its own start, or else its game's starter. */
export async function startOf(exercise: CourseExercise, language: Language): Promise<string> {
  const own = (await loadStart(exercise))?.texts[language].source;
  return own ?? (await loadStarter(exercise.template, language)).project.files[MAIN_FILE] ?? "";
}

/** An exercise's code, done up to and including `step`. Steps count from 0, and -1 is its start. */
export async function codeAfter(
  exercise: CourseExercise,
  step: number,
  language: Language,
): Promise<string> {
  if (step < 0) return startOf(exercise, language);
  const { template, id } = exercise;
  const path = `/templates/${template}/exercises/${id}/solution-${step + 1}.patch`;
  const [start, patch] = await Promise.all([startOf(exercise, "en"), loadFrom(patches, path)]);
  const english = applyPatch(start, patch);
  if (english === false) throw new Error(`${path} does not fit the code that it starts from`);
  return inLanguage(template, english, language);
}
