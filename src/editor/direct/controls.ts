import { element } from "../shell.ts";
import { preventFlings } from "./flings.ts";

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
