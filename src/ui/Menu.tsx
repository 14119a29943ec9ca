import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Localized } from "../project/language.ts";
import { Button } from "./Button.tsx";
import type { IconName } from "./Icon.tsx";

interface MenuProps {
  label: Localized;
  icon: IconName;
  showLabel?: "always" | "wide" | "never";
  /** Buttons and fields. Pressing a button closes the menu. */
  children: ComponentChildren;
}

/** The side of the button that has more room in view, and how many pixels that is. */
function roomBeside(button: Element): { upwards: boolean; room: number } {
  const { top, bottom } = button.getBoundingClientRect();
  const above = top - (button.closest(".page")?.getBoundingClientRect().top ?? 0);
  const below = innerHeight - bottom;
  return { upwards: above > below, room: Math.max(above, below) };
}

/** A button that drops down a panel. Tab and the arrow keys walk through it. */
export function Menu({ label, icon, showLabel = "never", children }: MenuProps): JSX.Element {
  const open = useSignal(false);
  const root = useRef<HTMLDivElement>(null);

  function close(): void {
    open.value = false;
    root.current?.querySelector("button")?.focus();
  }

  useLayoutEffect(() => {
    if (!open.value) return;
    const closeIfOutside = ({ target }: Event): void => {
      if (!(target instanceof Node && root.current?.contains(target))) open.value = false;
    };
    const listening = new AbortController();
    // `blur` is all that the page hears of a click in the game's frame.
    for (const type of ["pointerdown", "focusin", "blur"]) {
      addEventListener(type, closeIfOutside, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [open.value]);

  function onKeyDown(event: KeyboardEvent): void {
    if (!open.value) return;
    if (event.key === "Escape") {
      event.preventDefault();
      return close();
    }
    const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (direction === undefined || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const items = [...(root.current?.querySelectorAll<HTMLElement>(":enabled") ?? [])];
    items.at((items.indexOf(event.target) + direction) % items.length)?.focus();
  }

  function closeAfterButton({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest("button") !== null) close();
  }

  const place = open.value && root.current !== null && roomBeside(root.current);
  return (
    <div class="menu" ref={root} onKeyDown={onKeyDown}>
      <Button
        {...{ label, icon, showLabel }}
        look="quiet"
        aria-expanded={open.value}
        onClick={() => (open.value = !open.value)}
      />
      {place && (
        <div
          class={`menu-panel ${place.upwards ? "upwards" : ""}`}
          style={{ "--room": `${place.room}px` }}
          onClick={closeAfterButton}
        >
          {children}
        </div>
      )}
    </div>
  );
}
