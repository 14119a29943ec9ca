import { editor, type IDisposable } from "monaco-editor/editor";

/**
 * The list of problems takes its room from the editor, and would hide the very line that it is
 * about. So the caret's line stays in view if it was, and so do the lines that are `marked`.
 */
export function keepInView(
  view: editor.IStandaloneCodeEditor,
  marked: editor.IEditorDecorationsCollection,
): IDisposable {
  let height = view.getLayoutInfo().height;
  return view.onDidLayoutChange((layout) => {
    const before = height;
    height = layout.height;
    const caret = view.getPosition();
    if (caret === null || height >= before) return;
    const top = view.getTopForPosition(caret.lineNumber, caret.column) - view.getScrollTop();
    if (top < 0 || top >= before) return;
    const lines = marked.getRange(0);
    if (lines) view.revealLine(lines.endLineNumber, editor.ScrollType.Immediate);
    view.revealPosition(caret, editor.ScrollType.Immediate);
  });
}
