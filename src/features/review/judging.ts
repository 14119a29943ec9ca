// Builds a student's code and plays it for the review. It records nothing anywhere.

import { buildFrom, type BuildResult, type Built } from "../../app/compiling.ts";
import { problemOf } from "../../app/faults.ts";
import { starterOf } from "../../catalog/games.ts";
import { loadBot } from "../../catalog/scripts.ts";
import { Unanswered } from "../../compiler/client.ts";
import { stampOf, type OwnExercise } from "../../formats/exercise/exercise.ts";
import type { OwnName } from "../../formats/hand-in.ts";
import type { Localized } from "../../project/language.ts";
import type { Problem } from "../../project/problem.ts";
import type { Code, Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import { programOf } from "../../protocol/build.ts";
import type { PlayedGame } from "../../protocol/simulation.ts";
import idleBot from "../../runtime/play/idle-bot.ts?script";
import { checkJob, playedGameOf, verdictOf } from "../../sandbox/simulator/jobs.ts";
import { ownCheckJob } from "../../sandbox/simulator/own-check.ts";
import { createPool } from "../../sandbox/simulator/pool.ts";
import { lanes } from "../../sandbox/simulator/simulator.ts";
import { language } from "../../ui/language.ts";
import { COPY_WORDS, teachersCopy } from "../own-exercises/copies.ts";
import type { Claim, Outcome, Trial } from "./rows.ts";

/** With no editor to leave a core to, every core checks, while one more hand-in compiles. */
export const AT_ONCE = lanes + 2;
/** Places for hand-ins that are taking long, so that the others can go round them. */
export const LAY_BYS = 2;

const TRIAL_SECONDS = 10;
const REMEMBERED_VERSIONS = 24;
const MAX_CAUSE_LENGTH = 400;

const UNBUILT: Localized = { es: "El código no compila.", en: "The code does not build." };

const pool = createPool(AT_ONCE + LAY_BYS);

/** One version of a project's code, and what has been found out about it. */
interface Version {
  result: Promise<BuildResult>;
  trial?: Promise<Trial>;
  outcomes: Map<string, Promise<Outcome>>;
}

/** By the whole text, the latest used last. A hash would let one student's code stand for another's. */
const versions = new Map<string, Version>();
/** Assets are no part of the key, so code that has some is remembered only beside them. */
const versionsWithAssets = new WeakMap<Project["assets"], Map<string, Version>>();

export function forgetBuilds(): void {
  versions.clear();
}

/** Code that stalls the compiler counts as code that does not build. */
export async function buildOrGiveUp(
  known: (Built | undefined)[],
  code: Code,
): Promise<BuildResult> {
  try {
    return await buildFrom(known, code);
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    const problem: Problem = { kind: "build", message: error.message, explanation: error.text };
    return { ok: false, problems: [problem] };
  }
}

async function buildOf(code: Project): Promise<BuildResult> {
  const { project, build } = await starterOf(code, language.peek());
  return buildOrGiveUp([{ code: project, build }], { entry: code.entry, files: code.files });
}

function versionsFor({ assets }: Project): Map<string, Version> {
  if (Object.keys(assets).length === 0) return versions;
  const own = versionsWithAssets.get(assets) ?? new Map<string, Version>();
  versionsWithAssets.set(assets, own);
  return own;
}

/** A failure of this browser, such as a lost connection, is not remembered. */
async function withVersion<Result>(
  code: Project,
  find: (version: Version) => Promise<Result>,
): Promise<Result> {
  const known = versionsFor(code);
  const key = JSON.stringify([code.template, code.entry, code.files]);
  const version = known.get(key) ?? { result: buildOf(code), outcomes: new Map() };
  known.delete(key);
  known.set(key, version);
  for (const oldest of known.keys()) if (known.size > REMEMBERED_VERSIONS) known.delete(oldest);
  try {
    return await find(version);
  } catch (error) {
    known.delete(key);
    throw error;
  }
}

export function withCause(text: Localized, problem: Problem | undefined): Localized {
  if (problem === undefined) return text;
  const { place, explanation, message } = problem;
  const say = (code: keyof Localized, line: string): string => {
    const where = place === undefined ? "" : `${place.file}, ${line} ${place.line}: `;
    return `${text[code]} ${(where + (explanation?.[code] ?? message)).slice(0, MAX_CAUSE_LENGTH)}`;
  };
  return { es: say("es", "línea"), en: say("en", "line") };
}

export function whyUnbuilt(problems: Problem[]): Localized {
  return withCause(UNBUILT, problems[0]);
}

async function runCheck(
  code: Project,
  result: BuildResult,
  claim: Claim,
  copy?: OwnExercise,
): Promise<Outcome> {
  if (!result.ok) return { kind: "error", message: whyUnbuilt(result.problems) };
  const { build } = result.built;
  const request = { template: code.template, exercise: claim.exercise, step: claim.step };
  const job = copy
    ? ownCheckJob(build, code.assets, copy)
    : await checkJob(programOf(build, code.assets, language.peek()), request);
  const verdict = verdictOf(await pool.run(job));
  const fault = verdict.kind === "error" ? verdict.fault : undefined;
  const problem = fault && (await problemOf(fault, build, code));
  return { kind: verdict.kind, message: withCause(verdict.message, problem) };
}

async function runTrial(code: Project, result: BuildResult): Promise<Trial> {
  if (!result.ok) return { kind: "unbuilt", message: whyUnbuilt(result.problems) };
  const { build } = result.built;
  const program = programOf(build, code.assets, language.peek());
  async function playWith(script: string): Promise<PlayedGame> {
    const job = { kind: "play", program, script, seed: 1, maxSeconds: TRIAL_SECONDS } as const;
    return playedGameOf(await pool.run(job), job.seed);
  }
  const bot = await loadBot(code.template);
  let game = bot === undefined ? undefined : await playWith(bot);
  // A game that the bot no longer knows how to play may be a good game, or one that never starts.
  if (game === undefined || game.outcome === "stuck") game = await playWith(idleBot);
  const { outcome: end, reason, fault } = game;
  if (end === "finished" || end === "endless") return { kind: "runs" };
  const kind = end === "hung" ? "hung" : "crashed";
  const problem = fault && (await problemOf(fault, build, code));
  return { kind, message: reason && withCause(reason, problem) };
}

/**
 * Runs a step's check, or that of the teacher's copy of their `own` exercise. Rejects only for
 * something that this browser lacks, never for the code's fault.
 */
export async function outcomeOf(code: Project, claim: Claim, own?: OwnName): Promise<Outcome> {
  const found = own && (await teachersCopy(own));
  if (found?.state === "missing") throw new Refusal(COPY_WORDS.missing);
  const stamp = found && stampOf(found.exercise);
  const outcome = await withVersion(code, ({ result, outcomes }) => {
    const key = [claim.exercise, claim.step, stamp].join();
    const run =
      outcomes.get(key) ?? result.then((it) => runCheck(code, it, claim, found?.exercise));
    outcomes.set(key, run);
    return run;
  });
  return stamp === undefined ? outcome : { ...outcome, stamp };
}

/** Has the bot play for a few seconds. It rejects as `outcomeOf` does. */
export function trialOf(code: Project): Promise<Trial> {
  return withVersion(
    code,
    (version) => (version.trial ??= version.result.then((built) => runTrial(code, built))),
  );
}
