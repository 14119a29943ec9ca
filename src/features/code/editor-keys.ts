// The keys that cross the editor's border.

import type { CodeEditor } from "../../editor/editor.ts";

const HAS_OWN_UNDO =
  "dialog, .code-shell, textarea, input:not([type=range], [type=checkbox], [type=color])";

/** Returns the way to stop. */
export function watchEditorKeys(
  host: HTMLElement,
  history: Pick<CodeEditor, "undo" | "redo">,
): () => void {
  let passingThrough = false;

  /** Tab indents only once the student has done something else in the editor. */
  function letTabThrough(event: KeyboardEvent): void {
    if (event.key === "Shift") return;
    const inside = event.target instanceof Node && host.contains(event.target);
    passingThrough = event.key === "Tab" && (passingThrough || !inside);
    if (passingThrough && inside) event.stopPropagation();
  }

  /** A button or a slider that changed the code keeps the keyboard, and Ctrl+Z is for that change. */
  function undoFromOutside(event: KeyboardEvent): void {
    const command = (event.ctrlKey || event.metaKey) && !event.altKey && !event.defaultPrevented;
    const key = command ? event.key.toLowerCase() : "";
    if (key !== "z" && key !== "y") return;
    if (event.target instanceof Element && event.target.closest(HAS_OWN_UNDO) !== null) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) history.redo();
    else history.undo();
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", letTabThrough, { capture: true, signal });
  addEventListener("pointerdown", () => (passingThrough = false), { capture: true, signal });
  addEventListener("keydown", undoFromOutside, { signal });
  return () => listening.abort();
}
