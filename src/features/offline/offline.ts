// Keeps the site for use with no network, once the downloads that a student waits for are done.

import { effect, signal, untracked } from "@preact/signals";
import { compilerLoading, fetchAhead, toolsWanted } from "../../app/loading.ts";
import { view } from "../../app/view.ts";
import type { OfflineState } from "../../storage/offline.ts";
import { editorLoading } from "../code/editor-state.ts";

/** A visitor who is about to pick a game needs the connection for that. */
const BROWSING_MS = 5000;

export const offline = signal<OfflineState | undefined>(undefined);

const load = (): Promise<typeof import("./install.ts")> => import("./install.ts");

function prepareOffline(): void {
  const report = (state: OfflineState): void => void (offline.value = state);
  load().then(
    ({ install }) => install(report),
    () => report("failed"),
  );
}

export function prepareOfflineWhenIdle(): void {
  effect(() => {
    // Fetched ahead: this is the code that tries again when a lost connection comes back.
    if (toolsWanted.value || view.value.kind !== "workbench") fetchAhead(load);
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
