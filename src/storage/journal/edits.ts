// A write to IndexedDB dies with its tab unless it has committed. One to localStorage is
// synchronous, so each tab notes there what it has typed until IndexedDB has it.

import * as v from "valibot";
import type { Files } from "../../project/project.ts";
import type { WriteTransaction } from "../database.ts";
import { addVersion, sweepAssets } from "../projects/history.ts";
import { localKeys, readLocal, writeLocal } from "../local.ts";
import {
  readRecord,
  revisionOf,
  sameSnapshot,
  snapshotEntries,
  stampEntries,
  storedAssetKeys,
  type ProjectRecord,
} from "../projects/snapshot.ts";

const PREFIX = "journal:";
/** Longer files are noted only when they have changed. */
const LONG_FILE_CHARS = 50_000;

const NoteSchema = v.object({
  format: v.literal(1),
  id: v.string(),
  /** The stored revision that the edits began from. */
  base: v.nullable(v.string()),
  ...snapshotEntries,
  ...stampEntries,
  /** Null: as in the stored record. */
  files: v.record(v.string(), v.nullable(v.string())),
});
export type Note = v.InferOutput<typeof NoteSchema>;

function keyOf(id: string, writer: string): string {
  return `${PREFIX}${writer}:${id}`;
}

export function writeNote(
  id: string,
  record: ProjectRecord,
  base: string | null,
  changed: Set<string>,
): void {
  const files = Object.entries(record.files).map(([path, text]) => {
    const known = base !== null && text.length > LONG_FILE_CHARS && !changed.has(path);
    return [path, known ? null : text] as const;
  });
  putNote({ ...record, format: 1, id, base, files: Object.fromEntries(files) });
}

export function putNote(note: Note): void {
  writeLocal(keyOf(note.id, note.writer), JSON.stringify(note));
}

function readNote(key: string): Note[] {
  try {
    return [v.parse(NoteSchema, JSON.parse(readLocal(key) ?? ""))];
  } catch {
    return [];
  }
}

/** Oldest first. */
export function readNotes(): Note[] {
  return localKeys(PREFIX)
    .flatMap(readNote)
    .sort((a, b) => a.savedAt - b.savedAt);
}

export function dropNote(id: string, writer: string): void {
  writeLocal(keyOf(id, writer), null);
}

/** Keeps it if its tab, still open, has typed more since it was read. */
export function dropNoteUnlessNewer({ id, writer, serial }: Note): void {
  if (readNote(keyOf(id, writer))[0]?.serial === serial) dropNote(id, writer);
}

/** Drops a note whose text `writer` loaded and has noted anew, or each visit would leave one. */
export function supersedeNote(note: Note, loaded: Files, writer: string): void {
  const covered = Object.entries(note.files).every(([path, text]) => text === loaded[path]);
  const noted = readLocal(keyOf(note.id, writer)) !== null;
  if (note.writer !== writer && covered && noted) dropNoteUnlessNewer(note);
}

/** The record that a note stands for, without the assets that never reached the disk. */
export function recordOfNote(
  note: Note,
  stored: ProjectRecord | undefined,
  storedAssets: Set<string>,
): ProjectRecord {
  const { name, template, entry, savedAt, writer, serial } = note;
  const stamp = { savedAt, writer, serial };
  const record: ProjectRecord = { name, template, entry, files: {}, assets: {}, ...stamp };
  for (const [path, noted] of Object.entries(note.files)) {
    const text = noted ?? stored?.files[path];
    if (text !== undefined) record.files[path] = text;
  }
  for (const [path, noted] of Object.entries(note.assets)) {
    const key = storedAssets.has(noted) ? noted : stored?.assets[path];
    if (key !== undefined) record.assets[path] = key;
  }
  return record;
}

function follows(note: Note, stored: ProjectRecord): boolean {
  return note.writer === stored.writer || note.base === revisionOf(stored);
}

export function isNewer(note: Note, stored: ProjectRecord | undefined): boolean {
  if (!stored) return true;
  if (note.writer === stored.writer) return note.serial > stored.serial;
  return follows(note, stored) || note.savedAt > stored.savedAt;
}

/** Of the note and the record, the newer becomes the project and the other a version. */
export async function replayNote(tx: WriteTransaction, note: Note): Promise<void> {
  const { id } = note;
  const stored = await readRecord(tx, id);
  const before = stored.state === "found" ? stored.record : undefined;
  if (before?.writer === note.writer && before.serial >= note.serial) return;
  const noted = recordOfNote(note, before, await storedAssetKeys(tx, id));
  if (before && sameSnapshot(before, noted)) return;
  if (stored.state === "damaged" || !isNewer(note, before)) {
    await addVersion(tx, id, { at: note.savedAt, reason: "other-tab", snapshot: noted });
  } else {
    await tx.objectStore("projects").put(noted, id);
    if (before) {
      const reason = follows(note, before) ? "auto" : "other-tab";
      await addVersion(tx, id, { at: note.savedAt, reason, snapshot: before });
    }
  }
  await sweepAssets(tx, id);
}
