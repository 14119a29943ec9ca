import { capGameData } from "../../project/game-data.ts";
import type { Localized } from "../../project/language.ts";
import { Refusal } from "../../project/refusal.ts";
import { decodeBackup, encodeBackup, type Backup } from "./backup-file.ts";
import type { TabContext } from "../tab-context.ts";
import { troubleOf, type WriteTransaction } from "../database.ts";
import { writeMakingRoom } from "../projects/history.ts";
import { fingerprint, randomId } from "../ids.ts";
import { mergeProgress } from "../records/merge-progress.ts";
import type { ProjectList } from "../projects/project-list.ts";
import type { RecordTable } from "../records/record-table.ts";
import { withLabRuns } from "../records/lab-runs.ts";
import type { RecordTables } from "../records/tables.ts";
import { putAssets, readRecord, sameSnapshot, snapshotOf } from "../projects/snapshot.ts";
import type { SaveTrouble } from "../store.ts";

async function contents<T extends object>(table: RecordTable<T>): Promise<Record<string, T>> {
  const keys = await table.keys();
  const entries = await Promise.all(keys.map(async (key) => [key, await table.get(key)] as const));
  return Object.fromEntries(entries.filter(([, value]) => Object.keys(value).length > 0));
}

/** Includes what is only in memory, so it is also the way out when storage fails. */
export async function makeBackup(projects: ProjectList, tables: RecordTables): Promise<Uint8Array> {
  const backup: Backup = {
    projects: [],
    progress: await contents(tables.progress),
    labRuns: await contents(tables.labRuns),
    gameData: await contents(tables.gameData),
    damaged: {},
  };
  for (const { id, savedAt } of await projects.list()) {
    const loaded = await projects.peek(id);
    if (loaded.state === "found") backup.projects.push({ id, savedAt, project: loaded.project });
    if (loaded.state === "damaged") backup.damaged[id] = loaded.raw;
  }
  return encodeBackup(backup);
}

/** Gives the id that it has here. A project that differs from the one here becomes a copy. */
async function addProject(
  tx: WriteTransaction,
  entry: Backup["projects"][number],
): Promise<string> {
  let { id, project } = entry;
  const day = new Date(entry.savedAt).toISOString().slice(0, 10);
  const copy = { ...project, name: `${project.name || project.template} (${day})` };
  for (;;) {
    const stored = await readRecord(tx, id);
    if (stored.state === "missing") break;
    if (stored.state === "found" && sameSnapshot(stored.record, snapshotOf(project))) return id;
    // The copy's id follows from its content, so restoring twice makes one copy.
    project = copy;
    id = `p${fingerprint(new TextEncoder().encode(JSON.stringify([id, snapshotOf(copy)])))}`;
  }
  const stamp = { savedAt: entry.savedAt, writer: randomId(), serial: 0 };
  await putAssets(tx, id, project);
  await tx.objectStore("projects").put({ ...snapshotOf(project), ...stamp }, id);
  return id;
}

const CANNOT_SAVE: Localized = {
  es: "Este navegador no deja guardar nada, así que no se puede restaurar la copia.",
  en: "This browser does not let anything be saved, so the backup cannot be restored.",
};

const TROUBLES: Partial<Record<SaveTrouble, Localized>> = {
  full: {
    es: "No queda espacio en este navegador para la copia. Borra algún proyecto y vuelve a intentarlo.",
    en: "This browser has no room left for the backup. Delete a project and try again.",
  },
  "newer-release": {
    es: "Hay una versión más nueva de Recreo. Actualiza la página y vuelve a intentarlo.",
    en: "There is a newer release of Recreo. Update the page and try again.",
  },
};

export async function restoreBackup(
  bytes: Uint8Array,
  context: TabContext,
  projects: ProjectList,
  tables: RecordTables,
): Promise<{ projects: number }> {
  const backup = decodeBackup(bytes);
  // What is being typed here keeps its id.
  await projects.list();
  await Promise.all([...projects.savers.values()].map((saver) => saver.flush()));

  const ids = new Map<string, string>();
  try {
    await writeMakingRoom(context.database, async (tx) => {
      for (const entry of backup.projects) ids.set(entry.id, await addProject(tx, entry));
    });
  } catch (error) {
    throw new Refusal(TROUBLES[troubleOf(error)] ?? CANNOT_SAVE);
  }
  for (const id of ids.values()) context.tellTabs({ type: "saved", id });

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
