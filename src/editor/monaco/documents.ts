import { Range, Uri, type editor } from "monaco-editor/editor";
import type { TextEdit } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import { toLf, type Span } from "../text.ts";
import { createModel } from "./look.ts";

export function rangeOf(model: editor.ITextModel, { start, end }: Span): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

let opened = 0;

/** One file of the project: its text, undo stack, caret and folds. */
export class Document {
  readonly model: editor.ITextModel;
  text: string;
  viewState: editor.ICodeEditorViewState | null = null;
  private last: { gesture: object; version: number } | undefined;

  constructor(
    readonly path: string,
    text: string,
    onChange: (document: Document) => void,
  ) {
    // Monaco keeps undo stacks by address, so no address is used twice.
    const uri = Uri.from({ scheme: "recreo", path: `/${path}`, query: String(++opened) });
    this.model = createModel(path, toLf(text), uri);
    this.text = this.model.getValue(undefined, true);
    this.model.onDidChangeContent(() => {
      this.text = this.model.getValue(undefined, true);
      onChange(this);
    });
  }

  /** One undo step, shared with the last edit if that was of the same gesture. */
  edit(edits: TextEdit[], gesture: object = {}, view?: editor.ICodeEditor): void {
    const { model, last } = this;
    if (edits.every(({ start, end, text }) => this.text.slice(start, end) === text)) return;
    if (last?.gesture === gesture && last.version === model.getVersionId()) model.popStackElement();
    else model.pushStackElement();
    const operations = edits.map((edit) => ({ range: rangeOf(model, edit), text: edit.text }));
    const selections = view?.getModel() === model ? view.getSelections() : null;
    model.pushEditOperations(selections, operations, () => null);
    model.pushStackElement();
    this.last = { gesture, version: model.getVersionId() };
  }
}

export class Documents extends Map<string, Document> {
  withModel(model: editor.ITextModel | null): Document | undefined {
    return [...this.values()].find((document) => document.model === model);
  }

  files(): Files {
    return Object.fromEntries([...this].map(([path, { text }]) => [path, text]));
  }

  remove(path: string): void {
    this.get(path)?.model.dispose();
    this.delete(path);
  }
}
