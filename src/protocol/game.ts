// What the page and the visible game frame say to each other.

import * as v from "valibot";
import type { Literal, Program } from "./build.ts";
import { FaultSchema } from "./fault.ts";
import { MAX_LOG_LENGTH, MAX_LOGS_PER_BATCH, MAX_SCENE_ARGS_LENGTH } from "./game-limits.ts";
import type { TouchKeys } from "./touch-keys.ts";

const short = (length: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(length));

/** The states of Kaplay's generator and of `Math.random`. */
const SeedsSchema = v.tuple([v.number(), v.number()]);
export type Seeds = v.InferOutput<typeof SeedsSchema>;

const SceneCallSchema = v.object({
  name: short(1000),
  /** Null when they hold something that cannot outlive the frame, such as a game object. */
  args: v.nullable(short(MAX_SCENE_ARGS_LENGTH)),
});
export type SceneCall = v.InferOutput<typeof SceneCallSchema>;

/** Where the player is: enough for another frame to go back there. */
const BookmarkSchema = v.object({
  bootSeeds: SeedsSchema,
  /** The program's own first `go`. */
  opening: v.optional(SceneCallSchema),
  /** Absent until the game has left its opening scene. */
  current: v.optional(v.object({ ...SceneCallSchema.entries, seeds: SeedsSchema })),
});
export type Bookmark = v.InferOutput<typeof BookmarkSchema>;

const LogSchema = v.object({
  level: v.picklist(["log", "warn", "error"]),
  text: short(MAX_LOG_LENGTH),
  count: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
export type Log = v.InferOutput<typeof LogSchema>;

/** `held`: the player left the game. `paused`: they asked for it. Both keep drawing. */
export type Motion = "playing" | "held" | "paused";

export interface Controls {
  motion: Motion;
  /** 1 is real time. */
  speed: number;
  muted: boolean;
}

export type ToGame =
  | { type: "engine"; script: string }
  | {
      type: "start";
      program: Program;
      controls: Controls;
      /** The entries of `localStorage` and of `sessionStorage`. */
      data: Record<string, string>;
      session: Record<string, string>;
      bookmark?: Bookmark;
      touchKeys?: TouchKeys;
    }
  | { type: "controls"; controls: Controls }
  | { type: "tune"; revision: number; values: Literal[] }
  | { type: "step" }
  /** Stops the game for good, with its last picture in view. */
  | { type: "halt" }
  | { type: "focus" }
  | { type: "autopilot"; scripts: { autopilot: string; bot: string } | null }
  | { type: "ping" };

export const FromGameSchema = v.variant("type", [
  /** The answer to a ping. `busy` warns of a silence that is the engine's doing, not the game's. */
  v.object({ type: v.literal("alive"), busy: v.optional(v.boolean()) }),
  /** The first frame is drawn. `scene` is the one that was re-entered, if any. */
  v.object({ type: v.literal("shown"), scene: v.optional(short(1000)) }),
  v.object({ type: v.literal("bookmark"), bookmark: BookmarkSchema }),
  v.object({ type: v.literal("tuned"), revision: v.number(), applied: v.boolean() }),
  v.object({
    type: v.literal("fault"),
    fault: FaultSchema,
    /** `reentry`: the bookmarked scene could not be set up. */
    effect: v.picklist(["none", "stopped", "reentry"]),
  }),
  v.object({ type: v.literal("no-webgl") }),
  v.object({
    type: v.literal("logs"),
    logs: v.pipe(v.array(LogSchema), v.maxLength(MAX_LOGS_PER_BATCH)),
    dropped: v.number(),
  }),
  v.object({
    type: v.picklist(["data", "session"]),
    entries: v.array(v.tuple([v.string(), v.string()])),
  }),
  /** The player pressed a key or the pointer in the game, for the first time or after a stop. */
  v.object({ type: v.literal("played") }),
  v.object({ type: v.literal("left") }),
  v.object({ type: v.literal("run-shortcut") }),
  v.object({
    type: v.literal("autopilot-stuck"),
    reason: v.object({ es: short(1000), en: short(1000) }),
  }),
]);
export type FromGame = v.InferOutput<typeof FromGameSchema>;
