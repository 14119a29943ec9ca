// Remembers, across a closed tab, that some code hung. Where frames run on the page's own thread, a
// hang freezes the page, which then cannot write. So each run leaves a mark for its first seconds,
// and a mark that was never taken away tells of a freeze, or else of a browser that was killed.

import CRC32 from "crc-32";
import type { OpenedFrom } from "../../app/open-project.ts";
import type { Files } from "../../project/project.ts";
import { readLocal, writeLocal } from "../../storage/local.ts";

const BEAT_MS = 1000;
/** A newer mark may be that of another tab, which is still running. */
const STALE_MS = 5000;
/** Code that freezes later than this leaves the time to press Stop. */
const WATCHED_MS = 10_000;
/** A link's first characters hold its checksum, and its last differ too. */
const LINK_SAMPLE = 16;

// What a mark means once it is left behind. A game that was on screen was most likely closed with
// its browser, so it is only a suspect, and has hung if that happens twice in a row.
const HUNG = "hung";
const SUSPECT = "suspect";

interface Run {
  key: string;
  files: Files;
  checksum: string;
  wasSuspect: boolean;
  shown: boolean;
  /** When it was launched, or later shown. A game in a hidden pane is never shown. */
  since: number;
  beat: number;
}

let run: Run | undefined;
/** Timers may still fire in a page that is being replaced. */
let leaving = false;

function keyOf({ id, link = "" }: OpenedFrom): string {
  return `running:${id ?? link.slice(0, LINK_SAMPLE) + link.slice(-LINK_SAMPLE)}`;
}

function checksumOf(files: Files): string {
  return String(CRC32.str(Object.values(files).sort().join()));
}

function markLeftOn(key: string, files: Files): string | undefined {
  const [verdict, checksum, beat] = readLocal(key)?.split(" ") ?? [];
  // The first release wrote this word alone.
  if (checksum === undefined) return verdict === HUNG ? HUNG : undefined;
  const isLeft = Date.now() - Number(beat) > STALE_MS;
  return isLeft && checksum === checksumOf(files) ? verdict : undefined;
}

export function hungLastTime(openedFrom: OpenedFrom, files: Files): boolean {
  return markLeftOn(keyOf(openedFrom), files) === HUNG;
}

/** Call it as a game is launched, as it is shown, and a few times a second while it runs. */
export function markRunning(openedFrom: OpenedFrom, files: Files, shown: boolean): void {
  if (leaving) return;
  const [key, now] = [keyOf(openedFrom), Date.now()];
  if (run?.key !== key) unmark();
  if (run?.files !== files || (run.shown && !shown)) {
    const wasSuspect = markLeftOn(key, files) !== undefined;
    run = { key, files, checksum: checksumOf(files), wasSuspect, shown, since: now, beat: 0 };
  }
  if (shown && !run.shown) run = { ...run, shown, since: now, beat: 0 };
  if (now - run.beat < BEAT_MS) return;
  run.beat = now;
  // A hidden tab runs no frames, and its timers are too slow to keep a mark fresh.
  if (document.hidden || now - run.since > WATCHED_MS) writeLocal(key, null);
  else writeLocal(key, `${shown && !run.wasSuspect ? SUSPECT : HUNG} ${run.checksum} ${now}`);
}

/** The watchdog has seen it hang. This mark stays until the project runs again. */
export function markHung(openedFrom: OpenedFrom, files: Files): void {
  unmark();
  writeLocal(keyOf(openedFrom), `${HUNG} ${checksumOf(files)} 0`);
}

/** The game is over or out of sight. */
export function unmark(): void {
  if (run !== undefined) writeLocal(run.key, null);
  run = undefined;
}

/** For code that is known not to hang: an untouched starter. */
export function forgetHang(openedFrom: OpenedFrom): void {
  unmark();
  writeLocal(keyOf(openedFrom), null);
}

addEventListener("pagehide", () => {
  unmark();
  leaving = true;
});
addEventListener("pageshow", () => (leaving = false));
document.addEventListener("visibilitychange", () => document.hidden && unmark());
