// A hand-in as the review keeps it: still in its compact form, with where it came from.

import { decodeFile } from "../../../formats/file/file.ts";
import { MARK } from "../../../formats/link/envelope.ts";
import { decodeLink, findLinks } from "../../../formats/link/link.ts";
import type { Received, Sent } from "../../../formats/shared.ts";
import type { Localized } from "../../../project/language.ts";
import { Refusal } from "../../../project/refusal.ts";
import { checkLinkCount, checkTextSize } from "./limits.ts";
import { sentInstead } from "./no-hand-in.ts";

export interface Whence {
  /** Helps to tell whose it is: a file's folders and name, or the words beside a link. */
  origin: string;
  /** Of the mail that it came in. */
  sender?: string;
}

/** `stored` reads the link or the bytes that the gradebook keeps. */
export type Source = Whence &
  (
    | { link: string }
    | { bytes: Uint8Array }
    | { stored(): Promise<unknown> }
    | { refusal: Localized }
  );

export const LOST: Localized = {
  es: "No se pudo leer la copia guardada de esta entrega. Si recargar la página no lo arregla, vuelve a añadirla.",
  en: "The stored copy of this hand-in could not be read. If reloading the page does not help, add it again.",
};

const FROM_A_TEACHER: Record<Received["kind"], Localized> = {
  assignment: sentInstead("una tarea", "an assignment"),
  feedback: sentInstead("una corrección", "feedback"),
  exercise: sentInstead("un ejercicio", "an exercise"),
};

/** Enough of a link to tell it from the others, and seldom broken by wrapping. */
const LINK_START = 24;
/** In characters: how far from a link its sender is looked for, and how much is kept. */
const REACH = 400;
const MAX_WORDS = 60;

/** Where each link's beginning is found, so that a long text is gone through only once. */
function startsIn(text: string): Map<string, number[]> {
  const starts = new Map<string, number[]>();
  for (let at = text.indexOf(MARK); at >= 0; at = text.indexOf(MARK, at + 1)) {
    const start = text.slice(at, at + LINK_START);
    if (starts.get(start)?.push(at) === undefined) starts.set(start, [at]);
  }
  return starts;
}

function wordsIn(line: string): string[] {
  const words = line.replace(/<[^<>]*>|https?:\/\/[^\s,;]*/g, " ").replace(/[\s>|",;#]+/g, " ");
  // What is left of a tag or of a PDF's insides is nobody's name.
  return /RecreoV|<|=/.test(words) ? [] : [...words.trim()];
}

/** In a chat or a spreadsheet, the sender's name is before a link on its line, or in a later cell. */
function wordsBeside(text: string, link: string, starts: number[] = []): string {
  const whole = starts.filter((at) => text.startsWith(link, at));
  const [at, another] = whole.length > 0 ? whole : starts;
  // Naming the wrong student is worse than naming none.
  if (at === undefined || another !== undefined) return "";
  const before = wordsIn(
    text
      .slice(Math.max(0, at - REACH), at)
      .split("\n")
      .at(-1) ?? "",
  );
  if (before.length > 0 || whole.length === 0) return before.slice(-MAX_WORDS).join("");
  const [cells = ""] = /^"? ?[,;\t|].*/.exec(text.slice(at + link.length).slice(0, REACH)) ?? [];
  return wordsIn(cells).slice(0, MAX_WORDS).join("");
}

/** Refuses a text that is past the review's limits. `from` is the file that held it. */
export function sourcesInText(text: string, from: Whence = { origin: "" }): Source[] {
  checkTextSize(text.length);
  const links = findLinks(text);
  checkLinkCount(links.length);
  const starts = startsIn(text);
  return links.map((link) => {
    const words = wordsBeside(text, link, starts.get(link.slice(0, LINK_START)));
    return {
      ...from,
      // A copy: engines keep a whole text alive for the sake of any slice of it.
      link: [...link].join(""),
      origin: [words, from.origin].filter(Boolean).join(" · "),
    };
  });
}

/** Rejects with a `Refusal` that says what is wrong with it. */
export async function openSource(source: Source): Promise<Sent> {
  if ("refusal" in source) throw new Refusal(source.refusal);
  const held =
    "stored" in source ? await source.stored() : "link" in source ? source.link : source.bytes;
  if (typeof held !== "string" && !(held instanceof Uint8Array)) throw new Refusal(LOST);
  const shared = await (typeof held === "string" ? decodeLink(held) : decodeFile(held));
  if (shared.kind === "game" || shared.kind === "hand-in") return shared;
  throw new Refusal(FROM_A_TEACHER[shared.kind]);
}
