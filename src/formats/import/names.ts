// Gives back its name to code that Notepad, a browser or a mail filter has renamed.

import type { Localized } from "../../project/language.ts";
import { MAX_SOURCE_BYTES, shortName } from "../../project/limits.ts";
import { extensionOf, isSourcePath } from "../../project/paths.ts";
import { startsEngine } from "../../project/source-scan.ts";
import type { Entry } from "../entry.ts";
import { decodeText } from "../text.ts";
import { isForeign } from "./own-files.ts";

const ADDED_ENDING = /(\.(?:m?[jt]s|html?))(?:\.txt|\.download|\.descarga| ?\(\d+\))+$/i;
/** How many plain texts are read in search of a game, and how many names a note shows. */
const FEW = 5;

/** `juego.ts` for `juego.ts.txt`. */
function meantName(name: string): string {
  return name.replace(ADDED_ENDING, "$1");
}

/** Whether it is named as source or as a page, which may have a game in it. */
export function isCodeName(name: string): boolean {
  const meant = meantName(name);
  return !isForeign(name) && (isSourcePath(meant) || /\.html?$/i.test(meant));
}

/** A plain text that starts Kaplay. TypeScript is the name that suits both languages. */
async function gameInText(entries: Entry[]): Promise<[Entry, string][]> {
  const texts = entries.filter(
    ({ name, size }) =>
      ["txt", ""].includes(extensionOf(name)) && !isForeign(name) && size <= MAX_SOURCE_BYTES,
  );
  for (const text of texts.slice(0, FEW)) {
    const isGame = startsEngine(decodeText(await text.read()));
    if (isGame) return [[text, `${text.name.replace(/\.txt$/i, "")}.ts`]];
  }
  return [];
}

export async function restoreNames(
  entries: Entry[],
): Promise<{ entries: Entry[]; notes: Localized[] }> {
  const code = entries.filter(({ name }) => isCodeName(name));
  const renamed = new Map(code.length === 0 ? await gameInText(entries) : []);
  const taken = new Set(entries.map(({ name }) => name));
  for (const entry of code) {
    const meant = meantName(entry.name);
    if (!taken.has(meant)) renamed.set(entry, meant);
    taken.add(meant);
  }
  if (renamed.size === 0) return { entries, notes: [] };
  const changes = [...renamed].map(([{ name }, to]) => `${shortName(name)} → ${shortName(to)}`);
  const list = changes.slice(0, FEW).join(", ") + (changes.length > FEW ? "…" : "");
  return {
    entries: entries.map((entry) => ({ ...entry, name: renamed.get(entry) ?? entry.name })),
    notes: [
      {
        es: `Era código con otra extensión, así que cambió de nombre: ${list}.`,
        en: `This was code with another extension, so it was renamed: ${list}.`,
      },
    ],
  };
}
