// What the page and the visible game frame say to each other.

import * as v from "valibot";
import type { Literal, Program } from "./build.ts";
import { FaultSchema } from "./fault.ts";
import {
  MAX_INSPECTED,
  MAX_LOG_LENGTH,
  MAX_LOGS_PER_BATCH,
  MAX_SCENE_ARGS_LENGTH,
} from "./game-limits.ts";
import type { Bookmark, Input, Recording } from "./recording.ts";
import type { TouchKeys } from "./touch-keys.ts";

const short = (length: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(length));

const few = <Item>(item: v.GenericSchema<Item>, most: number): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.maxLength(most));

/** Of each kind of news, in one message. */
const MAX_NEWS = 5000;
const StepSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** A few frames of a stack trace. */
const PositionSchema = short(400);

const scene = { name: short(1000), args: v.nullable(short(MAX_SCENE_ARGS_LENGTH)) };
const BookmarkSchema: v.GenericSchema<Bookmark> = v.object({
  opening: v.optional(v.object(scene)),
  current: v.optional(v.object({ ...scene, seeds: v.tuple([v.number(), v.number()]) })),
});

/** The page only keeps these, and hands them back to a sandbox. */
const InputSchema = v.pipe(
  v.tupleWithRest([StepSchema, short(20)], v.union([v.number(), v.boolean(), v.string()])),
  v.maxLength(100),
) as unknown as v.GenericSchema<Input>;

/** What has happened since the last such message. */
const ProgressSchema = v.object({
  type: v.literal("progress"),
  step: StepSchema,
  moving: v.boolean(),
  /** The constants that only a replay can change now. */
  builtIn: few(StepSchema, MAX_NEWS),
  inputs: few(InputSchema, MAX_NEWS),
  facts: few(v.tuple([short(1000), v.number()]), MAX_NEWS),
  scenes: few(v.tuple([StepSchema, short(1000)]), MAX_NEWS),
  bookmark: v.optional(BookmarkSchema),
  fingerprints: few(v.tuple([v.number(), v.number()]), MAX_NEWS),
});
export type Progress = Omit<v.InferOutput<typeof ProgressSchema>, "type">;

const InspectionSchema = v.object({
  /** One for each of the build's variables. */
  values: few(short(MAX_LOG_LENGTH), MAX_INSPECTED),
  /** How many objects can be picked. */
  objects: StepSchema,
  object: v.optional(
    v.object({
      tags: few(short(100), MAX_INSPECTED),
      properties: few(v.tuple([short(100), short(MAX_LOG_LENGTH)]), MAX_INSPECTED),
      madeAt: PositionSchema,
    }),
  ),
});
export type Inspection = v.InferOutput<typeof InspectionSchema>;

const LogSchema = v.object({
  level: v.picklist(["log", "warn", "error"]),
  text: short(MAX_LOG_LENGTH),
  at: PositionSchema,
  count: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
export type Log = v.InferOutput<typeof LogSchema>;

/** `held`: the player left the game. `paused`: they asked for it. */
export type Motion = "playing" | "held" | "paused";

export interface Controls {
  motion: Motion;
  /** 1 is real time. */
  speed: number;
  muted: boolean;
  /** Another frame is on its way to this moment, so this one stays at it. */
  frozen: boolean;
  /** The lab wants the processor, so a game that nobody is playing draws fewer pictures. */
  sparing: boolean;
  /** The inspector is in view: it is told the values, and a click on a still game picks. */
  inspecting: boolean;
  hitboxes: boolean;
  /** The script that those two need. */
  inspector?: string;
}

export type ToGame =
  | { type: "engine"; script: string }
  | {
      type: "start";
      program: Program;
      controls: Controls;
      recording: Recording;
      /** The step to replay to. */
      until: number;
      touchKeys?: TouchKeys;
    }
  | { type: "controls"; controls: Controls }
  | { type: "tune"; revision: number; values: Literal[] }
  /** Follows the recording on to a later step. */
  | { type: "seek"; step: number }
  /** Plays one new step. */
  | { type: "step" }
  /** Picks the next object for the inspector, or the one before. */
  | { type: "pick"; by: 1 | -1 }
  | { type: "focus" }
  | { type: "autopilot"; scripts: { autopilot: string; bot: string } | null }
  | { type: "ping" };

export const FromGameSchema = v.variant("type", [
  /** The answer to a ping. `busy` warns of a silence that is the engine's doing, not the game's. */
  v.object({ type: v.literal("alive"), busy: v.optional(v.boolean()) }),
  ProgressSchema,
  /** The step that was asked for is drawn. `outdated` constants have older values than the text. */
  v.object({
    type: v.literal("arrived"),
    reentered: v.optional(short(1000)),
    outdated: few(short(1000), MAX_NEWS),
  }),
  /** The game is played on from this step, so the rest of the recording is gone. */
  v.object({ type: v.literal("taken-over"), step: StepSchema }),
  v.object({
    type: v.literal("picture"),
    step: StepSchema,
    image: v.pipe(v.blob(), v.mimeType(["image/jpeg"]), v.maxSize(200_000)),
  }),
  v.object({ type: v.literal("inspection"), inspection: InspectionSchema }),
  v.object({ type: v.literal("tuned"), revision: v.number(), applied: v.boolean() }),
  v.object({
    type: v.literal("fault"),
    fault: FaultSchema,
    fatal: v.boolean(),
    /** The last step that is known to have gone well. */
    step: StepSchema,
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
  v.object({ type: v.literal("run-shortcut"), shortcut: v.picklist(["run", "save"]) }),
  v.object({
    type: v.literal("autopilot-stuck"),
    reason: v.object({ es: short(1000), en: short(1000) }),
  }),
]);
export type FromGame = v.InferOutput<typeof FromGameSchema>;
