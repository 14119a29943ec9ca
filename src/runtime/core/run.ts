// One run of one program, step by step. The visible frame, the workers and the Node tests all play
// games through this, and differ only in the host that they give it.

import type { KAPLAYCtx, KAPLAYOpt } from "kaplay";
import type { Literal, Program } from "../../protocol/build.ts";
import type { Action, Fingerprint, Input } from "../../protocol/recording.ts";
import type { Evaluate } from "../evaluate.ts";
import type { LoopGuard } from "../guard.ts";
import {
  hasLoaded,
  isEngineFrame,
  paintAgain,
  replaceErrorScreen,
  zeroLastTimestamp,
} from "../kaplay-insides.ts";
import { startProgram, type RunningProgram } from "../program.ts";
import { replace } from "../replace.ts";
import { createActions, type Actions, type Surface } from "./actions.ts";
import { STEP_MS } from "./clock.ts";
import { controlDrawing, type Drawing } from "./drawing.ts";
import { seedEngine, steadyOptions } from "./engine.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { defineGlobals } from "./globals.ts";
import { trackScenes, type Scenes } from "./scenes.ts";
import type { Settle } from "./settle.ts";
import { controlSounds, type Sounds } from "./sounds.ts";
import { createTuning } from "./tuning.ts";
import type { World } from "./world.ts";

/** A step is painted this often even unseen, so that a game that crashes in drawing does crash. */
const STEPS_BETWEEN_TRIALS = 600;
const STEPS_BETWEEN_PURITY_TESTS = 60;
const MOST_LOADING_STEPS = 1800;

export interface RunHost {
  surface: Surface;
  settle: Settle;
  guard: LoopGuard;
  evaluate?: Evaluate;
  /** Calls Kaplay with `options`. `given` are those that the game wrote. */
  boot(options: KAPLAYOpt, given: KAPLAYOpt): KAPLAYCtx;
  /** The engine is ready, and the game has not yet got it. */
  started?(k: KAPLAYCtx, drawing: Drawing): void;
  /** Kaplay caught an error in a frame, and has just written it to `console.error`. */
  caught(): void;
  /** An error outside Kaplay's frame: in a timer, say. */
  threw(thrown: unknown): void;
  recorded?(input: Input): void;
  sceneEntered?(scenes: Scenes): void;
}

export interface Run extends RunningProgram {
  readonly k: KAPLAYCtx | undefined;
  readonly scenes: Scenes;
  /** Counted from the end of loading. */
  readonly steps: number;
  /** Plays until the assets are there and the first scene is set up. Says whether it got there. */
  load(isOver: () => boolean): Promise<boolean>;
  /** Plays 1/60 s: the recording's actions, then the new ones, timers, and Kaplay's frame. */
  step(paint: boolean): Promise<void>;
  /** Whether the last step left a picture of the present scene. */
  readonly inView: boolean;
  /** Records an action, for the start of the next step. */
  act(action: Action): void;
  /** Applies the changes of constants that belong to this very moment. Says whether there are any. */
  arrive(): boolean;
  /** Leaves the rest of the recording behind: from here on the game is played. */
  takeOver(): void;
  canTune(values: Literal[]): boolean;
  /** Takes all the values or none, and records it. The game must have been taken over. */
  tune(values: Literal[]): boolean;
  /** The constants that went into setting things up, so that their values cannot change now. */
  builtIn(): number[];
  /** Constants whose recorded values went into a set-up, though the text has others. */
  outdated(): string[];
  /** Has the coming step painted, inside `around`. */
  paintNext(around: (pass: () => void) => void): void;
  /** Paints the same moment again, if that changes nothing. */
  repaint(): void;
  fingerprint(): Fingerprint;
}

/** A constant that the recording changes starts with the value that it had before that. */
function firstValues({ values, constants }: Program, inputs: Input[]): Literal[] {
  const first = [...values];
  for (const [, ...action] of inputs.filter((input) => input[1] === "tune").reverse()) {
    const index = action[0] === "tune" ? constants.indexOf(action[1]) : -1;
    if (index >= 0) first[index] = action[3] as Literal;
  }
  return first;
}

