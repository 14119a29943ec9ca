// The edits that one open dialog has made. They are the code editor's own undo steps; counting
// them keeps Undo from reaching, unseen behind the dialog, what was typed before it opened.

import { signal, type ReadonlySignal } from "@preact/signals";
import { activeFile } from "../../app/open-project.ts";
import type { TextEdit } from "../../project/problem.ts";
import { editText, redo, undo } from "../code/editing.ts";
import { editorLoading } from "../code/editor-state.ts";

/** The files that one step changed. */
type Step = string[];

export interface Steps {
  done: ReadonlySignal<Step[]>;
  undone: ReadonlySignal<Step[]>;
  /** Calls in a row with the same `gesture` are one step. */
  edit(changes: [file: string, edits: TextEdit[]][], gesture?: object): void;
  undo(): void;
  redo(): void;
}

export function createSteps(): Steps {
  const [done, undone] = [signal<Step[]>([]), signal<Step[]>([])];
  let lastGesture: object | undefined;

  function move(from: typeof done, to: typeof done, act: () => void): void {
    const [step, shown] = [from.peek().at(-1), activeFile.peek()];
    if (step === undefined) return;
    lastGesture = undefined;
    for (const file of step) {
      activeFile.value = file;
      act();
    }
    activeFile.value = shown;
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), step];
  }

  return {
    done,
    undone,
    edit(changes, gesture = {}) {
      const real = changes.filter(([, edits]) => edits.length > 0);
      for (const [file, edits] of real) editText(file, edits, gesture);
      // Until the editor has loaded, there is nothing that could undo.
      if (real.length === 0 || editorLoading.peek().state !== "ready") return;
      if (gesture !== lastGesture) done.value = [...done.peek(), real.map(([file]) => file)];
      undone.value = [];
      lastGesture = gesture;
    },
    undo: () => move(done, undone, undo),
    redo: () => move(undone, done, redo),
  };
}
