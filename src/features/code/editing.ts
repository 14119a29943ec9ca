// Joins the editor to the open project, and gives other commands their way into the text.

import { effect, untracked } from "@preact/signals";
import { notifyFailure } from "../../app/notices.ts";
import { activeFile, openedFrom, project, updateProject } from "../../app/open-project.ts";
import { appearance, editorKind, narrow } from "../../app/settings.ts";
import { panel } from "../../app/view.ts";
import { createEditor } from "../../editor/create.ts";
import type { CodeEditor, EditorEvents } from "../../editor/editor.ts";
import {
  applyEdits,
  foundIn,
  type FoundProblem,
  type Place,
  type TextEdit,
} from "../../project/problem.ts";
import { sameFiles, type Files } from "../../project/project.ts";
import { reasonOf } from "../../project/refusal.ts";
import { language } from "../../ui/language.ts";
import { runner } from "../game/open-game.ts";
import { watchEditorKeys } from "./editor-keys.ts";
import { caret, editorLoading } from "./editor-state.ts";
import { noteTyping, problems, typeProblems } from "./problems.ts";

let editor: CodeEditor | undefined;
/** The texts that the editor is known to hold. */
let editorFiles: Files | undefined;
/** What was asked of an editor that had not arrived. */
let pendingReveal: (() => void) | undefined;
let everLoaded = false;

export function editorWasLoaded(): boolean {
  return everLoaded;
}

function setText(file: string, text: string, fromEditor: boolean): void {
  const current = project.peek();
  if (current === undefined || current.files[file] === text) return;
  const files = { ...current.files, [file]: text };
  if (fromEditor) editorFiles = files;
  updateProject({ ...current, files });
}

/** The events that the page around the editor answers. */
type Exits = Pick<EditorEvents, "leave" | "editArt">;

function editorEvents(exits: Exits): EditorEvents {
  return {
    changed(file, text) {
      noteTyping();
      setText(file, text, true);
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
    ...exits,
  };
}

function follow(code: CodeEditor): () => void {
  let key: number | undefined;
  const stops = [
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
    appearance.subscribe((look) => code.setAppearance(look)),
  ];
  return () => stops.forEach((stop) => stop());
}

/** Loads the editor into `host`. Returns its disposer. */
export function attachEditor(host: HTMLElement, exits: Exits): () => void {
  let attached = true;
  let stopFollowing: (() => void) | undefined;
  editorLoading.value = { state: "loading" };
  const stopKeys = watchEditorKeys(host, { undo, redo });
  createEditor(host, {
    kind: editorKind.peek(),
    language: language.peek(),
    appearance: appearance.peek(),
    events: editorEvents(exits),
  }).then(
    (created) => {
      everLoaded = true;
      if (!attached) return created.dispose();
      editor = created;
      stopFollowing = follow(created);
      editorLoading.value = { state: "ready" };
      pendingReveal?.();
      pendingReveal = undefined;
    },
    (error) => attached && (editorLoading.value = { state: "failed", reason: reasonOf(error) }),
  );
  return () => {
    attached = false;
    stopKeys();
    stopFollowing?.();
    if (stopFollowing !== undefined) editor?.dispose();
    editor = pendingReveal = caret.value = undefined;
    typeProblems.value = [];
    editorLoading.value = { state: "waiting" };
  };
}

/** One undo step, shared by calls in a row with the same `gesture`. Works before the editor loads. */
export function editText(file: string, edits: TextEdit[], gesture?: object): void {
  if (editor !== undefined) editor.edit(file, edits, gesture);
  else setText(file, applyEdits(project.peek()?.files[file] ?? "", edits), false);
}

export function canFix(problem: FoundProblem): boolean {
  const file = problem.place?.file ?? "";
  return problem.fix !== undefined && problem.source === project.value?.files[file];
}

export function applyFix(problem: FoundProblem): void {
  if (problem.fix && problem.place && canFix(problem))
    editText(problem.place.file, problem.fix.edits);
}

/** Shows a place in the code. With `focus`, a narrow screen also turns to its code tab. */
export function reveal(place: Place, options: { endLine?: number; focus?: boolean } = {}): void {
  if (!Object.hasOwn(project.peek()?.files ?? {}, place.file)) return;
  activeFile.value = place.file;
  if (options.focus && narrow.peek()) panel.value = "code";
  // After the render that may uncover the editor.
  const show = (): void => void requestAnimationFrame(() => editor?.reveal(place, options));
  if (editor === undefined) pendingReveal = show;
  else show();
}

export function formatCode(): void {
  editor?.format().catch(notifyFailure);
}

export function undo(): void {
  editor?.undo();
}

export function redo(): void {
  editor?.redo();
}
