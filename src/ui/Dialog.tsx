import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Localized } from "../project/language.ts";
import { Button } from "./Button.tsx";
import { t } from "./language.ts";
import { closeDialog } from "./open-dialog.ts";
import "./dialog.css";

const MARGIN = 8;
/** With less room than this, a dialog beside the code is more use over the game. */
const MIN_HEIGHT = 280;

interface DialogProps {
  title: Localized;
  /** `wide` fills the screen, for code. */
  size?: "normal" | "wide";
  /** It opens next to this box with the page left in view, and a press outside closes it. */
  beside?: DOMRect;
  class?: string;
  onOpen?(): void;
  onKeyDown?(event: KeyboardEvent): void;
  children: ComponentChildren;
}

/** The part of the window, around the box, that leaves `[data-keep-in-view]` uncovered. */
function roomAround(box: DOMRect, width: number): { top: number; right: number } {
  const kept = document.querySelector("[data-keep-in-view]")?.getBoundingClientRect();
  if (kept !== undefined && box.left < kept.left && width + 2 * MARGIN <= kept.left)
    return { top: 0, right: kept.left };
  const under = kept !== undefined && innerHeight - kept.bottom >= MIN_HEIGHT;
  return { top: under ? kept.bottom : 0, right: innerWidth };
}

/** Under the box, or else over it. Returns the way to stop following the dialog's size. */
function placeBeside(dialog: HTMLElement, box: DOMRect): () => void {
  const [below, above] = [box.bottom + MARGIN, box.top - dialog.offsetHeight - MARGIN];
  let left = box.left;
  let top = below + dialog.offsetHeight > innerHeight && above > 0 ? above : below;
  // Only a dialog that no longer fits is moved, so that buttons stay under the pointer.
  function keepOnScreen(): void {
    const room = roomAround(box, dialog.offsetWidth);
    dialog.style.maxHeight = `${innerHeight - room.top - 2 * MARGIN}px`;
    left = Math.max(MARGIN, Math.min(left, room.right - dialog.offsetWidth - MARGIN));
    top = Math.max(room.top + MARGIN, Math.min(top, innerHeight - dialog.offsetHeight - MARGIN));
    Object.assign(dialog.style, { left: `${left}px`, top: `${top}px` });
  }
  keepOnScreen();
  const sizes = new ResizeObserver(keepOnScreen);
  sizes.observe(dialog);
  sizes.observe(document.body);
  return () => sizes.disconnect();
}

/** The backdrop's presses come with the dialog as their target. */
function closeOnBackdrop(event: PointerEvent): void {
  if (event.target !== event.currentTarget) return;
  event.preventDefault();
  closeDialog();
}

export function Dialog(props: DialogProps): JSX.Element {
  const { title, size = "normal", beside, onOpen, onKeyDown, children } = props;
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    if (dialog === null) return;
    const opener = document.activeElement;
    dialog.showModal();
    const stopPlacing = beside && placeBeside(dialog, beside);
    onOpen?.();
    return () => {
      stopPlacing?.();
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={`dialog ${beside ? "beside" : size} ${props.class ?? ""}`}
      aria-labelledby={titleId}
      onCancel={closeDialog}
      onKeyDown={onKeyDown}
      onPointerDown={beside && closeOnBackdrop}
    >
      <header>
        <h2 id={titleId}>{t(title)}</h2>
        {!beside && (
          <Button
            label={{ es: "Cerrar", en: "Close" }}
            icon="close"
            look="quiet"
            showLabel="never"
            onClick={closeDialog}
          />
        )}
      </header>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
