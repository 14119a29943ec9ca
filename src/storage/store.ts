import type { LabRun, Progress } from "../project/progress.ts";
import type { Project } from "../project/project.ts";

export interface ProjectSummary {
  id: string;
  name: string;
  template: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  damaged: boolean;
}

export type LoadResult =
  | { state: "found"; project: Project }
  | { state: "missing" }
  /** `raw` is the record as text, for a download. The record is never overwritten. */
  | { state: "damaged"; raw: string };

export type VersionReason =
  "auto" | "reset" | "solution" | "import" | "restore" | "other-tab" | "delete" | "leave";

export interface Version {
  id: number;
  at: number;
  reason: VersionReason;
}

/** `damaged`: the record under this id cannot be read, and is left as it is. */
export type SaveTrouble = "unavailable" | "full" | "damaged" | "newer-release";

export type StoreEvent =
  | { type: "saved"; id: string }
  | { type: "not-saved"; id: string; trouble: SaveTrouble }
  /** Another tab saved a project that this one has loaded. Neither version is dropped. */
  | { type: "other-tab"; id: string; theirs: Project }
  | { type: "progress"; template: string }
  /** Another tab forgot all work. Nothing more is saved from this one. */
  | { type: "forgotten" };

/**
 * Everything kept in the browser. When storage fails, methods go on working from memory and a
 * `not-saved` event says so; only `restoreBackup` and `forget` reject.
 */
export interface Store {
  /** Newest first, drafts included. */
  list(): Promise<ProjectSummary[]>;
  load(id: string): Promise<LoadResult>;
  /** Call it on every keystroke. The text survives a tab closed straight after. */
  save(id: string, project: Project): void;
  /** Whether everything given to the store so far is on disk. */
  flush(): Promise<boolean>;
  /** Gives the function that brings the project back, with its history. */
  remove(id: string): Promise<() => Promise<void>>;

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

  backup(): Promise<Uint8Array>;
  /** Adds to what is here and overwrites nothing. Rejects with a `Refusal`. */
  restoreBackup(bytes: Uint8Array): Promise<{ projects: number }>;
  forget(): Promise<void>;

  subscribe(listener: (event: StoreEvent) => void): () => void;
}

/** The id under which the draft of a starter is kept. */
export function draftId(template: string): string {
  return `game:${template}`;
}
