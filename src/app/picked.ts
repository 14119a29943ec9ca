// Files that were chosen or dropped, before any of them is read.

import { HEAD_BYTES, type Entry } from "../formats/entry.ts";
import { isForeign } from "../formats/import/own-files.ts";
import { Refusal } from "../project/refusal.ts";

/** `name` has folders in it when a folder was chosen or dropped. */
export interface Picked {
  name: string;
  file: File;
}

/** A game's folder or a class's may hold many files, but not a whole disk. */
export const MAX_PICKED = 5000;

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

export function asEntry(picked: Picked): Entry {
  return {
    name: picked.name,
    size: picked.file.size,
    read: () => bytesOf(picked),
    head: () => bytesOf(picked, HEAD_BYTES),
  };
}

function add(found: Picked[], picked: Picked): void {
  if (found.push(picked) <= MAX_PICKED) return;
  throw new Refusal({
    es: `Son demasiados archivos: Recreo no mira más de ${MAX_PICKED} de una vez. Elige una carpeta más pequeña.`,
    en: `That is too many files: Recreo looks at no more than ${MAX_PICKED} at once. Choose a smaller folder.`,
  });
}

/** One empty file for all of a folder such as `node_modules`, so that the notes still name it. */
function standIn(folder: string): Picked {
  return { name: `${folder}/_`, file: new File([], "_") };
}

async function walk(entry: FileSystemEntry, found: Picked[]): Promise<void> {
  const name = entry.fullPath.slice(1);
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    add(found, { name, file });
  } else if (isForeign(`${name}/`)) {
    add(found, standIn(name));
  } else {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = (): Promise<FileSystemEntry[]> => new Promise(reader.readEntries.bind(reader));
    for (let batch = await next(); batch.length > 0; batch = await next()) {
      for (const child of batch) await walk(child, found);
    }
  }
}

function foreignFolderOf(path: string): string | undefined {
  const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
  return folders.find((folder) => isForeign(`${folder}/`));
}

/** `entries` are those of a drop, one for each file, and are only needed for folders. */
export async function pick(
  files: File[],
  entries: (FileSystemEntry | null)[] = [],
): Promise<Picked[]> {
  const found: Picked[] = [];
  const skipped = new Set<string>();
  for (const [index, file] of files.entries()) {
    const entry = entries[index];
    // A chosen folder comes as all the files in it, each with its path.
    const name = file.webkitRelativePath || file.name;
    const foreign = foreignFolderOf(name);
    if (entry?.isDirectory) await walk(entry, found);
    else if (foreign === undefined) add(found, { name, file });
    else skipped.add(foreign);
  }
  return [...found, ...[...skipped].map(standIn)];
}
