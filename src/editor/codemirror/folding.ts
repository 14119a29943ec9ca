import {
  foldedRanges,
  foldEffect,
  foldGutter,
  foldService,
  unfoldEffect,
} from "@codemirror/language";
import { StateField, type EditorState, type Extension, type StateEffect } from "@codemirror/state";
import { findRegions, type Region } from "../../project/regions.ts";
import { leadingImports } from "../folds.ts";
import { wholeText } from "./edits.ts";

const regions = StateField.define<Region[]>({
  create: (state) => findRegions(state.field(wholeText)),
  update: (found, change) =>
    change.docChanged ? findRegions(change.state.field(wholeText)) : found,
});

function importsFold(state: EditorState): { from: number; to: number } | undefined {
  const imports = leadingImports(state.field(wholeText));
  return imports && { from: state.doc.lineAt(imports.start).to, to: imports.end };
}

export function withImportsFolded(state: EditorState): EditorState {
  const fold = importsFold(state);
  return fold ? state.update({ effects: foldEffect.of(fold) }).state : state;
}

/** By `// #region` and the imports, beside the language's own folding by brackets. */
export const FOLDING: Extension = [
  regions,
  foldGutter({ openText: "▾", closedText: "▸" }),
  foldService.of((state, start, end) => {
    const { number } = state.doc.lineAt(start);
    const region = state
      .field(regions)
      .find(({ line, endLine }) => line === number && endLine > line);
    return region ? { from: end, to: state.doc.line(region.endLine).to } : null;
  }),
  foldService.of((state, start, end) => {
    const fold = state.sliceDoc(start, end).startsWith("import") ? importsFold(state) : undefined;
    return fold?.from === end ? fold : null;
  }),
];

export function unfolding(state: EditorState, start: number, end: number): StateEffect<unknown>[] {
  const effects: StateEffect<unknown>[] = [];
  foldedRanges(state).between(
    start,
    end,
    (from, to) => void effects.push(unfoldEffect.of({ from, to })),
  );
  return effects;
}
