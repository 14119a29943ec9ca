// Runs builds in sandboxed frames, and keeps the student's place from one to the next.

import { batch, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Built } from "../../app/compiling.ts";
import { problemOf } from "../../app/faults.ts";
import { muted } from "../../app/settings.ts";
import type { Localized } from "../../project/language.ts";
import { foundIn, type FoundProblem, type Problem } from "../../project/problem.ts";
import type { Code, Project } from "../../project/project.ts";
import { programOf } from "../../protocol/build.ts";
import type { Fault } from "../../protocol/fault.ts";
import type { Bookmark, Controls, FromGame, Motion } from "../../protocol/game.ts";
import type { TouchKeys } from "../../protocol/touch-keys.ts";
import {
  createGameFrames,
  type FramesEvent,
  type GameFrame,
  type GameFrames,
} from "../../sandbox/game-frames.ts";
import { language, t } from "../../ui/language.ts";
import { steerAutopilot, tellAutopilotStuck } from "./autopilot.ts";
import { stillWaitingForGame } from "./focus.ts";
import { createLogs, type Logs } from "./logs.ts";
import type { Cover, RunStatus } from "./status.ts";

const SLOW_SPEED = 0.25;

export interface PlayerOptions {
  /** Names the visible frame for a screen reader. */
  title: Localized;
  /** The game waits while the keyboard is elsewhere. */
  holdsWhenLeft?: boolean;
  /** What the game keeps with `setData`. Without this, it goes with the frame. */
  savedData?: { read(): Record<string, string>; keep(entries: [string, string][]): void };
  onRunShortcut?(): void;
  onHealth?(event: FramesEvent, running: Code, shown: boolean): void;
  onGameGone?(): void;
}

export interface Player {
  cover: Signal<Cover | undefined>;
  status: Signal<RunStatus | undefined>;
  motion: Signal<Motion>;
  slowMotion: Signal<boolean>;
  autopilot: Signal<boolean>;
  /** What went wrong while the newest code ran. */
  problems: ReadonlySignal<FoundProblem[]>;
  logs: Logs;
  /** Puts the frames in `host`. Returns the way to take them out. */
  attach(host: HTMLElement): () => void;
  launch(launch: Launch): void;
  /** Gives the running game new values. `refused` is called when only a reload can apply them. */
  tune(built: Built, project: Project, revision: number, refused: () => void): void;
  hasGame(): boolean;
  step(): void;
  focus(): void;
  stop(reason: Cover): void;
  /** Forgets the game, its place and its problems. */
  reset(): void;
}

export interface Launch {
  built: Built;
  project: Project;
  /** `edit` keeps the player's place. `run` starts from the top and takes the keyboard. */
  cause: "open" | "edit" | "run";
  /** Whether the build's lines are still the editor's lines. */
  isCurrent(): boolean;
  touchKeys?: TouchKeys;
}

interface Running extends Launch {
  frame: GameFrame;
  bookmark?: Bookmark;
  wanted?: Bookmark;
  /** The scene whose set-up threw as it was re-entered. This frame starts from the top instead. */
  lostScene?: string;
  crashed: boolean;
  /** The tunings that the frame has not answered yet, by revision. */
  tunings: Map<number, (applied: boolean) => void>;
}

function statusOf({ cause, lostScene, wanted }: Running, scene?: string): RunStatus | undefined {
  if (scene !== undefined) return { kind: "reentered", scene };
  const lost = lostScene ?? wanted?.current?.name;
  if (lost !== undefined) return { kind: "fell-back", scene: lost };
  return cause === "open" ? undefined : { kind: "from-top" };
}

function describe(fault: Fault, { built, project }: Running): Promise<Problem> {
  return problemOf(fault, built.build, { ...project, files: built.code.files });
}

