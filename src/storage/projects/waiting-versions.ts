import type { Project } from "../../project/project.ts";
import type { WriteTransaction } from "../database.ts";
import { VERSION_NOTES, type VersionNote } from "../journal/edits.ts";
import { nextSerial } from "../journal/journal.ts";
import type { VersionReason } from "../store.ts";
import type { TabContext } from "../tab-context.ts";
import { addVersion } from "./history.ts";
import { putAssets, snapshotOf } from "./snapshot.ts";
import { charsOf, isAutomatic, thin, type Checkpoint } from "./thinning.ts";

/** localStorage holds some 5 million, and the newest edit must always fit. */
const MAX_NOTED_CHARS = 1_000_000;

export interface WaitingVersion extends Checkpoint {
  /** Negative, so that it cannot be taken for a stored one. */
  id: number;
  project: Project;
  note?: VersionNote;
}

/** The versions of one project that are not on disk yet. */
export class WaitingVersions {
  /** Newest first. */
  list: WaitingVersion[] = [];
  readonly #id: string;
  readonly #context: TabContext;

  constructor(id: string, context: TabContext) {
    this.#id = id;
    this.#context = context;
  }

  add(project: Project, reason: VersionReason): void {
    const { journal, writer } = this.#context;
    const serial = nextSerial();
    const checkpoint = { at: Date.now(), reason, snapshot: snapshotOf(project) };
    const version: WaitingVersion = { ...checkpoint, id: -serial, project };
    const noted = this.list.filter(({ note }) => note !== undefined);
    // The note of the edit that follows will replace the only other copy of this text.
    if (!isAutomatic(version) && charsOf([version, ...noted]) <= MAX_NOTED_CHARS) {
      version.note = { ...checkpoint, project: this.#id, writer, serial };
      journal.write(VERSION_NOTES, version.note);
    }
    const others = this.list.filter((other) => reason !== "ran" || other.reason !== "ran");
    this.#keep(thin([version, ...others]));
  }

  async write(tx: WriteTransaction, versions: WaitingVersion[]): Promise<void> {
    for (const version of [...versions].reverse()) {
      await putAssets(tx, this.#id, version.project);
      await addVersion(tx, this.#id, version);
    }
  }

  drop(versions: WaitingVersion[]): void {
    this.#keep(this.list.filter((version) => !versions.includes(version)));
  }

  #keep(kept: WaitingVersion[]): void {
    for (const version of this.list) {
      if (version.note && !kept.includes(version)) {
        this.#context.journal.drop(VERSION_NOTES, version.note);
      }
    }
    this.list = kept;
  }
}
