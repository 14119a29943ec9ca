// Deleted projects, each with its assets, history, lab runs and game data.

import * as v from "valibot";
import type { ReadTransaction, WriteTransaction } from "../database.ts";
import { newProjectId, randomId } from "../ids.ts";
import { BIN_DAYS, type BinEntry } from "../store.ts";
import { assetRange, RecordSchema } from "./snapshot.ts";
import { readSummary } from "./summary.ts";

const BIN_MS = BIN_DAYS * 24 * 60 * 60_000;

const BinEntrySchema = v.object({
  key: v.string(),
  deletedAt: v.number(),
  summary: v.object({
    id: v.string(),
    name: v.string(),
    template: v.string(),
    savedAt: v.number(),
    damaged: v.boolean(),
  }),
});

/** Records as they were stored, damaged or not. */
const ContentsSchema = v.object({
  record: v.unknown(),
  labRuns: v.optional(v.unknown()),
  gameData: v.optional(v.unknown()),
  assets: v.array(v.tuple([v.string(), v.unknown()])),
  versions: v.array(v.looseObject({})),
});
type Contents = v.InferOutput<typeof ContentsSchema>;

async function readContents(tx: ReadTransaction, id: string): Promise<Contents> {
  const assets = tx.objectStore("assets");
  const [keys, bytes] = await Promise.all([
    assets.getAllKeys(assetRange(id)),
    assets.getAll(assetRange(id)),
  ]);
  return {
    record: await tx.objectStore("projects").get(id),
    labRuns: await tx.objectStore("labRuns").get(id),
    gameData: await tx.objectStore("gameData").get(id),
    assets: keys.map((key, index) => [(key as [string, string])[1], bytes[index]]),
    versions: await tx.objectStore("versions").index("project").getAll(id),
  };
}

/** It only deletes, which browsers allow when storage is full. */
export async function eraseProject(tx: WriteTransaction, id: string): Promise<void> {
  for (const store of ["projects", "labRuns", "gameData"]) await tx.objectStore(store).delete(id);
  await tx.objectStore("assets").delete(assetRange(id));
  const versions = tx.objectStore("versions");
  for (const key of await versions.index("project").getAllKeys(id)) await versions.delete(key);
}

/** Undefined when there is no such project. */
export async function moveToBin(tx: WriteTransaction, id: string): Promise<BinEntry | undefined> {
  const contents = await readContents(tx, id);
  if (contents.record === undefined) return undefined;
  const entry = { key: randomId(), deletedAt: Date.now(), summary: await readSummary(tx, id) };
  await eraseProject(tx, id);
  await tx.objectStore("bin").put(entry, entry.key);
  await tx.objectStore("binContents").put(contents, entry.key);
  return entry;
}

export async function eraseFromBin(tx: WriteTransaction, key: string): Promise<void> {
  await tx.objectStore("bin").delete(key);
  await tx.objectStore("binContents").delete(key);
}

/** Newest first. It erases what has had its time. */
export async function listBin(tx: WriteTransaction): Promise<BinEntry[]> {
  const kept: BinEntry[] = [];
  for (const entry of (await tx.objectStore("bin").getAll()) as unknown[]) {
    if (!v.is(BinEntrySchema, entry)) continue;
    if (Date.now() - entry.deletedAt > BIN_MS) await eraseFromBin(tx, entry.key);
    else kept.push(entry);
  }
  return kept.sort((a, b) => b.deletedAt - a.deletedAt);
}

/** Gives the id that the project has now, or undefined when it is no longer in the bin. */
export async function restoreFromBin(
  tx: WriteTransaction,
  { key, summary }: BinEntry,
  nameIfTaken: string,
): Promise<string | undefined> {
  const contents: unknown = await tx.objectStore("binContents").get(key);
  if (!v.is(ContentsSchema, contents)) return undefined;
  const { record, labRuns, gameData, assets, versions } = contents;
  // A draft may have been started again, or another tab may have gone on with the project.
  const taken = (await tx.objectStore("projects").count(summary.id)) > 0;
  const id = taken ? newProjectId() : summary.id;
  await eraseFromBin(tx, key);
  const renamed = taken && v.is(RecordSchema, record) ? { ...record, name: nameIfTaken } : record;
  await tx.objectStore("projects").put(renamed, id);
  for (const [asset, bytes] of assets) await tx.objectStore("assets").put(bytes, [id, asset]);
  for (const version of versions) await tx.objectStore("versions").add({ ...version, project: id });
  if (gameData !== undefined) await tx.objectStore("gameData").put(gameData, id);
  if (labRuns !== undefined) {
    // The lab also runs on a starter that has no draft.
    const since: unknown = await tx.objectStore("labRuns").get(id);
    await tx.objectStore("labRuns").put(since ? [since, labRuns].flat() : labRuns, id);
  }
  return id;
}
