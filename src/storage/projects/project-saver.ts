import * as v from "valibot";
import type { Project } from "../../project/project.ts";
import { coalesce } from "../coalesce.ts";
import { troubleOf, type ReadTransaction, type WriteTransaction } from "../database.ts";
import {
  dropNote,
  isNewer,
  readNotes,
  recordOfNote,
  supersedeNote,
  writeNote,
  type Note,
} from "../journal/edits.ts";
import type { LoadResult, Version, VersionReason } from "../store.ts";
import type { TabContext } from "../tab-context.ts";
import {
  addVersion,
  readVersions,
  sweepAssets,
  VersionSchema,
  writeMakingRoom,
} from "./history.ts";
import {
  putAssets,
  rawText,
  readProject,
  readRecord,
  revisionOf,
  sameSnapshot,
  snapshotOf,
  storedAssetKeys,
  type ProjectRecord,
} from "./snapshot.ts";
import { isAutomatic, isLargeDeletion, thin, type Checkpoint } from "./thinning.ts";

/** An edit after this long a pause starts a new burst. */
const PAUSE_MS = 60_000;
const LONGEST_BURST_MS = 5 * 60_000;

interface Edit {
  project: Project;
  record: ProjectRecord;
}

/** Not on disk yet. Its id is negative, so that it cannot be taken for a stored one. */
interface WaitingVersion extends Checkpoint {
  id: number;
  project: Project;
}

interface Written {
  /** Null when the record is damaged and was left alone. */
  revision: string | null;
  changed: boolean;
  /** What another tab had saved, unseen by this one. */
  overwritten?: ProjectRecord;
  theirs?: LoadResult;
}

let serial = 0;

/** One project as this tab knows it, and the writing of it. */
export class ProjectSaver {
  /** The newest edit, until it is on disk. */
  unsaved: Edit | undefined;
  /** As last loaded or saved here. */
  #project: Project | undefined;
  /** The stored revision that `#project` descends from. */
  #base: string | null = null;
  #loaded = false;
  #damaged = false;
  /** The note that `#project` may have come from, while storage is failing. */
  #adopted: Note | undefined;
  #announced: string | undefined;
  #changedFiles = new Set<string>();
  #waiting: WaitingVersion[] = [];
  #editedAt = -Infinity;
  #burstAt = -Infinity;
  readonly #id: string;
  readonly #context: TabContext;

  constructor(id: string, context: TabContext) {
    this.#id = id;
    this.#context = context;
  }

