import { READY_MADE, type ReadyMade } from "../../../catalog/ready-made.ts";

/** Without accents or capitals. */
function wordsOf(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A word finds those that begin with it, and its own singular: "animales" finds "animal". */
function finds(typed: string, word: string): boolean {
  const plurals = [`${word}s`, `${word}es`, word.replace(/y$/, "ies"), word.replace(/z$/, "ces")];
  return word.startsWith(typed) || plurals.includes(typed);
}

/** The sprites that have every word, in either language. Those that show the thing come first. */
export function searchReadyMade(query: string): ReadyMade[] {
  const wanted = wordsOf(query);
  const has = (text: string): boolean =>
    wanted.every((typed) => wordsOf(text).some((word) => finds(typed, word)));
  const namesOf = ({ name, title }: ReadyMade): string => `${name} ${title.es} ${title.en}`;
  const named = READY_MADE.filter((sprite) => has(namesOf(sprite)));
  const related = READY_MADE.filter((sprite) => has(`${namesOf(sprite)} ${sprite.keywords}`));
  return [...new Set([...named, ...related])];
}
