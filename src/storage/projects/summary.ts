import * as v from "valibot";
import type { ReadTransaction } from "../database.ts";
import type { ProjectSummary } from "../store.ts";
import { readRecord } from "./snapshot.ts";

const Text = v.fallback(v.string(), "");
/** What can still be read of a record, damaged or not. */
const LabelSchema = v.fallback(
  v.object({ name: Text, template: Text, savedAt: v.fallback(v.number(), 0) }),
  { name: "", template: "", savedAt: 0 },
);

export function summaryOf(id: string, record: unknown, damaged = false): ProjectSummary {
  return { id, ...v.parse(LabelSchema, record), damaged };
}

export async function readSummary(tx: ReadTransaction, id: string): Promise<ProjectSummary> {
  const stored = await readRecord(tx, id);
  return stored.state === "found"
    ? summaryOf(id, stored.record)
    : summaryOf(id, await tx.objectStore("projects").get(id), true);
}
