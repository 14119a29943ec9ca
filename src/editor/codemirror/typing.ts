import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  completionKeymap,
  completionStatus,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { foldKeymap, indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { Completion } from "../types/completions.ts";
import { INDENT, Indenter } from "../typing.ts";
import { wholeText } from "./edits.ts";

const indenter = new Indenter();
const WORD = /[\p{L}\p{N}_$]*$/u;

function typeIndenting(view: EditorView, key: string): boolean {
  const { from, to } = view.state.selection.main;
  const typed = indenter.type(view.state.field(wholeText), { start: from, end: to }, key);
  if (typed === undefined) return false;
  const changes = { from: typed.start, to: typed.end, insert: typed.text };
  const userEvent = key === "\n" ? "input" : "input.type";
  view.dispatch({ changes, selection: { anchor: typed.caret }, scrollIntoView: true, userEvent });
  return true;
}

/** As if its key had been pressed. */
export function typeKey(view: EditorView, key: string): void {
  if (typeIndenting(view, key)) return;
  view.dispatch(view.state.replaceSelection(key), {
    scrollIntoView: true,
    userEvent: "input.type",
  });
}

export function typing(complete: (offset: number) => Promise<Completion[] | undefined>): Extension {
  async function source(context: CompletionContext): Promise<CompletionResult | null> {
    const { state, pos, explicit } = context;
    const before = state.sliceDoc(Math.max(0, pos - 80), pos);
    const word = WORD.exec(before)?.[0] ?? "";
    if (/^\d/.test(word) || (word === "" && !explicit && !before.endsWith("."))) return null;
    const found = (await complete(pos)) ?? [];
    const options = found.map(({ name, order }) => ({ label: name, sortText: order + name }));
    return {
      from: found[0]?.span?.start ?? pos - word.length,
      options,
      validFor: /^[\p{L}\p{N}_$]*$/u,
    };
  }

  const ownKeys = ["Enter", "Escape"];
  return [
    history(),
    indentUnit.of(INDENT),
    EditorView.inputHandler.of((view, from, to, text) => {
      const { main } = view.state.selection;
      return !view.composing && from === main.from && to === main.to && typeIndenting(view, text);
    }),
    // Tab or a tap accepts a suggestion; Enter is always a new line.
    autocompletion({ override: [source], defaultKeymap: false, icons: false }),
    keymap.of([
      {
        key: "Enter",
        run: (view) => typeIndenting(view, "\n"),
        shift: (view) => typeIndenting(view, "\n"),
      },
      { key: "Tab", run: (view) => acceptCompletion(view) || indentMore(view), shift: indentLess },
      {
        key: "Escape",
        run: (view) => completionStatus(view.state) === "active" && closeCompletion(view),
      },
      ...[...completionKeymap, ...defaultKeymap].filter(({ key = "" }) => !ownKeys.includes(key)),
      ...historyKeymap,
      ...foldKeymap,
    ]),
  ];
}
