import { editor, type IDisposable, type IRange } from "monaco-editor/editor";

/**
 * The list of problems takes its room from the editor, and would hide the very line that it is
 * about. So the caret's line stays in view if it was, with the rest of the lines that
 * were `lastRevealed` while it is at their head.
 */
export function keepInView(
  view: editor.IStandaloneCodeEditor,
  lastRevealed: () => IRange | undefined,
): IDisposable {
  let height = view.getLayoutInfo().height;
  return view.onDidLayoutChange((layout) => {
    const before = height;
    height = layout.height;
    const caret = view.getPosition();
    if (caret === null || height >= before) return;
    const top = view.getTopForPosition(caret.lineNumber, caret.column) - view.getScrollTop();
    if (top < 0 || top >= before) return;
    const lines = lastRevealed();
    if (lines?.startLineNumber === caret.lineNumber)
      view.revealLine(lines.endLineNumber, editor.ScrollType.Immediate);
    view.revealPosition(caret, editor.ScrollType.Immediate);
  });
}
