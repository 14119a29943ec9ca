import * as v from "valibot";
import { coalesce } from "../coalesce.ts";
import type { TabContext } from "../tab-context.ts";
import { troubleOf, type ReadTransaction, type WriteTransaction } from "../database.ts";
import { writeMakingRoom } from "./history.ts";
import { dropNote, dropNoteUnlessNewer, putNote, readNotes, replayNote } from "../journal/edits.ts";
import type { RecordTables } from "../records/tables.ts";
import { ProjectSaver } from "./project-saver.ts";
import { assetRange, readRecord } from "./snapshot.ts";
import type { LoadResult, ProjectSummary } from "../store.ts";

const Text = v.fallback(v.string(), "");
/** What can still be read of a record, damaged or not. */
const LabelSchema = v.fallback(
  v.object({ name: Text, template: Text, savedAt: v.fallback(v.number(), 0) }),
  { name: "", template: "", savedAt: 0 },
);

function summary(id: string, record: unknown, damaged: boolean): ProjectSummary {
  return { id, ...v.parse(LabelSchema, record), damaged };
}

async function readSummaries(tx: ReadTransaction): Promise<ProjectSummary[]> {
  const store = tx.objectStore("projects");
  const read = async (id: string): Promise<ProjectSummary> => {
    const stored = await readRecord(tx, id);
    return stored.state === "found"
      ? summary(id, stored.record, false)
      : summary(id, await store.get(id), true);
  };
  return Promise.all((await store.getAllKeys()).map(String).map(read));
}

interface Row {
  store: string;
  key: IDBValidKey;
  value: unknown;
}

/** Deletes everything that belongs to a project, and gives it. */
async function takeRows(tx: WriteTransaction, id: string): Promise<Row[]> {
  const keys = [
    ...["projects", "labRuns", "gameData"].map((store) => ({ store, key: id })),
    ...(await tx.objectStore("assets").getAllKeys(assetRange(id))).map((key) => ({
      store: "assets",
      key,
    })),
    ...(await tx.objectStore("versions").index("project").getAllKeys(id)).map((key) => ({
      store: "versions",
      key,
    })),
  ];
  const rows: Row[] = [];
  for (const { store, key } of keys) {
    const value: unknown = await tx.objectStore(store).get(key);
    if (value !== undefined) rows.push({ store, key, value });
    await tx.objectStore(store).delete(key);
  }
  return rows;
}

/** The set of projects: listing, loading and removing. */
export class ProjectList {
  readonly savers = new Map<string, ProjectSaver>();
  readonly #context: TabContext;
  readonly #tables: RecordTables;

  constructor(context: TabContext, tables: RecordTables) {
    this.#context = context;
    this.#tables = tables;
  }

  saver(id: string): ProjectSaver {
    const saver = this.savers.get(id) ?? new ProjectSaver(id, this.#context);
    this.savers.set(id, saver);
    return saver;
  }

  async load(id: string): Promise<LoadResult> {
    await this.#recover();
    return this.saver(id).load();
  }

  /** Reads a project without counting it as seen by this tab. */
  async peek(id: string): Promise<LoadResult> {
    const unsaved = this.savers.get(id)?.unsaved;
    if (unsaved) return { state: "found", project: unsaved.project };
    return new ProjectSaver(id, this.#context).load();
  }

  async list(): Promise<ProjectSummary[]> {
    await this.#recover();
    const unsaved = [...this.savers].flatMap(([id, { unsaved }]) =>
      unsaved ? [summary(id, unsaved.record, false)] : [],
    );
    const noted = readNotes().map((note) => summary(note.id, note, false));
    const stored = await this.#context.database.read(readSummaries).catch(() => []);
    const byId = new Map<string, ProjectSummary>();
    for (const each of [...stored, ...noted, ...unsaved]) {
      byId.set(each.id, { ...each, damaged: byId.get(each.id)?.damaged ?? each.damaged });
    }
    return [...byId.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  async remove(id: string): Promise<() => Promise<void>> {
    const { database, emit } = this.#context;
    const report = (error: unknown): void =>
      emit({ type: "not-saved", id, trouble: troubleOf(error) });
    const saver = this.saver(id);
    const tables = [this.#tables.labRuns, this.#tables.gameData];
    await Promise.all([this.#recover(), saver.flush(), ...tables.map((table) => table.flush())]);
    this.savers.delete(id);
    const putBack = tables.map((table) => table.evict(id));
    const notes = readNotes().filter((note) => note.id === id);
    for (const note of notes) dropNote(id, note.writer);
    const rows = (await database.write((tx) => takeRows(tx, id)).catch(report)) ?? [];

    return async () => {
      // A draft may have been started again since. It then becomes a version.
      const since = await this.load(id);
      this.savers.set(id, saver);
      for (const restore of putBack) restore();
      for (const note of notes) putNote(note);
      await writeMakingRoom(database, async (tx) => {
        for (const { store, key, value } of rows) await tx.objectStore(store).put(value, key);
      }).catch(report);
      if (since.state === "found") await saver.checkpoint(since.project, "restore");
    };
  }

  /** Takes in what other tabs noted and did not live to commit. */
  readonly #recover = coalesce(async (): Promise<void> => {
    const { database, writer } = this.#context;
    for (const note of readNotes()) {
      if (note.writer === writer) continue;
      try {
        await writeMakingRoom(database, (tx) => replayNote(tx, note));
      } catch {
        return; // The notes stay, and `ProjectSaver.load` reads them.
      }
      dropNoteUnlessNewer(note);
    }
  });
}
