// Deleting projects and bringing them back, with what this tab still holds of them in memory.

import { StorageTrouble, troubleOf } from "../database.ts";
import { EDIT_NOTES } from "../journal/edits.ts";
import type { RecordTables } from "../records/tables.ts";
import { refusalOf } from "../refusals.ts";
import type { Store } from "../store.ts";
import type { TabContext } from "../tab-context.ts";
import { eraseFromBin, eraseProject, listBin, moveToBin, restoreFromBin } from "./bin.ts";
import { writeMakingRoom } from "./history.ts";
import type { ProjectList } from "./project-list.ts";

export type Deleting = Pick<
  Store,
  "moveToBin" | "bin" | "restoreFromBin" | "eraseFromBin" | "erase"
>;

function refuse(error: unknown): never {
  throw refusalOf(error);
}

export function createDeleting(
  { database, journal, emit, tellTabs }: TabContext,
  projects: ProjectList,
  { labRuns, gameData }: RecordTables,
): Deleting {
  async function saveAll(id: string): Promise<void> {
    await Promise.all([
      projects.recover(),
      projects.saver(id).flush(),
      labRuns.flush(),
      gameData.flush(),
    ]);
  }

  /** Or the next attempt to save would bring the project back. */
  function forgetInMemory(id: string): void {
    const { waiting, unsaved } = projects.saver(id);
    waiting.drop(waiting.list);
    if (unsaved) journal.drop(EDIT_NOTES, unsaved.note);
    projects.savers.delete(id);
    labRuns.evict(id);
    gameData.evict(id);
    emit({ type: "deleted", id });
  }

  return {
    async moveToBin(id) {
      const saver = projects.saver(id);
      await saveAll(id);
      // What was typed over a damaged record can only go with it as a version.
      if (saver.unsaved) await saver.checkpoint(saver.unsaved.project, "delete");
      // The bin takes only what is stored.
      if (saver.waiting.list.length > 0) refuse(new StorageTrouble("unavailable"));
      const entry = await writeMakingRoom(database, (tx) => moveToBin(tx, id)).catch(refuse);
      forgetInMemory(id);
      return entry;
    },
    bin: () => database.write(listBin),
    async restoreFromBin(entry, nameIfTaken) {
      await saveAll(entry.summary.id);
      const id = await writeMakingRoom(database, (tx) =>
        restoreFromBin(tx, entry, nameIfTaken),
      ).catch(refuse);
      if (id !== undefined) tellTabs({ type: "saved", id });
      return id;
    },
    eraseFromBin: ({ key }) => database.write((tx) => eraseFromBin(tx, key)).catch(refuse),
    async erase(id) {
      await saveAll(id);
      try {
        await database.write((tx) => eraseProject(tx, id));
      } catch (error) {
        // A browser that bars storage holds the project only in memory.
        if (troubleOf(error) !== "unavailable") refuse(error);
      }
      for (const note of await journal.read(EDIT_NOTES)) {
        if (note.id === id) journal.drop(EDIT_NOTES, note);
      }
      forgetInMemory(id);
    },
  };
}
