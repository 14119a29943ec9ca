import { indentLess, indentMore, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { Language, Localized } from "../../project/language.ts";
import { numberAt } from "../direct/numbers.ts";
import { element } from "../shell.ts";
import type { DirectEditing } from "./direct.ts";
import { wholeText } from "./edits.ts";
import { typeKey } from "./typing.ts";

interface Key {
  face: string;
  name?: Localized;
  press(view: EditorView): unknown;
  usable?(state: EditorState): boolean;
}

function onNumber(state: EditorState): boolean {
  return numberAt(state.field(wholeText), state.selection.main.head) !== undefined;
}

/** What on-screen keyboards hide or lack. `update` follows the editor's state. */
export function createKeyRow(
  view: EditorView,
  language: Language,
  direct: DirectEditing,
): { element: HTMLElement; update(): void } {
  const symbols: Key[] = [...'{}()[];"='].map((face) => ({
    face,
    press: () => typeKey(view, face),
  }));
  const commands: Key[] = [
    {
      face: "↶",
      name: { es: "Deshacer", en: "Undo" },
      press: undo,
      usable: (state) => undoDepth(state) > 0,
    },
    {
      face: "↷",
      name: { es: "Rehacer", en: "Redo" },
      press: redo,
      usable: (state) => redoDepth(state) > 0,
    },
    { face: "⇤", name: { es: "Menos sangría", en: "Indent less" }, press: indentLess },
    { face: "⇥", name: { es: "Más sangría", en: "Indent more" }, press: indentMore },
    {
      face: "▼",
      name: { es: "Reducir el número", en: "Decrease the number" },
      press: () => direct.step(view, -1),
      usable: onNumber,
    },
    {
      face: "▲",
      name: { es: "Aumentar el número", en: "Increase the number" },
      press: () => direct.step(view, 1),
      usable: onNumber,
    },
  ];
  const buttons = new Map<Key, HTMLElement>();

  function buttonFor(key: Key): HTMLElement {
    const name = key.name?.[language];
    const button = element(
      "button",
      { type: "button", ariaLabel: name ?? null, title: name ?? "" },
      key.face,
    );
    button.addEventListener("click", () => key.press(view));
    buttons.set(key, button);
    return button;
  }

  const row = element(
    "div",
    {
      className: "code-keys",
      role: "group",
      ariaLabel: { es: "Teclas de código", en: "Code keys" }[language],
    },
    ...[symbols, commands].map((keys) => element("div", {}, ...keys.map(buttonFor))),
  );
  // The focus stays in the code, and with it the on-screen keyboard.
  row.addEventListener("mousedown", (event) => event.preventDefault());
  return {
    element: row,
    update: () =>
      buttons.forEach(
        (button, key) => (button.ariaDisabled = String(key.usable?.(view.state) === false)),
      ),
  };
}

/** Shortens `shell` by what an on-screen keyboard covers of it, so that the row stays in reach. */
export function keepAboveKeyboard(shell: HTMLElement): () => void {
  const viewport = window.visualViewport;
  function fit(): void {
    if (viewport === null) return;
    const { top, bottom } = shell.getBoundingClientRect();
    const visibleBottom = viewport.offsetTop + viewport.height;
    const keyboardIsUp = viewport.height * viewport.scale < innerHeight - 100;
    shell.classList.toggle("keyboard-up", keyboardIsUp);
    const covered =
      keyboardIsUp && top < visibleBottom - 150 ? Math.max(0, bottom - visibleBottom) : 0;
    shell.style.paddingBottom = `${covered}px`;
  }
  const listening = new AbortController();
  for (const type of ["resize", "scroll"])
    viewport?.addEventListener(type, fit, { signal: listening.signal });
  return () => listening.abort();
}
