// Notes of a project's newest edit, and of the versions that wait to go into its history.

import * as v from "valibot";
import type { WriteTransaction } from "../database.ts";
import { addVersion, sweepAssets, VersionSchema } from "../projects/history.ts";
import { applyEdit, partOf, type Replaced } from "../projects/parts.ts";
import {
  headOf,
  readRecord,
  revisionOf,
  sameSnapshot,
  snapshotEntries,
  stampEntries,
  storedAssetKeys,
  type ProjectRecord,
  type Snapshot,
} from "../projects/snapshot.ts";
import type { NoteKind } from "./journal.ts";

/** Longer files are noted only when they have changed. */
const LONG_FILE_CHARS = 50_000;

const EditNoteSchema = v.object({
  format: v.literal(1),
  id: v.string(),
  /** The stored revision that the edits began from. */
  base: v.nullable(v.string()),
  ...snapshotEntries,
  ...stampEntries,
  /** Null: as in the stored record. */
  files: v.record(v.string(), v.nullable(v.string())),
  replaced: v.optional(v.record(v.string(), v.nullable(v.string()))),
});
export type EditNote = v.InferOutput<typeof EditNoteSchema>;

export const EDIT_NOTES: NoteKind<EditNote> = {
  prefix: "journal:",
  schema: EditNoteSchema,
  subjectOf: ({ id }) => id,
};

const VersionNoteSchema = v.object({
  ...VersionSchema.entries,
  writer: v.string(),
  serial: v.number(),
});
export type VersionNote = v.InferOutput<typeof VersionNoteSchema>;

export const VERSION_NOTES: NoteKind<VersionNote> = {
  prefix: "journal-version:",
  schema: VersionNoteSchema,
  subjectOf: ({ serial }) => String(serial),
};

export function noteOfEdit(
  id: string,
  record: ProjectRecord,
  base: string | null,
  replaced: Replaced | undefined,
): EditNote {
  const files = Object.entries(record.files).map(([path, text]) => {
    const stored = base !== null && replaced !== undefined && !(partOf("files", path) in replaced);
    return [path, stored && text.length > LONG_FILE_CHARS ? null : text] as const;
  });
  return { ...record, format: 1, id, base, replaced, files: Object.fromEntries(files) };
}

/** What a note stands for, without the assets that never reached the disk. */
export function snapshotOfNote(
  note: Pick<EditNote, keyof Snapshot>,
  stored: Snapshot | undefined,
  storedAssets: Set<string>,
): Snapshot {
  const snapshot: Snapshot = { ...headOf(note), files: {}, assets: {} };
  for (const [path, noted] of Object.entries(note.files)) {
    const text = noted ?? stored?.files[path];
    if (text !== undefined) snapshot.files[path] = text;
  }
  for (const [path, noted] of Object.entries(note.assets)) {
    const key = storedAssets.has(noted) ? noted : stored?.assets[path];
    if (key !== undefined) snapshot.assets[path] = key;
  }
  return snapshot;
}

function follows(note: EditNote, stored: ProjectRecord): boolean {
  return note.writer === stored.writer || note.base === revisionOf(stored);
}

function isSaved(note: EditNote, stored: ProjectRecord | undefined): boolean {
  return stored?.writer === note.writer && stored.serial >= note.serial;
}

/** The project with the note's edit in it. Undefined when what is stored is the later word. */
export function recordAfter(
  note: EditNote,
  stored: ProjectRecord | undefined,
  storedAssets: Set<string>,
): ProjectRecord | undefined {
  const { savedAt, writer, serial } = note;
  const noted = snapshotOfNote(note, stored, storedAssets);
  if (stored === undefined) return { ...noted, savedAt, writer, serial };
  const { merged, clashes } = applyEdit(stored, noted, note.replaced);
  const overtaken = clashes.length > 0 && !follows(note, stored) && savedAt <= stored.savedAt;
  return overtaken || isSaved(note, stored) ? undefined : { ...merged, savedAt, writer, serial };
}

/** Of the note and the record, the newer becomes the project and the other a version. */
export async function replayEdit(tx: WriteTransaction, note: EditNote): Promise<void> {
  const { id, savedAt: at } = note;
  const stored = await readRecord(tx, id);
  const before = stored.state === "found" ? stored.record : undefined;
  if (isSaved(note, before)) return;
  const assets = await storedAssetKeys(tx, id);
  const after = stored.state === "damaged" ? undefined : recordAfter(note, before, assets);
  if (after === undefined) {
    const snapshot = snapshotOfNote(note, before, assets);
    await addVersion(tx, id, { at, reason: "other-tab", snapshot });
  } else if (before === undefined) {
    await tx.objectStore("projects").put(after, id);
  } else if (!sameSnapshot(before, after)) {
    await tx.objectStore("projects").put(after, id);
    const reason = follows(note, before) ? "auto" : "other-tab";
    await addVersion(tx, id, { at, reason, snapshot: before });
  }
  await sweepAssets(tx, id);
}

export async function replayVersion(tx: WriteTransaction, note: VersionNote): Promise<void> {
  const assets = await storedAssetKeys(tx, note.project);
  const snapshot = snapshotOfNote(note.snapshot, undefined, assets);
  await addVersion(tx, note.project, { ...note, snapshot });
}
