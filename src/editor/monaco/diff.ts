import { editor } from "monaco-editor/editor";
import type { DiffOptions, DiffView } from "../editor.ts";
import { createShell } from "../shell.ts";
import { toLf } from "../text.ts";
import { appearanceOptions, CALM, createArea, createModel } from "./look.ts";

export function createDiffView(host: HTMLElement, { language, appearance }: DiffOptions): DiffView {
  const shell = createShell(host);
  // Monaco would use Escape for its own ends, and keep it from the dialog around the view.
  shell.addEventListener(
    "keydown",
    (event) => event.key === "Escape" && event.stopPropagation(),
    true,
  );
  const view = editor.createDiffEditor(createArea(shell), {
    // With a time limit, a busy computer gives up and marks every line. This algorithm needs none:
    // it compares letters only inside short changes.
    diffAlgorithm: "legacy",
    maxComputationTime: 0,
    ...CALM,
    ...appearanceOptions(appearance),
    readOnly: true,
    domReadOnly: true,
    contextmenu: false,
    renderSideBySideInlineBreakpoint: 700,
    hideUnchangedRegions: { enabled: true, contextLineCount: 3 },
    ignoreTrimWhitespace: false,
    renderOverviewRuler: false,
    renderMarginRevertIcon: false,
    renderGutterMenu: false,
    renderLineHighlight: "none",
  });
  let shown: { models: editor.ITextModel[]; diff: editor.IDiffEditorViewModel } | undefined;

  function clear(): void {
    view.setModel(null);
    shown?.diff.dispose();
    shown?.models.forEach((model) => model.dispose());
  }

  return {
    show(file, before, after) {
      clear();
      const [original, modified] = [
        createModel(file, toLf(before)),
        createModel(file, toLf(after)),
      ];
      shown = { models: [original, modified], diff: view.createViewModel({ original, modified }) };
      view.setModel(shown.diff);
      const labels: editor.IDiffEditorConstructionOptions = {
        originalAriaLabel: { es: `${file}, antes`, en: `${file}, before` }[language],
        modifiedAriaLabel: { es: `${file}, después`, en: `${file}, after` }[language],
      };
      view.updateOptions(labels);
      view.handleInitialized();
    },
    dispose() {
      clear();
      view.dispose();
      shell.remove();
    },
  };
}
