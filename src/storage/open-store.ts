import { deleteDB } from "idb";
import { capGameData } from "../project/game-data.ts";
import { Refusal } from "../project/refusal.ts";
import type { TabContext, TabMessage } from "./tab-context.ts";
import { Database, DATABASE, orGiveUp } from "./database.ts";
import { randomId } from "./ids.ts";
import { Journal } from "./journal/journal.ts";
import { localKeys, sealLocal, writeLocal } from "./local.ts";
import type { Deleting } from "./projects/deleting.ts";
import { ProjectList } from "./projects/project-list.ts";
import { withLabRuns } from "./records/lab-runs.ts";
import { openTables } from "./records/tables.ts";
import type { Shelves } from "./shelves/shelves.ts";
import type { SaveTrouble, Store, StoreEvent } from "./store.ts";

/** Troubles that may end while nobody is typing. */
const PASSING: SaveTrouble[] = ["full", "unavailable"];
const RETRY_MS = 5000;

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(DATABASE);
  } catch {
    return undefined; // Firefox throws where storage is blocked.
  }
}

async function deleteDatabase(): Promise<void> {
  try {
    await orGiveUp(deleteDB(DATABASE));
  } catch (error) {
    // A browser that bars storage holds nothing to delete.
    if (error instanceof DOMException && error.name === "SecurityError") return;
    throw new Refusal({
      es: "No se pudo borrar todo tu trabajo. Cierra las demás pestañas de Recreo y vuelve a intentarlo.",
      en: "Not all of your work could be erased. Close Recreo's other tabs and try again.",
    });
  }
}

/** Returns at once. After `forget` it saves nothing more, so load the page afresh. */
export function openStore(): Store {
  const listeners = new Set<(event: StoreEvent) => void>();
  const channel = openChannel();
  let forgotten = false;
  let recovered: Promise<void> | undefined;
  let retrying = false;
  let shelves: Shelves | undefined;

  const database = new Database(onForgottenElsewhere);
  const context: TabContext = {
    database,
    journal: new Journal(database),
    writer: randomId(),
    emit(event) {
      if (event.type === "not-saved" && PASSING.includes(event.trouble)) retryLater();
      // Deferred, so that a listener that throws cannot pass for failing storage.
      for (const listener of listeners) queueMicrotask(() => listener(event));
    },
    tellTabs: (message) => channel?.postMessage(message),
  };
  const tables = openTables(context);
  const projects = new ProjectList(context, tables);

  function retryLater(): void {
    if (retrying || forgotten) return;
    retrying = true;
    setTimeout(() => {
      retrying = false;
      void flush();
    }, RETRY_MS);
  }

  function stopSaving(): void {
    forgotten = true;
    database.close("unavailable");
    sealLocal();
    context.journal.dropOwnLocal();
  }

  function onForgottenElsewhere(): void {
    if (forgotten) return;
    stopSaving();
    context.emit({ type: "forgotten" });
  }

  channel?.addEventListener("message", ({ data }: MessageEvent<TabMessage | null>) => {
    if (data?.type === "saved") void projects.savers.get(data.id)?.compare();
    else if (data?.type === "progress" || data?.type === "shelf") context.emit(data);
    else if (data?.type === "forgotten") onForgottenElsewhere();
  });

  async function deleting(): Promise<Deleting> {
    const { createDeleting } = await import("./projects/deleting.ts");
    return createDeleting(context, projects, tables);
  }

  async function openShelves(): Promise<Shelves> {
    if (shelves !== undefined) return shelves;
    const { StoredShelves } = await import("./shelves/stored-shelves.ts");
    return (shelves ??= new StoredShelves(context));
  }

  async function flush(): Promise<boolean> {
    const { progress, labRuns, gameData } = tables;
    const parts = [...projects.savers.values(), progress, labRuns, gameData, shelves];
    return (await Promise.all(parts.map(async (part) => part?.flush() ?? true))).every(Boolean);
  }

  return {
    list: () => projects.list(),
    load: (id) => projects.load(id),
    save: (id, project) => projects.saver(id).save(project),
    continueFrom: (id, project) => projects.saver(id).continueFrom(project),
    overrule: (id, theirs, parts) => projects.saver(id).overrule(theirs, parts),
    flush: (id) => (id === undefined ? flush() : projects.saver(id).flush()),

    moveToBin: async (id) => (await deleting()).moveToBin(id),
    bin: () =>
      deleting()
        .then(({ bin }) => bin())
        .catch(() => []),
    restoreFromBin: async (entry, name) => (await deleting()).restoreFromBin(entry, name),
    eraseFromBin: async (entry) => (await deleting()).eraseFromBin(entry),
    erase: async (id) => (await deleting()).erase(id),

    checkpoint: (id, project, reason) => projects.saver(id).checkpoint(project, reason),
    versions: (id) => projects.saver(id).versions(),
    loadVersion: (id, version) => projects.saver(id).loadVersion(version),

    async progress(template) {
      await (recovered ??= projects.recover());
      return tables.progress.get(template);
    },
    async updateProgress(template, change) {
      const progress = await tables.progress.update(template, change);
      context.emit({ type: "progress", template });
      return progress;
    },

    labRuns: (id) => tables.labRuns.get(id),
    async saveLabRun(id, run) {
      await tables.labRuns.update(id, (runs) => withLabRuns(runs, [run]));
    },
    async removeLabRun(id, runId) {
      await tables.labRuns.update(id, (runs) => runs.filter((run) => run.id !== runId));
    },

    gameData: (id) => tables.gameData.get(id),
    saveGameData: (id, data) => tables.gameData.set(id, capGameData(data)),

    shelves: openShelves,

    async backup() {
      const { makeBackup } = await import("./backup/backup.ts");
      return makeBackup(context, projects, tables, await openShelves());
    },
    async restoreBackup(bytes, titleOf) {
      const { restoreBackup } = await import("./backup/backup.ts");
      return restoreBackup(bytes, titleOf, context, projects, tables, await openShelves());
    },
    async forget() {
      stopSaving();
      context.tellTabs({ type: "forgotten" });
      try {
        await deleteDatabase();
      } finally {
        for (const key of localKeys("")) writeLocal(key, null);
      }
    },

    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
