import type { Project } from "../../project/project.ts";
import type { WriteTransaction } from "../database.ts";
import { addVersion, sweepAssets } from "./history.ts";
import { applyEdit, withParts, type Part, type Replaced } from "./parts.ts";
import {
  putAssets,
  readProject,
  readRecord,
  revisionOf,
  sameSnapshot,
  type ProjectRecord,
} from "./snapshot.ts";

export interface Edit {
  project: Project;
  record: ProjectRecord;
  /** Undefined when this tab began from nothing, and so replaces the whole. */
  replaced: Replaced | undefined;
  /** The stored revision that this tab last loaded or wrote. */
  base: string | null;
}

export type Written =
  | { state: "damaged" }
  /** `theirs` is given when another tab had saved something that the edit lacks. */
  | { state: "saved"; theirs?: Project; clashes: Part[] };

/** Writes the parts that this tab changed. What that overwrites unseen goes to the history. */
export async function writeEdit(tx: WriteTransaction, id: string, edit: Edit): Promise<Written> {
  const { project, record } = edit;
  const stored = await readRecord(tx, id);
  if (stored.state === "damaged") return stored;
  await putAssets(tx, id, project);
  if (stored.state === "missing") {
    await tx.objectStore("projects").put(record, id);
    return { state: "saved", clashes: [] };
  }

  const before = stored.record;
  const { merged, clashes: overwritten } = applyEdit(before, record, edit.replaced);
  const { savedAt, writer, serial } = record;
  await tx.objectStore("projects").put({ ...merged, savedAt, writer, serial }, id);
  // A tab that was opening took in this tab's own note: that is no other tab's work.
  const ownNote = before.writer === writer && revisionOf(before) !== edit.base;
  const clashes = ownNote ? [] : overwritten;
  if (overwritten.length > 0) {
    const reason = ownNote ? "auto" : "other-tab";
    await addVersion(tx, id, { at: Date.now(), reason, snapshot: before });
    await sweepAssets(tx, id);
  }
  if (clashes.length === 0 && sameSnapshot(merged, record)) return { state: "saved", clashes };
  const theirs = await readProject(tx, id, withParts(merged, before, clashes), project);
  return { state: "saved", theirs: theirs.state === "found" ? theirs.project : undefined, clashes };
}
