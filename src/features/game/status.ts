import type { Problem } from "../../project/problem.ts";

/** What stands over the game, or in its place. */
export type Cover =
  | { kind: "starting" | "stopped" | "suspended" | "unbuilt" }
  | { kind: "hung" | "flooding" | "navigated" | "no-webgl" }
  /** `onReentry`: in the set-up of the scene that an edit went back to. */
  | { kind: "crashed"; problem?: Problem; onReentry?: boolean };

/** What the last edit or Run did to the game. */
export type RunStatus =
  | { kind: "from-top" | "tuned" | "last-good" | "waiting-for-run" }
  | { kind: "same-moment" | "before-crash" | "before-scene" }
  /** The play was too long to replay. */
  | { kind: "reentered" | "fell-back"; scene?: string };
