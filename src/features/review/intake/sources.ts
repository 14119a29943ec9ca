// From whatever a teacher pastes or drops to the hand-ins in it, each still in its compact form.

import { entryOf, type Entry } from "../../../formats/entry.ts";
import { decodeFile, FILE_EXTENSION, readRecreoFile } from "../../../formats/file/file.ts";
import { decodeLink, findLinks } from "../../../formats/link/link.ts";
import { isMail, readMail } from "../../../formats/mail.ts";
import type { Shared } from "../../../formats/shared.ts";
import { decodeText } from "../../../formats/text.ts";
import { isZip, listZip } from "../../../formats/zip/unzip.ts";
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

/** A file with nothing to review in it gives one refused source, so that it is never overlooked. */
export async function sourcesInFile(name: string, bytes: Uint8Array): Promise<Source[]> {
  let unpacked = 0;

  async function search(entry: Entry, parent: string, depth: number): Promise<Source[]> {
    // The insides of an office document mean nothing to a teacher.
    const unnamed = entry.name === "" || /\.(xml|rels)$/.test(entry.name);
    const origin = (unnamed && parent) || entry.name;
    if (depth > 0 && (mediaTypeOf(origin)?.includes("image") || origin.includes("__MACOSX/"))) {
      return [];
    }
    async function within(entries: Entry[]): Promise<Source[]> {
      const found: Source[] = [];
      if (depth >= MAX_DEPTH) return found;
      for (const inner of entries) found.push(...(await search(inner, origin, depth + 1)));
      return found;
    }
    try {
      if (unpacked + entry.size > MAX_READ_BYTES) throw new Refusal(TOO_BIG);
      unpacked += entry.size;
      const content = await entry.read();
      if (isZip(content)) {
        const entries = await listZip(content);
        if ((await readRecreoFile(entries)) !== null) return [{ origin, bytes: content }];
        return await within(entries);
      }
      if (content.length > MAX_TEXT_BYTES) throw new Refusal(TOO_BIG);
      const text = decodeText(content);
      if (isMail(text)) {
        const { bodies, attachments } = await readMail(content);
        return [...sourcesInText(bodies.join("\n"), origin), ...(await within(attachments))];
      }
      const found = sourcesInText(text, origin);
      const meantAsOne = extensionOf(origin) === FILE_EXTENSION;
      return found.length === 0 && meantAsOne ? [{ origin, bytes: content }] : found;
    } catch (error) {
      if (error instanceof Refusal) return [{ origin, refusal: error.text }];
      throw error;
    }
  }

  const found = await search(entryOf(name, bytes), "", 0);
  return found.length > 0 ? found : [{ origin: name, refusal: NOTHING }];
}

/** Rejects with a `Refusal` that says what is wrong with it. */
export async function openSource(source: Source): Promise<Shared> {
  if ("refusal" in source) throw new Refusal(source.refusal);
  return "link" in source ? decodeLink(source.link) : decodeFile(source.bytes);
}
