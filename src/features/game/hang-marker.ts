// Remembers, across a closed tab, that some code stopped answering. A frozen page cannot write,
// so a running game leaves a heartbeat, and a heartbeat that has stopped also means a hang.

import type { OpenedFrom } from "../../app/open-project.ts";
import { readLocal, writeLocal } from "../../storage/local.ts";

const HUNG = "hung";
const BEAT_MS = 1000;
const STALE_MS = 5000;
/** A link's first characters hold its checksum, and its last differ too. */
const LINK_SAMPLE = 16;

let watched: { key: string; hung: boolean; beat: number } | undefined;

function keyOf({ id, link = "" }: OpenedFrom): string {
  return `running:${id ?? link.slice(0, LINK_SAMPLE) + link.slice(-LINK_SAMPLE)}`;
}

export function hungLastTime(openedFrom: OpenedFrom): boolean {
  const marker = readLocal(keyOf(openedFrom));
  return marker !== null && (marker === HUNG || Date.now() - Number(marker) > STALE_MS);
}

export function markAnswering(openedFrom: OpenedFrom): void {
  const key = keyOf(openedFrom);
  if (watched?.key !== key) unmark();
  if (watched !== undefined && !watched.hung && Date.now() - watched.beat < BEAT_MS) return;
  watched = { key, hung: false, beat: Date.now() };
  // A hidden tab runs no frames, and its timers are too slow to keep a heartbeat.
  writeLocal(key, document.hidden ? null : String(watched.beat));
}

export function markSilent(openedFrom: OpenedFrom): void {
  watched = { key: keyOf(openedFrom), hung: true, beat: 0 };
  writeLocal(watched.key, HUNG);
}

/** The game is over or out of sight. The mark of a hang stays. */
export function unmark(): void {
  if (watched !== undefined && !watched.hung) writeLocal(watched.key, null);
  watched = undefined;
}

/** For code that is known not to hang: an untouched starter. */
export function forgetHang(openedFrom: OpenedFrom): void {
  watched = undefined;
  writeLocal(keyOf(openedFrom), null);
}

addEventListener("pagehide", unmark);
document.addEventListener("visibilitychange", () => document.hidden && unmark());
