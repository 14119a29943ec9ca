import * as v from "valibot";
import { capGameData } from "../../project/game-data.ts";
import type { Project } from "../../project/project.ts";
import { decodeBackup, encodeBackup, type Backup } from "./backup-file.ts";
import type { TabContext } from "../tab-context.ts";
import type { WriteTransaction } from "../database.ts";
import { writeMakingRoom } from "../projects/history.ts";
import { newProjectId, randomId } from "../ids.ts";
import { mergeProgress } from "../records/merge-progress.ts";
import type { ProjectList } from "../projects/project-list.ts";
import type { RecordTable } from "../records/record-table.ts";
import { withLabRuns } from "../records/lab-runs.ts";
import type { RecordTables } from "../records/tables.ts";
import {
  putAssets,
  rawText,
  readRecord,
  RecordSchema,
  sameSnapshot,
  snapshotOf,
} from "../projects/snapshot.ts";
import { refusalOf } from "../refusals.ts";
import type { Shelves } from "../shelves/shelves.ts";
import { addMissing } from "../shelves/stored-shelves.ts";
import { withoutCopyMarks } from "../projects/copy-names.ts";

async function contents<T extends object>(table: RecordTable<T>): Promise<Record<string, T>> {
  const keys = await table.keys();
  const entries = await Promise.all(keys.map(async (key) => [key, await table.get(key)] as const));
  return Object.fromEntries(entries.filter(([, value]) => Object.keys(value).length > 0));
}

/** Includes what is only in memory, so it is also the way out when storage fails. */
export async function makeBackup(
  context: TabContext,
  projects: ProjectList,
  tables: RecordTables,
  shelves: Shelves,
): Promise<Uint8Array> {
  const summaries = await projects.list();
  const backup: Backup = {
    projects: [],
    progress: await contents(tables.progress),
    labRuns: await contents(tables.labRuns),
    gameData: await contents(tables.gameData),
    shelves: await shelves.everything(),
    damaged: {},
  };
  for (const { id, savedAt } of summaries) {
    const loaded = await projects.peek(id);
    if (loaded.state === "found") backup.projects.push({ id, savedAt, project: loaded.project });
    if (loaded.state === "damaged") backup.damaged[id] = loaded.raw;
  }
  const setAside: unknown[] = await context.database
    .read((tx) => tx.objectStore("setAside").getAll())
    .catch(() => []);
  setAside.forEach((record, index) => (backup.damaged[`set-aside:${index + 1}`] = rawText(record)));
  return encodeBackup(backup);
}

type TitleOf = (project: Project) => string;

/** The copy that an earlier restore made, in whichever language. */
async function findCopy(
  tx: WriteTransaction,
  project: Project,
  mark: string,
): Promise<string | undefined> {
  const snapshot = snapshotOf(project);
  for await (const { key, value } of tx.objectStore("projects")) {
    if (!v.is(RecordSchema, value) || !value.name.endsWith(mark)) continue;
    if (sameSnapshot(value, { ...snapshot, name: value.name })) return String(key);
  }
  return undefined;
}

/** Gives the id that it has here. A project that differs from the one here becomes a copy. */
async function addProject(
  tx: WriteTransaction,
  entry: Backup["projects"][number],
  titleOf: TitleOf,
): Promise<string> {
  let { id, project } = entry;
  const stored = await readRecord(tx, id);
  if (stored.state === "found" && sameSnapshot(stored.record, snapshotOf(project))) return id;
  if (stored.state !== "missing") {
    const mark = `(${new Date(entry.savedAt).toISOString().slice(0, 10)})`;
    const copy = await findCopy(tx, project, mark);
    if (copy !== undefined) return copy;
    id = newProjectId();
    project = { ...project, name: `${withoutCopyMarks(titleOf(project))} ${mark}` };
  }
  const stamp = { savedAt: entry.savedAt, writer: randomId(), serial: 0 };
  await putAssets(tx, id, project);
  await tx.objectStore("projects").put({ ...snapshotOf(project), ...stamp }, id);
  return id;
}

export async function restoreBackup(
  bytes: Uint8Array,
  titleOf: TitleOf,
  context: TabContext,
  projects: ProjectList,
  tables: RecordTables,
  shelves: Shelves,
): Promise<{ projects: number }> {
  const backup = decodeBackup(bytes);
  // What is being typed here keeps its id.
  await projects.list();
  await Promise.all([...projects.savers.values()].map((saver) => saver.flush()));
  await shelves.flush();

  const ids = new Map<string, string>();
  try {
    await writeMakingRoom(context.database, async (tx) => {
      for (const entry of backup.projects) ids.set(entry.id, await addProject(tx, entry, titleOf));
      await addMissing(tx, backup.shelves);
    });
  } catch (error) {
    throw refusalOf(error);
  }
  for (const id of ids.values()) context.tellTabs({ type: "saved", id });
  for (const shelf of new Set(backup.shelves.map((it) => it.shelf))) shelves.announce(shelf);

  for (const [template, progress] of Object.entries(backup.progress)) {
    await tables.progress.update(template, (here) => mergeProgress(here, progress));
    context.emit({ type: "progress", template });
  }
  for (const [id, runs] of Object.entries(backup.labRuns)) {
    await tables.labRuns.update(ids.get(id) ?? id, (here) => withLabRuns(runs, here));
  }
  for (const [id, data] of Object.entries(backup.gameData)) {
    // Twice `here`: its entries come first for the cap, and its values win.
    await tables.gameData.update(ids.get(id) ?? id, (here) =>
      capGameData({ ...here, ...data, ...here }),
    );
  }
  return { projects: backup.projects.length };
}
