import { element } from "../shell.ts";
import "./direct.css";
import { preventFlings } from "./flings.ts";
import type { Target } from "./rewrite.ts";

const MARGIN = 8;

export function button(
  label: string,
  onclick: () => void,
  ariaLabel: string | null = null,
): HTMLButtonElement {
  return element("button", { type: "button", onclick, ariaLabel, title: ariaLabel ?? "" }, label);
}

/** Calls `onMove` from a press on `surface` until its release, wherever the pointer goes. */
export function onDrag(
  surface: HTMLElement,
  onMove: (event: PointerEvent, first: boolean) => void,
): void {
  preventFlings(surface);
  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    surface.setPointerCapture(event.pointerId);
    onMove(event, true);
  });
  surface.addEventListener("pointermove", (event) => {
    if (surface.hasPointerCapture(event.pointerId)) onMove(event, false);
  });
}

interface DialogParts {
  className: string;
  title: string;
  content: HTMLElement[];
  /** Buttons to put before Done. */
  actions?: HTMLElement[];
  /** Where on the screen the code is. */
  anchor: DOMRect;
}

/** Opens beside the code, and leaves the game in view. Closing it, in any way, keeps the edits. */
export function openDialog(
  target: Target,
  { className, title, content, actions = [], anchor }: DialogParts,
): HTMLDialogElement {
  const done = button({ es: "Listo", en: "Done" }[target.language], () => dialog.close());
  done.className = "direct-done";
  const dialog = element(
    "dialog",
    { className: `direct-dialog ${className}`, ariaLabel: title },
    element(
      "div",
      {},
      element("h2", {}, title),
      ...content,
      element("div", { className: "direct-actions" }, ...actions, done),
    ),
  );

  // Only a dialog that no longer fits is moved, so that buttons stay under the pointer.
  let [left, top] = [anchor.left, anchor.bottom + MARGIN];
  function keepOnScreen(): void {
    left = Math.max(MARGIN, Math.min(left, innerWidth - dialog.offsetWidth - MARGIN));
    top = Math.max(MARGIN, Math.min(top, innerHeight - dialog.offsetHeight - MARGIN));
    Object.assign(dialog.style, { left: `${left}px`, top: `${top}px` });
  }
  const sizes = new ResizeObserver(keepOnScreen);

  // The page's shortcuts are not for here. The backdrop's presses come with the dialog as target.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("pointerdown", (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    dialog.close();
  });
  dialog.addEventListener("close", () => {
    sizes.disconnect();
    dialog.remove();
    target.focus();
  });
  document.body.append(dialog);
  dialog.showModal();
  const above = anchor.top - dialog.offsetHeight - MARGIN;
  if (top + dialog.offsetHeight > innerHeight && above > 0) top = above;
  keepOnScreen();
  sizes.observe(dialog);
  sizes.observe(document.body);
  return dialog;
}

/** For when the editor shows another project, or goes away. */
export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>(".direct-dialog"))
    dialog.close();
}
