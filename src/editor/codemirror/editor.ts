import { redo, undo } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching } from "@codemirror/language";
import {
  EditorState,
  type Extension,
  type StateEffect,
  type TransactionSpec,
} from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { isSourcePath } from "../../project/paths.ts";
import type { TextEdit } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import { closeDirectEditor } from "../direct/dialog.tsx";
import type { Target } from "../direct/rewrite.ts";
import type { CodeEditor, EditorOptions } from "../editor.ts";
import { entryAt } from "../reference.ts";
import { createShell, EDITOR_LABEL, element, handleKeys, REVEAL_MS } from "../shell.ts";
import { difference, offsetAt, toLf } from "../text.ts";
import { TypeClient } from "../types/client.ts";
import { directEditing } from "./direct.ts";
import { editing, EDITS, wholeText } from "./edits.ts";
import { FOLDING, unfolding, withImportsFolded } from "./folding.ts";
import { keepInView } from "./keep-in-view.ts";
import { createKeyRow, keepAboveKeyboard } from "./key-row.ts";
import { LOOK, paintShell } from "./look.ts";
import {
  LIVE_MARKS,
  MARKED_LINES,
  markLines,
  markLive,
  problemMarks,
  showProblems,
} from "./marks.ts";
import { referenceTip } from "./reference.ts";
import { typing } from "./typing.ts";

/** CodeMirror's own texts. */
const SPANISH = {
  Completions: "Sugerencias",
  "Control character": "Carácter de control",
  "Fold line": "Plegar",
  "Unfold line": "Desplegar",
  "Folded lines": "Líneas plegadas",
  "Unfolded lines": "Líneas desplegadas",
  "Selection deleted": "Selección borrada",
  "folded code": "código plegado",
  to: "a",
  unfold: "desplegar",
};

/** One file of the project. Its state holds its text, undo stack, caret and folds. */
interface Document {
  path: string;
  state: EditorState;
  scroll?: StateEffect<unknown>;
}

