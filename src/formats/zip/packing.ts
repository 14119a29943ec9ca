import type { ZippableFile } from "fflate";
import { extensionOf } from "../../project/paths.ts";

const COMPRESSED = "png jpg jpeg gif webp avif mp3 ogg m4a flac woff woff2".split(" ");

/** Deflating what is already compressed takes seconds and saves nothing. */
export function zipEntry(path: string, bytes: Uint8Array): ZippableFile {
  return [bytes, { level: COMPRESSED.includes(extensionOf(path)) ? 0 : 6 }];
}
