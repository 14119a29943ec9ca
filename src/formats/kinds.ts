// What people send in place of a game or a hand-in, known by its name.

import { extensionOf, mediaTypeOf } from "../project/paths.ts";
import { decodeText } from "./text.ts";

const EXTENSIONS = {
  /** These are zips of XML. */
  office: "docx xlsx xlsm pptx odt ods odp",
  document: "doc xls ppt rtf pages numbers key gdoc",
  pdf: "pdf",
  photo: "heic heif tif tiff jfif",
  recording: "mp4 mov m4v mkv webm avi wmv 3gp opus aac",
  otherArchive: "rar 7z tar gz tgz bz2 xz",
  mail: "eml mbox mht mhtml",
  outlook: "msg",
};

export type Kind = keyof typeof EXTENSIONS;

export function kindOf(path: string): Kind | undefined {
  const media = mediaTypeOf(path) ?? "";
  if (media.startsWith("image/")) return "photo";
  if (media.startsWith("audio/")) return "recording";
  const kinds = Object.keys(EXTENSIONS) as Kind[];
  return kinds.find((kind) => EXTENSIONS[kind].split(" ").includes(extensionOf(path)));
}

/** By its first bytes: mail and learning platforms rename files. */
export function isBackup(bytes: Uint8Array): boolean {
  return /^\s*\{\s*"format":\s*"recreo-backup"/.test(decodeText(bytes.subarray(0, 200)));
}
