import type { Project } from "../../project/project.ts";
import { openedFrom } from "../open-project.ts";
import { replaceWork } from "../undoable.ts";

/** The files and assets that a reset removes whole. */
export function ownPaths(current: Project, starter: Project): string[] {
  return [
    ...Object.keys(current.files).filter((path) => !(path in starter.files)),
    ...Object.keys(current.assets).filter((path) => !(path in starter.assets)),
  ];
}

export function resetToStarter(): void {
  const starter = openedFrom.peek()?.starter.project;
  if (starter === undefined) return;
  const { entry, files, assets } = starter;
  void replaceWork({
    reason: "reset",
    change: (current) => ({ ...current, entry, files, assets }),
    text: { es: "El código volvió a ser el original.", en: "The code is back to the starter." },
  });
}
