// zip.js, set up to run on the page's own thread. `unzip.ts` loads this on demand.

import {
  configure,
  ERR_UNSUPPORTED_COMPRESSION,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { shortName } from "../../project/limits.ts";
import { Refusal } from "../../project/refusal.ts";
import type { Entry } from "../entry.ts";

// zip.js stops at the first chunk that passes an entry's declared size. Deflate expands a
// thousandfold at most, so a small chunk keeps that overshoot small.
configure({ useWebWorkers: false, chunkSize: 16 * 1024 });

function damaged(): Refusal {
  return new Refusal({
    es: "El archivo está dañado o incompleto. Descárgalo o cópialo otra vez.",
    en: "The file is damaged or incomplete. Download or copy it again.",
  });
}

function encrypted(): Refusal {
  return new Refusal({
    es: "El zip tiene contraseña. Descomprímelo y abre sus archivos, o comprímelo sin contraseña.",
    en: "The zip has a password. Unzip it and open its files, or zip it without a password.",
  });
}

function unknownMethod(name: string): Refusal {
  return new Refusal({
    es: `«${shortName(name)}» usa una compresión que Recreo no lee. Descomprime el zip y abre sus archivos.`,
    en: `“${shortName(name)}” is compressed in a way that Recreo cannot read. Unzip it and open its files.`,
  });
}

async function unpack(file: FileEntry): Promise<Uint8Array> {
  if (file.encrypted) throw encrypted();
  // No packer doubles a file. Holding to that keeps the work in step with the checked size.
  if (file.compressedSize > 2 * file.uncompressedSize + 1024) throw damaged();
  try {
    return await file.getData(new Uint8ArrayWriter(), { checkCrc32: true });
  } catch (error) {
    const unknown = error instanceof Error && error.message === ERR_UNSUPPORTED_COMPRESSION;
    throw unknown ? unknownMethod(file.filename) : damaged();
  }
}

export async function entriesOf(bytes: Uint8Array, maxEntries: number): Promise<Entry[] | null> {
  // Names are checked where they become paths, with a message that says which one is wrong.
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { filenameValidation: "tolerant" });
  const entries: Entry[] = [];
  let seen = 0;
  try {
    for await (const file of reader.getEntriesGenerator()) {
      if (++seen > maxEntries) return null;
      const name = file.filename.replaceAll("\\", "/");
      if (file.directory || file.symlink || name.endsWith("/")) continue;
      entries.push({
        name,
        size: file.uncompressedSize,
        packedSize: file.compressedSize,
        hasOldName: !file.filenameUTF8 && /\P{ASCII}/u.test(name),
        read: () => unpack(file),
      });
    }
  } catch {
    throw damaged();
  }
  return entries;
}
