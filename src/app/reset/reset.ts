import type { Project } from "../../project/project.ts";
import { language } from "../../ui/language.ts";
import { openedFrom } from "../open-project.ts";
import { replaceWork } from "../undoable.ts";

/** The files and assets that a reset removes whole. */
export function ownPaths(current: Project, starter: Project): string[] {
  return [
    ...Object.keys(current.files).filter((path) => !(path in starter.files)),
    ...Object.keys(current.assets).filter((path) => !(path in starter.assets)),
  ];
}

/** The starter comes back in the page's language, whichever the draft had. */
export async function resetToStarter(): Promise<void> {
  const open = openedFrom.peek();
  if (open === undefined) return;
  const foreign = open.starter.language !== language.peek();
  const translated = foreign ? await open.starter.translated?.().catch(() => undefined) : undefined;
  if (openedFrom.peek()?.key !== open.key) return;
  const { entry, files, assets } = (translated ?? open.starter).project;
  await replaceWork({
    reason: "reset",
    change: (current) => ({ ...current, entry, files, assets }),
    text: { es: "El código volvió a ser el original.", en: "The code is back to the starter." },
  });
}
