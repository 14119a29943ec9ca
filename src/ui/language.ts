import { signal } from "@preact/signals";
import type { Language, Localized } from "../project/language.ts";

/** The page's language. The settings choose it before anything is drawn. */
export const language = signal<Language>("en");

/** The text in the page's language. */
export function t(text: Localized): string {
  return text[language.value];
}
