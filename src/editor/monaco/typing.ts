import { editor, Selection } from "monaco-editor/editor";
import { Indenter } from "../typing.ts";
import { toLf } from "../text.ts";
import { rangeOf } from "./documents.ts";

/** Types nothing that was not typed, and accepts a suggestion by Tab or a click only. */
export const NOT_EAGER: editor.IEditorOptions = {
  autoIndent: "none",
  autoClosingBrackets: "never",
  autoClosingQuotes: "never",
  autoClosingComments: "never",
  autoSurround: "never",
  acceptSuggestionOnEnter: "off",
  acceptSuggestionOnCommitCharacter: false,
  quickSuggestions: { other: "on", comments: "off", strings: "off" },
  quickSuggestionsDelay: 120,
  suggest: { showWords: false, showStatusBar: true, matchOnWordStartOnly: true },
  // Arrow keys move the caret even while signature help is up.
  parameterHints: { cycle: false },
  dragAndDrop: false,
  dropIntoEditor: { enabled: false },
};

const indenter = new Indenter();

/** Takes the place of Monaco's own command, as its `default:type` allows. */
editor.registerCommand("type", (_services, { text: key }: { text: string }) => {
  const view = editor.getEditors().find((candidate) => candidate.hasTextFocus());
  const model = view?.getModel();
  const selections = view?.getSelections();
  if (!view || !model || !selections?.[0]) return;
  // From any source but the keyboard, Monaco takes the text as it is.
  if (key.length > 2) return view.trigger("input", "type", { text: toLf(key) });
  const selection = {
    start: model.getOffsetAt(selections[0].getStartPosition()),
    end: model.getOffsetAt(selections[0].getEndPosition()),
  };
  const typed = selections.length === 1 && indenter.type(model.getValue(), selection, key);
  if (!typed) return view.trigger("keyboard", "type", { text: key });
  if (key === "\n") {
    view.trigger("input", "hideSuggestWidget", undefined);
    view.trigger("input", "closeParameterHints", undefined);
    view.pushUndoStop();
  }
  view.executeEdits("input", [{ range: rangeOf(model, typed), text: typed.text }], () => [
    Selection.fromPositions(model.getPositionAt(typed.caret)),
  ]);
  view.revealPosition(model.getPositionAt(typed.caret), editor.ScrollType.Immediate);
});
