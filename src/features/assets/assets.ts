// The pictures, sounds, fonts and data of the open project.

import { signal } from "@preact/signals";
import { dismiss, notify } from "../../app/notices.ts";
import { openedFrom, project, updateProject } from "../../app/open-project.ts";
import { bytesOf, type Picked } from "../../app/picked.ts";
import { showPanel } from "../../app/router.ts";
import { store } from "../../app/store.ts";
import { replaceWork, tell, without } from "../../app/undoable.ts";
import { oldTextNotes, storedAsset } from "../../formats/import/encodings.ts";
import { isForeign } from "../../formats/import/own-files.ts";
import {
  checkFileCount,
  checkLimits,
  checkPath,
  checkProjectSize,
  shortName,
} from "../../project/limits.ts";
import { mediaTypeOf } from "../../project/paths.ts";
import { placeAt } from "../../project/problem.ts";
import type { Assets, Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import { editText, reveal } from "../code/editing.ts";
import { assetPath, checkFree, moveAsset } from "../files/renaming.ts";
import { loadingLine } from "./loading-line.ts";

/** Assets on their way to the disk. A closed tab would lose them, so they are not listed yet. */
export const arriving = signal<Uint8Array[]>([]);

const listOf = (names: string[]): string => shortName(names.join(", "));

function unusable(picked: Picked[]): Refusal {
  const list = listOf(picked.map(({ name }) => name));
  return new Refusal({
    es: `No se añadió ${list}: está vacío o no es una imagen (PNG, JPG, GIF, WebP, SVG), un sonido (MP3, WAV, OGG), una fuente (TTF, OTF, WOFF) ni datos (JSON, TXT).`,
    en: `Not added: ${list}. It is empty, or not a picture (PNG, JPG, GIF, WebP, SVG), a sound (MP3, WAV, OGG), a font (TTF, OTF, WOFF) or data (JSON, TXT).`,
  });
}

async function readAssets(picked: Picked[]): Promise<Assets> {
  checkFileCount(picked.length);
  checkProjectSize(picked.reduce((sum, { file }) => sum + file.size, 0));
  const read: Assets = {};
  for (const each of picked) {
    const name = checkPath(each.name);
    checkFree(name, Object.keys(read));
    read[name] = storedAsset(name, await bytesOf(each));
  }
  return read;
}

/** The warning about an earlier file goes, since this may be that file saved again. */
function warnOfOldText(assets: Assets): void {
  const [text] = oldTextNotes({ files: {}, assets });
  if (text === undefined) dismiss("old-text");
  else notify({ id: "old-text", tone: "warning", aboutProject: true, text });
}

async function storeAssets(next: Project, names: string[]): Promise<void> {
  updateProject(next);
  const open = openedFrom.peek();
  // If it fails, the notice that work is not being saved says so.
  if (!(await store.flush(open?.id)) || openedFrom.peek() !== open) return;
  tell({ es: `Añadido a Recursos: ${listOf(names)}.`, en: `Added to Assets: ${listOf(names)}.` });
}

/** The new names go in first, so that Undo takes back the replacement alone. */
function replaceAssets(current: Project, assets: Assets, replaced: string[]): Promise<void> {
  updateProject({ ...current, assets: { ...assets, ...current.assets } });
  return replaceWork({
    reason: "import",
    change: (now) => ({ ...now, assets }),
    tellOnceStored: true,
    text: {
      es: `Se reemplazó lo que tenía el mismo nombre: ${listOf(replaced)}.`,
      en: `Replaced what had the same name: ${listOf(replaced)}.`,
    },
  });
}

/** All of them, or none when a limit would be passed. One of the same name is replaced. */
export async function addAssets(all: Picked[]): Promise<void> {
  dismiss("failure");
  const key = openedFrom.peek()?.key;
  const usable = ({ name, file }: Picked): boolean =>
    mediaTypeOf(name) !== undefined && file.size > 0 && !isForeign(name);
  const skipped = all.filter((each) => !usable(each) && !isForeign(each.name));
  if (!all.some(usable)) throw unusable(all);
  const read = await readAssets(all.filter(usable));
  const current = project.peek();
  if (current === undefined || openedFrom.peek()?.key !== key) return;

  const assets = { ...current.assets };
  const replaced: string[] = [];
  for (const [name, bytes] of Object.entries(read)) {
    const same = Object.entries(assets).find(([it]) => it.toLowerCase() === name.toLowerCase());
    if (same === undefined) checkFree(name, Object.keys(assets));
    else replaced.push(same[0]);
    assets[same?.[0] ?? name] = bytes;
  }
  checkLimits({ ...current, assets });
  const added = Object.values(read);
  arriving.value = [...arriving.peek(), ...added];
  showPanel("assets");
  warnOfOldText(read);
  await (replaced.length > 0
    ? replaceAssets(current, assets, replaced)
    : storeAssets({ ...current, assets }, Object.keys(read)));
  arriving.value = arriving.peek().filter((bytes) => !added.includes(bytes));
  if (skipped.length > 0) throw unusable(skipped);
}

export function renameAsset(from: string, typed: string): void {
  const current = project.peek();
  if (current === undefined) return;
  const to = assetPath(typed, current, from);
  if (to === from) return;
  const { project: next, mended } = moveAsset(current, from, to);
  updateProject(next);
  const oldName = from.slice(from.lastIndexOf("/") + 1);
  const stale = Object.keys(next.files).filter((file) =>
    next.files[file]?.replaceAll(to, "").includes(oldName),
  );
  if (stale.length > 0) {
    const text = {
      es: `El nombre anterior, «${shortName(oldName)}», sigue en ${listOf(stale)}. Revísalo.`,
      en: `The old name, “${shortName(oldName)}”, is still in ${listOf(stale)}. Check it there.`,
    };
    notify({ id: "changed", tone: "warning", aboutProject: true, text });
  } else if (mended > 0) {
    tell({ es: "El código ya usa el nuevo nombre.", en: "The code now uses the new name." });
  }
}

export function deleteAsset(path: string): void {
  if (project.peek()?.assets[path] === undefined) return;
  void replaceWork({
    reason: "delete",
    change: (current) => ({ ...current, assets: without(current.assets, path) }),
    text: { es: `Se borró «${shortName(path)}».`, en: `“${shortName(path)}” was deleted.` },
  });
}

/** Writes the line that loads the asset, or shows the one that is there. */
export function insertLoadingLine(path: string): void {
  const current = project.peek();
  if (current === undefined) return;
  const { file, at, edit } = loadingLine(current, path);
  if (edit !== undefined) editText(file, [edit]);
  const place = placeAt(file, project.peek()?.files[file] ?? "", at);
  reveal(place);
  const where = `${shortName(file)}, `;
  tell(
    edit === undefined
      ? {
          es: `Ya está en tu código: ${where}línea ${place.line}.`,
          en: `It is in your code already: ${where}line ${place.line}.`,
        }
      : {
          es: `Se añadió la línea que lo carga: ${where}línea ${place.line}.`,
          en: `The line that loads it was added: ${where}line ${place.line}.`,
        },
  );
}
