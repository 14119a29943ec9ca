import { StateEffect, StateField, type Extension } from "@codemirror/state";
import { EditorView, keymap, showPanel, type Panel } from "@codemirror/view";
import { headingOf, idOf, type Entry } from "../../catalog/reference/entry.ts";
import type { EditorOptions } from "../editor.ts";
import { OPEN_ENTRY, type EntryAt } from "../reference.ts";
import { element } from "../shell.ts";
import "./reference.css";

const showEntry = StateEffect.define<Entry | undefined>();

/** A finger cannot hover, so a name that is tapped has its entry under the code until the next key. */
export function referenceTip(
  find: (offset: number) => Promise<EntryAt | undefined>,
  { language, events }: EditorOptions,
): Extension {
  function panelOf(entry: Entry): Panel {
    const dom = element(
      "button",
      { type: "button", className: "code-entry", title: OPEN_ENTRY[language] },
      element("code", {}, headingOf(entry)),
      element("span", {}, entry.title[language]),
      element("u", {}, { es: "Ver más", en: "See more" }[language]),
    );
    dom.addEventListener("click", () => events.showReference(idOf(entry)));
    return { dom };
  }

  const tapped = StateField.define<Entry | undefined>({
    create: () => undefined,
    update(entry, change) {
      const given = change.effects.find((effect) => effect.is(showEntry));
      return given ? given.value : change.docChanged ? undefined : entry;
    },
    provide: (field) => showPanel.from(field, (entry) => (entry ? () => panelOf(entry) : null)),
  });

  async function follow(view: EditorView): Promise<void> {
    const { doc, selection } = view.state;
    const entry = (await find(selection.main.head))?.entry;
    const isCurrent = view.state.doc === doc && view.state.selection.eq(selection);
    if (isCurrent && entry !== view.state.field(tapped))
      view.dispatch({ effects: showEntry.of(entry) });
  }

  function open({ state }: EditorView): boolean {
    void find(state.selection.main.head).then((found) =>
      events.showReference(found && idOf(found.entry)),
    );
    return true;
  }

  return [
    tapped,
    keymap.of([{ key: "Shift-F1", run: open }]),
    EditorView.updateListener.of(({ view, transactions }) => {
      if (transactions.some((change) => change.isUserEvent("select"))) void follow(view);
    }),
  ];
}
