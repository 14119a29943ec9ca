import type { Localized } from "./language.ts";

/** One text, with each of `texts` on a line of its own. */
export function paragraphs(texts: Localized[]): Localized {
  return { es: texts.map(({ es }) => es).join("\n"), en: texts.map(({ en }) => en).join("\n") };
}
