import { coalesce } from "../coalesce.ts";
import { StorageTrouble, troubleOf, type ReadTransaction } from "../database.ts";
import { EDIT_NOTES } from "../journal/edits.ts";
import { recoverNotes } from "../journal/recovery.ts";
import type { RecordTables } from "../records/tables.ts";
import { refusalOf } from "../refusals.ts";
import type { BinEntry, LoadResult, ProjectSummary } from "../store.ts";
import type { TabContext } from "../tab-context.ts";
import { eraseProject, moveToBin, restoreFromBin } from "./bin.ts";
import { writeMakingRoom } from "./history.ts";
import { ProjectSaver } from "./project-saver.ts";
import { readSummary, summaryOf } from "./summary.ts";

async function readSummaries(tx: ReadTransaction): Promise<ProjectSummary[]> {
  const ids = await tx.objectStore("projects").getAllKeys();
  return Promise.all(ids.map((id) => readSummary(tx, String(id))));
}

/** The set of projects: listing, loading, deleting and bringing back. */
export class ProjectList {
  readonly savers = new Map<string, ProjectSaver>();
  readonly #context: TabContext;
  readonly #tables: RecordTables;

  constructor(context: TabContext, tables: RecordTables) {
    this.#context = context;
    this.#tables = tables;
  }

  readonly recover = coalesce(() => recoverNotes(this.#context, this.#tables));

  saver(id: string): ProjectSaver {
    const saver = this.savers.get(id) ?? new ProjectSaver(id, this.#context);
    this.savers.set(id, saver);
    return saver;
  }

  async load(id: string): Promise<LoadResult> {
    await this.recover();
    return this.saver(id).load();
  }

  /** Reads a project without counting it as seen by this tab. */
  async peek(id: string): Promise<LoadResult> {
    const unsaved = this.savers.get(id)?.unsaved;
    if (unsaved) return { state: "found", project: unsaved.project };
    return new ProjectSaver(id, this.#context).load();
  }

  async list(): Promise<ProjectSummary[]> {
    await this.recover();
    const { database, journal } = this.#context;
    const unsaved = [...this.savers].flatMap(([id, { unsaved }]) =>
      unsaved ? [summaryOf(id, unsaved.record)] : [],
    );
    const noted = journal
      .readLocal(EDIT_NOTES)
      .map((note) => summaryOf(note.id, note))
      .sort((a, b) => a.savedAt - b.savedAt);
    const stored = await database.read(readSummaries).catch(() => []);
    const byId = new Map<string, ProjectSummary>();
    for (const each of [...stored, ...noted, ...unsaved]) {
      byId.set(each.id, { ...each, damaged: byId.get(each.id)?.damaged ?? each.damaged });
    }
    return [...byId.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  async moveToBin(id: string): Promise<BinEntry | undefined> {
    const saver = this.saver(id);
    await this.#saveAll(id);
    // What was typed over a damaged record can only go with it as a version.
    if (saver.unsaved) await saver.checkpoint(saver.unsaved.project, "delete");
    // The bin takes only what is stored.
    if (saver.waiting.list.length > 0) throw refusalOf(new StorageTrouble("unavailable"));
    const entry = await writeMakingRoom(this.#context.database, (tx) => moveToBin(tx, id)).catch(
      (error) => Promise.reject(refusalOf(error)),
    );
    this.#forgetInMemory(id);
    return entry;
  }

  async erase(id: string): Promise<void> {
    await this.#saveAll(id);
    await this.#context.database
      .write((tx) => eraseProject(tx, id))
      .catch((error) => {
        // A browser that bars storage holds the project only in memory.
        if (troubleOf(error) !== "unavailable") throw refusalOf(error);
      });
    const { journal } = this.#context;
    for (const note of await journal.read(EDIT_NOTES)) {
      if (note.id === id) journal.drop(EDIT_NOTES, note);
    }
    this.#forgetInMemory(id);
  }

  async restoreFromBin(entry: BinEntry, nameIfTaken: string): Promise<string | undefined> {
    await this.#saveAll(entry.summary.id);
    const id = await writeMakingRoom(this.#context.database, (tx) =>
      restoreFromBin(tx, entry, nameIfTaken),
    ).catch((error) => Promise.reject(refusalOf(error)));
    if (id !== undefined) this.#context.tellTabs({ type: "saved", id });
    return id;
  }

  async #saveAll(id: string): Promise<void> {
    const { labRuns, gameData } = this.#tables;
    await Promise.all([this.recover(), this.saver(id).flush(), labRuns.flush(), gameData.flush()]);
  }

  /** Or the next attempt to save would bring the project back. */
  #forgetInMemory(id: string): void {
    const { journal, emit } = this.#context;
    const { waiting, unsaved } = this.saver(id);
    waiting.drop(waiting.list);
    if (unsaved) journal.drop(EDIT_NOTES, unsaved.note);
    this.savers.delete(id);
    this.#tables.labRuns.evict(id);
    this.#tables.gameData.evict(id);
    emit({ type: "deleted", id });
  }
}
