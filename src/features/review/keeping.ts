// Keeps the review's rows in the gradebook, and follows what other tabs do to it.

import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { changeShelves, offerUndo, shelf } from "../../app/shelves.ts";
import { stampOf } from "../../formats/exercise/exercise.ts";
import { readSession, writeSession } from "../../storage/session.ts";
import { GRADEBOOK_SHELVES, type Change } from "../../storage/shelves/shelves.ts";
import { homework } from "../assignments/homework.ts";
import { classes, comments, filing, marks, matches } from "../gradebook/records.ts";
import { madeExercises } from "../own-exercises/copies.ts";
import { nextId } from "./intake/merging.ts";
import type { Source } from "./intake/sources.ts";
import { checkAgain, checkAnew, checkRows, rows } from "./queue.ts";
import { recordFrom, RowRecordSchema, rowRecords } from "./row-records.ts";
import { isFinished, nameOf, type Row, type RowRecord } from "./rows.ts";

const OPENED = "opened-hand-ins";
const MIRRORS = [rowRecords, classes, matches, marks, comments, filing, homework];

const handIns = shelf("handIns");

export const reading = signal<"reading" | "read" | "failed">("reading");

export const damagedRecords = computed(() =>
  MIRRORS.reduce((sum, { damaged }) => sum + damaged.value.length, 0),
);

function storedRow(key: string, record: RowRecord, id: number, old: Row | undefined): Row {
  const { origin, sender } = record;
  const source: Source = { origin, sender, stored: () => handIns.get(key) };
  // What this tab has found so far stays, unless the record has it all.
  const found = old && !isFinished(record) ? old : record;
  const { claims, trials, failure } = found;
  return { ...record, claims, trials, failure, id, key, source, kept: true };
}

let followed: ReadonlyMap<string, RowRecord> = new Map();

function follow(records: ReadonlyMap<string, RowRecord>): void {
  const before = followed;
  followed = records;
  const staying = rows.peek().filter(({ key }) => records.has(key) || !before.has(key));
  const byKey = new Map(staying.map((row) => [row.key, row]));
  const changed = [...records].filter(([key, record]) => before.get(key) !== record);
  let id = nextId(staying);
  for (const [key, record] of changed.sort(([, a], [, b]) => a.addedAt - b.addedAt)) {
    const old = byKey.get(key);
    byKey.set(key, storedRow(key, record, old?.id ?? id++, old));
  }
  rows.value = [...byKey.values()];
  // The tab that added a row is checking it already.
  if (!document.hidden) checkRows();
}

/** A teacher's own exercise may have arrived, or changed since its hand-ins were checked. */
async function followOwnExercises(): Promise<void> {
  if (!rows.peek().some(({ parts }) => parts.some(({ own }) => own))) return;
  const stamps = new Map((await madeExercises()).map((it) => [it.id, stampOf(it)]));
  const isOutdated = ({ exercise, outcome }: Row["claims"][number]): boolean =>
    outcome?.stamp !== undefined && outcome.stamp !== (stamps.get(exercise) ?? outcome.stamp);
  for (const row of rows.peek()) if (row.claims.some(isOutdated)) checkAnew(row);
  checkAgain();
}

async function readGradebook(): Promise<void> {
  const answered = await Promise.all(MIRRORS.map(({ load }) => load().catch(() => false)));
  rowRecords.all.subscribe(follow);
  reading.value = answered.every(Boolean) ? "read" : "failed";
  document.addEventListener("visibilitychange", checkRows);
  shelf("exercises").watch(() => void followOwnExercises());
  void followOwnExercises();
}

export const gradebookRead = readGradebook();

/** Links that were opened in this tab and not kept. They last through a reload, and no longer. */
export function openedLinks(): string[] {
  const schema = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(v.string())), []);
  return v.parse(schema, readSession(OPENED));
}

export function noteOpened(): void {
  const links = rows
    .peek()
    .flatMap(({ kept, source }) => (!kept && "link" in source ? source.link : []));
  writeSession(OPENED, links.length > 0 ? JSON.stringify(links) : null);
}

export function keepRow(
  key: string,
  row: RowRecord,
  source: Source,
  mended?: string,
): Promise<boolean> {
  const { at } = row;
  const record = recordFrom(row);
  function update(stored: unknown): RowRecord {
    const old = v.safeParse(RowRecordSchema, stored);
    if (!old.success) return record;
    return (at ?? 0) > (old.output.at ?? 0) ? { ...old.output, at } : old.output;
  }
  const value = "link" in source ? source.link : "bytes" in source ? source.bytes : undefined;
  const changes: Change[] = [{ shelf: "rows", key, update }];
  if (value && row.kind !== "unreadable") changes.push({ shelf: "handIns", key, value });
  if (mended !== undefined) changes.push({ shelf: "rows", key: mended, value: undefined });
  return changeShelves(changes);
}

/** The teacher's yes to links that were only opened. */
export function keepOpened(keys: string[]): void {
  const opened = rows.peek().filter((row) => !row.kept && keys.includes(row.key));
  if (opened.length === 0) return;
  rows.value = rows.peek().map((row) => (opened.includes(row) ? { ...row, kept: true } : row));
  void Promise.all(opened.map((row) => keepRow(row.key, row, row.source))).then(noteOpened);
}

/** With its mark and its comment. */
export async function removeRow(row: Row): Promise<void> {
  const { key, kept } = row;
  const shelves = ["rows", "handIns", "marks", "comments", "filing"] as const;
  const removed = await Promise.all(
    shelves.map(async (name) => ({ shelf: name, key, value: await shelf(name).get(key) })),
  );
  rows.value = rows.peek().filter((it) => it.key !== key);
  noteOpened();
  if (!kept) return;
  await changeShelves(removed.map((it) => ({ ...it, value: undefined })));
  const { es, en } = nameOf(row);
  offerUndo(
    { es: `Se quitó «${es}» del cuaderno.`, en: `“${en}” was removed from the gradebook.` },
    () =>
      changeShelves(
        removed.map(({ value, ...at }) => ({ ...at, update: (since: unknown) => since ?? value })),
      ),
  );
}

/** Says whether it is gone from the disk. */
export function eraseGradebook(keepAssignments: boolean): Promise<boolean> {
  rows.value = rows.peek().filter(({ kept }) => kept);
  noteOpened();
  const shelves = GRADEBOOK_SHELVES.filter((name) => name !== "homework" || !keepAssignments);
  return changeShelves(shelves.map((name) => ({ shelf: name, clear: true })));
}
