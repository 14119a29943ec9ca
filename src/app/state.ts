// The one store. Components read it; the other files of this folder are the commands that change it.

import { signal } from "@preact/signals";
import type { Starter } from "../catalog/games.ts";
import type { Localized } from "../project/language.ts";
import type { Place, Problem } from "../project/problem.ts";
import type { Files, Project } from "../project/project.ts";
import type { Constant } from "../protocol/build.ts";
import type { Motion } from "../protocol/game.ts";
import { openStore } from "../storage/open.ts";

export const store = openStore();

export type View =
  | { kind: "gallery" }
  | { kind: "workbench"; playOnly: boolean }
  /** `fragment` is a hand-in that was opened as a link. */
  | { kind: "review"; fragment?: string }
  | { kind: "refused"; reason: Localized; canRetry?: boolean };

export const view = signal<View>({ kind: "gallery" });

export interface Session {
  /** Differs between any two openings. */
  key: number;
  /** Where the store keeps it. Absent for a shared game, until the first edit copies it. */
  id?: string;
  /** The fragment that a shared game came from. */
  link?: string;
  starter: Starter;
}

/** Both are set, or neither. */
export const session = signal<Session | undefined>(undefined);
export const project = signal<Project | undefined>(undefined);

export const activeFile = signal("");
export const caret = signal<Place | undefined>(undefined);
/** The tunable constants of the newest text that built. */
export const builtConstants = signal<Constant[]>([]);
/** That text. The offsets of the constants hold only while the project still has it. */
export const builtFiles = signal<Files | undefined>(undefined);
export const saveState = signal<"untouched" | "saving" | "saved" | "not-saved">("untouched");

/** `code` is a tab only where the screen is too narrow to show it beside the panels. */
export const PANELS = ["code", "lesson", "exercises", "tweak", "lab", "assets", "console"] as const;
export type Panel = (typeof PANELS)[number];
export const panel = signal<Panel>("code");
/** The exercise in view. */
export const exerciseId = signal<string | undefined>(undefined);
/** The exercise that sent the student to the lab, and wants the figures back. */
export const labErrand = signal<string | undefined>(undefined);

export type Loading =
  | { state: "waiting" | "ready" }
  | { state: "loading"; fraction?: number }
  | { state: "failed"; reason: Localized };

export const editorLoading = signal<Loading>({ state: "waiting" });
export const compilerLoading = signal<Loading>({ state: "waiting" });
/** The big downloads wait for this, so that they do not compete with the first game frame. */
export const firstFrameSettled = signal(false);

/** What stands over the game, or in its place. */
export type Cover =
  | { kind: "starting" | "stopped" | "suspended" | "unbuilt" }
  | { kind: "hung" | "flooding" | "navigated" | "no-webgl" }
  | { kind: "crashed"; problem?: Problem };

/** What the last edit or Run did to the game. */
export type RunStatus =
  | { kind: "from-top" | "tuned" | "last-good" | "waiting-for-run" }
  | { kind: "reentered" | "fell-back"; scene: string };

export const cover = signal<Cover | undefined>({ kind: "starting" });
export const runStatus = signal<RunStatus | undefined>(undefined);
export const motion = signal<Motion>("playing");
export const slowMotion = signal(false);
export const autopilot = signal(false);
