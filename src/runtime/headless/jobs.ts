import type { Bot, Check } from "../../../templates/play.ts";
import type { Localized } from "../../project/language.ts";
import type { Fault } from "../../protocol/fault.ts";
import type { Observed, OwnCheckJob } from "../../protocol/own-check.ts";
import { STEPS_PER_SECOND } from "../../protocol/recording.ts";
import { evaluateScript } from "../../protocol/script.ts";
import { MAX_MESSAGE_LENGTH } from "../../protocol/simulation-limits.ts";
import type {
  CheckJob,
  Job,
  PlayedGame,
  PlayJob,
  Trace,
  Verdict,
} from "../../protocol/simulation.ts";
import { toFault } from "../faults.ts";
import { observe, runOwnCheck } from "../own-check/follow.ts";
import { BOT_LOST, failureOf, isText } from "../play/failure.ts";
import { refereePlay, type PlayReport } from "./game/referee.ts";
import { followRecording } from "./game/trace.ts";
import type { Host } from "./host.ts";

/** Twenty minutes of game time: many times what any check needs. */
const CHECK_SECONDS = 20 * 60;
const WATCHED_SECONDS = 8;
const MAX_QUOTED = 300;

const NEVER_STARTED: Localized = {
  es: "El juego no llega a empezar: debe llamar a kaplay() y terminar de cargar.",
  en: "The game never starts: it must call kaplay() and finish loading.",
};
const CHECK_ENDLESS: Localized = {
  es: "La comprobación jugó mucho tiempo y el juego no llegó a donde ella esperaba.",
  en: "The check played for a long time, and the game never got where it expected.",
};
const GAME_ENDLESS: Localized = {
  es: "La partida seguía en marcha cuando se acabó el tiempo.",
  en: "The game was still going when the time ran out.",
};

/** Messages quote the student's values, which can be of any size. */
function clip({ es, en }: Localized): Localized {
  return { es: es.slice(0, MAX_MESSAGE_LENGTH), en: en.slice(0, MAX_MESSAGE_LENGTH) };
}

function quote(thrown: unknown): string {
  const fault = toFault(thrown, undefined);
  return fault.kind === "error" ? fault.message.slice(0, MAX_QUOTED) : "";
}

function describe(fault: Fault): Localized {
  if (fault.kind === "loop") {
    const { file, line } = fault.place;
    return clip({
      es: `El juego se quedó en un bucle que no termina (${file}, línea ${line}).`,
      en: `The game got stuck in a loop that never ends (${file}, line ${line}).`,
    });
  }
  const error = fault.message.slice(0, MAX_QUOTED);
  return {
    es: `El juego se detuvo por un error: ${error}`,
    en: `The game stopped with an error: ${error}`,
  };
}

function checkLost(thrown: unknown): Verdict {
  const error = quote(thrown);
  return {
    kind: "error",
    message: {
      es: `La comprobación no pudo seguir el juego: ha cambiado algo que necesita (${error}).`,
      en: `The check could not follow the game: something that it needs has changed (${error}).`,
    },
  };
}

function playCheck(host: Host, job: CheckJob): Promise<PlayReport<Localized>> {
  const maxFrames = (job.maxSeconds ?? CHECK_SECONDS) * STEPS_PER_SECOND;
  return refereePlay(host, job.program, maxFrames, async (start) => {
    const check = evaluateScript<{ steps: Check[] }>(job.script).steps[job.step];
    if (!check) throw new RangeError(`there is no step ${job.step + 1}`);
    const seen = await check(start);
    if (!isText(seen)) throw new TypeError("the check did not say what it saw");
    return seen;
  });
}

async function runCheck(host: Host, job: CheckJob): Promise<Verdict> {
  if (host.viewer) {
    // A check may play several long games. Only the end of the last one explains its verdict.
    const { seconds, lastStart } = await playCheck({ ...host, viewer: undefined }, job);
    host.viewer.skip(Math.max(lastStart, seconds - WATCHED_SECONDS));
  }
  const { ending } = await playCheck(host, job);
  switch (ending.kind) {
    case "returned":
      return { kind: "pass", message: clip(ending.value) };
    case "threw": {
      const failure = failureOf(ending.thrown);
      return failure ? { kind: "fail", message: clip(failure) } : checkLost(ending.thrown);
    }
    case "crashed":
      return { kind: "error", message: describe(ending.fault), fault: ending.fault };
    case "out-of-frames":
      return { kind: "error", message: CHECK_ENDLESS };
    case "never-started":
      return { kind: "error", message: NEVER_STARTED };
  }
}

async function judgeFacts(host: Host, job: OwnCheckJob): Promise<Verdict> {
  const ending = await runOwnCheck(host, job);
  if (ending.kind === "never-started") return { kind: "error", message: NEVER_STARTED };
  if (ending.kind !== "crashed") return { kind: ending.kind, message: clip(ending.message) };
  return { kind: "error", message: describe(ending.fault), fault: ending.fault };
}

async function runGame(host: Host, job: PlayJob): Promise<PlayedGame> {
  const { seed } = job;
  const maxFrames = job.maxSeconds * STEPS_PER_SECOND;
  const { ending, seconds } = await refereePlay(host, job.program, maxFrames, async (start) => {
    const { play } = evaluateScript<{ play: Bot }>(job.script);
    const game = await start({ seed });
    const metrics = Object.entries(await play(game));
    return Object.fromEntries(metrics.filter(([, value]) => Number.isFinite(value)));
  });
  const game = { seed, seconds, metrics: {} };
  switch (ending.kind) {
    case "returned":
      return { ...game, outcome: "finished", metrics: ending.value };
    case "threw":
      return { ...game, outcome: "stuck", reason: clip(failureOf(ending.thrown) ?? BOT_LOST) };
    case "crashed": {
      const { fault } = ending;
      const outcome = fault.kind === "loop" ? "hung" : "crashed";
      return { ...game, outcome, reason: describe(fault), fault };
    }
    case "out-of-frames":
      return { ...game, outcome: "endless", reason: GAME_ENDLESS };
    case "never-started":
      return { ...game, outcome: "stuck", reason: NEVER_STARTED };
  }
}

export function runJob(host: Host, job: Job): Promise<Verdict | PlayedGame | Trace | Observed> {
  if (job.kind === "observe") return observe(host, job);
  if (job.kind === "own-check") return judgeFacts(host, job);
  if (job.kind === "trace") return followRecording(host, job);
  return job.kind === "check" ? runCheck(host, job) : runGame(host, job);
}
