import * as v from "valibot";
import type { Project } from "../../project/project.ts";
import {
  StorageTrouble,
  troubleOf,
  type Database,
  type ReadTransaction,
  type WriteTransaction,
} from "../database.ts";
import type { LoadResult } from "../store.ts";
import {
  headOf,
  rawText,
  readProject,
  RecordSchema,
  sameSnapshot,
  snapshotEntries,
  storedAssetKeys,
} from "./snapshot.ts";
import { isAutomatic, thin, type Checkpoint } from "./thinning.ts";

export const VersionSchema = v.object({
  project: v.string(),
  at: v.number(),
  reason: v.picklist([
    "auto",
    "reset",
    "solution",
    "import",
    "restore",
    "other-tab",
    "delete",
    "leave",
    "ran",
  ]),
  snapshot: v.object(snapshotEntries),
});

export interface StoredVersion extends Checkpoint {
  id: number;
}

/** Newest first. A version that cannot be read is passed over, and left as it is. */
async function readVersions(tx: ReadTransaction, id: string): Promise<StoredVersion[]> {
  const index = tx.objectStore("versions").index("project");
  const [keys, records] = await Promise.all([index.getAllKeys(id), index.getAll(id)]);
  return records
    .flatMap((record: unknown, i) =>
      v.is(VersionSchema, record) ? [{ ...record, id: Number(keys[i]) }] : [],
    )
    .sort((a, b) => b.at - a.at || b.id - a.id);
}

/** As the student sees them: the last version that ran stands in for its automatic twin. */
export async function listVersions(tx: ReadTransaction, id: string): Promise<StoredVersion[]> {
  const versions = await readVersions(tx, id);
  const ran = versions.find(({ reason }) => reason === "ran");
  return versions.filter(
    (version) =>
      version === ran ||
      !ran ||
      !isAutomatic(version) ||
      !sameSnapshot(version.snapshot, ran.snapshot),
  );
}

/** Assets that `known` has are shared with it. */
export async function readVersion(
  tx: ReadTransaction,
  id: string,
  version: number,
  known?: Project,
): Promise<LoadResult> {
  const record: unknown = await tx.objectStore("versions").get(version);
  if (record === undefined) return { state: "missing" };
  if (!v.is(VersionSchema, record)) return { state: "damaged", raw: rawText(record) };
  if (record.project !== id) return { state: "missing" };
  return readProject(tx, id, record.snapshot, known);
}

/** A version takes the place of one with the same contents, and one that ran of the last that did. */
function replaces(added: Checkpoint, old: Checkpoint): boolean {
  if (added.reason === "ran" || old.reason === "ran") return added.reason === old.reason;
  return sameSnapshot(added.snapshot, old.snapshot);
}

/** Its assets must be stored already. Follow with `sweepAssets`. */
export async function addVersion(
  tx: WriteTransaction,
  id: string,
  checkpoint: Checkpoint,
): Promise<void> {
  const store = tx.objectStore("versions");
  const versions = await readVersions(tx, id);
  const twin = versions.find((version) => replaces(checkpoint, version));
  if (twin && isAutomatic(checkpoint) && !isAutomatic(twin)) return;
  const { files, assets } = checkpoint.snapshot;
  const snapshot = { ...headOf(checkpoint.snapshot), files, assets };
  const record = { project: id, at: checkpoint.at, reason: checkpoint.reason, snapshot };
  const key = Number(await store.put(record, twin?.id));
  // The new version goes first even when the clock has been set back.
  const others = versions.filter((version) => version !== twin);
  const kept = thin([{ ...record, id: key }, ...others]);
  for (const version of others) if (!kept.includes(version)) await store.delete(version.id);
}

/** Deletes the assets that neither the project nor any version of it uses. */
export async function sweepAssets(tx: WriteTransaction, id: string): Promise<void> {
  const unused = await storedAssetKeys(tx, id);
  if (unused.size === 0) return;
  const snapshots = (await readVersions(tx, id)).map((version) => version.snapshot);
  const record: unknown = await tx.objectStore("projects").get(id);
  if (v.is(RecordSchema, record)) snapshots.push(record);
  else if (record !== undefined) return; // There is no telling what a damaged record uses.
  for (const { assets } of snapshots) for (const key of Object.values(assets)) unused.delete(key);
  for (const key of unused) await tx.objectStore("assets").delete([id, key]);
}

/** Whether there were any. */
async function dropAutomaticVersions(tx: WriteTransaction): Promise<boolean> {
  const projects = new Set<string>();
  for await (const cursor of tx.objectStore("versions")) {
    const version: unknown = cursor.value;
    if (!v.is(VersionSchema, version) || !isAutomatic(version)) continue;
    projects.add(version.project);
    await cursor.delete();
  }
  for (const id of projects) await sweepAssets(tx, id);
  return projects.size > 0;
}

/** Browsers count deleted data as free only a moment later. */
const PAUSES_FOR_ROOM_MS = [0, 250, 1000, 2000];

/** When storage is full, gives up all automatic history and tries again with `shortOfRoom` set. */
export async function writeMakingRoom<T>(
  database: Database,
  work: (tx: WriteTransaction, shortOfRoom: boolean) => Promise<T>,
): Promise<T> {
  try {
    return await database.write((tx) => work(tx, false));
  } catch (error) {
    if (troubleOf(error) !== "full") throw error;
  }
  const freed = await database.write(dropAutomaticVersions);
  for (const pause of freed ? PAUSES_FOR_ROOM_MS : [0]) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    try {
      return await database.write((tx) => work(tx, true));
    } catch (error) {
      if (troubleOf(error) !== "full") throw error;
    }
  }
  throw new StorageTrouble("full");
}
