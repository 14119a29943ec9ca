/** Enough of a file to tell a zip, a mail or a backup by how it begins. */
export const HEAD_BYTES = 16 * 1024;

/** A file on the disk, or in a zip or a mail. Nothing of it is read until that is asked for. */
export interface Entry {
  /** As it was written, with any folders: not yet checked. */
  name: string;
  /** Unpacked. `read` gives exactly this many bytes or refuses, so limits can be checked first. */
  size: number;
  /** What it takes up in its zip. */
  packedSize?: number;
  /** Its name was not stored as UTF-8, so its accents may be wrong. */
  hasOldName?: boolean;
  read(): Promise<Uint8Array>;
  /** Its first `HEAD_BYTES`, where they can be had without unpacking. */
  head?(): Promise<Uint8Array>;
}

export function entryOf(name: string, bytes: Uint8Array): Entry {
  return {
    name,
    size: bytes.length,
    read: async () => bytes,
    head: async () => bytes.subarray(0, HEAD_BYTES),
  };
}
