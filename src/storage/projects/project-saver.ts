import type { Project } from "../../project/project.ts";
import { coalesce } from "../coalesce.ts";
import { troubleOf, type ReadTransaction } from "../database.ts";
import {
  EDIT_NOTES,
  noteOfEdit,
  recordAfter,
  snapshotOfNote,
  type EditNote,
} from "../journal/edits.ts";
import { nextSerial } from "../journal/journal.ts";
import type { LoadResult, SaveTrouble, Version, VersionReason } from "../store.ts";
import type { TabContext } from "../tab-context.ts";
import { listVersions, readVersion, sweepAssets, writeMakingRoom } from "./history.ts";
import { changedParts, replacedIn, type Part, type Replaced } from "./parts.ts";
import { readProject, readRecord, revisionOf, snapshotOf, storedAssetKeys } from "./snapshot.ts";
import { isAutomatic, isLargeDeletion } from "./thinning.ts";
import { WaitingVersions } from "./waiting-versions.ts";
import { writeEdit, type Edit, type Written } from "./write-edit.ts";

/** An edit after this long a pause starts a new burst. */
const PAUSE_MS = 60_000;
const LONGEST_BURST_MS = 5 * 60_000;

/** One project as this tab knows it, and the writing of it. */
export class ProjectSaver {
  /** The newest edit, until it is on disk. */
  unsaved: (Edit & { note: EditNote }) | undefined;
  readonly waiting: WaitingVersions;
  /** As last loaded or saved here. */
  #project: Project | undefined;
  /** How `#project` differs from what this tab last loaded or wrote. */
  #replaced: Replaced | undefined;
  #base: string | null = null;
  #loaded = false;
  #damaged = false;
  #failing = false;
  /** The note that `#project` may have come from, while storage is failing. */
  #adopted: EditNote | undefined;
  #announced: string | undefined;
  #editedAt = -Infinity;
  #burstAt = -Infinity;
  readonly #id: string;
  readonly #context: TabContext;

  constructor(id: string, context: TabContext) {
    this.#id = id;
    this.#context = context;
    this.waiting = new WaitingVersions(id, context);
  }

