import type { Language } from "../../project/language.ts";
import { translateComments, type CommentTable } from "./translate.ts";

const tables = import.meta.glob<CommentTable>("/templates/**/comments.es.json", {
  import: "default",
});

/** A game's starter, or an exercise's start or solution, with its comments in a language. */
export async function inLanguage(
  template: string,
  english: string,
  language: Language,
): Promise<string> {
  if (language === "en") return english;
  const own = Object.entries(tables).filter(([path]) => path.startsWith(`/templates/${template}/`));
  const loaded = await Promise.all(own.map(([, load]) => load()));
  return translateComments(english, Object.assign({}, ...loaded));
}
