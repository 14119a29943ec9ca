import { languages, type editor, type IDisposable } from "monaco-editor/editor";
import { findRegions } from "../../project/regions.ts";
import { bracketedSpans, leadingImports } from "../folds.ts";
import { LANGUAGE_ID } from "./look.ts";

/** Folds by brackets and by `// #region`. A file opens with its imports folded. */
export function provideFolding(view: editor.ICodeEditor): IDisposable[] {
  /** The last line of the imports that were folded for the student. */
  const foldedUpTo = new WeakMap<editor.ITextModel, number>();

  function provideFoldingRanges(model: editor.ITextModel): languages.FoldingRange[] {
    const text = model.getValue();
    const lineAt = (offset: number): number => model.getPositionAt(offset).lineNumber;
    const ranges: languages.FoldingRange[] = [
      ...findRegions(text).map(({ line, endLine }) => ({ start: line, end: endLine })),
      // The closing bracket stays in view.
      ...bracketedSpans(text).map((span) => ({
        start: lineAt(span.start),
        end: lineAt(span.end) - 1,
      })),
    ];
    const imports = leadingImports(text);
    if (imports !== undefined) {
      const [start, end] = [lineAt(imports.start), lineAt(imports.end)];
      // Monaco folds this kind by itself, which must not happen to imports that are being typed.
      const untouched = model.getVersionId() === 1;
      if (untouched) foldedUpTo.set(model, end);
      ranges.unshift({
        start,
        end,
        kind: untouched ? languages.FoldingRangeKind.Imports : undefined,
      });
    }
    return ranges.filter(({ start, end }) => end > start);
  }

  view.updateOptions({ foldingImportsByDefault: true });
  return [
    languages.registerFoldingRangeProvider(LANGUAGE_ID, { provideFoldingRanges }),
    // Monaco keeps a fold whose lines are replaced, and would hide whatever is pasted there.
    view.onDidChangeModelContent(({ changes }) => {
      const model = view.getModel();
      const last = (model && foldedUpTo.get(model)) ?? 0;
      if (model === null || changes.every(({ range }) => range.startLineNumber > last)) return;
      foldedUpTo.delete(model);
      view.trigger("api", "editor.unfoldAll", {});
    }),
  ];
}
