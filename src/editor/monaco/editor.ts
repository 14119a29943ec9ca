import {
  editor,
  Range,
  type IDisposable,
  type IPosition,
  type IRange,
  type Uri,
} from "monaco-editor/editor";
import type { Files } from "../../project/project.ts";
import { closeDirectEditor } from "../direct/dialog.tsx";
import type { CodeEditor, EditorOptions } from "../editor.ts";
import { createShell, EDITOR_LABEL, handleKeys, REVEAL_MS } from "../shell.ts";
import { difference, toLf } from "../text.ts";
import { TypeClient } from "../types/client.ts";
import { provideDirectEditing } from "./direct.ts";
import { Document, Documents } from "./documents.ts";
import { provideFolding } from "./folding.ts";
import { LIBRARY_LINE, provideIntelligence } from "./intelligence.ts";
import { keepInView } from "./keep-in-view.ts";
import { createLiveMarks } from "./live-marks.ts";
import { appearanceOptions, CALM, createArea } from "./look.ts";
import { provideReference } from "./reference.ts";
import { NOT_EAGER } from "./typing.ts";
import { createUnderlines } from "./underlines.ts";

export function createEditor(host: HTMLElement, options: EditorOptions): CodeEditor {
  const { language, events } = options;
  const shell = createShell(host);
  const view = editor.create(createArea(shell), {
    ...CALM,
    ...NOT_EAGER,
    ...appearanceOptions(options.appearance),
    model: null,
    ariaLabel: EDITOR_LABEL[language],
    detectIndentation: false,
    tabSize: 2,
    wordBasedSuggestions: "off",
    bracketPairColorization: { enabled: false },
    colorDecorators: false,
    showFoldingControls: "always",
    fixedOverflowWidgets: true,
    hover: { delay: 500 },
    gotoLocation: { multipleDefinitions: "goto" },
  });
  const documents = new Documents();
  const types = new TypeClient(language, () => documents.files(), events);
  const underlines = createUnderlines(documents, language);
  const revealed = view.createDecorationsCollection();
  let revealTimer: ReturnType<typeof setTimeout> | undefined;
  let lastRevealed: IRange | undefined;
  let rewriting = false;

  const shown = (): Document | undefined => documents.withModel(view.getModel());

  function onChange({ path, text }: Document): void {
    types.checkSoon();
    if (!rewriting) events.changed(path, text);
  }

  function showFile(path: string | undefined): void {
    const [before, next] = [shown(), path === undefined ? undefined : documents.get(path)];
    if (next === undefined || next === before) return;
    if (before !== undefined) before.viewState = view.saveViewState();
    view.setModel(next.model);
    view.restoreViewState(next.viewState);
    // Or the text would get its colours when the page is idle, which a running game may prevent.
    view.handleInitialized?.();
  }

  /** For moves that the page did not ask for. */
  function goToFile(path: string): void {
    if (shown()?.path === path) return;
    showFile(path);
    events.fileShown(path);
  }

  function setFiles(files: Files): void {
    rewriting = true;
    for (const [path, text] of Object.entries(files)) {
      const known = documents.get(path);
      if (known === undefined) documents.set(path, new Document(path, text, onChange));
      else if (known.text !== text) known.edit([difference(known.text, toLf(text))], {}, view);
    }
    rewriting = false;
    for (const path of documents.keys()) if (!Object.hasOwn(files, path)) documents.remove(path);
    types.checkSoon(0);
  }

  function openDefinition(
    source: editor.ICodeEditor,
    uri: Uri,
    target?: IRange | IPosition,
  ): boolean {
    if (source !== view) return false;
    // A library's documentation says more than its declarations would.
    if (uri.scheme === LIBRARY_LINE.scheme) view.trigger("api", "editor.action.showHover", {});
    const path = documents.withModel(editor.getModel(uri))?.path;
    if (path === undefined || target === undefined) return true;
    const position = Range.isIRange(target) ? Range.getStartPosition(target) : target;
    goToFile(path);
    view.setPosition(position);
    view.revealPositionInCenterIfOutsideViewport(position);
    view.focus();
    return true;
  }

  const parts: IDisposable[] = [
    types,
    underlines,
    ...provideIntelligence(documents, types, language),
    ...provideReference(view, documents, types, options),
    ...provideDirectEditing(view, documents, language, events.editArt),
    ...provideFolding(view),
    keepInView(view, () => lastRevealed),
    editor.registerEditorOpener({ openCodeEditor: openDefinition }),
    view.onDidChangeCursorPosition(({ position }) => {
      const file = shown()?.path;
      if (file !== undefined)
        events.caretMoved({ file, line: position.lineNumber, column: position.column });
    }),
    view,
  ];
  handleKeys(shell, events, () =>
    [...shell.querySelectorAll<HTMLElement>(".monaco-hover")].some(
      (hover) => hover.offsetHeight > 0,
    ),
  );

  return {
    open(files, active) {
      closeDirectEditor();
      for (const path of documents.keys()) documents.remove(path);
      setFiles(files);
      showFile(documents.has(active) ? active : Object.keys(files)[0]);
    },
    setFiles(files) {
      setFiles(files);
      const [first] = documents.keys();
      if (shown() === undefined && first !== undefined) goToFile(first);
    },
    showFile,
    edit: (file, edits, gesture) => documents.get(file)?.edit(edits, gesture, view),
    reveal({ file, line, column }, { endLine = line, focus = false } = {}) {
      const model = documents.get(file)?.model;
      if (model === undefined) return;
      goToFile(file);
      const range = model.validateRange(new Range(line, 1, endLine, 1));
      view.setPosition({ lineNumber: line, column });
      // Moving the caret opens the folds that hide it; this opens the one that it heads.
      view.trigger("api", "editor.unfold", { selectionLines: [range.startLineNumber - 1] });
      view.revealRangeNearTopIfOutsideViewport(range, editor.ScrollType.Immediate);
      lastRevealed = range;
      revealed.set([{ range, options: { isWholeLine: true, className: "code-revealed" } }]);
      clearTimeout(revealTimer);
      revealTimer = setTimeout(() => revealed.clear(), REVEAL_MS);
      if (focus) view.focus();
    },
    setProblems: underlines.set,
    setLive: createLiveMarks(documents, language),
    setAppearance: (appearance) => view.updateOptions(appearanceOptions(appearance)),
    async format() {
      const document = shown();
      if (document === undefined) return;
      const { path, text } = document;
      const edits = await types.ask((service) => service.format(path));
      if (edits && documents.get(path) === document && document.text === text)
        document.edit(edits, {}, view);
    },
    undo: () => void view.getModel()?.undo(),
    redo: () => void view.getModel()?.redo(),
    focus: () => view.focus(),
    dispose() {
      closeDirectEditor();
      clearTimeout(revealTimer);
      for (const part of parts) part.dispose();
      for (const path of documents.keys()) documents.remove(path);
      shell.remove();
    },
  };
}
