// Whatever is opened, dropped or pasted goes where it belongs, and overwrites nothing.

import { addressOf, navigate } from "../../app/address.ts";
import { dismiss, notify } from "../../app/notices.ts";
import { openedFrom } from "../../app/open-project.ts";
import { asEntry, bytesOf, pick, type Picked } from "../../app/picked.ts";
import { titleOf } from "../../app/title.ts";
import { view } from "../../app/view.ts";
import { HEAD_BYTES, type Entry } from "../../formats/entry.ts";
import { unpackedFiles } from "../../formats/file/file.ts";
import { importFiles, importKaplayground, isArchiveName } from "../../formats/import/files.ts";
import type { Opened } from "../../formats/import/folder.ts";
import { isCodeName } from "../../formats/import/names.ts";
import { isForeign } from "../../formats/import/own-files.ts";
import { isBackup } from "../../formats/kinds.ts";
import { findLinks } from "../../formats/link/find-links.ts";
import { decodeLink } from "../../formats/link/link.ts";
import type { Received } from "../../formats/shared.ts";
import { isZip } from "../../formats/zip/unzip.ts";
import type { Localized } from "../../project/language.ts";
import { shortName } from "../../project/limits.ts";
import { paragraphs } from "../../project/paragraphs.ts";
import { mediaTypeOf } from "../../project/paths.ts";
import { Refusal } from "../../project/refusal.ts";
import { addAssets } from "../assets/assets.ts";
import { openAsNew, restoreBackup } from "../projects/library.ts";
import { followProjectAddress } from "../projects/pasted-address.ts";
import { filesForReview } from "../review/intake/inbox.ts";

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

function review(files: Entry[]): void {
  filesForReview.value = files;
  if (view.peek().kind !== "review") navigate(addressOf({ review: "" }));
}

function receive(shared: Received): void {
  navigate(addressOf());
  view.value = { kind: "received", shared };
}

/** Pictures, sounds, fonts and data, with nothing among them that is a game. */
async function areAssets(picked: Picked[]): Promise<boolean> {
  const own = picked.filter(({ name }) => !isForeign(name));
  const names = own.map(({ name }) => name);
  if (!names.some((name) => mediaTypeOf(name) !== undefined)) return false;
  if (names.some((name) => isCodeName(name) || isArchiveName(name))) return false;
  if (unpackedFiles(own.map(asEntry)).length > 0) return false;
  const [only, other] = own;
  if (only === undefined || other !== undefined) return true;
  // Mail and learning platforms rename files, so a file alone is known by how it begins.
  const head = await bytesOf(only, HEAD_BYTES);
  return !isZip(head) && !isBackup(only.name, head);
}

/** A backup on the disk is handed on unread, so that its size can be checked first. */
async function fileOf(entry: Entry, entries: Entry[], picked: Picked[]): Promise<File> {
  const onDisk = picked[entries.indexOf(entry)]?.file;
  return onDisk ?? new File([(await entry.read()) as BlobPart], entry.name);
}

export async function openFiles(
  files: File[],
  dropped?: (FileSystemEntry | null)[],
): Promise<void> {
  dismiss("failure");
  const picked = await pick(files, dropped);
  if (openedFrom.peek() !== undefined && (await areAssets(picked))) return addAssets(picked);

  const entries = picked.map(asEntry);
  const found = await importFiles(entries);
  if ("backup" in found) await restoreBackup(await fileOf(found.backup, entries, picked));
  else if ("links" in found) await openLink(found.links);
  else if (found.shared.kind === "hand-in") review(entries);
  else if (found.shared.kind !== "game") receive(found.shared);
  else openImported({ project: found.shared.project, notes: found.notes });
}

/** False when the text holds no KAPLAYGROUND or Recreo link, and is no project's address. */
export async function openLink(text: string): Promise<boolean> {
  dismiss("failure");
  const imported = importKaplayground(text);
  if (imported !== null) {
    openImported(imported);
    return true;
  }
  const [link, ...more] = findLinks(text);
  if (link === undefined) return followProjectAddress(text);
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
