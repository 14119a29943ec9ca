import { Refusal } from "../../project/refusal.ts";
import type { Entry } from "../entry.ts";

/** Room for a game's `node_modules`, which is listed and never unpacked. */
export const MAX_ZIP_ENTRIES = 50_000;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && [3, 5, 7].includes(bytes[2] ?? 0);
}

/** The files of a zip, without folders or symbolic links. Nothing is unpacked until it is read. */
export async function listZip(bytes: Uint8Array): Promise<Entry[]> {
  const { entriesOf } = await import("./reader.ts");
  const entries = await entriesOf(bytes, MAX_ZIP_ENTRIES);
  if (entries !== null) return entries;
  throw new Refusal({
    es: `El zip tiene más de ${MAX_ZIP_ENTRIES} archivos. Comprime solo los que hacen falta, sin la carpeta node_modules.`,
    en: `The zip holds more than ${MAX_ZIP_ENTRIES} files. Zip only those that are needed, without the node_modules folder.`,
  });
}
