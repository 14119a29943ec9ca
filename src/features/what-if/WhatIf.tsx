import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { lazy } from "../../app/lazy.tsx";
import { player } from "../game/open-game.ts";

const Paths = lazy(() => import("./Paths.tsx"));

/** The step at which the game stands still, if it does. */
const heldAt = computed(() => {
  const { step, progress } = player.timeline.value;
  const still = player.motion.value !== "playing" && player.cover.value === undefined;
  return still && progress === undefined ? step : undefined;
});

const tunedAt = signal<number | undefined>(undefined);
player.status.subscribe(
  (status) => (tunedAt.value = status?.kind === "tuned" ? heldAt.peek() : undefined),
);
effect(() => void (heldAt.value !== tunedAt.peek() && (tunedAt.value = undefined)));

/** Over a held game whose constants have been changed: where things would have gone. */
export function WhatIf(): JSX.Element | null {
  return tunedAt.value ? <Paths key={tunedAt.value} /> : null;
}
