import type { LabRun, Progress } from "../project/progress.ts";
import type { Project } from "../project/project.ts";
import type { ShelfName, Shelves } from "./shelves/shelves.ts";

export const BIN_DAYS = 30;

export interface ProjectSummary {
  id: string;
  name: string;
  template: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  damaged: boolean;
}

export interface BinEntry {
  /** Not the project's id: a draft can be deleted, started again and deleted again. */
  key: string;
  deletedAt: number;
  summary: ProjectSummary;
}

export type LoadResult =
  | { state: "found"; project: Project }
  | { state: "missing" }
  /** `raw` is the record as text, for a download. The record is never overwritten. */
  | { state: "damaged"; raw: string };

export type VersionReason =
  "auto" | "reset" | "solution" | "import" | "restore" | "other-tab" | "delete" | "leave" | "ran";

export interface Version {
  id: number;
  at: number;
  reason: VersionReason;
}

/** `damaged`: the record under this id cannot be read, and is left as it is. */
export type SaveTrouble = "unavailable" | "full" | "damaged" | "newer-release";

/** The small records. Progress is kept by template, and the others by project. */
export type RecordKind = "progress" | "labRuns" | "gameData";

/** Another tab saved a project that this one has loaded. */
export interface OtherTabEvent {
  type: "other-tab";
  id: string;
  /** The project with all of that tab's work in it. */
  theirs: Project;
  /** The parts that both changed. This tab's are saved, and the other's are in the history. */
  clashes: string[];
  foundBy: "message" | "saving";
}

/** This tab or another changed a shelf. With no keys, any of its records may have changed. */
export interface ShelfEvent {
  type: "shelf";
  shelf: ShelfName;
  keys?: string[];
}

export type SavedKind = "project" | "shelves" | RecordKind;

export type StoreEvent =
  | { type: "saved"; what: SavedKind; id: string }
  | { type: "not-saved"; what: SavedKind; id: string; trouble: SaveTrouble }
  | ShelfEvent
  | { type: "deleted"; id: string }
  /** A damaged record was moved out of the way. `raw` is its text. */
  | { type: "set-aside"; what: RecordKind; raw: string }
  | OtherTabEvent
  | { type: "progress"; template: string }
  /** Another tab forgot all work. Nothing more is saved from this one. */
  | { type: "forgotten" };

/**
 * Everything kept in the browser. When storage fails, methods go on working from memory and a
 * `not-saved` event says so; those that cannot, reject with a `Refusal`.
 */
export interface Store {
  /** Newest first, drafts included. */
  list(): Promise<ProjectSummary[]>;
  load(id: string): Promise<LoadResult>;
  /**
   * Call it on every keystroke. It writes only the parts that this tab changed, and the text
   * survives a tab closed straight after.
   */
  save(id: string, project: Project): void;
  /**
   * Says what the next edit begins from, without saving it: a starter, or another tab's work.
   * False while an edit is unsaved, and then nothing changes.
   */
  continueFrom(id: string, project: Project): boolean;
  /** Saves this tab's own `parts` over another tab's, whose version goes to the history. */
  overrule(id: string, theirs: Project, parts: string[]): void;
  /** Whether everything given to the store so far, or for one project, is on disk. */
  flush(id?: string): Promise<boolean>;

  /** With its history. Undefined when it had gone already. */
  moveToBin(id: string): Promise<BinEntry | undefined>;
  /** Newest first. */
  bin(): Promise<BinEntry[]>;
  /** Gives its id. If a project has the old one, it comes back beside it, as `nameIfTaken`. */
  restoreFromBin(entry: BinEntry, nameIfTaken: string): Promise<string | undefined>;
  eraseFromBin(entry: BinEntry): Promise<void>;
  /** For good: the way out when there is no room to move it to the bin. */
  erase(id: string): Promise<void>;

  /** `save` also makes automatic checkpoints. */
  checkpoint(id: string, project: Project, reason: VersionReason): Promise<void>;
  /** Newest first. */
  versions(id: string): Promise<Version[]>;
  loadVersion(id: string, version: number): Promise<LoadResult>;

  progress(template: string): Promise<Progress>;
  /** Reads, changes and writes as one step, so two tabs cannot undo each other's passes. */
  updateProgress(template: string, change: (progress: Progress) => Progress): Promise<Progress>;

  labRuns(id: string): Promise<LabRun[]>;
  saveLabRun(id: string, run: LabRun): Promise<void>;
  removeLabRun(id: string, runId: string): Promise<void>;

  /** What the game keeps with `setData`. */
  gameData(id: string): Promise<Record<string, string>>;
  saveGameData(id: string, data: Record<string, string>): Promise<void>;

  /** Its code is downloaded at the first call. */
  shelves(): Promise<Shelves>;

  backup(): Promise<Uint8Array>;
  /** Adds to what is here and overwrites nothing. A copy is called `titleOf` and a date. */
  restoreBackup(
    bytes: Uint8Array,
    titleOf: (project: Project) => string,
  ): Promise<{ projects: number }>;
  forget(): Promise<void>;

  subscribe(listener: (event: StoreEvent) => void): () => void;
}

/** The id under which the draft of a starter is kept, or that of one of its bug hunts. */
export function draftId(template: string, hunt?: string): string {
  return hunt === undefined ? `game:${template}` : `game:${template}/${hunt}`;
}
