// Keeps the editor and the open project in step, both ways. It is downloaded with the editor.

import { effect, untracked } from "@preact/signals";
import { activeFile, openedFrom, project, updateProject } from "../../app/open-project.ts";
import { showReference } from "../../app/reference.ts";
import { appearance } from "../../app/settings.ts";
import type { CodeEditor, EditorEvents } from "../../editor/editor.ts";
import { foundIn } from "../../project/problem.ts";
import { sameFiles, type Files } from "../../project/project.ts";
import { player, runner } from "../game/open-game.ts";
import { watchEditorKeys } from "./editor-keys.ts";
import { caret } from "./editor-state.ts";
import { noteTyping, problems, typeProblems } from "./problems.ts";

/** The texts that the editor is known to hold. */
let editorFiles: Files | undefined;

/** The events that the page around the editor answers. */
export type Exits = Pick<EditorEvents, "leave" | "editArt">;

export function editorEvents(exits: Exits): EditorEvents {
  return {
    changed(file, text) {
      noteTyping();
      const current = project.peek();
      if (current === undefined || current.files[file] === text) return;
      editorFiles = { ...current.files, [file]: text };
      updateProject({ ...current, files: editorFiles });
    },
    caretMoved: (place) => void (caret.value = place),
    fileShown: (file) => void (activeFile.value = file),
    async typesChecked(found, files) {
      const describe = found.length > 0 ? import("../../compiler/explain/describe.ts") : undefined;
      const explain = (await describe?.catch(() => undefined))?.explain;
      if (!sameFiles(files, project.peek()?.files ?? {})) return;
      typeProblems.value = foundIn(
        files,
        found.map((problem) => explain?.(problem, files) ?? problem),
      );
    },
    run: runner.runByShortcut,
    showReference,
    ...exits,
  };
}

/** Returns the way to stop. */
export function follow(code: CodeEditor, host: HTMLElement): () => void {
  let key: number | undefined;
  const stops = [
    watchEditorKeys(host, code),
    effect(() => {
      const [open, current, file] = [openedFrom.value, project.value, activeFile.value];
      if (open === undefined || current === undefined) return;
      untracked(() => {
        if (open.key !== key) {
          caret.value = undefined;
          typeProblems.value = [];
          code.open(current.files, file);
        } else if (current.files !== editorFiles) {
          code.setFiles(current.files);
        }
        [key, editorFiles] = [open.key, current.files];
      });
    }),
    activeFile.subscribe((file) => key !== undefined && code.showFile(file)),
    problems.subscribe((list) => code.setProblems(list)),
    effect(() => {
      const [shown, builtIn] = [player.shown.value, player.builtIn.value];
      // Otherwise the offsets are another text's, and the marks that are there move with the typing.
      if (shown !== undefined && !sameFiles(shown.code.files, project.peek()?.files ?? {})) return;
      const live = shown?.build.constants.filter((_, index) => !builtIn.includes(index)) ?? [];
      // Not inside the editor's own handling of a change.
      const timer = setTimeout(() => code.setLive(live));
      return () => clearTimeout(timer);
    }),
    appearance.subscribe((look) => code.setAppearance(look)),
  ];
  return () => stops.forEach((stop) => stop());
}
