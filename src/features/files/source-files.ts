// The source files of the open project.

import { effect, untracked } from "@preact/signals";
import { dismiss, notify } from "../../app/notices.ts";
import { activeFile, project, updateProject } from "../../app/open-project.ts";
import { replaceWork, tell, without } from "../../app/undoable.ts";
import { checkLimits, MAX_SOURCE_BYTES, shortName } from "../../project/limits.ts";
import { paragraphs } from "../../project/paragraphs.ts";
import { reasonOf } from "../../project/refusal.ts";
import { importGraph } from "../../project/source-scan.ts";
import { moveFile, sourcePath } from "./renaming.ts";

export function addFile(typed: string): void {
  const current = project.peek();
  if (current === undefined) return;
  const path = sourcePath(typed, current.files);
  const next = { ...current, files: { ...current.files, [path]: "" } };
  checkLimits(next);
  updateProject(next);
  activeFile.value = path;
}

export function renameFile(from: string, typed: string): void {
  const current = project.peek();
  if (current === undefined) return;
  const to = sourcePath(typed, current.files, from);
  if (to === from) return;
  const { project: next, mended } = moveFile(current, from, to);
  updateProject(next);
  activeFile.value = to;
  if (mended === 0) return;
  tell({
    es: `Se actualizaron los import para el nuevo nombre: ${mended}.`,
    en: `Imports updated for the new name: ${mended}.`,
  });
}

/** Any file but the entry. */
export function deleteFile(path: string): void {
  const current = project.peek();
  const text = current?.files[path];
  if (current === undefined || text === undefined || path === current.entry) return;
  const users = [...importGraph(current.files)].filter(([, paths]) => paths.includes(path));
  const [name, list] = [shortName(path), shortName(users.map(([user]) => user).join(", "))];
  void replaceWork({
    reason: "delete",
    change: (now) => ({ ...now, files: without(now.files, path) }),
    text: {
      es: `Se borró «${name}».${list && ` Todavía se importa en ${list}.`}`,
      en: `“${name}” was deleted.${list && ` It is still imported in ${list}.`}`,
    },
  });
}

export function setEntry(entry: string): void {
  const current = project.peek();
  if (current === undefined) return;
  updateProject({ ...current, entry });
  tell({
    es: `Ahora el juego empieza en «${shortName(entry)}».`,
    en: `The game now starts in “${shortName(entry)}”.`,
  });
}

/** Typing is never refused, so a file can grow past its limit. Returns the way to stop watching. */
export function watchFileSizes(): () => void {
  let warned = false;
  return effect(() => {
    const files = project.value?.files ?? {};
    untracked(() => {
      try {
        // A character takes three bytes at most, so ordinary files need no measuring.
        const long = Object.entries(files).filter(([, text]) => text.length * 3 > MAX_SOURCE_BYTES);
        checkLimits({ files: Object.fromEntries(long), assets: {} });
        if (warned) dismiss("too-big");
        warned = false;
      } catch (error) {
        if (warned) return;
        warned = true;
        const advice = {
          es: "Tu texto sigue aquí, pero el proyecto no se podrá compartir hasta que lo acortes o lo repartas en varios archivos.",
          en: "Your text is still here, but the project cannot be shared until you shorten it or split it into several files.",
        };
        const text = paragraphs([reasonOf(error), advice]);
        notify({ id: "too-big", tone: "warning", aboutProject: true, text });
      }
    });
  });
}
