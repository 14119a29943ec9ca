// Files that were chosen or dropped, before any of them is read.

import { isForeign } from "../formats/import/own-files.ts";
import { MAX_FILES } from "../project/limits.ts";
import { Refusal } from "../project/refusal.ts";

/** `name` has folders in it when a folder was dropped. */
export interface Picked {
  name: string;
  file: File;
}

/** A game's folder may hold far more than its own files, but not a whole disk. */
const MAX_WALKED = 10 * MAX_FILES;

export async function bytesOf({ name, file }: Picked, length = file.size): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, length).arrayBuffer());
  } catch {
    throw new Refusal({
      es: `No se pudo leer «${name}». Comprueba que sigue en su sitio y vuelve a intentarlo.`,
      en: `“${name}” could not be read. Check that it is still there and try again.`,
    });
  }
}

async function walk(entry: FileSystemEntry, found: Picked[]): Promise<void> {
  const name = entry.fullPath.slice(1);
  if (found.length >= MAX_WALKED) {
    throw new Refusal({
      es: `Esa carpeta tiene demasiados archivos: un proyecto puede tener ${MAX_FILES} como máximo.`,
      en: `That folder has too many files: a project can have at most ${MAX_FILES}.`,
    });
  }
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    found.push({ name, file });
  } else if (isForeign(`${name}/`)) {
    // One stand-in for all of `node_modules`, so that the notes still name it.
    found.push({ name: `${name}/_`, file: new File([], "_") });
  } else {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = (): Promise<FileSystemEntry[]> => new Promise(reader.readEntries.bind(reader));
    for (let batch = await next(); batch.length > 0; batch = await next()) {
      for (const child of batch) await walk(child, found);
    }
  }
}

/** `entries` are those of a drop, one for each file, and are only needed for folders. */
export async function pick(
  files: File[],
  entries: (FileSystemEntry | null)[] = [],
): Promise<Picked[]> {
  const found: Picked[] = [];
  for (const [index, file] of files.entries()) {
    const entry = entries[index];
    if (entry?.isDirectory) await walk(entry, found);
    else found.push({ name: file.name, file });
  }
  return found;
}
