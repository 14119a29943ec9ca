// The name in one cell of a class list.

import { isFiller } from "./words.ts";

const MAX_CELL_LENGTH = 300;

export const MAIL = /<?[^\s<>@,;]+@[^\s<>@,;]+>?/g;
const NUMBER = /^(?:n[º°o]\.?\s*|#|\()?(\d+)(?:[º°]?\s*[.):–—-]+\s*|\s+(?=\p{L})|$)/iu;
const BULLET = /^(?:[-–—•*·●○◦▪☐☑✓✔]\s*|[a-z]\)\s+)(?=\p{L})/iu;
/** What an accented letter becomes when UTF-8 is opened as Windows-1252. */
const GARBLED = /Ã[\u0080-\u009f¡-¿‘‰“šœ]/g;

export function tidy(cell: string): string {
  return (
    cell
      .slice(0, MAX_CELL_LENGTH)
      .normalize("NFC")
      .replace(GARBLED, "\uFFFD")
      // The two joiners are part of the spelling in Persian and Hindi.
      .replace(/(?!\p{Join_Control})\p{Cf}/gu, "")
      .replace(/[\p{Cc}\s]+/gu, " ")
      .trim()
  );
}

/** The number that a cell is, or that it has before a name. */
export function numberIn(cell = ""): number | undefined {
  const [whole = "", digits] = NUMBER.exec(cell) ?? [];
  return digits && /^(?:\p{L}|$)/u.test(cell.slice(whole.length)) ? Number(digits) : undefined;
}

export function nameIn(cell = ""): string {
  // Moodle's table of participants is copied with each tick box's label, and with the initials
  // that stand in for a photo.
  const ticked = /^(?:Select|Seleccionar) '(.+)'$/.exec(cell)?.[1];
  const bare = (ticked ?? cell).replace(/^(\p{Lu})\p{Lu}(?=\1\p{Ll})/u, "").replace(MAIL, "");
  return bare
    .replace(numberIn(bare) === undefined ? BULLET : NUMBER, "")
    .replace(/\(\s*\)|\s\d{4,}\b|^["'\s]+|(?<=\p{L}{3})\.$|["\s,;:*–—-]+$/gu, "")
    .trim();
}

export const wordCount = (text: string): number => text.split(" ").length;
export const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
export const isNameLike = (cell: string): boolean =>
  hasLetters(cell) && !/\d/.test(cell) && !isFiller(cell);

/** Without the class, the mark or the date that was typed after it. "Printed on 3/4" keeps its date. */
export function withoutFigures(name: string): string {
  const before = /^([^\d(]+?)[\s,:–—-]+[^\s(]*\d/.exec(name)?.[1] ?? "";
  const isSentence = /^\p{Lu}.* \p{Ll}\S*$/u.test(before);
  return wordCount(before) > 1 && !isSentence ? before : name;
}

export function most<Item>(items: Item[], test: (item: Item) => boolean): boolean {
  return 2 * items.filter(test).length > items.length;
}