export function createEditor(host: HTMLElement, options: EditorOptions): CodeEditor {
  const { language, events } = options;
  const shell = createShell(host);
  paintShell(shell, options.appearance);
  const documents = new Map<string, Document>();
  let shown: Document | undefined;
  let rewriting = false;
  let unmark: { timer: ReturnType<typeof setTimeout>; document: Document } | undefined;

  const textOf = ({ state }: Document): string => state.field(wholeText);
  const files = (): Files =>
    Object.fromEntries([...documents].map(([path, one]) => [path, textOf(one)]));
  const types = new TypeClient(language, files, events);
  const direct = directEditing(target, (offset) => shown && events.editArt(shown.path, offset));

  const extensions: Extension = [
    EDITS,
    direct.extension,
    keymap.of([{ key: "Shift-Alt-f", run: () => Boolean(format()) }]),
    typing((offset) => types.ask((service) => service.completions(shown?.path ?? "", offset))),
    lineNumbers(),
    keepInView(),
    FOLDING,
    LOOK,
    MARKED_LINES,
    LIVE_MARKS,
    problemMarks(language),
    referenceTip((offset) => entryAt(types, shown?.path ?? "", offset), options),
    bracketMatching(),
    highlightActiveLine(),
    highlightSpecialChars(),
    EditorState.phrases.of(language === "es" ? SPANISH : {}),
    EditorView.contentAttributes.of({
      "aria-label": EDITOR_LABEL[language],
      autocorrect: "off",
      autocapitalize: "off",
      spellcheck: "false",
      tabindex: "0",
    }),
  ];
  const view = new EditorView({
    parent: shell.appendChild(element("div", { className: "code-area" })),
    state: EditorState.create({ extensions }),
    dispatchTransactions(transactions) {
      view.update(transactions);
      keyRow.update();
      if (shown === undefined) return;
      advance(shown, view.state);
      if (transactions.some((change) => change.selection ?? change.docChanged)) reportCaret(shown);
    },
  });
  const keyRow = createKeyRow(view, language, direct);
  shell.append(keyRow.element);
  const stopFitting = keepAboveKeyboard(shell);
  handleKeys(shell, events, () => false);

  /** Pages, styles and data are plain text: their grammars would be a large download. */
  function stateOf(path: string, doc: string): EditorState {
    return isSourcePath(path)
      ? withImportsFolded(EditorState.create({ doc, extensions: [extensions, typescriptLanguage] }))
      : EditorState.create({ doc, extensions });
  }

  function reportCaret({ path, state }: Document): void {
    const { head } = state.selection.main;
    const line = state.doc.lineAt(head);
    events.caretMoved({ file: path, line: line.number, column: head - line.from + 1 });
  }

  function advance(document: Document, state: EditorState): void {
    const changed = state.doc !== document.state.doc;
    document.state = state;
    if (changed) types.checkSoon();
    if (changed && !rewriting) events.changed(document.path, textOf(document));
  }

  function apply(document: Document, change: TransactionSpec): void {
    if (document === shown) view.dispatch(change);
    else advance(document, document.state.update(change).state);
  }

  function edit(document: Document | undefined, edits: TextEdit[], gesture?: object): void {
    if (document !== undefined) apply(document, editing(document.state, edits, gesture));
  }

  function target(): Target {
    const document = shown;
    return {
      language,
      text: () =>
        document && documents.get(document.path) === document ? textOf(document) : undefined,
      edit: (edits, gesture) => edit(document, edits, gesture),
      focus: () => view.focus(),
    };
  }

  function show(next: Document | undefined): void {
    if (next === undefined || next === shown) return;
    if (shown !== undefined) shown.scroll = view.scrollSnapshot();
    shown = next;
    view.setState(next.state);
    view.dispatch({ effects: next.scroll ?? EditorView.scrollIntoView(0) });
  }

  /** For moves that the page did not ask for. */
  function goTo(next: Document | undefined): void {
    if (next === undefined || next === shown) return;
    show(next);
    events.fileShown(next.path);
  }

  function setFiles(wanted: Files): void {
    rewriting = true;
    for (const [path, text] of Object.entries(wanted)) {
      const known = documents.get(path);
      if (known === undefined) documents.set(path, { path, state: stateOf(path, text) });
      else if (textOf(known) !== text) edit(known, [difference(textOf(known), toLf(text))]);
    }
    rewriting = false;
    for (const path of documents.keys()) if (!Object.hasOwn(wanted, path)) documents.delete(path);
    types.checkSoon(0);
  }

  async function format(): Promise<void> {
    const [path, file] = [shown?.path ?? "", target()];
    const text = file.text();
    const edits = await types.ask((service) => service.format(path));
    if (edits !== undefined && file.text() === text) file.edit(edits, {});
  }

  function clearMarkedLines(): void {
    clearTimeout(unmark?.timer);
    if (unmark !== undefined) apply(unmark.document, { effects: markLines.of([]) });
    unmark = undefined;
  }

  return {
    open(wanted, active) {
      closeDirectEditor();
      documents.clear();
      setFiles(wanted);
      show(documents.get(active) ?? [...documents.values()][0]);
    },
    setFiles(wanted) {
      setFiles(wanted);
      if (target().text() === undefined) goTo([...documents.values()][0]);
    },
    showFile: (file) => show(documents.get(file)),
    edit: (file, edits, gesture) => edit(documents.get(file), edits, gesture),
    reveal(place, { endLine = place.line, focus = false } = {}) {
      const document = documents.get(place.file);
      if (document === undefined) return;
      clearMarkedLines();
      goTo(document);
      const { doc } = view.state;
      const anchor = offsetAt(textOf(document), place);
      const first = doc.lineAt(anchor);
      const count = Math.max(1, Math.min(endLine, doc.lines) - first.number + 1);
      const lines = Array.from({ length: count }, (_, index) => doc.line(first.number + index));
      const effects = [
        ...unfolding(view.state, first.from, (lines.at(-1) ?? first).to),
        markLines.of(lines.map(({ from }) => from)),
        EditorView.scrollIntoView(anchor, { y: "start", yMargin: 60 }),
      ];
      view.dispatch({ selection: { anchor }, effects });
      unmark = { document, timer: setTimeout(clearMarkedLines, REVEAL_MS) };
      if (focus) view.focus();
    },
    setProblems(problems) {
      for (const document of documents.values()) {
        const own = problems.filter(({ place }) => place?.file === document.path);
        apply(document, { effects: showProblems.of(own) });
      }
    },
    setLive(literals) {
      for (const document of documents.values()) {
        apply(document, {
          effects: markLive.of(literals.filter(({ file }) => file === document.path)),
        });
      }
    },
    setAppearance(appearance) {
      paintShell(shell, appearance);
      view.requestMeasure();
    },
    format,
    undo: () => void undo(view),
    redo: () => void redo(view),
    focus: () => view.focus(),
    dispose() {
      closeDirectEditor();
      clearTimeout(unmark?.timer);
      stopFitting();
      types.dispose();
      view.destroy();
      shell.remove();
    },
  };
}
