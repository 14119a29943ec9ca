import type { KAPLAYCtx } from "kaplay";
import type { Game, Picture, StartOptions } from "../../../../templates/play.ts";
import type { Program } from "../../../protocol/build.ts";
import type { Fault } from "../../../protocol/fault.ts";
import { newRecording, STEPS_PER_SECOND } from "../../../protocol/recording.ts";
import { createRandom, STREAMS } from "../../core/random.ts";
import { hasLoaded } from "../../kaplay-insides.ts";
import { createGame } from "../../play/game.ts";
import { createInput } from "../../play/input.ts";
import { createRecorder, type Recorder } from "../drawing/recorder.ts";
import type { Host } from "../host.ts";
import { constantsOf } from "./constants.ts";
import { startHeadless } from "./headless-run.ts";
import { watchExports } from "./watch-exports.ts";

/** Top-level code may wait for ever, as in `while (true) await wait(1)`: then this is enough. */
const MOST_SET_UP_STEPS = STEPS_PER_SECOND;
const MOST_LOADING_STEPS = 30 * STEPS_PER_SECOND;
/** Time for an end screen to finish appearing. */
const AFTERMATH_STEPS = STEPS_PER_SECOND;
const SEEDS = 2 ** 31;
const FIRST_DATE = Date.UTC(2025, 0, 1);
const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

/** The check or bot game that a simulated game is part of. */
export interface Referee {
  readonly over: boolean;
  crash(fault: Fault): void;
  /** Counts a frame that is about to be played. That may end it all. */
  spendFrame(): void;
  alive(): void;
}

/** One game, from its first line on. */
export interface SimulatedGame {
  /** Undefined if the program never got Kaplay going. */
  ready(): Promise<Game | undefined>;
  /** For a viewer, once it is all over: shows where the game came to, after playing on or not. */
  showEnd(playOn: boolean): Promise<void>;
  crash(thrown: unknown): void;
  end(): void;
}

/** Whoever waits for a frame of a game that is over is left waiting, and cannot catch that. */
const never = (): Promise<never> => new Promise(() => {});

export function startSimulatedGame(
  host: Host,
  program: Program,
  { seed, luckByFrame }: Required<Omit<StartOptions, "constants">>,
  referee: Referee,
): SimulatedGame {
  const { viewer } = host;
  let record: Recorder | undefined;
  let ended = false;
  let setUp = false;

  // The date goes by the seed, for games that seed themselves from it.
  const epoch = FIRST_DATE + Math.floor(createRandom(seed, STREAMS.date).next() * YEAR_MS);
  const { run, world, guard, crash } = startHeadless(host, program, newRecording(seed, epoch), {
    crash: referee.crash,
    alive: referee.alive,
    started: (k) => void (record = createRecorder(k)),
  });
  run.finished.then(
    () => (setUp = true),
    () => {},
  );

  const luck = createRandom(seed, STREAMS.engine);

  function step(shown: boolean): Promise<void> {
    if (luckByFrame) {
      run.k?.randSeed(Math.floor(luck.next() * SEEDS));
      world.mathRandom.state = Math.floor(luck.next() * SEEDS);
    }
    viewer?.show(shown);
    return run.step(shown);
  }

  function expectRunning(): void {
    if (ended) throw new Error("This game has ended: start() was called again.");
  }

  async function frame(): Promise<void> {
    expectRunning();
    referee.spendFrame();
    if (referee.over) return never();
    await step(viewer !== undefined && (await viewer.nextFrame(referee.alive)));
    if (referee.over) return never();
  }

  /** Records the next drawing. What it returns gives the picture, once that has happened. */
  function recordNext(): () => Picture {
    let picture: Picture | undefined;
    run.paintNext((pass) => (picture = record?.(pass)));
    return () => {
      if (!picture) throw new Error("The game drew nothing: it has quit.");
      return picture;
    };
  }

  async function look(): Promise<Picture> {
    const picture = recordNext();
    await frame();
    return picture();
  }

  function still({ debug }: KAPLAYCtx): Picture {
    expectRunning();
    const picture = recordNext();
    const { timeScale } = debug;
    // A game may move things in `onDraw`.
    debug.timeScale = 0;
    viewer?.show(false);
    guard.newSlice();
    referee.alive();
    run.repaint();
    debug.timeScale = timeScale;
    return picture();
  }

  function gameOf(k: KAPLAYCtx): Game {
    const firstStep = run.steps;
    const exports = watchExports(() => run.exports, {
      beforeCall() {
        guard.newSlice();
        referee.alive();
      },
      threw: crash,
    });
    return createGame({
      k,
      input: createInput(run.act),
      exports: () => exports,
      constants: constantsOf(program),
      scene: () => run.scenes.name ?? null,
      sceneArgs: () => run.scenes.args,
      time: () => (run.steps - firstStep) / STEPS_PER_SECOND,
      frame,
      look,
      still: () => still(k),
      random: createRandom(seed, STREAMS.player).next,
    });
  }

  return {
    async ready() {
      viewer?.show(false);
      const loaded = await run.load(() => referee.over);
      if (referee.over) return never();
      while (!run.k || !hasLoaded(run.k)) {
        if (!loaded || run.steps >= MOST_LOADING_STEPS) return undefined;
        await frame();
      }
      const limit = run.steps + MOST_SET_UP_STEPS;
      const { scenes } = run;
      while ((scenes.changing || (!setUp && scenes.name === undefined)) && run.steps < limit)
        await frame();
      return gameOf(run.k);
    },
    async showEnd(playOn) {
      for (let left = playOn ? AFTERMATH_STEPS : 0; left > 0; left--) await step(left === 1);
      viewer?.show(true);
      if (!playOn) run.repaint();
    },
    crash,
    end: () => void (ended = true),
  };
}
