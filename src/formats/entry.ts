/** A file in a zip, a folder or a mail. */
export interface Entry {
  /** As it was written: not yet checked. */
  name: string;
  /** Unpacked. `read` gives exactly this many bytes or refuses, so limits can be checked first. */
  size: number;
  /** Its name was not stored as UTF-8, so its accents may be wrong. */
  hasOldName?: boolean;
  read(): Promise<Uint8Array>;
}

export function entryOf(name: string, bytes: Uint8Array): Entry {
  return { name, size: bytes.length, read: async () => bytes };
}
