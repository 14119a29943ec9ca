import type { KAPLAYCtx } from "kaplay";
import type { Game, Picture } from "../../../../templates/play.ts";
import type { Program } from "../../../protocol/build.ts";
import type { Fault } from "../../../protocol/fault.ts";
import { FRAMES_PER_SECOND } from "../../../protocol/simulation-limits.ts";
import { isGuardStop, toFault } from "../../faults.ts";
import { createLoopGuard } from "../../guard.ts";
import { hasLoaded, isEngineFrame, zeroLastTimestamp } from "../../kaplay-insides.ts";
import { createGame } from "../../play/game.ts";
import { createInput } from "../../play/input.ts";
import { createRandom, STREAMS } from "../../play/random.ts";
import { startProgram } from "../../program.ts";
import { freshKaplay } from "./boot.ts";
import { FRAME_MS } from "../stand-ins/clock.ts";
import type { Target } from "../stand-ins/dom.ts";
import { createPainter, type Painter } from "../drawing/painter.ts";
import { watchExports } from "./watch-exports.ts";
import { defineGlobals } from "../stand-ins/globals.ts";
import { NO_GRAPHICS } from "../drawing/graphics.ts";
import type { Host } from "../host.ts";
import { installStandIns } from "../stand-ins/install.ts";

/** Top-level code may wait for ever, as in `while (true) await wait(1)`: then this is enough. */
const MOST_SET_UP_FRAMES = FRAMES_PER_SECOND;
const MOST_LOADING_FRAMES = 30 * FRAMES_PER_SECOND;
/** Time for an end screen to finish appearing. */
const AFTERMATH_FRAMES = FRAMES_PER_SECOND;
const ENGINE_SEEDS = 2 ** 31;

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
  /** For a viewer, once it is all over: plays on a little, and shows where the game came to. */
  showAftermath(): Promise<void>;
  crash(thrown: unknown): void;
  end(): void;
}

/** Whoever waits for a frame of a game that is over is left waiting, and cannot catch that. */
const never = (): Promise<never> => new Promise(() => {});

export function startSimulatedGame(
  host: Host,
  program: Program,
  seed: number,
  referee: Referee,
): SimulatedGame {
  const graphics = host.viewer?.graphics ?? NO_GRAPHICS;
  const { clock, page, mathRandom, lastError } = installStandIns(program, seed, graphics);
  let k: KAPLAYCtx | undefined;
  let painter: Painter | undefined;
  let scene: { name: string; args: unknown[] } | undefined;
  let frames = 0;
  let ended = false;
  let setUp = false;

  function crash(thrown: unknown): void {
    if (!isGuardStop(thrown)) referee.crash(toFault(thrown, k));
  }

  const guard = createLoopGuard({
    now: host.now,
    processorShare: host.processorShare,
    onLongSlice: referee.alive,
    onTrip: (place) => referee.crash({ kind: "loop", place }),
  });
  const kaplay = freshKaplay({
    engine: host.engine,
    screen: page.screen,
    pixelDensity: graphics.pixelDensity,
    started(context) {
      k = context;
      k.randSeed(Math.floor(createRandom(seed, STREAMS.engine).next() * ENGINE_SEEDS));
      painter = createPainter(k, mathRandom, host.viewer !== undefined);
    },
    sceneEntered(name, args) {
      scene = { name, args };
      painter?.tryNext();
    },
    caught: () => crash(lastError()),
  });
  defineGlobals({ kaplay });
  const running = startProgram(program.code, {
    kaplay,
    guard,
    evaluate: host.evaluate,
    read: (index) => program.values[index] ?? NaN,
  });
  running.finished.then(() => (setUp = true), crash);

  function animate(): void {
    for (const [id, callback] of clock.takeFrameCallbacks()) {
      if (k && isEngineFrame(k, id)) {
        // Subtracting two timestamps would give a step that wobbles in its last digits.
        zeroLastTimestamp(k);
        callback(FRAME_MS);
      } else {
        callback(clock.now());
      }
    }
  }

  function show(shown: boolean): void {
    host.viewer?.show(shown);
    if (painter) painter.shown = shown;
  }

  async function advance(): Promise<void> {
    frames++;
    clock.tick();
    guard.newSlice();
    try {
      while (clock.runDueTimer()) await host.settle();
      animate();
    } catch (thrown) {
      crash(thrown);
    }
    await host.settle();
  }

  async function frame(): Promise<void> {
    if (ended) throw new Error("This game has ended: start() was called again.");
    referee.spendFrame();
    if (referee.over) return never();
    if (host.viewer) show(await host.viewer.nextFrame(!k || !hasLoaded(k), referee.alive));
    await advance();
    if (referee.over) return never();
  }

  async function look(): Promise<Picture> {
    let picture: Picture | undefined;
    painter?.recordNext((drawn) => (picture = drawn));
    await frame();
    if (!picture) throw new Error("The game drew nothing: it has quit.");
    return picture;
  }

  function gameOf(k: KAPLAYCtx): Game {
    const firstFrame = frames;
    const canvas = k.canvas as unknown as Target;
    const exports = watchExports(() => running.exports, {
      beforeCall() {
        guard.newSlice();
        referee.alive();
      },
      threw: crash,
    });
    return createGame({
      k,
      input: createInput(k, (type, fields) => {
        try {
          page.send(canvas, type, fields);
        } catch (thrown) {
          crash(thrown);
        }
      }),
      exports: () => exports,
      scene: () => scene?.name ?? null,
      sceneArgs: () => scene?.args ?? [],
      time: () => (frames - firstFrame) / FRAMES_PER_SECOND,
      frame,
      look,
      random: createRandom(seed, STREAMS.player).next,
    });
  }

  return {
    async ready() {
      await host.settle();
      while (!k || !hasLoaded(k)) {
        if (frames >= MOST_LOADING_FRAMES) return undefined;
        await frame();
      }
      const limit = frames + MOST_SET_UP_FRAMES;
      const entering = (): boolean => k?.getSceneName() !== (scene?.name ?? null);
      while ((entering() || (!setUp && !scene)) && frames < limit) await frame();
      return gameOf(k);
    },
    async showAftermath() {
      for (let left = AFTERMATH_FRAMES; left > 0; left--) {
        show(left === 1);
        await advance();
      }
    },
    crash,
    end: () => void (ended = true),
  };
}
