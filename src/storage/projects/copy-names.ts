import type { Localized } from "../../project/language.ts";

/** What goes in brackets after the name of a copy. */
export const COPY_MARKS = {
  copy: { es: "copia", en: "copy" },
  mine: { es: "mi copia", en: "my copy" },
  restored: { es: "recuperado", en: "restored" },
} satisfies Record<string, Localized>;

const WORDS = Object.values(COPY_MARKS).flatMap(({ es, en }) => [es, en]);
/** A copy that a backup made has a date instead. */
const MARK = new RegExp(` \\((${WORDS.join("|")}|\\d{4}-\\d\\d-\\d\\d)\\)( \\d+)?$`);

/** So that marks do not pile up on a copy of a copy. */
export function withoutCopyMarks(name: string): string {
  let bare = name;
  while (MARK.test(bare)) bare = bare.replace(MARK, "");
  return bare;
}

/** `name`, with a number after it if it is taken. */
export function numbered(name: string, taken: string[]): string {
  let free = name;
  for (let n = 2; taken.includes(free); n++) free = `${name} ${n}`;
  return free;
}

export function copyName(title: string, mark: string, taken: string[] = []): string {
  return numbered(`${withoutCopyMarks(title)} (${mark})`, [title, ...taken]);
}
