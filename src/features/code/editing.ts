// Joins the editor to the open project, and gives other commands their way into the text.

import { notifyFailure } from "../../app/notices.ts";
import { activeFile, project, updateProject } from "../../app/open-project.ts";
import { appearance, editorKind, narrow } from "../../app/settings.ts";
import { panel } from "../../app/view.ts";
import { loadEditor } from "../../editor/create.ts";
import type { CodeEditor } from "../../editor/editor.ts";
import { applyEdits, type FoundProblem, type Place, type TextEdit } from "../../project/problem.ts";
import { reasonOf } from "../../project/refusal.ts";
import { language } from "../../ui/language.ts";
import { caret, editorLoading } from "./editor-state.ts";
import type { Exits } from "./editor-sync.ts";
import { typeProblems } from "./problems.ts";

let editor: CodeEditor | undefined;
/** What was asked of an editor that had not arrived. */
let pendingReveal: (() => void) | undefined;
let everLoaded = false;

export function editorWasLoaded(): boolean {
  return everLoaded;
}

/** Loads the editor into `host`. Returns its disposer. */
export function attachEditor(host: HTMLElement, exits: Exits): () => void {
  const [kind, spoken] = [editorKind.peek(), language.peek()];
  let attached = true;
  let stop: (() => void) | undefined;

  async function start(): Promise<void> {
    const [{ editorEvents, follow }, implementation] = await Promise.all([
      import("./editor-sync.ts"),
      loadEditor(kind, spoken),
    ]);
    everLoaded = true;
    if (!attached) return;
    const created = implementation.createEditor(host, {
      kind,
      language: spoken,
      appearance: appearance.peek(),
      events: editorEvents(exits),
    });
    editor = created;
    const stops = [follow(created, host), () => created.dispose()];
    stop = () => stops.forEach((each) => each());
    editorLoading.value = { state: "ready" };
    pendingReveal?.();
    pendingReveal = undefined;
  }

  editorLoading.value = { state: "loading" };
  start().catch((error) => {
    if (attached) editorLoading.value = { state: "failed", reason: reasonOf(error) };
  });
  return () => {
    attached = false;
    stop?.();
    editor = pendingReveal = caret.value = undefined;
    typeProblems.value = [];
    editorLoading.value = { state: "waiting" };
  };
}

/** One undo step, shared by calls in a row with the same `gesture`. Works before the editor loads. */
export function editText(file: string, edits: TextEdit[], gesture?: object): void {
  if (editor !== undefined) return editor.edit(file, edits, gesture);
  const current = project.peek();
  const text = applyEdits(current?.files[file] ?? "", edits);
  if (current === undefined || current.files[file] === text) return;
  updateProject({ ...current, files: { ...current.files, [file]: text } });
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
