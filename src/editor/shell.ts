import { runShortcutOf } from "../protocol/shortcut.ts";
import type { Localized } from "../project/language.ts";
import type { EditorEvents } from "./editor.ts";
import "./shell.css";

export const EDITOR_LABEL: Localized = {
  es: "Editor de código. Pulsa Escape para salir.",
  en: "Code editor. Press Escape to leave.",
};

/** How long `reveal` marks its lines. */
export const REVEAL_MS = 1800;

export const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** An element with properties and children. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The element inside `host` that holds an editor or a diff. */
export function createShell(host: HTMLElement): HTMLElement {
  return host.appendChild(element("div", { className: "code-shell", translate: false }));
}

/** AltGr (which Windows reports as Ctrl+Alt) or Option, making a character or an accent. */
function makesCharacter(event: KeyboardEvent): boolean {
  if (event.metaKey || ([...event.key].length > 1 && event.key !== "Dead")) return false;
  if (event.getModifierState("AltGraph")) return true;
  // Shift+Option+F formats, as Monaco's menu says it does.
  if (event.shiftKey && event.code === "KeyF") return false;
  return event.altKey && (event.ctrlKey || IS_APPLE || !/^[a-z\d]$/i.test(event.key));
}

/** The keys that mean the same in both editors. `hasPopup` tells of what Escape closes unseen. */
export function handleKeys(
  shell: HTMLElement,
  events: EditorEvents,
  hasPopup: () => boolean,
): void {
  let hadPopup = false;
  const beforeEditor = (event: KeyboardEvent): void => {
    // No shortcut, of the editor or of the page, gets to see it; the browser still types it.
    if (makesCharacter(event)) return event.stopPropagation();
    if (event.key === "Escape") hadPopup = hasPopup();
    const shortcut = runShortcutOf(event);
    if (shortcut !== undefined) {
      event.preventDefault();
      event.stopPropagation();
      events.run(shortcut);
    }
  };
  shell.addEventListener("keydown", beforeEditor, { capture: true });
  shell.addEventListener("keydown", (event) => {
    // An Escape that closed something stops short of here, or was pressed in a widget.
    const inWidget = event.defaultPrevented && !(event.target as Element).matches(".inputarea");
    if (event.key !== "Escape" || inWidget || event.isComposing) return;
    event.stopPropagation();
    if (!hadPopup) events.leave();
  });
}
