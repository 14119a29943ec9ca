// Works out the paths for the held game, one pair at a time.

import { signal } from "@preact/signals";
import { notifyFailure } from "../../app/notices.ts";
import type { Trace } from "../../protocol/simulation.ts";
import { follow } from "../../sandbox/simulator/simulator.ts";
import { player } from "../game/open-game.ts";
import { variantsOf } from "./variants.ts";

export const traces = signal<{ was: Trace; wouldBe: Trace } | undefined>(undefined);

/** Follows the values for as long as the game stays at this moment. Returns the way to stop. */
export function followValues(): () => void {
  let was: Promise<Trace | undefined> | undefined;
  let [busy, stale, stopped] = [false, false, false];

  async function work(): Promise<void> {
    stale = true;
    if (busy) return;
    busy = true;
    // Values that a drag has already left behind are skipped.
    while (stale && !stopped) {
      stale = false;
      const snapshot = player.snapshot();
      const jobs = snapshot && variantsOf(snapshot);
      if (jobs === undefined) break;
      const [wouldBe, before] = await Promise.all([follow(jobs[1]), (was ??= follow(jobs[0]))]);
      if (!stopped) traces.value = before && wouldBe && { was: before, wouldBe };
    }
    busy = false;
  }

  const unsubscribe = player.shown.subscribe(() => void work().catch(notifyFailure));
  return () => {
    stopped = true;
    unsubscribe();
    traces.value = undefined;
  };
}
