// From whatever a teacher pastes or drops to the hand-ins in it, each still in its compact form.

import { decodeFile, FILE_EXTENSION, readRecreoFile } from "../../../formats/file/file.ts";
import { decodeLink, findLinks } from "../../../formats/link/link.ts";
import type { Shared } from "../../../formats/shared.ts";
import { decodeText } from "../../../formats/text.ts";
import { isZip, listZip, type Entry } from "../../../formats/zip/unzip.ts";
import type { Localized } from "../../../project/language.ts";
import { MEGABYTE } from "../../../project/limits.ts";
import { extensionOf, mediaTypeOf } from "../../../project/paths.ts";
import { Refusal } from "../../../project/refusal.ts";

/** `origin` helps to tell whose it is: a file's name, or the words before a link. */
export type Source = { origin: string } & (
  { link: string } | { bytes: Uint8Array } | { refusal: Localized }
);

/** For one file, and for all that is unpacked from it. */
export const MAX_READ_BYTES = 250 * MEGABYTE;
const MAX_TEXT_BYTES = 30 * MEGABYTE;
/** A mail that carries a platform's zip, which holds a spreadsheet. */
const MAX_DEPTH = 3;
/** Enough of a link to tell it from the others, and seldom broken by wrapping. */
const LINK_START = 24;
const MAX_ORIGIN = 60;

export const TOO_BIG: Localized = {
  es: "El archivo es demasiado grande para revisarlo. Si es un zip, descomprímelo y añade sus archivos.",
  en: "The file is too big to review. If it is a zip, unzip it and add its files.",
};
const NOTHING: Localized = {
  es: "En este archivo no hay ninguna entrega ni ningún enlace de Recreo.",
  en: "This file holds no hand-in and no Recreo link.",
};

/** In a spreadsheet or a chat, what comes before a link on its line is the sender's name. */
function wordsBefore(text: string, link: string): string {
  const start = link.slice(0, LINK_START);
  const whole = text.indexOf(link);
  const at = whole >= 0 ? whole : text.indexOf(start);
  // Naming the wrong student is worse than naming none.
  if (at < 0 || text.includes(whole >= 0 ? link : start, at + 1)) return "";
  const line =
    text
      .slice(Math.max(0, at - 400), at)
      .split("\n")
      .at(-1) ?? "";
  const words = line.replace(/https?:\/\/[^\s,;]*/g, " ").replace(/[\s>",;#]+/g, " ");
  return /RecreoV|<\/?\w+ /.test(words) ? "" : [...words.trim()].slice(-MAX_ORIGIN).join("");
}

export function sourcesInText(text: string, file = ""): Source[] {
  return findLinks(text).map((link) => ({
    // A copy: engines keep a whole text alive for the sake of any slice of it.
    link: [...link].join(""),
    origin: [wordsBefore(text, link), file].filter(Boolean).join(" · "),
  }));
}

/** The bodies and attachments of a saved mail that are in base 64, where no link can be seen. */
function encodedParts(text: string): Entry[] {
  const part = /^content-transfer-encoding: *base64 *\n(?:.+\n){0,20}\n/gim;
  return [...text.matchAll(part)].flatMap((found) => {
    const start = found.index + found[0].length;
    const rest = text.slice(start);
    const body = rest.slice(0, rest.search(/\n\n|[^A-Za-z0-9+/=\n]|$/));
    const before = text.slice(Math.max(0, found.index - 1000), found.index);
    const headers = before.split(/\n--|\n\n/).at(-1) + found[0];
    const name = /name="?([^";\n]+)/i.exec(headers)?.[1] ?? "";
    try {
      const bytes = Uint8Array.from(atob(body), (character) => character.charCodeAt(0));
      return [{ name, size: bytes.length, read: () => bytes }];
    } catch {
      return [];
    }
  });
}

/** A file with nothing to review in it gives one refused source, so that it is never overlooked. */
export function sourcesInFile(name: string, bytes: Uint8Array): Source[] {
  let unpacked = 0;

  function search(entry: Entry, parent: string, depth: number): Source[] {
    // The insides of an office document mean nothing to a teacher.
    const unnamed = entry.name === "" || /\.(xml|rels)$/.test(entry.name);
    const origin = (unnamed && parent) || entry.name;
    if (depth > 0 && (mediaTypeOf(origin)?.includes("image") || origin.includes("__MACOSX/"))) {
      return [];
    }
    const within = (entries: Entry[]): Source[] =>
      depth < MAX_DEPTH ? entries.flatMap((inner) => search(inner, origin, depth + 1)) : [];
    try {
      if (unpacked + entry.size > MAX_READ_BYTES) throw new Refusal(TOO_BIG);
      unpacked += entry.size;
      const content = entry.read();
      if (isZip(content)) {
        const entries = listZip(content);
        if (readRecreoFile(entries) !== null) return [{ origin, bytes: content }];
        return within(entries);
      }
      if (content.length > MAX_TEXT_BYTES) throw new Refusal(TOO_BIG);
      const text = decodeText(content);
      const found = [...sourcesInText(text, origin), ...within(encodedParts(text))];
      const meantAsOne = extensionOf(origin) === FILE_EXTENSION;
      return found.length === 0 && meantAsOne ? [{ origin, bytes: content }] : found;
    } catch (error) {
      if (error instanceof Refusal) return [{ origin, refusal: error.text }];
      throw error;
    }
  }

  const found = search({ name, size: bytes.length, read: () => bytes }, "", 0);
  return found.length > 0 ? found : [{ origin: name, refusal: NOTHING }];
}

/** Rejects with a `Refusal` that says what is wrong with it. */
export async function openSource(source: Source): Promise<Shared> {
  if ("refusal" in source) throw new Refusal(source.refusal);
  return "link" in source ? decodeLink(source.link) : decodeFile(source.bytes);
}