  async load(): Promise<LoadResult> {
    // No note holds assets, so a new project is shown only once they are stored.
    if (!this.#failing) await this.flush();
    if (this.unsaved) return { state: "found", project: this.unsaved.project };
    const before = this.#project;
    // A note that is still here could not be replayed, because storage is failing.
    const [note] = this.#context.journal
      .readLocal(EDIT_NOTES)
      .filter(({ id }) => id === this.#id)
      .sort((a, b) => b.savedAt - a.savedAt);
    const [loaded, base] = await this.#context.database
      .read((tx) => this.#read(tx, note))
      .catch(() => [this.#withoutDatabase(note), this.#base] as const);
    if (this.#project && this.#project !== before) {
      return { state: "found", project: this.#project };
    }
    this.#loaded = true;
    this.#damaged = loaded.state === "damaged";
    this.#project = loaded.state === "found" ? loaded.project : undefined;
    this.#replaced = this.#project && (note ? note.replaced : {});
    this.#base = base;
    this.#adopted = note;
    this.#editedAt = -Infinity;
    return loaded;
  }

  /** Takes `project` as what the next edit begins from. Refused while an edit is unsaved. */
  continueFrom(project: Project): boolean {
    if (this.unsaved) return false;
    this.#project = project;
    this.#replaced ??= {};
    return true;
  }

  save(project: Project): void {
    const { journal, writer } = this.#context;
    const now = Date.now();
    const before = this.#project;
    const newBurst = now - this.#editedAt > PAUSE_MS || now - this.#burstAt > LONGEST_BURST_MS;
    if (before && (newBurst || isLargeDeletion(before, project))) {
      this.waiting.add(before, "auto");
      this.#burstAt = now;
    }
    // A new project has nothing before it, and still starts a burst.
    if (!before) this.#burstAt = now;
    this.#editedAt = now;

    const earlier = this.#replaced;
    if (before && earlier) {
      const parts = changedParts(before, project).filter((part) => !(part in earlier));
      this.#replaced = { ...earlier, ...replacedIn(before, parts) };
    }
    const record = { ...snapshotOf(project), savedAt: now, writer, serial: nextSerial() };
    const note = noteOfEdit(this.#id, record, this.#base, this.#replaced);
    this.#project = project;
    this.unsaved = { project, record, replaced: this.#replaced, base: this.#base, note };
    journal.write(EDIT_NOTES, note);
    if (before) this.#dropAdoptedNote(before);
    void this.flush();
  }

  /** Saves this tab's own `parts` over those that another tab saved. */
  overrule(theirs: Project, parts: Part[]): void {
    if (this.#project === undefined) return;
    this.waiting.add(theirs, "other-tab");
    this.#replaced &&= { ...this.#replaced, ...replacedIn(theirs, parts) };
    this.save(this.#project);
  }

  async checkpoint(project: Project, reason: VersionReason): Promise<void> {
    this.waiting.add(project, reason);
    await this.flush();
  }

  readonly flush = coalesce(async (): Promise<boolean> => {
    const id = this.#id;
    const edit = this.unsaved;
    const versions = this.waiting.list;
    if (!edit && versions.length === 0) return true;
    let written: Written | undefined;
    try {
      written = await writeMakingRoom(this.#context.database, async (tx, shortOfRoom) => {
        await this.waiting.write(
          tx,
          versions.filter((version) => !shortOfRoom || !isAutomatic(version)),
        );
        const result = edit && !this.#damaged ? await writeEdit(tx, id, edit) : undefined;
        if (versions.length > 0) await sweepAssets(tx, id);
        return result;
      });
    } catch (error) {
      return this.#fail(troubleOf(error));
    }
    this.waiting.drop(versions);
    if (edit && written?.state !== "saved") return this.#fail("damaged");
    this.#failing = false;
    if (edit) this.#settle(edit);
    if (!this.unsaved) this.#context.emit({ type: "saved", what: "project", id });
    if (written?.state === "saved" && written.theirs) {
      const { theirs, clashes } = written;
      this.#context.emit({ type: "other-tab", id, theirs, clashes, foundBy: "saving" });
    }
    return true;
  });

  /** Looks at what another tab says that it has saved. */
  readonly compare = coalesce(async (): Promise<void> => {
    if (!this.#loaded && !this.#project) return;
    const id = this.#id;
    const { database, emit, writer } = this.#context;
    const look = async (tx: ReadTransaction): Promise<void> => {
      const stored = await readRecord(tx, id);
      if (stored.state !== "found" || stored.record.writer === writer) return;
      const revision = revisionOf(stored.record);
      if (revision === this.#base || revision === this.#announced) return;
      const theirs = await readProject(tx, id, stored.record, this.#project);
      if (theirs.state !== "found") return;
      this.#announced = revision;
      emit({ type: "other-tab", id, theirs: theirs.project, clashes: [], foundBy: "message" });
    };
    // If this fails, the next write finds the difference.
    await database.read(look).catch(() => {});
  });

  async versions(): Promise<Version[]> {
    await this.flush();
    const stored = await this.#context.database
      .read((tx) => listVersions(tx, this.#id))
      .catch(() => []);
    return [...this.waiting.list, ...stored].map(({ id, at, reason }) => ({ id, at, reason }));
  }

  async loadVersion(version: number): Promise<LoadResult> {
    const waiting = this.waiting.list.find(({ id }) => id === version);
    if (waiting) return { state: "found", project: waiting.project };
    return this.#context.database
      .read((tx) => readVersion(tx, this.#id, version, this.#project))
      .catch(() => ({ state: "missing" }));
  }

  async #read(tx: ReadTransaction, note?: EditNote): Promise<[LoadResult, string | null]> {
    const id = this.#id;
    const stored = await readRecord(tx, id);
    if (stored.state === "damaged") return [stored, null];
    const record = stored.state === "found" ? stored.record : undefined;
    const newest = (note && recordAfter(note, record, await storedAssetKeys(tx, id))) ?? record;
    if (!newest) return [{ state: "missing" }, null];
    return [await readProject(tx, id, newest, this.#project), record ? revisionOf(record) : null];
  }

  #withoutDatabase(note: EditNote | undefined): LoadResult {
    if (this.#project) return { state: "found", project: this.#project };
    if (!note || Object.values(note.files).includes(null)) return { state: "missing" };
    const snapshot = snapshotOfNote(note, undefined, new Set());
    return { state: "found", project: { ...snapshot, assets: {} } };
  }

  /** Its text has been noted anew. Otherwise each visit with failing storage would leave one. */
  #dropAdoptedNote(loaded: Project): void {
    const { journal, writer } = this.#context;
    const note = this.#adopted;
    this.#adopted = undefined;
    if (note === undefined || note.writer === writer) return;
    const covered = Object.entries(note.files).every(([path, text]) => text === loaded.files[path]);
    const noted = journal
      .readLocal(EDIT_NOTES)
      .some((own) => own.writer === writer && own.id === note.id);
    if (covered && noted) void journal.dropUnlessNewer(EDIT_NOTES, note);
  }

  #fail(trouble: SaveTrouble): false {
    this.#failing = true;
    this.#context.emit({ type: "not-saved", what: "project", id: this.#id, trouble });
    return false;
  }

  #settle({ record, note }: Edit & { note: EditNote }): void {
    const newer = this.unsaved?.record === record ? undefined : this.unsaved;
    this.#base = revisionOf(record);
    this.#replaced = newer ? replacedIn(record, changedParts(record, newer.record)) : {};
    this.unsaved = newer && { ...newer, replaced: this.#replaced, base: this.#base };
    if (!newer) this.#context.journal.drop(EDIT_NOTES, note);
    this.#context.tellTabs({ type: "saved", id: this.#id });
  }
}
