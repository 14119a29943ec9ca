import { StateEffect, StateField, type EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, showPanel, type DecorationSet } from "@codemirror/view";
import type { Language } from "../../project/language.ts";
import type { Problem } from "../../project/problem.ts";
import type { LiveLiteral } from "../editor.ts";
import { element } from "../shell.ts";
import { underlined } from "../text.ts";
import { wordingOf } from "../wording.ts";
import { editing, wholeText } from "./edits.ts";

export const showProblems = StateEffect.define<Problem[]>();
/** The offsets at which the lines to mark begin. */
export const markLines = StateEffect.define<number[]>();

export const markLive = StateEffect.define<LiveLiteral[]>();

interface Underline {
  problem: Problem;
  /** The text that the offsets of its fix are for. */
  text: string;
}

function decorations<Value>(
  effect: ReturnType<typeof StateEffect.define<Value>>,
  draw: (value: Value, state: EditorState) => DecorationSet,
): StateField<DecorationSet> {
  return StateField.define({
    create: () => Decoration.none,
    update(drawn, change) {
      const given = change.effects.findLast((candidate) => candidate.is(effect));
      return given ? draw(given.value, change.startState) : drawn.map(change.changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}

export const MARKED_LINES = decorations(markLines, (starts) =>
  Decoration.set(starts.map((start) => Decoration.line({ class: "code-revealed" }).range(start))),
);

export const LIVE_MARKS = decorations(markLive, (literals, { doc }) =>
  Decoration.set(
    literals.flatMap(({ start, end }) =>
      end <= doc.length ? Decoration.mark({ class: "code-live" }).range(start, end) : [],
    ),
    true,
  ),
);

const underlines = decorations(showProblems, (problems, state) => {
  const text = state.field(wholeText);
  const ranges = problems.flatMap((problem) => {
    const { start, end } = underlined(text, problem);
    const underline: Underline = { problem, text };
    return start < end
      ? Decoration.mark({ class: "code-underline", underline }).range(start, end)
      : [];
  });
  return Decoration.set(ranges, true);
});

function onCaretLine(state: EditorState): Underline[] {
  const { from, to } = state.doc.lineAt(state.selection.main.head);
  const found: Underline[] = [];
  state
    .field(underlines)
    .between(from, to, (_from, _to, mark) => void found.push(mark.spec.underline));
  return found;
}

function explain(view: EditorView, { problem, text }: Underline, language: Language): HTMLElement {
  const { fix } = problem;
  const texts = wordingOf(problem, language);
  const box = element("div", {}, ...texts.map((one) => element("p", {}, one)));
  if (fix !== undefined && text === view.state.field(wholeText)) {
    const onclick = (): void => {
      view.dispatch(editing(view.state, fix.edits));
      view.focus();
    };
    box.append(element("button", { type: "button", onclick }, fix.label[language]));
  }
  return box;
}

/** A finger cannot hover, so the problems of the caret's line are explained under the code. */
export function problemMarks(language: Language): Extension {
  const createPanel: Parameters<typeof showPanel.of>[0] = (view) => {
    const dom = element("div", { className: "code-problems", tabIndex: 0 });
    const fill = (): void =>
      dom.replaceChildren(...onCaretLine(view.state).map((one) => explain(view, one, language)));
    fill();
    return { dom, update: ({ transactions }) => transactions.length > 0 && fill() };
  };
  return [
    underlines,
    showPanel.compute([underlines, "selection"], (state) =>
      onCaretLine(state).length > 0 ? createPanel : null,
    ),
  ];
}
