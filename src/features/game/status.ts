import type { Problem } from "../../project/problem.ts";

/** What stands over the game, or in its place. */
export type Cover =
  | { kind: "starting" | "stopped" | "suspended" | "unbuilt" }
  | { kind: "hung" | "flooding" | "navigated" | "no-webgl" }
  | { kind: "crashed"; problem?: Problem };

/** What the last edit or Run did to the game. */
export type RunStatus =
  | { kind: "from-top" | "tuned" | "last-good" | "waiting-for-run" }
  | { kind: "reentered" | "fell-back"; scene: string };
