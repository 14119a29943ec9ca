// Whatever is opened, dropped or pasted goes where it belongs, and overwrites nothing.

import { addressOf, navigate } from "../../app/address.ts";
import { dismiss, notify } from "../../app/notices.ts";
import { openedFrom } from "../../app/open-project.ts";
import { bytesOf, pick, type Picked } from "../../app/picked.ts";
import { titleOf } from "../../app/title.ts";
import { view } from "../../app/view.ts";
import { FILE_EXTENSION } from "../../formats/file/file.ts";
import {
  importFiles,
  importKaplayground,
  isBackup,
  type PickedFile,
} from "../../formats/import/files.ts";
import type { Opened } from "../../formats/import/folder.ts";
import { belongs, isForeign } from "../../formats/import/own-files.ts";
import { findLinks } from "../../formats/link/find-links.ts";
import { decodeLink } from "../../formats/link/link.ts";
import { isZip } from "../../formats/zip/unzip.ts";
import type { Localized } from "../../project/language.ts";
import { checkProjectSize, checkSourceSize, MEGABYTE, shortName } from "../../project/limits.ts";
import { paragraphs } from "../../project/paragraphs.ts";
import { extensionOf, isSourcePath, mediaTypeOf } from "../../project/paths.ts";
import { Refusal } from "../../project/refusal.ts";
import { addAssets } from "../assets/assets.ts";
import { openAsNew, restoreBackup } from "../projects/library.ts";
import { filesForReview } from "../review/intake/inbox.ts";

/** A zip may carry `node_modules`, which is never unpacked and does not count. */
const MAX_ARCHIVE_MEGABYTES = 250;
const HEAD_BYTES = 200;

function openImported({ project, notes }: Opened): void {
  openAsNew(project);
  const name = shortName(titleOf(project));
  const opened: Localized = {
    es: `«${name}» se abrió como un proyecto nuevo.`,
    en: `“${name}” was opened as a new project.`,
  };
  notify({
    id: "opened",
    tone: "info",
    aboutProject: true,
    text: paragraphs([opened, ...notes]),
    // Notes stay until they have been read.
    actions: notes.length > 0 ? [] : undefined,
  });
}

async function readArchives(picked: Picked[]): Promise<PickedFile[]> {
  if (picked.reduce((sum, { file }) => sum + file.size, 0) > MAX_ARCHIVE_MEGABYTES * MEGABYTE) {
    throw new Refusal({
      es: `Es demasiado grande: Recreo no lee más de ${MAX_ARCHIVE_MEGABYTES} MB de una vez, y un proyecto puede ocupar 25 MB como máximo. Comprime solo el código, las imágenes y los sonidos.`,
      en: `That is too big: Recreo reads no more than ${MAX_ARCHIVE_MEGABYTES} MB at once, and a project can be at most 25 MB. Compress only the code, the pictures and the sounds.`,
    });
  }
  return Promise.all(picked.map(async (it) => ({ name: it.name, bytes: await bytesOf(it) })));
}

/** Reads only what the importer will look at. Of the rest it needs the names, for its notes. */
function readLoose(picked: Picked[]): Promise<PickedFile[]> {
  const describesGame = ({ name, file }: Picked): boolean =>
    /(\.html?|package\.json)$/i.test(name) && !isForeign(name) && file.size <= MEGABYTE;
  const own = picked.filter(({ name }) => belongs(name, new Map()));
  // UTF-16 with CRLF can take four times the room of the UTF-8 that the limit is about.
  for (const { name, file } of own) if (isSourcePath(name)) checkSourceSize(name, file.size / 4);
  checkProjectSize(own.reduce((sum, { file }) => sum + file.size, 0));
  return Promise.all(
    picked.map(async (it) => ({
      name: it.name,
      bytes: own.includes(it) || describesGame(it) ? await bytesOf(it) : new Uint8Array(),
    })),
  );
}

async function holdHandIn(files: PickedFile[]): Promise<boolean> {
  for (const file of files) {
    const imported = await importFiles([file]).catch(() => undefined);
    if (imported?.shared.kind === "hand-in") return true;
  }
  return false;
}

function review(files: PickedFile[]): void {
  filesForReview.value = files;
  if (view.peek().kind !== "review") navigate(addressOf({ review: "" }));
}

function areAssets(picked: Picked[]): boolean {
  const names = picked.map(({ name }) => name).filter((name) => !isForeign(name));
  const isGame = (name: string): boolean =>
    isSourcePath(name) || ["zip", FILE_EXTENSION, "html", "htm"].includes(extensionOf(name));
  return names.some((name) => mediaTypeOf(name) !== undefined) && !names.some(isGame);
}

export async function openFiles(
  files: File[],
  entries?: (FileSystemEntry | null)[],
): Promise<void> {
  dismiss("failure");
  const picked = await pick(files, entries);
  const [only] = picked.length === 1 ? picked : [];
  // Mail and learning platforms rename files, so a file alone is known by how it begins.
  const head = only ? await bytesOf(only, HEAD_BYTES) : new Uint8Array();
  if (only && isBackup(head)) return restoreBackup(only.file);
  const packed =
    isZip(head) || picked.every(({ name }) => ["zip", FILE_EXTENSION].includes(extensionOf(name)));
  if (!packed && openedFrom.peek() !== undefined && areAssets(picked)) return addAssets(picked);

  const read = await (packed ? readArchives(picked) : readLoose(picked));
  if (packed && read.length > 1 && (await holdHandIn(read))) return review(read);
  const { shared, notes } = await importFiles(read);
  if (shared.kind === "hand-in") review(read);
  else openImported({ project: shared.project, notes });
}

/** False when the text holds no KAPLAYGROUND or Recreo link. */
export async function openLink(text: string): Promise<boolean> {
  dismiss("failure");
  const imported = importKaplayground(text);
  if (imported !== null) {
    openImported(imported);
    return true;
  }
  const [link, ...more] = findLinks(text);
  if (link === undefined) return false;
  if (more.length > 0) {
    throw new Refusal({
      es: "Ahí hay varios enlaces. Pega uno solo; si son entregas, pégalas en «Revisar entregas».",
      en: "That holds several links. Paste just one; if they are hand-ins, paste them into the review.",
    });
  }
  // A damaged link is refused here, where the student still has their own work in view.
  await decodeLink(link);
  navigate(`${addressOf()}#${link}`);
  return true;
}

export function refusePaste(file: string): never {
  throw new Refusal({
    es: `No se pegó nada en «${shortName(file)}»: el texto ocupa más de 1 MB, el máximo de un archivo de código. Tu código sigue igual.`,
    en: `Nothing was pasted into “${shortName(file)}”: the text is over 1 MB, the most for a source file. Your code is as it was.`,
  });
}
