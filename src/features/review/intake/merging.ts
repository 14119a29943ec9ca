// Gives each hand-in a row, unless it has one already.

import { projectsOf, withoutAssets, type Sent } from "../../../formats/shared.ts";
import { crc32, utf8 } from "../../../project/bytes.ts";
import { reasonOf } from "../../../project/refusal.ts";
import { fingerprint } from "../../../storage/ids.ts";
import type { Queue } from "../checking.ts";
import { recordOf, unreadableRecord, type Row, type RowRecord } from "../rows.ts";
import { createPauses } from "./pauses.ts";
import { openSource, type Source } from "./sources.ts";

export interface Intake {
  /** The row of each thing found, new or not. */
  keys: string[];
  added: number;
}

/** Stores a row with the link or the file that it came as. `mended` is a row that it replaces. */
export type Keep = (key: string, row: RowRecord, source: Source, mended?: string) => unknown;

/** The same for a hand-in's link and its file, whenever they were made. */
function contentOf(sent: Sent): string {
  const undated =
    sent.kind === "game" ? sent : { ...sent, handIn: { ...sent.handIn, at: undefined } };
  const assets = projectsOf(sent).map((project) =>
    Object.entries(project.assets).map(([path, bytes]) => [path, crc32(bytes)]),
  );
  return JSON.stringify([withoutAssets(undated), assets]);
}

const keyOf = (content: string): string => fingerprint(utf8(content));

/** Past any other hand-in with the same fingerprint, which a student could contrive. */
async function freeKey(rows: Row[], content: string): Promise<string> {
  for (let key = keyOf(content); ; key += "x") {
    const other = rows.find((row) => row.key === key);
    const its = other && (await openSource(other.source).then(contentOf, () => content));
    if (its === undefined || its === content) return key;
  }
}

async function read(source: Source, rows: Row[]): Promise<{ key: string; record: RowRecord }> {
  const addedAt = rows.reduce((time, row) => Math.max(time, row.addedAt + 1), Date.now());
  try {
    const sent = await openSource(source);
    return { key: await freeKey(rows, contentOf(sent)), record: recordOf(source, sent, addedAt) };
  } catch (error) {
    const record = unreadableRecord(source, reasonOf(error), addedAt);
    // Two students' broken files may well be alike.
    const content =
      "link" in source
        ? source.link
        : [source.sender, source.origin, record.failure?.en].join("\n");
    return { key: keyOf(content), record };
  }
}

export function nextId(rows: Row[]): number {
  return (rows.at(-1)?.id ?? 0) + 1;
}

/** With no `keep`, the new rows are only shown. */
export async function addSources(
  sources: Source[],
  { rows, checkRows }: Queue,
  keep?: Keep,
): Promise<Intake> {
  const intake: Intake = { keys: [], added: 0 };
  const pause = createPauses();
  for (const source of sources) {
    const { key, record } = await read(source, rows.peek());
    const twin = rows.peek().find((row) => row.key === key);
    // A link that could not be read for want of a connection may be readable now.
    const mended = "link" in source && record.kind !== "unreadable" ? keyOf(source.link) : "";
    const isMended = rows.peek().some((row) => row.key === mended);
    // Going back to earlier work and handing it in again makes it the newest.
    const at = (record.at ?? 0) > (twin?.at ?? 0) ? record.at : twin?.at;
    // It is shown as added only once it is stored.
    await keep?.(key, { ...(twin ?? record), at }, source, isMended ? mended : undefined);
    const others = rows.peek().filter((row) => row.key !== mended);
    const kept = keep !== undefined;
    rows.value = others.some((row) => row.key === key)
      ? others.map((row) => (kept && row.key === key ? { ...row, at, kept } : row))
      : [...others, { ...record, id: nextId(others), key, source, kept }];
    intake.keys.push(key);
    if (twin === undefined) intake.added += 1;
    checkRows();
    await pause();
  }
  return intake;
}
