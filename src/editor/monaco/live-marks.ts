import { editor } from "monaco-editor/editor";
import type { Language } from "../../project/language.ts";
import type { CodeEditor } from "../editor.ts";
import { LIVE_HINT } from "../wording.ts";
import { rangeOf, type Documents } from "./documents.ts";

export function createLiveMarks(documents: Documents, language: Language): CodeEditor["setLive"] {
  const drawn = new WeakMap<editor.ITextModel, string[]>();
  const options: editor.IModelDecorationOptions = {
    className: "code-live",
    hoverMessage: { value: LIVE_HINT[language] },
    stickiness: editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
  };
  return (literals) => {
    for (const { path, model } of documents.values()) {
      const marks = literals
        .filter(({ file }) => file === path)
        .map((literal) => ({ range: rangeOf(model, literal), options }));
      drawn.set(model, model.deltaDecorations(drawn.get(model) ?? [], marks));
    }
  };
}
