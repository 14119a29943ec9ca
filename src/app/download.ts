import type { Project } from "../project/project.ts";
import { titleOf } from "./title.ts";

/** Long enough for the browser to have asked where to save. */
const URL_LIFETIME_MS = 60_000;

export function download(name: string, content: Uint8Array | string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}

export async function downloadProject(project: Project): Promise<void> {
  const { encodeFile, safeFileName } = await import("../formats/file/file.ts");
  const bytes = encodeFile({ kind: "game", project, playOnly: false });
  download(safeFileName(titleOf(project), "recreo"), bytes, "application/octet-stream");
}
