// Checks and lab games, played out of sight. Import it lazily.

import * as v from "valibot";
import type { Program } from "../../protocol/build.ts";
import { ObservedSchema, type Observed, type ObserveJob } from "../../protocol/own-check.ts";
import {
  TraceSchema,
  type PlayedGame,
  type Trace,
  type TraceJob,
  type Verdict,
} from "../../protocol/simulation.ts";
import {
  checkJob,
  playedGameOf,
  playJob,
  verdictOf,
  type GameRequest,
  type StepRequest,
} from "./jobs.ts";
import { createPool } from "./pool.ts";

export type { GameRequest, PlayedGame, StepRequest, Verdict };

const MAX_LANES = 8;

/** How many jobs run at once. Beyond two cores, one is left to the visible game and the editor. */
export const lanes: number = Math.min(
  MAX_LANES,
  Math.max(2, (navigator.hardwareConcurrency || 2) - 1),
);

const pool = createPool(lanes);

/** Has a worker ready before the first job needs it. */
export function warmUp(): void {
  pool.warmUp();
}

/**
 * Plays one step's check, ahead of any lab games. Whatever the program does ends in a verdict: it
 * rejects only with the signal's reason, or if the check cannot be loaded or no worker starts.
 */
export async function checkStep(
  program: Program,
  request: StepRequest,
  signal?: AbortSignal,
): Promise<Verdict> {
  return verdictOf(await pool.run(await checkJob(program, request), signal));
}

/** Has the template's bot play one game. It rejects only as `checkStep` does. */
export async function playGame(
  program: Program,
  request: GameRequest,
  signal?: AbortSignal,
): Promise<PlayedGame> {
  return playedGameOf(await pool.run(await playJob(program, request), signal), request.seed);
}

/** Undefined if the game hangs. It rejects only if no worker starts. */
export async function follow(job: TraceJob): Promise<Trace | undefined> {
  const parsed = v.safeParse(TraceSchema, (await pool.run(job)).result);
  return parsed.success ? parsed.output : undefined;
}

/** Undefined if the game hangs. It rejects only as `checkStep` does. */
export async function observe(
  job: ObserveJob,
  signal?: AbortSignal,
): Promise<Observed | undefined> {
  const parsed = v.safeParse(ObservedSchema, (await pool.run(job, signal)).result);
  return parsed.success ? parsed.output : undefined;
}
