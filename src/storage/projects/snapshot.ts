// A project as it is stored: its text, with its assets kept apart and named by their content.

import * as v from "valibot";
import { sameFiles, type Project } from "../../project/project.ts";
import type { ReadTransaction, WriteTransaction } from "../database.ts";
import { fingerprint } from "../ids.ts";
import type { LoadResult } from "../store.ts";

export const snapshotEntries = {
  name: v.string(),
  template: v.string(),
  hunt: v.optional(v.string()),
  entry: v.string(),
  files: v.record(v.string(), v.string()),
  /** Asset keys by path. */
  assets: v.record(v.string(), v.string()),
};
export type Snapshot = v.InferOutput<v.ObjectSchema<typeof snapshotEntries, undefined>>;

/** `writer` is the tab that saved it, and `serial` counts that tab's saves. */
export const stampEntries = { savedAt: v.number(), writer: v.string(), serial: v.number() };
export type SaveStamp = v.InferOutput<v.ObjectSchema<typeof stampEntries, undefined>>;

export const RecordSchema = v.object({ ...snapshotEntries, ...stampEntries });
export type ProjectRecord = Snapshot & SaveStamp;

export function revisionOf({ writer, serial }: SaveStamp): string {
  return `${writer}:${serial}`;
}

const assetKeys = new WeakMap<Uint8Array, string>();

export function assetKey(bytes: Uint8Array): string {
  const key = assetKeys.get(bytes) ?? `${bytes.length}-${fingerprint(bytes)}`;
  assetKeys.set(bytes, key);
  return key;
}

export function assetSize(key: string): number {
  return parseInt(key, 10) || 0;
}

type Head = Omit<Snapshot, "files" | "assets">;

/** All that a project is besides its files and assets, and nothing else of the record. */
export function headOf({ name, template, hunt, entry }: Head): Head {
  return { name, template, ...(hunt !== undefined && { hunt }), entry };
}

export function snapshotOf(project: Project): Snapshot {
  const keys = Object.entries(project.assets).map(([path, bytes]) => [path, assetKey(bytes)]);
  return { ...headOf(project), files: project.files, assets: Object.fromEntries(keys) };
}

export function sameSnapshot(a: Snapshot, b: Snapshot): boolean {
  return (
    a.name === b.name &&
    a.template === b.template &&
    a.entry === b.entry &&
    sameFiles(a.files, b.files) &&
    sameFiles(a.assets, b.assets)
  );
}

/** Assets are stored under `[project id, asset key]`, and an array sorts after every string. */
export function assetRange(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

export async function storedAssetKeys(tx: ReadTransaction, id: string): Promise<Set<string>> {
  const keys = await tx.objectStore("assets").getAllKeys(assetRange(id));
  return new Set(keys.map((key) => (key as [string, string])[1]));
}

/** Writes only the assets that are not there yet. */
export async function putAssets(tx: WriteTransaction, id: string, project: Project): Promise<void> {
  const assets = Object.values(project.assets);
  if (assets.length === 0) return;
  const stored = await storedAssetKeys(tx, id);
  for (const bytes of assets) {
    const key = assetKey(bytes);
    if (stored.has(key)) continue;
    stored.add(key);
    // Storing a view would store the whole buffer behind it, such as a zip.
    const whole = bytes.length === bytes.buffer.byteLength;
    await tx.objectStore("assets").put(whole ? bytes : bytes.slice(), [id, key]);
  }
}

export function rawText(record: unknown): string {
  try {
    return typeof record === "string" ? record : JSON.stringify(record, null, 2);
  } catch {
    return String(record);
  }
}

/** Assets that `known` has are shared with it and not read again. */
export async function readProject(
  tx: ReadTransaction,
  id: string,
  snapshot: Snapshot,
  known?: Project,
): Promise<LoadResult> {
  const inMemory = new Map(Object.values(known?.assets ?? {}).map((b) => [assetKey(b), b]));
  const project: Project = { ...headOf(snapshot), files: snapshot.files, assets: {} };
  for (const [path, key] of Object.entries(snapshot.assets)) {
    const bytes: unknown = inMemory.get(key) ?? (await tx.objectStore("assets").get([id, key]));
    if (!(bytes instanceof Uint8Array)) return { state: "damaged", raw: rawText(snapshot) };
    assetKeys.set(bytes, key);
    project.assets[path] = bytes;
  }
  return { state: "found", project };
}

export type StoredRecord =
  | { state: "found"; record: ProjectRecord }
  | { state: "missing" }
  | { state: "damaged"; raw: string };

export async function readRecord(tx: ReadTransaction, id: string): Promise<StoredRecord> {
  const record: unknown = await tx.objectStore("projects").get(id);
  if (record === undefined) return { state: "missing" };
  if (v.is(RecordSchema, record)) {
    const wanted = Object.values(record.assets);
    const stored = wanted.length > 0 ? await storedAssetKeys(tx, id) : new Set();
    if (wanted.every((key) => stored.has(key))) return { state: "found", record };
  }
  return { state: "damaged", raw: rawText(record) };
}
