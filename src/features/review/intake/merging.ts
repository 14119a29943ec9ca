// Gives each hand-in a row, unless it has one already.

import { projectOf, withoutAssets, type Sent } from "../../../formats/shared.ts";
import { crc32, utf8 } from "../../../project/bytes.ts";
import { reasonOf } from "../../../project/refusal.ts";
import type { Queue } from "../checking.ts";
import { rowOf, unreadableRow, type Row } from "../rows.ts";
import { createPauses } from "./pauses.ts";
import { openSource, type Source } from "./sources.ts";

export interface Intake {
  /** The row of each thing found, new or not. */
  ids: number[];
  added: number;
}

const fingerprints = new WeakMap<Source, number>();

/** The same for a hand-in's link and its file. */
function contentOf(shared: Sent): string {
  const project = projectOf(shared);
  const assets = Object.entries(project.assets).map(([path, bytes]) => [path, crc32(bytes)]);
  return JSON.stringify([withoutAssets(shared), assets]);
}

async function read(source: Source): Promise<{ row: Row; content: string }> {
  try {
    const shared = await openSource(source);
    return { row: rowOf(0, source, shared), content: contentOf(shared) };
  } catch (error) {
    const row = unreadableRow(0, source, reasonOf(error));
    // Two students' broken files may well be alike.
    const content =
      "link" in source ? source.link : [source.sender, source.origin, row.failure?.en].join("\n");
    return { row, content };
  }
}

async function twinOf(rows: Row[], content: string, fingerprint: number): Promise<Row | undefined> {
  for (const row of rows) {
    if (fingerprints.get(row.source) !== fingerprint) continue;
    if ((await read(row.source)).content === content) return row;
  }
  return undefined;
}

export async function addSources(sources: Source[], { rows, checkRows }: Queue): Promise<Intake> {
  const intake: Intake = { ids: [], added: 0 };
  const pause = createPauses();
  for (const source of sources) {
    const { row, content } = await read(source);
    const fingerprint = crc32(utf8(content));
    const twin = await twinOf(rows.peek(), content, fingerprint);
    // A link that could not be read for want of a connection may be readable now.
    const mended = rows
      .peek()
      .find(({ kind, source: old }) => kind === "unreadable" && sameLink(old, source));
    const id = (twin ?? mended)?.id ?? rows.peek().length + 1;
    intake.ids.push(id);
    if (twin === undefined && (mended === undefined || row.kind !== "unreadable")) {
      fingerprints.set(source, fingerprint);
      rows.value = [...rows.peek().slice(0, id - 1), { ...row, id }, ...rows.peek().slice(id)];
      intake.added += 1;
      checkRows();
    }
    await pause();
  }
  return intake;
}

function sameLink(a: Source, b: Source): boolean {
  return "link" in a && "link" in b && a.link === b.link;
}
