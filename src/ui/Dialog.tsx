import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Localized } from "../project/language.ts";
import { Button } from "./Button.tsx";
import { t } from "./language.ts";

/** The dialog that is open: an element whose root is a `Dialog`. */
export const openDialog = signal<JSX.Element | undefined>(undefined);

export function closeDialog(): void {
  openDialog.value = undefined;
}

addEventListener("popstate", closeDialog);

interface DialogProps {
  title: Localized;
  /** `wide` fills the screen, for code. */
  size?: "normal" | "wide";
  children: ComponentChildren;
}

export function Dialog({ title, size = "normal", children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement;
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={element} class={`dialog ${size}`} aria-labelledby={titleId} onCancel={closeDialog}>
      <header>
        <h2 id={titleId}>{t(title)}</h2>
        <Button
          label={{ es: "Cerrar", en: "Close" }}
          icon="close"
          look="quiet"
          showLabel="never"
          onClick={closeDialog}
        />
      </header>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
