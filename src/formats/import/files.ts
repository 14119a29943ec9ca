// Finds what is to be opened among the files that somebody chose, however it is wrapped.

import type { Localized } from "../../project/language.ts";
import { checkInside, checkLimits, MEGABYTE, shortName } from "../../project/limits.ts";
import { extensionOf, isSourcePath } from "../../project/paths.ts";
import { Refusal } from "../../project/refusal.ts";
import { entryOf, type Entry } from "../entry.ts";
import {
  decodeFile,
  emptyFile,
  FILE_EXTENSION,
  readRecreoFile,
  unpackedFiles,
} from "../file/file.ts";
import { isBackup, kindOf } from "../kinds.ts";
import { findLinks } from "../link/find-links.ts";
import type { Shared } from "../shared.ts";
import { decodeText } from "../text.ts";
import { isZip, listZip } from "../zip/unzip.ts";
import { oldNameNotes, oldTextNotes } from "./encodings.ts";
import { openFolder } from "./folder.ts";
import { isCodeName, restoreNames } from "./names.ts";
import { EXPORTED_PAGE, EXPORTED_PAGE_MARK, whyNotCode } from "./not-code.ts";
import { isForeign, noCode } from "./own-files.ts";
import { openExport } from "./vite-export.ts";

export { importKaplayground } from "./kaplayground.ts";

/** A zip may carry `node_modules`, which is never unpacked and does not count. */
const MAX_ARCHIVE_MEGABYTES = 250;
/** For a zip, a Recreo file or a backup that is itself in a zip. */
const MAX_INNER_MEGABYTES = 50;
const MAX_DEPTH = 3;
/** How many of several archives are opened to see whether they are hand-ins. */
const SAMPLE = 10;

/** `name` may have folders in it. */
export interface PickedFile {
  name: string;
  bytes: Uint8Array;
}

export interface Imported {
  shared: Shared;
  /** What was left out or decided, to show once the project is open. */
  notes: Localized[];
}

/** `links` is a text that holds Recreo links. */
export type Found = Imported | { backup: Entry } | { links: string };

export function isArchiveName(name: string): boolean {
  return ["zip", FILE_EXTENSION].includes(extensionOf(name));
}

function oneAtATime(depth: number): Refusal {
  const unzip =
    depth > 0 ? { es: "Descomprime el zip y ábrelos", en: "Unzip them and open" } : undefined;
  return new Refusal({
    es: `Cada archivo .zip o .recreo es un proyecto entero. ${unzip?.es ?? "Ábrelos"} de uno en uno.`,
    en: `Each .zip or .recreo file is a whole project. ${unzip?.en ?? "Open"} them one at a time.`,
  });
}

