// What the page asks of a simulation, and what it accepts as an answer.

import * as v from "valibot";
import type { Localized } from "../project/language.ts";
import type { GameResult } from "../project/progress.ts";
import type { Program } from "./build.ts";
import { FaultSchema, type Fault } from "./fault.ts";
import type { ObserveJob, OwnCheckJob } from "./own-check.ts";
import type { Recording } from "./recording.ts";
import { MAX_MESSAGE_LENGTH, MAX_PATH_POINTS, MAX_PATHS } from "./simulation-limits.ts";

/** `error` is "could not check": the game crashed, hung, or never let the check end. */
export type Verdict =
  | { kind: "pass" | "fail"; message: Localized }
  | { kind: "error"; message: Localized; fault?: Fault };

export type PlayedGame = GameResult & { fault?: Fault };

const line = v.pipe(v.string(), v.maxLength(MAX_MESSAGE_LENGTH));
const MessageSchema = v.object({ es: line, en: line });
const finite = v.pipe(v.number(), v.finite());

export const VerdictSchema: v.GenericSchema<unknown, Verdict> = v.variant("kind", [
  v.object({ kind: v.picklist(["pass", "fail"]), message: MessageSchema }),
  v.object({ kind: v.literal("error"), message: MessageSchema, fault: v.optional(FaultSchema) }),
]);

export const PlayedGameSchema: v.GenericSchema<unknown, PlayedGame> = v.object({
  seed: finite,
  outcome: v.picklist(["finished", "crashed", "hung", "endless", "stuck"]),
  metrics: v.pipe(v.record(v.pipe(v.string(), v.maxLength(100)), finite), v.maxEntries(100)),
  seconds: finite,
  reason: v.optional(MessageSchema),
  fault: v.optional(FaultSchema),
});

/** `script` is an exercise's `check.ts` as a `?script` bundle. Steps count from 0. */
export interface CheckJob {
  kind: "check";
  program: Program;
  script: string;
  step: number;
  /** Game time after which the check is given up, if not the usual. */
  maxSeconds?: number;
}

/** `script` is a template's `bot.ts` as a `?script` bundle. */
export interface PlayJob {
  kind: "play";
  program: Program;
  script: string;
  seed: number;
  maxSeconds: number;
}

/** Follows a recording, and notes what happens between two of its steps. */
export interface TraceJob {
  kind: "trace";
  program: Program;
  recording: Recording;
  from: number;
  until: number;
}

export const TraceSchema = v.object({
  /** The game's screen. */
  size: v.tuple([finite, finite]),
  /** Where each object that moved went, as x, y, x, y… on the screen of the last step. */
  paths: v.pipe(
    v.array(v.pipe(v.array(finite), v.maxLength(2 * MAX_PATH_POINTS))),
    v.maxLength(MAX_PATHS),
  ),
  /** One for each step after `from`. */
  fingerprints: v.array(v.tuple([finite, finite])),
  crashed: v.boolean(),
});
export type Trace = v.InferOutput<typeof TraceSchema>;

export type Job = CheckJob | PlayJob | TraceJob | ObserveJob | OwnCheckJob;

/** From a worker. `result` is a `Verdict`, a `PlayedGame` or what else its job asks for. */
export const ReportSchema = v.variant("kind", [
  v.object({ kind: v.literal("progress"), seconds: finite }),
  v.object({ kind: v.literal("done"), result: v.unknown() }),
]);

export type Report = v.InferOutput<typeof ReportSchema>;

/** What a worker is made of, as `?script` bundles, and the private port on which it takes jobs. */
export interface WorkerKit {
  worker: string;
  engine: string;
  port: MessagePort;
}

/** To the hidden frame that owns the workers. It answers a ping with any message. */
export type WorkerFrameOrder =
  ({ kind: "start"; id: number } & WorkerKit) | { kind: "stop"; id: number } | { kind: "ping" };

/**
 * To a replay's frame, once. The frame answers only if it has no WebGL. `controls` takes speeds, and
 * gets one message once a frame shows.
 */
export interface ReplayOrder extends WorkerKit {
  controls: MessagePort;
}
