// The Recreo file: a zip of `recreo.json` and the assets. It needs no starter to open.

import { zipSync, type Zippable } from "fflate";
import * as v from "valibot";
import { utf8 } from "../../project/bytes.ts";
import {
  checkFileCount,
  checkProjectSize,
  MAX_PROJECT_BYTES,
  MEGABYTE,
  shortName,
} from "../../project/limits.ts";
import { Refusal } from "../../project/refusal.ts";
import type { Entry } from "../entry.ts";
import {
  checkShared,
  hasEveryEntry,
  NEWEST_VERSION,
  projectsOf,
  SharedSchema,
  versionOf,
  withoutAssets,
  type Shared,
} from "../shared.ts";
import { decodeText } from "../text.ts";
import { zipEntry } from "../zip/packing.ts";
import { isZip, listZip } from "../zip/unzip.ts";

export const FILE_EXTENSION = "recreo";

const MANIFEST = "recreo.json";
/** JSON's escapes can double a text. */
const MAX_MANIFEST_BYTES = 2 * MAX_PROJECT_BYTES;

/** For the assets of all the projects in one file. */
const MAX_ASSET_MEGABYTES = 100;

const HeadSchema = v.object({ format: v.literal("recreo"), version: v.number() });
/** Each asset's path in its project, and the name of its entry. */
const AssetsSchema = v.array(v.tuple([v.string(), v.string()]));
const ManifestSchema = v.variant("version", [
  v.object({
    version: v.literal(1),
    shared: SharedSchema,
    assets: v.pipe(
      AssetsSchema,
      v.transform((ofOneProject) => [ofOneProject]),
    ),
  }),
  v.object({ version: v.literal(2), shared: SharedSchema, assets: v.array(AssetsSchema) }),
]);

function damaged(): Refusal {
  return new Refusal({
    es: "Este archivo de Recreo está dañado. Pide que te lo envíen otra vez.",
    en: "This Recreo file is damaged. Ask for it again.",
  });
}

export function emptyFile(): Refusal {
  return new Refusal({
    es: "El archivo está vacío. Descárgalo o cópialo otra vez.",
    en: "The file is empty. Download or copy it again.",
  });
}

function missing(path: string): Refusal {
  return new Refusal({
    es: `Este archivo de Recreo está dañado o incompleto: le falta «${shortName(path)}». Abre el archivo .recreo original.`,
    en: `This Recreo file is damaged or incomplete: “${shortName(path)}” is missing. Open the original .recreo file.`,
  });
}

function tooManyAssets(): Refusal {
  return new Refusal({
    es: `Este archivo es demasiado grande: las imágenes y los sonidos de todos sus proyectos pueden ocupar ${MAX_ASSET_MEGABYTES} MB como máximo.`,
    en: `This file is too big: the pictures and sounds of all its projects can take at most ${MAX_ASSET_MEGABYTES} MB.`,
  });
}

/** It never refuses: it is also the way out for a draft that is over a limit. */
export function encodeFile(shared: Shared): Uint8Array {
  const entries: Zippable = {};
  let index = 0;
  const assets = projectsOf(shared).map((project) =>
    Object.entries(project.assets).map(([path, bytes]) => {
      const name = `assets/${index++}-${path.replace(/[^\w.-]+/g, "_")}`;
      entries[name] = zipEntry(path, bytes);
      return [path, name];
    }),
  );
  const version = versionOf(shared);
  const manifest = {
    format: "recreo",
    version,
    shared: withoutAssets(shared),
    assets: version === 1 ? assets[0] : assets,
  };
  return zipSync({ [MANIFEST]: utf8(JSON.stringify(manifest, null, 1)), ...entries });
}

/** The parts of a Recreo file, in its own zip or in the folder that it was unpacked to. */
export interface UnpackedFile {
  manifest: Entry;
  /** The manifest and the assets. */
  members: Entry[];
}

export function unpackedFiles(entries: Entry[]): UnpackedFile[] {
  const byFolder = new Map<string, UnpackedFile>();
  for (const manifest of entries.filter(({ name }) => `/${name}`.endsWith(`/${MANIFEST}`))) {
    byFolder.set(manifest.name.slice(0, -MANIFEST.length), { manifest, members: [manifest] });
  }
  for (const entry of entries) {
    const folder = /^(.*\/)?assets\/[^/]+$/.exec(entry.name);
    if (folder !== null) byFolder.get(folder[1] ?? "")?.members.push(entry);
  }
  return [...byFolder.values()];
}

/** Null when the manifest is some other file of that name. */
export async function readRecreoFile({ manifest, members }: UnpackedFile): Promise<Shared | null> {
  const folder = manifest.name.slice(0, -MANIFEST.length);
  const byName = new Map(members.map((entry) => [entry.name.slice(folder.length), entry]));
  if (manifest.size > MAX_MANIFEST_BYTES) checkProjectSize(manifest.size);
  const text = decodeText(await manifest.read());
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw damaged();
  if (!v.is(HeadSchema, json.output)) return null;
  if (json.output.version > NEWEST_VERSION) {
    throw new Refusal({
      es: "Este archivo se hizo con un Recreo más nuevo. Recarga la página para actualizarlo.",
      en: "This file was made with a newer Recreo. Reload the page to update it.",
    });
  }
  const parsed = v.safeParse(ManifestSchema, json.output);
  if (!parsed.success) throw damaged();
  const { shared, assets } = parsed.output;
  const projects = projectsOf(shared);
  if (!hasEveryEntry(shared) || projects.length !== assets.length) throw damaged();

  const listed = projects.map((project, index) => {
    const own = assets[index]!.map(([path, name]) => {
      const entry = byName.get(name);
      if (entry === undefined) throw missing(path);
      return { path, entry };
    });
    const size = own.reduce((sum, { entry }) => sum + entry.size, 0);
    checkFileCount(own.length + Object.keys(project.files).length);
    checkProjectSize(size);
    return { project, own, size };
  });
  const total = listed.reduce((sum, { size }) => sum + size, 0);
  if (total > MAX_ASSET_MEGABYTES * MEGABYTE) throw tooManyAssets();
  for (const { project, own } of listed) {
    const read = own.map(async ({ path, entry }) => [path, await entry.read()] as const);
    project.assets = Object.fromEntries(await Promise.all(read));
  }
  checkShared(shared);
  return shared;
}

export async function decodeFile(bytes: Uint8Array): Promise<Shared> {
  const [file] = isZip(bytes) ? unpackedFiles(await listZip(bytes)) : [];
  const shared = file && (await readRecreoFile(file));
  if (shared) return shared;
  if (bytes.length === 0) throw emptyFile();
  throw new Refusal({
    es: "Esto no es un juego ni una entrega de Recreo, o el archivo está dañado.",
    en: "This is not a Recreo game or hand-in, or the file is damaged.",
  });
}

/** A name for a download that every system takes. `extension` may have its dot or not. */
export function safeFileName(name: string, extension: string): string {
  const visible = name
    .normalize("NFC")
    .replace(/[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ");
  // File systems stop at 255 bytes, and a character takes up to four.
  const short = [...visible.replace(/^[. ]+/, "")].slice(0, 60).join("");
  const stem = short.replace(/[. ]+$/, "") || "recreo";
  const isDevice = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(stem);
  return `${isDevice ? "_" : ""}${stem}.${extension.replace(/^\./, "")}`;
}
