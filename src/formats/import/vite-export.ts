// Opens a zip that Recreo exported, with whatever was changed or added in it since.

import * as v from "valibot";
import { crc32, utf8 } from "../../project/bytes.ts";
import { checkInside } from "../../project/limits.ts";
import { folderOf } from "../../project/paths.ts";
import type { Assets, Files } from "../../project/project.ts";
import type { Entry } from "../entry.ts";
import { KIT_FILE, SCAFFOLD, ZipManifestSchema } from "../export/manifest.ts";
import { decodeText, hasUtf16Mark } from "../text.ts";
import { findEntry } from "./entry.ts";
import { outermost, type Opened } from "./folder.ts";
import { leaveOut, notesOf, type LeftOut } from "./notes.ts";
import { belongs, checkEntries, isEditable, noCode, readSource } from "./own-files.ts";

const PackageSchema = v.pipe(v.string(), v.parseJson(), v.object({ recreo: ZipManifestSchema }));

/** UTF-8 comes back to the byte, with its line ends and any byte-order mark. */
async function readExactly(entry: Entry): Promise<string> {
  const bytes = await entry.read();
  if (hasUtf16Mark(bytes)) return readSource(entry);
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

/** Null when it is not such a zip, or its page has been changed: then it opens as any folder. */
export async function openExport(entries: Entry[]): Promise<Opened | null> {
  const packageFile = outermost(entries, /(^|\/)package\.json$/);
  const parsed = packageFile && v.safeParse(PackageSchema, decodeText(await packageFile.read()));
  if (!packageFile || !parsed?.success) return null;
  const manifest = parsed.output.recreo;
  const root = folderOf(packageFile.name);
  const { page } = manifest;
  if (page !== undefined) {
    checkInside(page.path);
    const html = outermost(entries, /(^|\/)index\.html$/);
    if (!html || crc32(utf8(decodeText(await html.read()))) !== page.exported) return null;
  }
  const listed = new Map(
    [manifest.assets, manifest.files].flatMap((places) =>
      Object.entries(places).map(([inZip, path]) => [
        inZip.normalize("NFC"),
        { path, isSource: places === manifest.files },
      ]),
    ),
  );
  // A project that came with a src/ folder of its own keeps it, for new files too.
  const keepsSrc = Object.entries(manifest.files).every(
    ([inZip, path]) => !inZip.startsWith("src/") || path.startsWith("src/"),
  );

  const leftOut: LeftOut = new Map();
  const taken: (Entry & { path: string; isSource: boolean })[] = [];
  for (const entry of entries) {
    const name = entry.name.startsWith(root) ? entry.name.slice(root.length) : `/${entry.name}`;
    const known = listed.get(name);
    if (known !== undefined) {
      checkInside(known.path);
      const isCopy = taken.some((it) => it.path === known.path && it.isSource === known.isSource);
      if (!isCopy) taken.push({ ...entry, ...known });
    } else if (name === KIT_FILE) {
      checkEntries([entry]);
      if (crc32(utf8(await readSource(entry))) !== manifest.kit) leaveOut(leftOut, "kit", name);
    } else if (!SCAFFOLD.includes(name) && belongs(entry.name, leftOut)) {
      const isSource = isEditable(name);
      const path = keepsSrc && name.startsWith("src/") ? name : name.slice(name.indexOf("/") + 1);
      if (/^(src|public)\//.test(name)) taken.push({ ...entry, path, isSource });
      else leaveOut(leftOut, "outside", entry.name);
    }
  }
  checkEntries(taken);

  const sources = taken.filter(({ isSource }) => isSource);
  const media = taken.filter(({ isSource }) => !isSource);
  if (sources.length === 0 && page === undefined) throw noCode(notesOf(leftOut));
  const files: Files = Object.fromEntries(
    await Promise.all(sources.map(async (it) => [it.path, await readExactly(it)])),
  );
  if (page !== undefined) files[page.path] = page.text;
  const assets: Assets = Object.fromEntries(
    await Promise.all(media.map(async (it) => [it.path, await it.read()])),
  );
  const entry = Object.hasOwn(files, manifest.entry) ? manifest.entry : findEntry(files, []);
  const { name, template } = manifest;
  return { project: { name, template, entry, files, assets }, notes: notesOf(leftOut) };
}
