import type { Language } from "../project/language.ts";
import type { DiffOptions, DiffView, EditorKind, Implementation } from "./editor.ts";

/** Rejects when the download fails. */
export async function loadEditor(kind: EditorKind, language: Language): Promise<Implementation> {
  if (kind === "codemirror") return (await import("./codemirror/codemirror.ts")).codemirror;
  // Monaco reads its messages while its modules run, so they must come first.
  if (language === "es") await import("monaco-editor/nls/lang/es.js");
  return (await import("./monaco/monaco.ts")).monaco;
}

export async function createDiffView(host: HTMLElement, options: DiffOptions): Promise<DiffView> {
  return (await loadEditor(options.kind, options.language)).createDiffView(host, options);
}

/** Monaco cannot select text by touch. */
export function preferredEditorKind(): EditorKind {
  const touchOnly =
    matchMedia("(pointer: coarse)").matches && !matchMedia("(any-pointer: fine)").matches;
  return touchOnly ? "codemirror" : "monaco";
}
