import type { Start } from "../../../../templates/play.ts";
import type { Program } from "../../../protocol/build.ts";
import { PROGRAM_URL } from "../../../protocol/compiled.ts";
import type { Fault } from "../../../protocol/fault.ts";
import { STEPS_PER_SECOND } from "../../../protocol/recording.ts";
import { toFault } from "../../faults.ts";
import { failureOf } from "../../play/failure.ts";
import type { Host } from "../host.ts";
import { withConstants } from "./constants.ts";
import { startSimulatedGame, type Referee, type SimulatedGame } from "./simulated-game.ts";

const DEFAULT_SEED = 1;

export type Ending<Value> =
  | { kind: "returned"; value: Value }
  /** By the player's own code, as `fail` does. */
  | { kind: "threw"; thrown: unknown }
  | { kind: "crashed"; fault: Fault }
  | { kind: "out-of-frames" }
  | { kind: "never-started" };

export interface PlayReport<Value> {
  ending: Ending<Value>;
  /** Game time, over all the games that were started. */
  seconds: number;
  /** When the last of them was started. */
  lastStart: number;
}

/** As when the player calls a method of one of the game's objects. */
function cameFromGame(thrown: unknown): boolean {
  const fault = toFault(thrown, undefined);
  return !failureOf(thrown) && fault.kind === "error" && fault.stack.includes(PROGRAM_URL);
}

/** Lets `player` start and play games of `program`. Never rejects. One at a time in a thread. */
export async function refereePlay<Value>(
  host: Host,
  program: Program,
  maxFrames: number,
  player: (start: Start) => Promise<Value>,
): Promise<PlayReport<Value>> {
  let current: SimulatedGame | undefined;
  let frames = 0;
  let lastStart = 0;
  let interruption: Ending<Value> | undefined;
  let wake: (ending: Ending<Value>) => void;
  const interrupted = new Promise<Ending<Value>>((resolve) => (wake = resolve));

  function interrupt(ending: Ending<Value>): void {
    interruption ??= ending;
    referee.over = true;
    wake(ending);
  }

  const referee = {
    over: false as boolean,
    crash: (fault) => interrupt({ kind: "crashed", fault }),
    spendFrame() {
      if (referee.over) return;
      if (frames >= maxFrames) return interrupt({ kind: "out-of-frames" });
      frames++;
      referee.alive();
    },
    alive: () => host.progress(frames / STEPS_PER_SECOND),
  } satisfies Referee;

  const start: Start = async ({ seed = DEFAULT_SEED, luckByFrame = false, constants } = {}) => {
    // What the game before has begun must not run among the next one's globals.
    await host.settle();
    if (referee.over) return new Promise(() => {});
    current?.end();
    lastStart = frames;
    current = startSimulatedGame(
      host,
      withConstants(program, constants),
      { seed, luckByFrame },
      referee,
    );
    const game = await current.ready();
    if (game) return game;
    interrupt({ kind: "never-started" });
    return new Promise(() => {});
  };

  async function play(): Promise<Ending<Value>> {
    try {
      return { kind: "returned", value: await player(start) };
    } catch (thrown) {
      if (cameFromGame(thrown)) current?.crash(thrown);
      return { kind: "threw", thrown };
    }
  }

  host.onUncaught((thrown) => current?.crash(thrown));
  referee.alive();
  const ending = await Promise.race([play(), interrupted]);
  referee.over = true;
  // A rejection in the very last frame is reported a little later, and still counts.
  await host.flush();
  host.onUncaught(() => {});
  const report = { ending: interruption ?? ending, seconds: frames / STEPS_PER_SECOND };
  if (host.viewer && !interruption) await current?.showEnd(ending.kind === "returned");
  return { ...report, lastStart: lastStart / STEPS_PER_SECOND };
}
