// The big downloads come in the order that a student needs them: game, editor and compiler.

import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Localized } from "../project/language.ts";
import { view } from "./view.ts";

export type Loading =
  | { state: "waiting" | "ready" }
  | { state: "loading"; fraction?: number }
  | { state: "failed"; reason: Localized };

export const compilerLoading = signal<Loading>({ state: "waiting" });
/** The big downloads wait for this, so that they do not compete with the first game frame. */
export const firstFrameSettled = signal(false);

/** A game that needs the compiler has no first frame to protect. */
export const toolsWanted = computed(
  () =>
    view.value.kind === "workbench" &&
    !view.value.playOnly &&
    (firstFrameSettled.value || compilerLoading.value.state !== "waiting"),
);

/** In a task of its own, so that it does not hold up the one that shows the first frame. */
export function fetchAhead(load: () => Promise<unknown>): void {
  setTimeout(() => load().catch(() => undefined));
}

/** Fetches what a component will need later, once no first frame is waiting on the network. */
export function useFetchAhead(load: () => Promise<unknown>): void {
  const isFree = view.value.kind !== "workbench" || firstFrameSettled.value || toolsWanted.value;
  useEffect(() => void (isFree && fetchAhead(load)), [isFree]);
}
