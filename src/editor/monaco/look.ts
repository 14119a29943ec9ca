import { editor } from "monaco-editor/editor";
import { extensionOf, isPagePath, isSourcePath, isStylePath } from "../../project/paths.ts";
import type { Appearance } from "../editor.ts";
import { element } from "../shell.ts";
import { LINE_HEIGHT, MONOSPACE, PALETTES } from "../palette.ts";

export const LANGUAGE_ID = "typescript";

function languageOf(path: string): string {
  if (isSourcePath(path)) return LANGUAGE_ID;
  if (isPagePath(path)) return "html";
  if (isStylePath(path)) return "css";
  return extensionOf(path) === "json" ? "json" : "plaintext";
}

function themeData(theme: Appearance["theme"]): editor.IStandaloneThemeData {
  const { ground, ink, border } = PALETTES[theme];
  const tokens = {
    ...ink,
    "": ink.text,
    regexp: ink.string,
    invalid: ink.error,
    tag: ink.keyword,
    "attribute.name": ink.type,
    "attribute.value": ink.string,
  };
  return {
    base: theme === "dark" ? "vs-dark" : "vs",
    inherit: false,
    rules: Object.entries(tokens).map(([token, foreground]) => ({ token, foreground })),
    colors: {
      "editor.background": ground.editor,
      "editor.foreground": ink.text,
      "editor.lineHighlightBackground": ground.line,
      "editor.selectionBackground": ground.selection,
      "editor.inactiveSelectionBackground": ground.selection,
      "editor.selectionHighlightBackground": `${ground.selection}80`,
      "editor.findMatchBackground": ground.match,
      "editor.findMatchBorder": ink.number,
      "editor.findMatchHighlightBackground": ground.match,
      "editor.foldBackground": ground.line,
      "editor.foldPlaceholderForeground": ink.comment,
      "editorBracketMatch.background": ground.selection,
      "editorBracketMatch.border": ground.selection,
      "editorBracketHighlight.unexpectedBracket.foreground": ink.text,
      "editorLineNumber.foreground": ink.comment,
      "editorLineNumber.activeForeground": ink.text,
      "editorLineNumber.dimmedForeground": ink.comment,
      "editorIndentGuide.background1": `${border}90`,
      "editorIndentGuide.activeBackground1": border,
      "editorCursor.foreground": ink.text,
      "editorError.foreground": ink.error,
      "editorWidget.background": ground.widget,
      "editorWidget.foreground": ink.text,
      "editorWidget.border": border,
      "editorHoverWidget.border": border,
      "editorHoverWidget.highlightForeground": ink.type,
      "editorSuggestWidget.selectedForeground": ink.text,
      "editorSuggestWidget.selectedIconForeground": ink.text,
      "list.activeSelectionBackground": ground.selection,
      "list.activeSelectionForeground": ink.text,
      "list.highlightForeground": ink.type,
      "list.focusHighlightForeground": ink.type,
      "menu.background": ground.widget,
      "menu.foreground": ink.text,
      "input.background": ground.editor,
      "input.border": border,
      "input.placeholderForeground": ink.comment,
      "textLink.foreground": ink.type,
      descriptionForeground: ink.comment,
      focusBorder: ink.type,
      "scrollbarSlider.background": `${ink.comment}40`,
      "scrollbar.shadow": "#00000000",
      "diffEditor.insertedLineBackground": `${ground.added}b0`,
      "diffEditor.insertedTextBackground": ground.added,
      "diffEditor.removedLineBackground": `${ground.removed}b0`,
      "diffEditor.removedTextBackground": ground.removed,
      "diffEditor.unchangedRegionBackground": ground.widget,
      "diffEditor.unchangedRegionForeground": ink.comment,
      "diffEditor.unchangedRegionShadow": "#00000000",
    },
  };
}

editor.defineTheme("recreo-light", themeData("light"));
editor.defineTheme("recreo-dark", themeData("dark"));

export function appearanceOptions({ theme, fontSize }: Appearance): {
  theme: string;
  fontSize: number;
} {
  return { theme: `recreo-${theme}`, fontSize };
}

/** What the editor and the diff view share. */
export const CALM: editor.IEditorOptions = {
  automaticLayout: true,
  fontFamily: MONOSPACE,
  lineHeight: LINE_HEIGHT,
  minimap: { enabled: false },
  wordWrap: "on",
  wrappingIndent: "indent",
  lineNumbersMinChars: 3,
  padding: { top: 10, bottom: 10 },
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 12, useShadows: false },
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  occurrencesHighlight: "off",
  stickyScroll: { enabled: false },
  unusualLineTerminators: "off",
  // A plain textarea: dead keys and screen readers work with it in every browser.
  editContext: false,
};

/** Monaco's menus are siblings of the editor, and get the theme's colours by the second class. */
export function createArea(shell: HTMLElement): HTMLElement {
  return shell.appendChild(element("div", { className: "code-area monaco-component" }));
}

export function createModel(
  path: string,
  text: string,
  uri?: editor.ITextModel["uri"],
): editor.ITextModel {
  const model = editor.createModel(text, languageOf(path), uri);
  // On Windows, a text of one line would get CRLF.
  model.setEOL(editor.EndOfLineSequence.LF);
  model.updateOptions({
    tabSize: 2,
    indentSize: 2,
    insertSpaces: true,
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  return model;
}
