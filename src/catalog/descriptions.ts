// What the gallery and the lab say of a game. A game's first frame needs none of it.

import type { Template } from "../../templates/template.ts";
import type { Language } from "../project/language.ts";

const descriptions = import.meta.glob<Template>("/templates/*/template.ts", {
  eager: true,
  import: "default",
});
const pictures = import.meta.glob<string>("/templates/*/picture.*.png", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

export function descriptionOf(template: string): Template | undefined {
  return descriptions[`/templates/${template}/template.ts`];
}

/** The address of a game's picture in the gallery. */
export function pictureOf(template: string, language: Language): string | undefined {
  return pictures[`/templates/${template}/picture.${language}.png`];
}
