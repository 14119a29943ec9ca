import { coalesce } from "../coalesce.ts";
import type { ReadTransaction } from "../database.ts";
import { EDIT_NOTES } from "../journal/edits.ts";
import { recoverNotes } from "../journal/recovery.ts";
import type { RecordTables } from "../records/tables.ts";
import type { LoadResult, ProjectSummary } from "../store.ts";
import type { TabContext } from "../tab-context.ts";
import { ProjectSaver } from "./project-saver.ts";
import { readSummary, summaryOf } from "./summary.ts";

async function readSummaries(tx: ReadTransaction): Promise<ProjectSummary[]> {
  const ids = await tx.objectStore("projects").getAllKeys();
  return Promise.all(ids.map((id) => readSummary(tx, String(id))));
}

/** The set of projects: listing and loading. */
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
}
