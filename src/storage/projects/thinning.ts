// Which versions of a project are worth keeping.

import type { Project } from "../../project/project.ts";
import { assetSize, type Snapshot } from "./snapshot.ts";
import type { VersionReason } from "../store.ts";

export const MAX_VERSIONS = 50;
export const MAX_HISTORY_CHARS = 8_000_000;
export const MAX_HISTORY_ASSET_BYTES = 60_000_000;
/** So many automatic versions outlast old deliberate ones: they undo the latest accident. */
const RECENT = 3;
const LARGE_DELETION_CHARS = 200;

export interface Checkpoint {
  at: number;
  reason: VersionReason;
  snapshot: Snapshot;
}

export function isAutomatic({ reason }: { reason: VersionReason }): boolean {
  return reason === "auto" || reason === "leave" || reason === "ran";
}

function removedChars(before: string, after: string): number {
  if (before === after) return 0;
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

/** Pasting over a selection counts too. */
export function isLargeDeletion(before: Project, after: Project): boolean {
  return (
    Object.entries(before.assets).some(([path, bytes]) => after.assets[path] !== bytes) ||
    Object.entries(before.files).some(([path, text]) => {
      const now = after.files[path];
      return now === undefined || removedChars(text, now) >= LARGE_DELETION_CHARS;
    })
  );
}

export function charsOf(versions: Checkpoint[]): number {
  const texts = versions.flatMap(({ snapshot }) => Object.values(snapshot.files));
  return texts.reduce((sum, text) => sum + text.length, 0);
}

function overBudget(versions: Checkpoint[]): boolean {
  const assets = new Set(versions.flatMap(({ snapshot }) => Object.values(snapshot.assets)));
  return (
    versions.length > MAX_VERSIONS ||
    charsOf(versions) > MAX_HISTORY_CHARS ||
    [...assets].reduce((sum, key) => sum + assetSize(key), 0) > MAX_HISTORY_ASSET_BYTES
  );
}

/** The automatic version whose loss leaves the smallest hole for its age. */
function mostCrowded<T extends Checkpoint>(versions: T[], candidates: T[]): T {
  const now = versions[0]!.at;
  const hole = (version: T): number => {
    const index = versions.indexOf(version);
    const older = versions[index + 1];
    return older ? (versions[index - 1]!.at - older.at) / (now - version.at + 1) : Infinity;
  };
  return candidates.reduce((best, version) => (hole(version) <= hole(best) ? version : best));
}

/** Takes and gives versions newest first. The newest always stays. */
export function thin<T extends Checkpoint>(versions: T[]): T[] {
  let kept = versions;
  while (kept.length > 1 && overBudget(kept)) {
    // There is one version that ran, and it goes last.
    const automatic = kept.filter((version) => isAutomatic(version) && version.reason !== "ran");
    const deliberate = kept.filter((version) => !isAutomatic(version));
    let dropped: T | undefined;
    if (automatic.length > RECENT) dropped = mostCrowded(kept, automatic.slice(RECENT));
    else if (deliberate.length > RECENT) dropped = deliberate.at(-1);
    else dropped = automatic.findLast((version) => version !== kept[0]) ?? kept.at(-1);
    kept = kept.filter((version) => version !== dropped);
  }
  return kept;
}
