// Which of a folder's other files are the game's assets, and the paths that its code knows them by.

import { MAX_SOURCE_BYTES } from "../../project/limits.ts";
import type { Assets, Files } from "../../project/project.ts";
import { assetImports, besideCode } from "../beside-code.ts";
import type { Entry } from "../entry.ts";
import { storedAsset } from "./encodings.ts";
import { leaveOut, type LeftOut } from "./notes.ts";
import { checkEntries, isEditable, nameOf, readSource } from "./own-files.ts";

/**
 * Imported JSON becomes a file, which has types and can be edited. Text that is imported is taken
 * whatever its kind. Gives the entries that are then the assets.
 */
export async function takeImportedData(
  entries: Entry[],
  media: Entry[],
  files: Files,
): Promise<Entry[]> {
  const imports = assetImports(files).filter(({ as }) => as !== "url");
  const code = Object.values(files).join("\n");
  const assets = new Set(media);
  const imported = entries.filter(({ name }) => imports.some(({ path }) => path === name));
  checkEntries([...new Set([...media, ...imported])]);
  for (const entry of imported.filter(({ name, size }) => size > 0 && !isEditable(name))) {
    const uses = imports.filter(({ path }) => path === entry.name);
    assets.add(entry);
    if (uses.every(({ as }) => as !== "json") || entry.size > MAX_SOURCE_BYTES) continue;
    files[entry.name] = await readSource(entry);
    const isAlsoLoaded = code.split(nameOf(entry.name)).length - 1 > uses.length;
    if (!isAlsoLoaded) assets.delete(entry);
  }
  return [...assets];
}

/** `files` have their paths in the project, which starts at `root`. */
export async function readAssets(
  media: Entry[],
  { root, site, files }: { root: string; site: string; files: Files },
  leftOut: LeftOut,
): Promise<Assets> {
  // Addresses start at the site's folder, unless the code names that folder.
  const named = Object.values(files).some((source) => source.includes(site.slice(root.length)));
  const isBesideCode = besideCode(files);
  const assets: Assets = {};
  for (const asset of media) {
    const base = [named ? root : site, root].find((folder) => asset.name.startsWith(folder));
    const path = asset.name.slice(base?.length ?? 0);
    if (Object.hasOwn(assets, path)) {
      leaveOut(leftOut, "name", asset.name);
      continue;
    }
    const bytes = (assets[path] = storedAsset(path, await asset.read()));
    const fromRoot = asset.name.slice(root.length);
    if (base === site && isBesideCode(fromRoot)) assets[fromRoot] ??= bytes;
  }
  return assets;
}
