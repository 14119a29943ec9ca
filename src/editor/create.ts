import type { Language } from "../project/language.ts";
import type {
  CodeEditor,
  DiffOptions,
  DiffView,
  EditorKind,
  EditorOptions,
  Implementation,
} from "./editor.ts";

async function load(kind: EditorKind, language: Language): Promise<Implementation> {
  if (kind === "codemirror") return (await import("./codemirror/codemirror.ts")).codemirror;
  // Monaco reads its messages while its modules run, so they must come first.
  if (language === "es") await import("monaco-editor/nls/lang/es.js");
  return (await import("./monaco/monaco.ts")).monaco;
}

/** Fills `host`, which needs a size of its own. Rejects when the download fails: call it again. */
export async function createEditor(host: HTMLElement, options: EditorOptions): Promise<CodeEditor> {
  return (await load(options.kind, options.language)).createEditor(host, options);
}

export async function createDiffView(host: HTMLElement, options: DiffOptions): Promise<DiffView> {
  return (await load(options.kind, options.language)).createDiffView(host, options);
}

/** Monaco cannot select text by touch. */
export function preferredEditorKind(): EditorKind {
  const touchOnly =
    matchMedia("(pointer: coarse)").matches && !matchMedia("(any-pointer: fine)").matches;
  return touchOnly ? "codemirror" : "monaco";
}
