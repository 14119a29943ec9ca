import type { Language } from "../project/language.ts";
import type { Place, Problem, TextEdit } from "../project/problem.ts";
import type { Files } from "../project/project.ts";
import type { RunShortcut } from "../protocol/shortcut.ts";

export type EditorKind = "monaco" | "codemirror";

export interface Appearance {
  theme: "light" | "dark";
  /** In CSS pixels. */
  fontSize: number;
}

export interface EditorEvents {
  /** The text changed: by typing, undo, a scrubber or `edit`. Never by `open` or `setFiles`. */
  changed(file: string, text: string): void;
  caretMoved(place: Place): void;
  /** The editor went to another file by itself, as go-to-definition does. */
  fileShown(file: string): void;
  /** The type problems of all files, and the texts that they were found in. */
  typesChecked(problems: Problem[], files: Files): void;
  /** The student asks for the editor of the sprite or sound that starts at this offset. */
  editArt(file: string, offset: number): void;
  /** The student asks for the entry of a name, or with none, for the reference. */
  showReference(name: string | undefined): void;
  /** Ctrl/Cmd+Enter or Ctrl/Cmd+S. */
  run(shortcut: RunShortcut): void;
  /** Escape, with nothing left to close: the keyboard's way out. */
  leave(): void;
}

export interface EditorOptions {
  kind: EditorKind;
  language: Language;
  appearance: Appearance;
  events: EditorEvents;
}

export interface LiveLiteral {
  file: string;
  start: number;
  end: number;
}

/** All that the rest of Recreo knows about an editor. */
export interface CodeEditor {
  /** Shows another project, with an empty undo stack. */
  open(files: Files, active: string): void;
  /** Adds, removes and rewrites files to match. Each rewrite is one undo step. */
  setFiles(files: Files): void;
  showFile(file: string): void;
  /** One undo step. Calls in a row with the same `gesture` share it. Never takes the focus. */
  edit(file: string, edits: TextEdit[], gesture?: object): void;
  /** Unfolds, scrolls to and briefly marks the lines from `place` to `endLine`. */
  reveal(place: Place, options?: { endLine?: number; focus?: boolean }): void;
  /** Underlines these, and no others, with their explanations and fixes. */
  setProblems(problems: Problem[]): void;
  /** Marks these literals, and no others, as values that change the game as it runs. */
  setLive(literals: LiveLiteral[]): void;
  setAppearance(appearance: Appearance): void;
  format(): Promise<void>;
  undo(): void;
  redo(): void;
  focus(): void;
  dispose(): void;
}

export interface DiffView {
  show(file: string, before: string, after: string): void;
  dispose(): void;
}

export interface DiffOptions {
  kind: EditorKind;
  language: Language;
  appearance: Appearance;
}

/** Monaco or CodeMirror. */
export interface Implementation {
  createEditor(host: HTMLElement, options: EditorOptions): CodeEditor;
  createDiffView(host: HTMLElement, options: DiffOptions): DiffView;
}