function checkUnwrapping({ name, size }: Entry, depth: number): void {
  if (depth >= MAX_DEPTH || (depth > 0 && size > MAX_INNER_MEGABYTES * MEGABYTE)) {
    throw new Refusal({
      es: `«${shortName(name)}» está dentro de un zip, y ahí Recreo no lee más de ${MAX_INNER_MEGABYTES} MB ni más de ${MAX_DEPTH} niveles. Descomprime el zip y ábrelo.`,
      en: `“${shortName(name)}” is inside a zip, where Recreo reads no more than ${MAX_INNER_MEGABYTES} MB and ${MAX_DEPTH} levels. Unzip it and open it.`,
    });
  }
  if (size <= MAX_ARCHIVE_MEGABYTES * MEGABYTE) return;
  throw new Refusal({
    es: `Es demasiado grande: Recreo no lee más de ${MAX_ARCHIVE_MEGABYTES} MB de una vez, y un proyecto puede ocupar 25 MB como máximo. Comprime solo el código, las imágenes y los sonidos.`,
    en: `That is too big: Recreo reads no more than ${MAX_ARCHIVE_MEGABYTES} MB at once, and a project can be at most 25 MB. Compress only the code, the pictures and the sounds.`,
  });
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

async function openCode(given: Entry[], title: string): Promise<Imported> {
  const entries = withNormalPaths(given);
  let opened = await openExport(entries);
  if (opened === null) {
    const restored = await restoreNames(entries);
    const cause = !restored.entries.some(({ name }) => isCodeName(name)) && whyNotCode(entries);
    if (cause) throw noCode([cause]);
    opened = await openFolder(restored.entries, title);
    opened.notes.unshift(...restored.notes);
  }
  const { project, notes } = opened;
  checkLimits(project);
  notes.unshift(...oldTextNotes(project));
  if (entries.some((entry) => entry.hasOldName)) notes.push(...oldNameNotes(project));
  return { shared: { kind: "game", project, playOnly: false }, notes };
}

async function openArchive(archive: Entry, depth: number): Promise<Found> {
  checkUnwrapping(archive, depth);
  const { name } = archive;
  const bytes = await archive.read();
  if (isZip(bytes)) {
    const title = name.replace(/^.*[/\\]/, "").replace(/\.\w+$/, "");
    return search(await listZip(bytes), title, depth + 1);
  }
  if (extensionOf(name) === FILE_EXTENSION) return { shared: await decodeFile(bytes), notes: [] };
  throw new Refusal({
    es: `«${shortName(name)}» no es un zip de verdad, o está dañado. Vuelve a comprimir la carpeta como .zip.`,
    en: `“${shortName(name)}” is not really a zip, or it is damaged. Compress the folder again as a .zip.`,
  });
}

/** Several projects cannot be opened at once, but several hand-ins can be reviewed. */
async function firstHandIn(
  openers: (() => Promise<Found | null>)[],
  depth: number,
): Promise<Found> {
  for (const open of openers.slice(0, SAMPLE)) {
    const found = await open().catch(() => null);
    if (found && "shared" in found && found.shared.kind === "hand-in") return found;
  }
  throw oneAtATime(depth);
}

/** Mail and learning platforms rename files, so a file alone is known by what it holds. */
async function openAlone(file: Entry, depth: number): Promise<Found | null> {
  if (isArchiveName(file.name)) return openArchive(file, depth);
  if (kindOf(file.name) === "office" || (depth > 0 && isSourcePath(file.name))) return null;
  if (file.head === undefined) checkUnwrapping(file, Math.min(depth, 1));
  const head = await (file.head?.() ?? file.read());
  if (isZip(head)) return openArchive(file, depth);
  if (isBackup(file.name, head)) return { backup: file };
  const text = decodeText(head.subarray(0, MEGABYTE));
  if (isSourcePath(file.name)) return null;
  if (file.size === 0) throw emptyFile();
  if (text.includes(EXPORTED_PAGE_MARK)) throw new Refusal(EXPORTED_PAGE);
  if (isCodeName(file.name) || kindOf(file.name) || file.size > MEGABYTE) return null;
  const whole = decodeText(await file.read());
  return findLinks(whole).length > 0 && !/\bka(play|boom)\(/.test(whole) ? { links: whole } : null;
}

/** `depth` counts the zips around the entries, and `title` is the name of the nearest. */
async function search(entries: Entry[], title: string, depth: number): Promise<Found> {
  const own = entries.filter(({ name }) => !isForeign(name));
  const unpacked = unpackedFiles(own);
  const inUnpacked = new Set(unpacked.flatMap(({ members }) => members));
  const rest = own.filter((entry) => !inUnpacked.has(entry));
  // Beside a Recreo file, a page is that game's export or a platform's note, and not a game.
  const hasRecreo =
    unpacked.length > 0 || rest.some((it) => extensionOf(it.name) === FILE_EXTENSION);
  const hasCode = rest.some(
    ({ name }) => isCodeName(name) && !(hasRecreo && /\.html?$/i.test(name)),
  );
  const archives = rest.filter(({ name }) => isArchiveName(name));
  const openers = [
    ...unpacked.map(
      (file) => () => readRecreoFile(file).then((it) => it && { shared: it, notes: [] }),
    ),
    ...archives.map((archive) => () => openArchive(archive, depth)),
  ];

  // Beside a game's code, an archive in its folder or its zip is only one more file to leave out.
  const chosenByHand = depth === 0 && archives.some(({ name }) => !/[/\\]/.test(name));
  if (chosenByHand ? own.length > 1 : !hasCode && openers.length > 1) {
    return firstHandIn(openers, depth);
  }
  const wrapped = hasCode ? undefined : await openers[0]?.();
  if (wrapped) return wrapped;

  const backups = hasCode ? [] : own.filter(({ name }) => /backup[^/]*\.json$/i.test(name));
  const [alone, other] = backups.length === 1 ? backups : own;
  const found = alone && other === undefined ? await openAlone(alone, depth) : null;
  return found ?? openCode(entries, title);
}

/**
 * Opens loose source files with their assets, a folder, a zip or a Recreo file.
 * Of several hand-ins it gives one, which shows that the files belong in the review.
 */
export function importFiles(files: (Entry | PickedFile)[]): Promise<Found> {
  return search(
    files.map((file) => ("bytes" in file ? entryOf(file.name, file.bytes) : file)),
    "",
    0,
  );
}
