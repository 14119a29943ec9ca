import { editor, languages, MarkerSeverity, type IDisposable } from "monaco-editor/editor";
import type { Language } from "../../project/language.ts";
import type { Problem } from "../../project/problem.ts";
import { underlined } from "../text.ts";
import { wordingOf } from "../wording.ts";
import { rangeOf, type Documents } from "./documents.ts";
import { LANGUAGE_ID } from "./look.ts";

/** Draws problems, and offers their fixes while the text is the one that they were found in. */
export function createUnderlines(
  documents: Documents,
  language: Language,
): IDisposable & { set(problems: Problem[]): void } {
  const drawn = new WeakMap<editor.ITextModel, { text: string; problems: Problem[] }>();

  const fixes = languages.registerCodeActionProvider(LANGUAGE_ID, {
    provideCodeActions(model, range) {
      const { text, problems = [] } = drawn.get(model) ?? {};
      if (text === undefined || text !== documents.withModel(model)?.text) return undefined;
      const actions = problems.flatMap(({ fix, place }): languages.CodeAction[] => {
        if (
          !fix ||
          !place ||
          place.line < range.startLineNumber ||
          place.line > range.endLineNumber
        )
          return [];
        const edits = fix.edits.map((edit) => ({
          resource: model.uri,
          versionId: model.getVersionId(),
          textEdit: { range: rangeOf(model, edit), text: edit.text },
        }));
        return [
          { title: fix.label[language], kind: "quickfix", isPreferred: true, edit: { edits } },
        ];
      });
      return { actions, dispose() {} };
    },
  });

  return {
    set(all) {
      for (const { path, model, text } of documents.values()) {
        const problems = all.filter((problem) => problem.place?.file === path);
        drawn.set(model, { text, problems });
        const markers = problems.map((problem) => ({
          ...rangeOf(model, underlined(text, problem)),
          severity: MarkerSeverity.Error,
          message: wordingOf(problem, language).join("\n\n"),
        }));
        editor.setModelMarkers(model, "recreo", markers);
      }
    },
    dispose: () => fixes.dispose(),
  };
}
