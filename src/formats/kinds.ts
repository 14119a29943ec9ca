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

/** By its first bytes, as platforms rename files, or by the name that Recreo gave it. */
export function isBackup(path: string, bytes: Uint8Array): boolean {
  const start = decodeText(bytes.subarray(0, 200));
  const marked = /^\s*\{/.test(start) && /"format":\s*"recreo-backup"/.test(start);
  return marked || /recreo-backup[^/]*\.json$/i.test(path);
}
