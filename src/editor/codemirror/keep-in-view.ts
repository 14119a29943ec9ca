import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** When the list of problems takes room from the editor, the caret's line stays in view if it was. */
export function keepInView(): Extension {
  let height = 0;
  return EditorView.updateListener.of(({ view, state, geometryChanged }) => {
    if (!geometryChanged) return;
    const before = height;
    height = view.scrollDOM.clientHeight;
    if (height === 0 || height >= before) return;
    const { head } = state.selection.main;
    const top = view.lineBlockAt(head).top - view.scrollDOM.scrollTop;
    if (top >= 0 && top < before) view.dispatch({ effects: EditorView.scrollIntoView(head) });
  });
}
