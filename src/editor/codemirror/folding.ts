import { foldedRanges, foldGutter, foldService, unfoldEffect } from "@codemirror/language";
import { StateField, type EditorState, type Extension, type StateEffect } from "@codemirror/state";
import { findRegions, type Region } from "../../project/regions.ts";
import { wholeText } from "./edits.ts";

const regions = StateField.define<Region[]>({
  create: (state) => findRegions(state.field(wholeText)),
  update: (found, change) =>
    change.docChanged ? findRegions(change.state.field(wholeText)) : found,
});

/** By `// #region`, beside the language's own folding by brackets. */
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
