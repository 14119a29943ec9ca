import type { Localized } from "../../project/language.ts";
import { checkInside, checkLimits, shortName } from "../../project/limits.ts";
import { extensionOf } from "../../project/paths.ts";
import { Refusal } from "../../project/refusal.ts";
import { entryOf, type Entry } from "../entry.ts";
import { decodeFile, FILE_EXTENSION, readRecreoFile } from "../file/file.ts";
import type { Shared } from "../shared.ts";
import { decodeText } from "../text.ts";
import { isZip, listZip } from "../zip/unzip.ts";
import { oldNameNotes, oldTextNotes } from "./encodings.ts";
import { openFolder } from "./folder.ts";
import { isForeign } from "./own-files.ts";
import { openExport } from "./vite-export.ts";

export { importKaplayground } from "./kaplayground.ts";

/** `name` may have folders in it, when a folder was dropped. */
export interface PickedFile {
  name: string;
  bytes: Uint8Array;
}

export interface Imported {
  shared: Shared;
  /** What was left out or decided, to show once the project is open. */
  notes: Localized[];
}

function isArchive({ name }: PickedFile): boolean {
  return ["zip", FILE_EXTENSION].includes(extensionOf(name));
}

export function isBackup(bytes: Uint8Array): boolean {
  return /^\s*\{\s*"format":\s*"recreo-backup"/.test(decodeText(bytes.subarray(0, 200)));
}

function withNormalPaths(entries: Entry[]): Entry[] {
  const seen = new Set<string>();
  return entries.map((entry) => {
    const name = checkInside(entry.name);
    if (seen.has(name) && !isForeign(name)) {
      throw new Refusal({
        es: `Hay dos archivos que se llaman «${shortName(name)}». Cambia el nombre de uno.`,
        en: `Two files are named “${shortName(name)}”. Rename one of them.`,
      });
    }
    seen.add(name);
    return { ...entry, name };
  });
}

async function openEntries(given: Entry[], title: string): Promise<Imported> {
  const entries = withNormalPaths(given);
  const { project, notes } = (await openExport(entries)) ?? (await openFolder(entries, title));
  checkLimits(project);
  notes.unshift(...oldTextNotes(project));
  if (entries.some((entry) => entry.hasOldName)) notes.push(...oldNameNotes(project));
  return { shared: { kind: "game", project, playOnly: false }, notes };
}

async function openArchive({ name, bytes }: PickedFile): Promise<Imported> {
  if (extensionOf(name) === FILE_EXTENSION) return { shared: await decodeFile(bytes), notes: [] };
  if (!isZip(bytes)) {
    throw new Refusal({
      es: `«${shortName(name)}» no es un zip de verdad, o está dañado. Vuelve a comprimir la carpeta como .zip.`,
      en: `“${shortName(name)}” is not really a zip, or it is damaged. Compress the folder again as a .zip.`,
    });
  }
  const entries = await listZip(bytes);
  const shared = await readRecreoFile(entries);
  if (shared !== null) return { shared, notes: [] };
  return openEntries(entries, name.replace(/^.*[/\\]/, "").replace(/\.\w+$/, ""));
}

/** Opens loose source files with their assets, one zip, or one Recreo file. */
export async function importFiles(files: PickedFile[]): Promise<Imported> {
  const [only] = files;
  // Mail and learning platforms rename files, so the contents count too.
  if (only !== undefined && files.length === 1 && (isArchive(only) || isZip(only.bytes))) {
    return openArchive(only);
  }
  if (only !== undefined && isBackup(only.bytes)) {
    throw new Refusal({
      es: "Esto es una copia de seguridad de todo tu trabajo, no un solo proyecto. Restáurala como copia de seguridad.",
      en: "This is a backup of all your work, not one project. Restore it as a backup.",
    });
  }
  // An archive deep in a dropped folder is only one more file to leave out.
  if (files.some((file) => isArchive(file) && !/[/\\]/.test(file.name))) {
    throw new Refusal({
      es: "Cada archivo .zip o .recreo es un proyecto entero. Ábrelos de uno en uno.",
      en: "Each .zip or .recreo file is a whole project. Open them one at a time.",
    });
  }
  const entries = files.map(({ name, bytes }) => entryOf(name, bytes));
  return openEntries(entries, "");
}
