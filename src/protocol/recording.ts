// A run of a game is a function of its build and its recording, and of nothing else.

import type { Literal } from "./build.ts";

export const STEPS_PER_SECOND = 60;
/** The timeline ends here. */
export const MAX_RECORDED_MINUTES = 30;
export const MAX_RECORDED_STEPS = MAX_RECORDED_MINUTES * 60 * STEPS_PER_SECOND;
/** The state is fingerprinted once in this many steps. */
export const STEPS_PER_FINGERPRINT = 6;

export type TouchType = "touchstart" | "touchmove" | "touchend" | "touchcancel";

/** What reaches a game from outside. Points are in the game's own pixels. */
export type Action =
  /** `modifiers` has a letter for each one held: Alt, Control, Meta, Shift, and R for a repeat. */
  | [type: "keydown" | "keyup", key: string, code: string, modifiers: string]
  | [type: "mousemove", x: number, y: number]
  | [type: "mousedown" | "mouseup", button: number]
  | [type: TouchType, finger: number, x: number, y: number]
  | [type: "wheel", x: number, y: number]
  /** One of Kaplay's `buttons`, from an on-screen control. */
  | [type: "press" | "release", button: string]
  /** An element of the game's own page, by the index of each ancestor among its siblings. */
  | [type: "click", ...path: number[]]
  | [type: "gamepads", json: string]
  | [type: "resize", width: number, height: number]
  | [type: "tune", constant: string, value: Literal, before: Literal];

/** An action, and how many steps had been played before it. */
export type Input = [step: number, ...Action];

export interface SceneCall {
  name: string;
  /** Null when they hold something that cannot outlive the frame, such as a game object. */
  args: string | null;
}

/** Enough to start a scene again, for when the play is too long to replay. */
export interface Bookmark {
  /** The program's own first `go`. */
  opening?: SceneCall;
  /** Absent until the game has left its opening scene. `seeds` are both generators' states. */
  current?: SceneCall & { seeds: [number, number] };
}

export interface Recording {
  seed: number;
  /** The date at the start, in milliseconds. */
  epoch: number;
  /** The entries of `localStorage` and of `sessionStorage` at the start. */
  data: Record<string, string>;
  session: Record<string, string>;
  /** Where the program's first `go` is sent. */
  entry?: Bookmark;
  /** What was measured on the machine that played: its window, its letters, its sounds. */
  facts: Record<string, number>;
  inputs: Input[];
}

/** Hashes of the objects and of the top-level variables. */
export type Fingerprint = [objects: number, variables: number];

export function newRecording(seed: number, epoch: number): Recording {
  return { seed, epoch, data: {}, session: {}, facts: {}, inputs: [] };
}
