import {
  editor,
  KeyCode,
  KeyMod,
  languages,
  type IDisposable,
  type Position,
} from "monaco-editor/editor";
import { idOf } from "../../catalog/reference/entry.ts";
import type { EditorOptions } from "../editor.ts";
import { entryAt, OPEN_ENTRY, type EntryAt } from "../reference.ts";
import type { TypeClient } from "../types/client.ts";
import { rangeOf, type Documents } from "./documents.ts";
import { LANGUAGE_ID } from "./look.ts";

const COMMAND = "recreo.showReference";

/** A name's entry in its hover, and the ways to open that entry: a link, the menu and Shift+F1. */
export function provideReference(
  view: editor.IStandaloneCodeEditor,
  documents: Documents,
  types: TypeClient,
  { language, events }: EditorOptions,
): IDisposable[] {
  async function find(
    model: editor.ITextModel | null,
    position: Position | null,
  ): Promise<EntryAt | undefined> {
    const path = documents.withModel(model)?.path;
    if (!model || !position || path === undefined) return undefined;
    return entryAt(types, path, model.getOffsetAt(position));
  }

  return [
    editor.registerCommand(COMMAND, (_, id: string) => events.showReference(id)),
    languages.registerHoverProvider(LANGUAGE_ID, {
      async provideHover(model, position) {
        const found = await find(model, position);
        if (found === undefined || model.isDisposed()) return undefined;
        const { title, text } = found.entry;
        const id = encodeURIComponent(JSON.stringify([idOf(found.entry)]));
        const link = `[${OPEN_ENTRY[language]}](command:${COMMAND}?${id} "${OPEN_ENTRY[language]}")`;
        const value = `**${title[language]}** · ${link}\n\n${text[language]}`;
        const contents = [{ value, isTrusted: { enabledCommands: [COMMAND] } }];
        return { range: rangeOf(model, found), contents };
      },
    }),
    view.addAction({
      id: "reference",
      label: OPEN_ENTRY[language],
      keybindings: [KeyMod.Shift | KeyCode.F1],
      contextMenuGroupId: "navigation",
      async run() {
        const found = await find(view.getModel(), view.getPosition());
        events.showReference(found && idOf(found.entry));
      },
    }),
  ];
}
