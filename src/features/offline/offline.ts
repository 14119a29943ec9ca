// The big downloads, in the order that a student needs them: game, editor and compiler, offline.

import { computed, effect, signal, untracked } from "@preact/signals";
import { loadCompiler } from "../../app/compiling.ts";
import { notify } from "../../app/notices.ts";
import { compilerLoading, editorLoading, firstFrameSettled, store, view } from "../../app/state.ts";
import { startOffline, type Offline, type OfflineState } from "../../storage/offline.ts";

/** A visitor who is about to pick a game needs the connection for that. */
const BROWSING_MS = 5000;

export const offline = signal<OfflineState | undefined>(undefined);
let installed: Offline | undefined;

/** A game that needs the compiler has no first frame to protect. */
export const toolsWanted = computed(
  () =>
    view.value.kind === "workbench" &&
    !view.value.playOnly &&
    (firstFrameSettled.value || compilerLoading.value.state !== "waiting"),
);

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

async function loadTools(): Promise<void> {
  await loadCompiler();
  // Explanations must be here before the first mistake, which may come with no network.
  await import("../../compiler/explain/describe.ts");
}

export function startBackgroundLoading(): void {
  effect(() => {
    // A failure is shown through `compilerLoading`.
    if (toolsWanted.value) untracked(loadTools).catch(() => undefined);
  });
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