/** Runs the program's top-level code. The caller has installed `world`, and its own globals. */
export function startRun(world: World, host: RunHost, program: Program): Run {
  const { clock, loads, recording, mathRandom } = world;
  let k: KAPLAYCtx | undefined;
  let parts: { actions: Actions; drawing: Drawing; sounds: Sounds } | undefined;
  let steps = 0;
  let future = recording.inputs;
  let next = 0;
  let queue: Action[] = [];
  let textValues = program.values;
  let untilTrial = 0;
  let paintsEveryStep = false;
  let drawingChangesGame = false;
  let inView = false;
  let takenOver = false;
  const refused = new Set<string>();

  const tuning = createTuning(firstValues(program, future));
  const scenes = trackScenes(recording.entry, tuning, mathRandom, () => {
    untilTrial = 0;
    inView = false;
    host.sceneEntered?.(scenes);
  });

  // Kaplay's own default applies only when it gets no options at all.
  function kaplay(given: KAPLAYOpt = { tagsAsComponents: true }): KAPLAYCtx {
    const options = steadyOptions(given);
    const engine = (k = host.boot(options, given));
    // Kaplay may skip any given step of such a game.
    paintsEveryStep = options.maxFPS !== undefined;
    seedEngine(engine, world);
    replaceErrorScreen(engine, host.caught);
    const { onLoad } = engine;
    replace(engine, "onLoad", (action) => onLoad(() => tuning.setUpModule(action)));
    scenes.watch(engine);
    const actions = createActions(engine, host.surface);
    navigator.getGamepads = actions.gamepads;
    parts = {
      actions,
      drawing: controlDrawing(engine),
      sounds: controlSounds(engine, world, takenOver),
    };
    host.started?.(engine, parts.drawing);
    return engine;
  }

  function attempt(work: () => unknown): void {
    try {
      work();
    } catch (thrown) {
      host.threw(thrown);
    }
  }

  function perform(action: Action): void {
    if (action[0] !== "tune") return attempt(() => parts?.actions.perform(action));
    const index = program.constants.indexOf(action[1]);
    const values = tuning.values.map((value, at) => (at === index ? action[2] : value));
    if (!tuning.apply(values)) refused.add(action[1]);
  }

  const fingerprint = (): Fingerprint =>
    fingerprintOf(
      k,
      running.variables.map((read) => read()),
    );

  function testPurity(pass: () => void): void {
    const before = fingerprint();
    pass();
    drawingChangesGame ||= fingerprint().some((hash, index) => hash !== before[index]);
  }

  function animate(): void {
    for (const [id, callback] of clock.takeFrameCallbacks()) {
      const isEngine = k !== undefined && isEngineFrame(k, id);
      // Subtracting two timestamps would give a step that wobbles in its last digits.
      if (k && isEngine) zeroLastTimestamp(k);
      attempt(() => callback(isEngine ? STEP_MS : clock.now()));
    }
  }

  async function deliverLoads(): Promise<void> {
    while (loads.waiting) {
      await loads.deliverNext();
      await host.settle();
    }
  }

  async function advance(paint: boolean): Promise<void> {
    if (loads.waiting) await deliverLoads();
    clock.tick();
    host.guard.newSlice();
    for (let due = clock.takeDueTimer(); due; due = clock.takeDueTimer()) {
      attempt(due);
      await host.settle();
    }
    attempt(() => parts?.sounds.step());
    const drawing = parts?.drawing;
    const trial = k !== undefined && hasLoaded(k) && untilTrial-- <= 0;
    if (trial) untilTrial = STEPS_BETWEEN_TRIALS;
    inView = paint || trial || paintsEveryStep || drawing?.aroundNext !== undefined;
    if (drawing) {
      drawing.painting = inView;
      if (takenOver && (trial || steps % STEPS_BETWEEN_PURITY_TESTS === 0))
        drawing.aroundNext ??= testPurity;
    }
    tuning.frame(animate);
    if (drawing) drawing.painting = true;
    await host.settle();
  }

  function act(action: Action): void {
    queue.push(action);
    host.recorded?.([steps, ...action]);
  }

  function tune(values: Literal[]): boolean {
    const before = tuning.values;
    if (!tuning.apply(values)) return false;
    textValues = values;
    for (const [index, name] of program.constants.entries()) {
      const [value = 0, was = 0] = [values[index], before[index]];
      if (!Object.is(value, was)) host.recorded?.([steps, "tune", name, value, was]);
    }
    return true;
  }

  const dueNow = (): Action[] => {
    const due: Action[] = [];
    for (let at = next; future[at]?.[0] === steps; at++) due.push(future[at]?.slice(1) as Action);
    return due;
  };

  defineGlobals({ kaplay });
  let running!: RunningProgram;
  void tuning.setUpModule(() => {
    const { guard, evaluate } = host;
    running = startProgram(program, { kaplay, guard, evaluate, read: tuning.read });
    return running.finished.catch(() => {});
  });

  return {
    ...running,
    ...{ scenes, tune },
    get k() {
      return k;
    },
    get steps() {
      return steps;
    },
    get inView() {
      return inView && (k === undefined || hasLoaded(k));
    },
    async load(isOver) {
      await host.settle();
      await deliverLoads();
      for (let count = 0; k !== undefined && (!hasLoaded(k) || scenes.changing); count++) {
        if (isOver() || count >= MOST_LOADING_STEPS) return false;
        // Kaplay's first frame is its loading screen.
        await advance(count > 0);
      }
      return true;
    },
    step(paint) {
      const due = dueNow();
      next += due.length;
      const waiting = queue;
      queue = [];
      due.concat(waiting).forEach(perform);
      steps += 1;
      return advance(paint);
    },
    act,
    arrive() {
      const tunes = dueNow().filter(([type]) => type === "tune");
      tunes.forEach(perform);
      return tunes.length > 0;
    },
    paintNext: (around) => void (parts && (parts.drawing.aroundNext = around)),
    canTune: tuning.accepts,
    takeOver() {
      if (takenOver) return;
      takenOver = true;
      future = [];
      parts?.actions.releases().forEach(act);
      parts?.sounds.setAudible(true);
      tune(textValues);
    },
    builtIn: tuning.builtIn,
    outdated() {
      const stale = tuning.builtIn().filter((at) => !Object.is(tuning.values[at], textValues[at]));
      return [...refused, ...stale.map((at) => program.constants[at] ?? "")];
    },
    repaint() {
      if (k === undefined || !hasLoaded(k) || drawingChangesGame) return;
      const [engine, engineState, mathState] = [k, k.randSeed(), mathRandom.state];
      attempt(() => tuning.frame(() => paintAgain(engine)));
      engine.randSeed(engineState);
      mathRandom.state = mathState;
    },
    fingerprint,
  };
}
