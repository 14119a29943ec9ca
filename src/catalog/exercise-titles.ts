// Every exercise's title, for a list that needs none of their other words.

import type { Language } from "../project/language.ts";
import type { CourseExercise } from "./exercises.ts";

const titles = import.meta.glob<string>("/templates/*/exercises/*/task.*.md", {
  eager: true,
  query: "?title",
  import: "default",
});

export function titleOfExercise({ template, id }: CourseExercise, language: Language): string {
  return titles[`/templates/${template}/exercises/${id}/task.${language}.md`] ?? id;
}
