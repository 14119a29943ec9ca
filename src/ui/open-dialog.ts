import { signal } from "@preact/signals";
import type { JSX } from "preact";

/** The dialog that is open: an element whose root is a `Dialog`. */
export const openDialog = signal<JSX.Element | undefined>(undefined);

export function closeDialog(): void {
  openDialog.value = undefined;
}

addEventListener("popstate", closeDialog);
