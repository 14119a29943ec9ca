// From a request to a job for a worker, and from the job's end to a result that can be trusted.

import * as v from "valibot";
import { loadBot, loadCheck } from "../../catalog/scripts.ts";
import type { Localized } from "../../project/language.ts";
import type { Program } from "../../protocol/build.ts";
import type { OwnCheckJob } from "../../protocol/own-check.ts";
import {
  PlayedGameSchema,
  VerdictSchema,
  type CheckJob,
  type PlayedGame,
  type PlayJob,
  type Verdict,
} from "../../protocol/simulation.ts";
import type { JobEnd } from "./watch.ts";

export interface StepRequest {
  template: string;
  exercise: string;
  /** From 0. */
  step: number;
  /** For a teacher's own exercise, which is not in the catalog. */
  own?: Pick<OwnCheckJob, "check" | "variables">;
}

export interface GameRequest {
  template: string;
  seed: number;
  maxSeconds: number;
}

const REASONS: Record<JobEnd["kind"], Localized> = {
  answered: {
    es: "El juego estropeó la simulación, y su resultado no se puede leer.",
    en: "The game broke the simulation, and its result cannot be read.",
  },
  silent: {
    es: "El juego se quedó colgado: una parte del código no termina nunca.",
    en: "The game froze: some part of the code never finishes.",
  },
  slow: {
    es: "El juego va demasiado lento para simularlo. Mira si crea objetos sin parar.",
    en: "The game is too slow to simulate. See whether it keeps making objects.",
  },
};

export async function checkJob(
  program: Program,
  request: StepRequest,
): Promise<CheckJob | OwnCheckJob> {
  if (request.own) return { kind: "own-check", program, ...request.own };
  const script = await loadCheck(request.template, request.exercise);
  if (script === undefined) {
    throw new Error(`The template "${request.template}" has no exercise "${request.exercise}".`);
  }
  return { kind: "check", program, script, step: request.step };
}

export async function playJob(program: Program, request: GameRequest): Promise<PlayJob> {
  const script = await loadBot(request.template);
  if (script === undefined) throw new Error(`The template "${request.template}" has no bot.`);
  return { kind: "play", program, script, seed: request.seed, maxSeconds: request.maxSeconds };
}

export function verdictOf(end: JobEnd): Verdict {
  const parsed = v.safeParse(VerdictSchema, end.result);
  return parsed.success ? parsed.output : { kind: "error", message: REASONS[end.kind] };
}

export function playedGameOf(end: JobEnd, seed: number): PlayedGame {
  const parsed = v.safeParse(PlayedGameSchema, end.result);
  if (parsed.success) return { ...parsed.output, seed };
  const outcome = end.kind === "answered" ? "crashed" : "hung";
  return { seed, outcome, metrics: {}, seconds: end.seconds, reason: REASONS[end.kind] };
}
