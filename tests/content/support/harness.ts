// Plays games in Node, with the same headless host as the page. Steps count from 0.

import { constants, createContext, runInContext } from "node:vm";
import * as v from "valibot";
import type { Language } from "../../../src/project/language.ts";
import type { Assets, Code } from "../../../src/project/project.ts";
import { programOf, type Program } from "../../../src/protocol/build.ts";
import { PlayedGameSchema, VerdictSchema } from "../../../src/protocol/simulation.ts";
import type { Host } from "../../../src/runtime/headless/host.ts";
import type * as Simulation from "../../../src/runtime/headless/simulation.ts";
import type { Game, Start } from "../../../templates/play.ts";
import { buildOf } from "../../support/compile.ts";
import { botScript, checkScript, templateOf } from "./content.ts";
import { runInThread } from "./jobs.ts";
import { nodeHost } from "./node-host.js";
import { engine, simulation } from "./scripts.ts";

export { patched, solution, starter } from "./content.ts";

export interface Options {
  language?: Language;
  assets?: Assets;
  /** Checks that name the same thread share it. For programs that leave the thread as it was. */
  thread?: string;
}

/** A limit for a stuck test: an hour of game time. */
const MAX_FRAMES = 60 * 60 * 60;

let last: { source: string | Code; build: ReturnType<typeof buildOf> } | undefined;

export async function programFor(source: string | Code, options: Options = {}): Promise<Program> {
  if (last?.source !== source) last = { source, build: buildOf(source) };
  return programOf(await last.build, options.assets ?? {}, options.language ?? "en");
}

/** The verdict of one step's check on `source`, the text of a `main.ts`. */
export async function checkStep(
  source: string | Code,
  game: string,
  exercise: string,
  step: number,
  options: Options = {},
) {
  const program = await programFor(source, options);
  const script = await checkScript(game, exercise);
  const job = { kind: "check", program, script, step } as const;
  return v.parse(VerdictSchema, await runInThread(job, options.thread));
}

/** One lab game of `source`, played by the bot of `game`. */
export async function playBot(
  source: string | Code,
  game: string,
  seed: number,
  options: Options & { maxSeconds?: number } = {},
) {
  const program = await programFor(source, options);
  const maxSeconds = options.maxSeconds ?? (await templateOf(game)).lab?.maxSeconds;
  if (maxSeconds === undefined) throw new Error(`templates/${game}/template.ts has no lab.`);
  const job = { kind: "play", program, script: await botScript(game), seed, maxSeconds } as const;
  return v.parse(PlayedGameSchema, await runInThread(job));
}

/** A realm of its own, so that the game's clock and console are not the test's. */
function isolatedSimulation(): typeof Simulation {
  const realm = createContext(constants.DONT_CONTEXTIFY);
  Object.assign(realm, { atob, btoa, queueMicrotask, structuredClone });
  Object.assign(realm, { MessageChannel, TextDecoder, TextEncoder, URL });
  return runInContext(simulation, realm);
}

let sessions: Promise<unknown> = Promise.resolve();

/**
 * Runs the test's own code as a check would run: it may start any number of games. Rejects with
 * what `play` throws, or if the game crashes. Compare the game's values with `toEqual`, not
 * `toStrictEqual`: they come from another realm.
 */
export function withStart<Value>(
  source: string | Code,
  play: (start: Start) => Promise<Value>,
  options: Options & { host?: Partial<Host> } = {},
): Promise<Value> {
  // One at a time, because each takes the process's uncaught errors for its own.
  const result = sessions.then(async () => {
    const program = await programFor(source, options);
    const host = { ...nodeHost(engine), ...options.host };
    const { ending } = await isolatedSimulation()
      .refereePlay(host, program, MAX_FRAMES, play)
      .finally(host.release);
    if (ending.kind === "returned") return ending.value;
    if (ending.kind === "threw") throw ending.thrown;
    throw new Error(`The game did not go on: ${JSON.stringify(ending)}`);
  });
  sessions = result.catch(() => {});
  return result;
}

/** `await withGame(starter("blank"), async (game) => { await game.press("left"); expect(...) })` */
export function withGame<Value>(
  source: string | Code,
  play: (game: Game) => Promise<Value>,
  options: Options & { seed?: number; host?: Partial<Host> } = {},
): Promise<Value> {
  return withStart(source, async (start) => play(await start({ seed: options.seed })), options);
}