  async load(): Promise<LoadResult> {
    if (this.unsaved) return { state: "found", project: this.unsaved.project };
    const before = this.#project;
    // A note that is still here could not be replayed, because storage is failing.
    const note = readNotes().findLast(({ id }) => id === this.#id);
    const [loaded, base] = await this.#context.database
      .read((tx) => this.#read(tx, note))
      .catch(() => [this.#withoutDatabase(note), this.#base] as const);
    if (this.#project && this.#project !== before) {
      return { state: "found", project: this.#project };
    }
    this.#loaded = true;
    this.#damaged = loaded.state === "damaged";
    this.#project = loaded.state === "found" ? loaded.project : undefined;
    this.#base = base;
    this.#adopted = note;
    for (const path of Object.keys(note?.files ?? {})) this.#changedFiles.add(path);
    this.#editedAt = -Infinity;
    return loaded;
  }

  save(project: Project): void {
    const now = Date.now();
    const before = this.#project;
    const newBurst = now - this.#editedAt > PAUSE_MS || now - this.#burstAt > LONGEST_BURST_MS;
    if (before && (newBurst || isLargeDeletion(before, project))) {
      this.#wait(before, "auto");
      this.#burstAt = now;
    }
    // The first edit of a starter has nothing before it, and still starts a burst.
    if (!before) this.#burstAt = now;
    this.#editedAt = now;
    for (const [path, text] of Object.entries(project.files)) {
      if (text !== before?.files[path]) this.#changedFiles.add(path);
    }
    const { writer } = this.#context;
    const record = { ...snapshotOf(project), savedAt: now, writer, serial: ++serial };
    this.#project = project;
    this.unsaved = { project, record };
    writeNote(this.#id, record, this.#base, this.#changedFiles);
    if (this.#adopted && before) supersedeNote(this.#adopted, before.files, writer);
    this.#adopted = undefined;
    void this.flush();
  }

  async checkpoint(project: Project, reason: VersionReason): Promise<void> {
    this.#wait(project, reason);
    await this.flush();
  }

  readonly flush = coalesce(async (): Promise<boolean> => {
    const id = this.#id;
    const { database, emit } = this.#context;
    const edit = this.unsaved;
    const versions = this.#waiting;
    if (!edit && versions.length === 0) return true;
    try {
      const written = await writeMakingRoom(database, async (tx, shortOfRoom) => {
        const result = edit && (await this.#writeEdit(tx, edit));
        for (const version of [...versions].reverse()) {
          if (shortOfRoom && isAutomatic(version)) continue;
          await putAssets(tx, id, version.project);
          await addVersion(tx, id, version);
        }
        if (versions.length > 0 || result?.overwritten) await sweepAssets(tx, id);
        return result;
      });
      this.#waiting = this.#waiting.filter((version) => !versions.includes(version));
      if (edit && written) return this.#settle(edit, written);
      emit({ type: "saved", id });
      return true;
    } catch (error) {
      emit({ type: "not-saved", id, trouble: troubleOf(error) });
      return false;
    }
  });

  /** Looks at what another tab says that it has saved. */
  readonly compare = coalesce(async (): Promise<void> => {
    if (!this.#loaded && !this.#project) return;
    const look = async (tx: ReadTransaction): Promise<void> => {
      const stored = await readRecord(tx, this.#id);
      if (stored.state !== "found" || this.#isKnown(stored.record)) return;
      if (this.#project && sameSnapshot(stored.record, snapshotOf(this.#project))) return;
      this.#announce(stored.record, await readProject(tx, this.#id, stored.record, this.#project));
    };
    // If this fails, the next write finds the difference.
    await this.#context.database.read(look).catch(() => {});
  });

  async versions(): Promise<Version[]> {
    await this.flush();
    const stored = await this.#context.database
      .read((tx) => readVersions(tx, this.#id))
      .catch(() => []);
    return [...this.#waiting, ...stored].map(({ id, at, reason }) => ({ id, at, reason }));
  }

  async loadVersion(version: number): Promise<LoadResult> {
    const waiting = this.#waiting.find(({ id }) => id === version);
    if (waiting) return { state: "found", project: waiting.project };
    const read = async (tx: ReadTransaction): Promise<LoadResult> => {
      const record: unknown = await tx.objectStore("versions").get(version);
      if (record === undefined) return { state: "missing" };
      if (!v.is(VersionSchema, record)) return { state: "damaged", raw: rawText(record) };
      if (record.project !== this.#id) return { state: "missing" };
      return readProject(tx, this.#id, record.snapshot, this.#project);
    };
    return this.#context.database.read(read).catch(() => ({ state: "missing" }));
  }

  async #read(tx: ReadTransaction, note: Note | undefined): Promise<[LoadResult, string | null]> {
    const id = this.#id;
    const stored = await readRecord(tx, id);
    if (stored.state === "damaged") return [stored, null];
    const record = stored.state === "found" ? stored.record : undefined;
    const newest =
      note && isNewer(note, record)
        ? recordOfNote(note, record, await storedAssetKeys(tx, id))
        : record;
    if (!newest) return [{ state: "missing" }, null];
    return [await readProject(tx, id, newest, this.#project), revisionOf(newest)];
  }

  #withoutDatabase(note: Note | undefined): LoadResult {
    if (this.#project) return { state: "found", project: this.#project };
    if (!note || Object.values(note.files).includes(null)) return { state: "missing" };
    const { name, template, entry, files } = recordOfNote(note, undefined, new Set());
    return { state: "found", project: { name, template, entry, files, assets: {} } };
  }

  #wait(project: Project, reason: VersionReason): void {
    const version = { id: -++serial, at: Date.now(), reason, snapshot: snapshotOf(project) };
    this.#waiting = thin([{ ...version, project }, ...this.#waiting]);
  }

  #isKnown(record: ProjectRecord): boolean {
    return record.writer === this.#context.writer || revisionOf(record) === this.#base;
  }

  async #writeEdit(tx: WriteTransaction, { project, record }: Edit): Promise<Written> {
    const id = this.#id;
    const stored = await readRecord(tx, id);
    if (this.#damaged || stored.state === "damaged") return { revision: null, changed: false };
    const before = stored.state === "found" ? stored.record : undefined;
    if (before && sameSnapshot(before, record)) {
      return { revision: revisionOf(before), changed: false };
    }
    await putAssets(tx, id, project);
    await tx.objectStore("projects").put(record, id);
    const written = { revision: revisionOf(record), changed: true };
    if (!before || this.#isKnown(before)) return written;
    await addVersion(tx, id, { at: Date.now(), reason: "other-tab", snapshot: before });
    return { ...written, overwritten: before, theirs: await readProject(tx, id, before, project) };
  }

  #settle(edit: Edit, { revision, changed, overwritten, theirs }: Written): boolean {
    const id = this.#id;
    const { emit, tellTabs, writer } = this.#context;
    if (revision === null) {
      emit({ type: "not-saved", id, trouble: "damaged" });
      return false;
    }
    this.#base = revision;
    if (changed) tellTabs({ type: "saved", id });
    if (this.unsaved === edit) {
      this.unsaved = undefined;
      this.#changedFiles.clear();
      dropNote(id, writer);
      emit({ type: "saved", id });
    }
    if (overwritten && theirs) this.#announce(overwritten, theirs);
    return true;
  }

  #announce(record: ProjectRecord, theirs: LoadResult): void {
    if (theirs.state !== "found" || this.#announced === revisionOf(record)) return;
    this.#announced = revisionOf(record);
    this.#context.emit({ type: "other-tab", id: this.#id, theirs: theirs.project });
  }
}
