// Tells a game's own files from what lies around them, by name alone, and reads them in bounds.

import type { Language, Localized } from "../../project/language.ts";
import {
  checkFileCount,
  checkPath,
  checkProjectSize,
  checkSourceSize,
  shortName,
} from "../../project/limits.ts";
import { isSourcePath, isStylePath, mediaTypeOf } from "../../project/paths.ts";
import { Refusal } from "../../project/refusal.ts";
import type { Entry } from "../entry.ts";
import { decodeText, looksBinary } from "../text.ts";
import { leaveOut, type LeftOut } from "./notes.ts";

/** What systems leave behind. Nobody needs to be told of it. */
const LITTER = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;
const TOOL_FOLDER = /(?:^|\/)((?:node_modules|dist)\/|\.[^/]+\/?)/i;
const TOOLS = "vite|vitest|eslint|prettier|webpack|rollup|esbuild|postcss|tailwind|babel|jest";
const TOOL_FILE = new RegExp(
  `(^|/)((${TOOLS})\\.config\\.\\w+|package(-lock)?\\.json|[jt]sconfig[\\w.]*\\.json|` +
    `yarn\\.lock|pnpm-lock\\.yaml|bun\\.lockb?)$|\\.(test|spec)\\.m?[jt]s$|\\.map$|\\.html?$`,
  "i",
);

export function isForeign(path: string): boolean {
  return LITTER.test(path) || TOOL_FOLDER.test(path);
}

export function isAllowed(path: string): boolean {
  try {
    return checkPath(path) !== "";
  } catch {
    return false;
  }
}

/** Code and styles become the project's files. */
export function isEditable(path: string): boolean {
  return isSourcePath(path) || isStylePath(path);
}

/** Whether it is source, styles or an asset of the game's own. If not, `leftOut` learns why. */
export function belongs(path: string, leftOut: LeftOut): boolean {
  if (LITTER.test(path)) return false;
  const toolFolder = TOOL_FOLDER.exec(path)?.[1];
  const name = nameOf(path);
  if (toolFolder !== undefined) leaveOut(leftOut, "tooling", toolFolder);
  else if (TOOL_FILE.test(path)) leaveOut(leftOut, "tooling", name);
  else if (!isEditable(path) && mediaTypeOf(path) === undefined) leaveOut(leftOut, "kind", name);
  else if (!isAllowed(path)) leaveOut(leftOut, "name", name);
  else return true;
  return false;
}

/** Refuses before anything is unpacked. */
export function checkEntries(entries: Entry[]): void {
  checkFileCount(entries.length);
  for (const { name, size } of entries) {
    // The limit is on the text as UTF-8, which UTF-16 with CRLF can hold four times over.
    if (isSourcePath(name)) checkSourceSize(name, size / 4);
  }
  checkProjectSize(entries.reduce((sum, entry) => sum + entry.size, 0));
}

export async function readSource(entry: Entry): Promise<string> {
  const text = decodeText(await entry.read());
  checkSourceSize(entry.name, text.length);
  if (!looksBinary(text)) return text;
  throw new Refusal({
    es: `«${shortName(entry.name)}» no es un archivo de texto, o tiene una codificación que Recreo no lee. Guarda el código como texto plano, en UTF-8.`,
    en: `“${shortName(entry.name)}” is not a text file, or is in an encoding that Recreo cannot read. Save the code as plain text, in UTF-8.`,
  });
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function noCode(notes: Localized[]): Refusal {
  const rest = (language: Language): string => notes.map((note) => ` ${note[language]}`).join("");
  return new Refusal({
    es: `Aquí no hay código de un juego. Abre archivos .ts o .js, un .zip que los contenga o un archivo .recreo.${rest("es")}`,
    en: `There is no game code here. Open .ts or .js files, a .zip that holds them, or a .recreo file.${rest("en")}`,
  });
}
