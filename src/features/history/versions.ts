import { project } from "../../app/open-project.ts";
import { titleOf } from "../../app/title.ts";
import { replaceWork, tell } from "../../app/undoable.ts";
import type { Project } from "../../project/project.ts";
import { nameOfCopy, openAsNew } from "../projects/library.ts";

export function restoreVersion(version: Project): void {
  void replaceWork({
    reason: "restore",
    change: ({ name }) => ({ ...version, name }),
    text: {
      es: "Versión restaurada. Lo que tenías quedó en el historial.",
      en: "Version restored. What you had is now in the history.",
    },
  });
}

/** Leaves the open project as it is, and goes on in a new one with these contents. */
export async function openCopy(contents: Project, name?: string): Promise<void> {
  const copy = { ...contents, name: name ?? (await nameOfCopy(project.peek() ?? contents)) };
  openAsNew(copy);
  tell({ es: `Ahora estás en «${titleOf(copy)}».`, en: `You are now in “${titleOf(copy)}”.` });
}
