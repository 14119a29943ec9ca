// Keeps the site for use with no network, once the downloads that a student waits for are done.

import { effect, signal, untracked } from "@preact/signals";
import { compilerLoading } from "../../app/loading.ts";
import { notify } from "../../app/notices.ts";
import { store } from "../../app/store.ts";
import { view } from "../../app/view.ts";
import { startOffline, type Offline, type OfflineState } from "../../storage/offline.ts";
import { editorLoading } from "../code/editor-state.ts";

/** A visitor who is about to pick a game needs the connection for that. */
const BROWSING_MS = 5000;

export const offline = signal<OfflineState | undefined>(undefined);
let installed: Offline | undefined;

function offerUpdate(): void {
  notify({
    id: "update",
    tone: "info",
    text: { es: "Hay una versión nueva de Recreo.", en: "There is a new release of Recreo." },
    actions: [
      {
        label: { es: "Actualizar ahora", en: "Update now" },
        run: () => void store.flush().then(() => installed?.applyUpdate()),
      },
    ],
  });
}

function prepareOffline(): void {
  installed ??= startOffline((state) => {
    offline.value = state;
    if (state === "update-waiting") offerUpdate();
  });
}

export function prepareOfflineWhenIdle(): void {
  effect(() => {
    const loaded = [editorLoading.value, compilerLoading.value];
    if (loaded.every(({ state }) => state === "ready")) untracked(prepareOffline);
  });
  effect(() => {
    if (view.value.kind === "workbench") return;
    const timer = setTimeout(prepareOffline, BROWSING_MS);
    return () => clearTimeout(timer);
  });
}
