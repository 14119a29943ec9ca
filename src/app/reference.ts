import { signal } from "@preact/signals";
import { showPanel } from "./router.ts";

/** A request that the reference has not answered yet. With no `name`, it is for the search field. */
export const lookedUp = signal<{ name?: string } | undefined>(undefined);

export function showReference(name: string | undefined): void {
  lookedUp.value = { name };
  showPanel("reference");
}