export function createPlayer(options: PlayerOptions): Player {
  const cover = signal<Cover | undefined>({ kind: "starting" });
  const status = signal<RunStatus | undefined>(undefined);
  const motion = signal<Motion>("playing");
  const slowMotion = signal(false);
  const autopilot = signal(false);
  const problems = signal<FoundProblem[]>([]);
  const logs = createLogs();

  let frames: GameFrames | undefined;
  let visible: Running | undefined;
  let incoming: Running | undefined;
  /** The frame with the newest code, even if it crashed before it could be shown. */
  let latest: Running | undefined;
  /** The place to go back to. It outlives a failed re-entry, until the student plays elsewhere. */
  let place: Bookmark | undefined;
  let placeIsOwed = false;
  let played = false;
  /** The game's `sessionStorage`. It outlives a reload, and not a Run. */
  let session: Record<string, string> = {};

  function controls(): Controls {
    return { motion: motion.value, speed: slowMotion.value ? SLOW_SPEED : 1, muted: muted.value };
  }

  function settle(newCover: Cover | undefined, newStatus?: RunStatus): void {
    batch(() => {
      cover.value = newCover;
      status.value = newStatus;
    });
  }

  function show(running: Running, scene?: string): void {
    const takesKeyboard = visible?.frame.hasFocus() ?? false;
    [visible, incoming] = [running, undefined];
    running.frame.show();
    onFramesEvent("running");
    const arrival = statusOf(running, scene);
    // A scene that went missing may be back after the next edit.
    placeIsOwed = arrival?.kind === "fell-back";
    if (!placeIsOwed) place = running.bookmark;
    if (running.lostScene !== undefined) {
      running.crashed = true;
      running.frame.send({ type: "halt" });
      return settle({ kind: "crashed", onReentry: true }, arrival);
    }
    if (placeIsOwed && motion.peek() === "held") release();
    settle(undefined, arrival);
    if (takesKeyboard || (running.cause === "run" && stillWaitingForGame())) running.frame.focus();
    steerAutopilot(autopilot, running.frame, running.project.template);
  }

  function release(): void {
    played = false;
    motion.value = "playing";
  }

  async function onFault(
    running: Running,
    { fault, effect }: FromGame & { type: "fault" },
  ): Promise<void> {
    const restarts = effect === "reentry" && running === incoming;
    if (restarts) start(running, undefined, running.wanted?.current?.name);
    else if (effect !== "none") stopAfterCrash(running);
    const owner = restarts ? latest : running;
    const problem = await describe(fault, running);
    if (running === visible && effect !== "none") cover.value = { kind: "crashed", problem };
    if (owner === latest && running.isCurrent()) {
      problems.value = [...problems.peek(), ...foundIn(running.built.code.files, [problem])];
    }
  }

  function stopAfterCrash(running: Running): void {
    running.crashed = true;
    if (running === incoming && visible?.crashed === false && running.cause === "edit") {
      incoming = undefined;
      running.frame.remove();
      return settle(cover.peek(), { kind: "last-good" });
    }
    if (running === incoming) {
      [visible, incoming] = [running, undefined];
      running.frame.show();
    }
    if (running === visible) settle({ kind: "crashed" });
  }

  function onMessage(running: Running, message: FromGame): void {
    switch (message.type) {
      case "shown":
        return running === incoming ? show(running, message.scene) : undefined;
      case "bookmark":
        running.bookmark = message.bookmark;
        if (running === visible && !placeIsOwed) place = message.bookmark;
        return;
      case "tuned":
        running.tunings.get(message.revision)?.(message.applied);
        return void running.tunings.delete(message.revision);
      case "fault":
        return void onFault(running, message);
      case "no-webgl":
        return stop({ kind: "no-webgl" });
      case "logs":
        return running === (incoming ?? visible)
          ? logs.add(message.logs, message.dropped)
          : undefined;
      case "data":
        return options.savedData?.keep(message.entries);
      case "session":
        return void (session = Object.fromEntries(message.entries));
      case "played":
        played = true;
        placeIsOwed = false;
        place = running.bookmark;
        return void (motion.value = "playing");
      case "left":
        return running === visible && !running.frame.hasFocus() ? holdIfPlayed() : undefined;
      case "run-shortcut":
        return running.frame.hasFocus() ? options.onRunShortcut?.() : undefined;
      case "autopilot-stuck":
        autopilot.value = false;
        return tellAutopilotStuck(message.reason);
      case "alive":
        return;
    }
  }

  function holdIfPlayed(): void {
    if (options.holdsWhenLeft && played && !autopilot.peek() && motion.peek() === "playing")
      motion.value = "held";
  }

  function onFramesEvent(event: FramesEvent): void {
    if (event === "reloaded") {
      place = undefined;
      if (visible !== undefined && incoming === undefined)
        start({ ...visible, cause: "edit" }, place);
      return;
    }
    const running = incoming ?? visible;
    if (running) options.onHealth?.(event, running.built.code, running === visible);
    if (event !== "running") stop({ kind: event });
  }

  function start(launch: Launch, wanted: Bookmark | undefined, lostScene?: string): void {
    if (frames === undefined) return;
    const program = programOf(launch.built.build, launch.project.assets, language.peek());
    const frame = frames.launch(
      {
        type: "start",
        program,
        controls: controls(),
        data: options.savedData?.read() ?? {},
        session,
        bookmark: wanted,
        touchKeys: launch.touchKeys,
      },
      (message) => onMessage(running, message),
    );
    const running: Running = {
      ...launch,
      frame,
      bookmark: undefined,
      wanted,
      lostScene,
      crashed: false,
      tunings: new Map(),
    };
    incoming = latest = running;
    problems.value = [];
    logs.clear();
    onFramesEvent("running");
  }

  function launch(next: Launch): void {
    if (next.cause !== "edit") {
      session = {};
      place = undefined;
      placeIsOwed = false;
      release();
    }
    if (visible === undefined) cover.value = { kind: "starting" };
    start(next, place);
  }

  function tune(built: Built, project: Project, revision: number, refused: () => void): void {
    const running = incoming ?? visible;
    const same =
      running?.built.origin === built.origin && running.project.assets === project.assets;
    if (!same || running.crashed) return refused();
    running.tunings.set(revision, (applied) => {
      if (!applied) return refused();
      running.built = built;
      if (running !== latest) problems.value = [];
      latest = running;
      status.value = { kind: "tuned" };
    });
    running.frame.send({
      type: "tune",
      revision,
      values: built.build.constants.map((c) => c.value),
    });
  }

  function hasGame(): boolean {
    return visible?.crashed === false || incoming !== undefined;
  }

  function stop(reason: Cover): void {
    visible = incoming = undefined;
    frames?.clear();
    options.onGameGone?.();
    release();
    settle(reason);
  }

  function reset(): void {
    if (visible !== undefined || incoming !== undefined) frames?.clear();
    visible = incoming = latest = place = undefined;
    options.onGameGone?.();
    release();
    logs.clear();
    batch(() => {
      problems.value = [];
      cover.value = { kind: "starting" };
      status.value = undefined;
      autopilot.value = slowMotion.value = false;
    });
  }

  function step(): void {
    motion.value = "paused";
    visible?.frame.send({ type: "step" });
  }

  function attach(host: HTMLElement): () => void {
    frames = createGameFrames(host, () => t(options.title), onFramesEvent);
    frames.prepare();
    const stopControls = effect(() => {
      const message = { type: "controls", controls: controls() } as const;
      for (const running of [visible, incoming]) running?.frame.send(message);
    });
    const stopAutopilot = autopilot.subscribe((on) => {
      if (on) release();
      if (visible === undefined) return;
      // With nobody at the controls, the game waits for the student.
      if (!on && !visible.frame.hasFocus()) motion.value = "held";
      steerAutopilot(autopilot, visible.frame, visible.project.template);
    });
    return () => {
      stopControls();
      stopAutopilot();
      reset();
      frames?.clear();
      frames = undefined;
    };
  }

  return {
    ...{ cover, status, motion, slowMotion, autopilot, problems, logs },
    ...{ attach, launch, tune, hasGame, step, stop, reset },
    focus: () => visible?.frame.focus(),
  };
}
