// Runs builds in sandboxed frames, and takes the student's moment from one to the next.

import { batch, effect, type ReadonlySignal } from "@preact/signals";
import { muted } from "../../app/settings.ts";
import type { Localized } from "../../project/language.ts";
import type { FoundProblem } from "../../project/problem.ts";
import type { Code } from "../../project/project.ts";
import { keyOf, programOf, type Build, type Program } from "../../protocol/build.ts";
import type { Controls, FromGame } from "../../protocol/game.ts";
import {
  MAX_RECORDED_STEPS,
  newRecording,
  type Bookmark,
  type Recording,
} from "../../protocol/recording.ts";
import type { RunShortcut } from "../../protocol/shortcut.ts";
import type { TouchKeys } from "../../protocol/touch-keys.ts";
import {
  createGameFrames,
  type FramesEvent,
  type GameFrame,
  type GameFrames,
} from "../../sandbox/game-frames.ts";
import { labIsPlaying } from "../../sandbox/lab-load.ts";
import { language, t } from "../../ui/language.ts";
import { steerAutopilot, tellAutopilotStuck } from "./autopilot.ts";
import { createFaultList, describeIn, type Source } from "./fault-list.ts";
import { stillWaitingForGame } from "./focus.ts";
import { createLogs, type Logs } from "./logs.ts";
import {
  fromTop,
  partingStep,
  planEdit,
  planSeek,
  reentryStatus,
  stopBefore,
  type Plan,
} from "./plans.ts";
import { createPlayerState, type PlayerState } from "./player-state.ts";
import type { Cover, RunStatus } from "./status.ts";
import { cutAt, keepPicture, pictureNear, record, rewound, withoutTunes } from "./tape.ts";

const SLOW_SPEED = 0.25;

export interface PlayerOptions {
  /** Names the visible frame for a screen reader. */
  title: Localized;
  /** The game waits while the keyboard is elsewhere. */
  holdsWhenLeft?: boolean;
  /** What the game keeps with `setData`. Without this, it goes with the frame. */
  savedData?: { read(): Record<string, string>; keep(entries: [string, string][]): void };
  onRunShortcut?(shortcut: RunShortcut): void;
  onHealth?(event: FramesEvent, running: Code, shown: boolean): void;
  onGameGone?(): void;
}

/** All that it takes to play the visible game again, up to the moment shown. */
export interface Snapshot {
  program: Program;
  recording: Recording;
  step: number;
  sceneStart: number;
}

export interface Player extends PlayerState {
  /** What went wrong while the newest code ran. */
  problems: ReadonlySignal<FoundProblem[]>;
  logs: Logs;
  /** Puts the frames in `host`. Returns the way to take them out. */
  attach(host: HTMLElement): () => void;
  launch(launch: Launch): void;
  /** Gives the running game a text with the same code. `refused` is called when it takes a replay. */
  tune(source: Source, refused: () => void): void;
  hasGame(): boolean;
  /** Pauses at a step of the recorded play. */
  seek(step: number): void;
  step(): void;
  pictureAt(step: number): Blob | undefined;
  snapshot(): Snapshot | undefined;
  pickNext(by: 1 | -1): void;
  focus(): void;
  stop(reason: Cover): void;
  /** Forgets the game, its play and its problems. */
  reset(): void;
}

export interface Launch extends Source {
  /** `edit` keeps the player's moment. `run` starts from the top and takes the keyboard. */
  cause: "open" | "edit" | "run";
  touchKeys?: TouchKeys;
}

interface Running extends Launch, Plan {
  frame: GameFrame;
  /** The build that the frame was given. `built` follows the text. */
  started: Build;
  bookmark?: Bookmark;
  arrived: boolean;
  crashed: boolean;
  /** The tunings that the frame has not answered yet, by revision. */
  tunings: Map<number, (applied: boolean) => void>;
}

type Message<Type extends FromGame["type"]> = FromGame & { type: Type };

const valuesOf = ({ built }: Source): Program["values"] =>
  built.build.constants.map(({ value }) => value);

function sameCode(one: Source, other: Source): boolean {
  const keys = ({ built }: Source): string => built.build.constants.map(keyOf).join();
  return (
    one.built.build.code === other.built.build.code &&
    keys(one) === keys(other) &&
    one.project.assets === other.project.assets
  );
}

export function createPlayer(options: PlayerOptions): Player {
  const state = createPlayerState();
  const { cover, status, motion, autopilot } = state;
  const faults = createFaultList();
  const logs = createLogs();

  let frames: GameFrames | undefined;
  let visible: Running | undefined;
  let incoming: Running | undefined;
  /** The frame with the newest code, even if it crashed before it could be shown. */
  let latest: Running | undefined;
  let played = false;
  let lastRequest = 0;
  /** The game's `sessionStorage`. It outlives a reload, and not a Run. */
  let session: Record<string, string> = {};

  function controls(frozen: boolean): Controls {
    const speed = state.slowMotion.value ? SLOW_SPEED : 1;
    const looks = { inspecting: state.inspecting.value, hitboxes: state.hitboxes.value };
    return {
      motion: motion.value,
      speed,
      muted: muted.value,
      frozen,
      sparing: labIsPlaying.value,
      ...looks,
    };
  }

  function steer(): void {
    const message = {
      type: "controls",
      controls: controls(state.away.value || incoming !== undefined),
    } as const;
    for (const running of [visible, incoming]) running?.frame.send(message);
  }

  function showTimeline(): void {
    const running = incoming ?? visible;
    if (running === undefined) return void (state.timeline.value = { step: 0, length: 0 });
    const { step, length, changedFrom } = running.tape;
    const { until } = running;
    const progress = running.arrived || until === 0 ? undefined : step / until;
    state.timeline.value = { step: running.arrived ? step : until, length, changedFrom, progress };
  }

  function settle(newCover: Cover | undefined, newStatus?: RunStatus): void {
    batch(() => {
      cover.value = newCover;
      status.value = newStatus;
      state.shown.value = visible?.built;
      showTimeline();
    });
    steer();
  }

  function freshRecording(): Recording {
    const seed = Math.floor(Math.random() * 2 ** 31);
    return { ...newRecording(seed, Date.now()), data: options.savedData?.read() ?? {}, session };
  }

  function bringForward(running: Running): void {
    const takesKeyboard = visible?.frame.hasFocus() ?? false;
    [visible, incoming] = [running, undefined];
    running.frame.show();
    running.frame.setAway(state.away.peek());
    onFramesEvent("running");
    if (takesKeyboard || (running.cause === "run" && stillWaitingForGame())) running.frame.focus();
  }

  function onArrived(running: Running, { reentered, outdated }: Message<"arrived">): void {
    if (running.tape.step < running.until) return;
    const parting = running === incoming ? partingStep(running) : undefined;
    const tape = withoutTunes(running.tape, outdated);
    if (tape.recording.inputs.length < running.tape.recording.inputs.length) {
      return start(running, { ...running, tape: rewound(tape), again: true });
    }
    if (parting === 0) return start(running, fromTop(freshRecording(), { kind: "from-top" }));
    if (parting !== undefined) return stopShort(running, parting, { kind: "before-scene" });
    running.arrived = true;
    if (running.wanted && running.wanted.step <= running.until) running.wanted = undefined;
    if (running === visible) return showTimeline();
    bringForward(running);
    if (running.until === 0 && !running.again && motion.peek() === "held") release();
    settle(
      undefined,
      running.status ?? (running.again ? undefined : reentryStatus(running.tape, reentered)),
    );
    steerAutopilot(autopilot, running.frame, running.project.template);
  }

  function stopShort(running: Running, step: number, why: RunStatus): void {
    if (motion.peek() === "playing") motion.value = "held";
    start(running, stopBefore(running, step, why));
  }

  function release(): void {
    played = false;
    motion.value = "playing";
  }

  function onFault(running: Running, { fault, fatal, step }: Message<"fault">): void {
    if (running === latest) faults.add(fault, running.started, running);
    if (!fatal) return;
    running.crashed = true;
    const onReentry = running.tape.recording.entry?.current !== undefined && step === 0;
    if (running === incoming && running.cause === "edit" && !running.again && !onReentry) {
      if (step > 0 && running.until > 0) return stopShort(running, step, { kind: "before-crash" });
      if (visible?.crashed === false) {
        incoming = undefined;
        running.frame.remove();
        return settle(cover.peek(), { kind: "last-good" });
      }
    }
    if (running === incoming) bringForward(running);
    if (running !== visible) return;
    running.arrived = true;
    const crashed: Cover = { kind: "crashed", onReentry };
    settle(crashed);
    void describeIn(fault, running.started, running).then((problem) => {
      if (cover.peek() === crashed) cover.value = { ...crashed, problem };
    });
  }

  function onMessage(running: Running, message: FromGame): void {
    if (running !== visible && running !== incoming) return;
    const isNewest = running === (incoming ?? visible);
    switch (message.type) {
      case "progress":
        record(running.tape, message);
        running.bookmark = message.bookmark ?? running.bookmark;
        if (!isNewest) return;
        state.moving.value = message.moving;
        if (message.builtIn.join() !== state.builtIn.peek().join())
          state.builtIn.value = message.builtIn;
        return showTimeline();
      case "arrived":
        return onArrived(running, message);
      case "taken-over":
        running.wanted = undefined;
        if (status.peek()?.kind.startsWith("before-")) status.value = undefined;
        return cutAt(running.tape, message.step);
      case "picture":
        return keepPicture(running.tape, message.step, message.image);
      case "inspection":
        return void (isNewest && (state.inspection.value = message.inspection));
      case "tuned":
        running.tunings.get(message.revision)?.(message.applied);
        return void running.tunings.delete(message.revision);
      case "fault":
        return onFault(running, message);
      case "no-webgl":
        return stop({ kind: "no-webgl" });
      case "logs":
        return isNewest ? logs.add(message.logs, message.dropped) : undefined;
      case "data":
        return options.savedData?.keep(message.entries);
      case "session":
        return void (session = Object.fromEntries(message.entries));
      case "played":
        played = true;
        return void (motion.value = "playing");
      case "left":
        return running === visible && !running.frame.hasFocus() ? holdIfPlayed() : undefined;
      case "run-shortcut":
        return running.frame.hasFocus() ? options.onRunShortcut?.(message.shortcut) : undefined;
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
      if (visible !== undefined && incoming === undefined)
        start({ ...visible, cause: "edit" }, fromTop(freshRecording(), { kind: "from-top" }));
      return;
    }
    const running = incoming ?? visible;
    if (running) options.onHealth?.(event, running.built.code, running === visible);
    if (event !== "running") stop({ kind: event });
  }

  function start({ built, project, cause, touchKeys }: Launch, plan: Plan): void {
    if (frames === undefined) return;
    lastRequest += 1;
    const { tape, until, wanted, again } = plan;
    const program = programOf(built.build, project.assets, language.peek());
    const frame = frames.launch(
      {
        type: "start",
        program,
        controls: controls(true),
        recording: tape.recording,
        until,
        touchKeys,
      },
      (message) => onMessage(running, message),
    );
    const running: Running = {
      ...{ built, project, cause, touchKeys, tape, until, wanted, again, status: plan.status },
      ...{ frame, started: built.build, arrived: false, crashed: false, tunings: new Map() },
    };
    if (!again) faults.clear();
    // A seek in the last version that worked leaves the newest code its problems.
    if (!again || latest === undefined || sameCode(latest, running)) latest = running;
    incoming = running;
    logs.clear();
    steer();
    showTimeline();
    onFramesEvent("running");
  }

  function replay(next: Launch): void {
    if (visible === undefined) cover.value = { kind: "starting" };
    if (next.cause !== "edit") {
      session = {};
      state.away.value = false;
      release();
    }
    // A Run or a seek that is still on its way is where the student means to be.
    const origin = incoming?.cause === "edit" && !incoming.again ? visible : (incoming ?? visible);
    if (next.cause !== "edit" || origin === undefined) {
      return start(
        next,
        fromTop(freshRecording(), next.cause === "open" ? undefined : { kind: "from-top" }),
      );
    }
    const { tape, built, bookmark, until, arrived } = origin;
    const owed =
      origin.wanted ?? (arrived ? undefined : { step: until, scenes: visible?.tape.scenes ?? [] });
    const paused = motion.peek() === "paused";
    start(
      next,
      planEdit(
        { tape, build: built.build, bookmark, owed, paused },
        next.built.build,
        freshRecording(),
      ),
    );
  }

  function tune(source: Source, refused: () => void): void {
    const running = incoming ?? visible;
    if (running === undefined || !sameCode(running, source)) return refused();
    const values = valuesOf(source);
    const same =
      running.tunings.size === 0 &&
      valuesOf(running).every((value, at) => Object.is(value, values[at]));
    function adopt(to: Running): void {
      Object.assign(to, { built: source.built, project: source.project });
      if (to === latest) faults.moveTo(to);
      else faults.clear();
      latest = to;
      batch(() => {
        if (to === visible) state.shown.value = source.built;
        if (!same) status.value = { kind: "tuned" };
        else if (/^(?:last-good|waiting-for-run)$/.test(status.peek()?.kind ?? ""))
          status.value = undefined;
      });
    }
    if (same) return adopt(running);
    // One that is still replaying may yet be given up, and the new values with it.
    if (running.crashed || running === incoming) return refused();
    const revision = ++lastRequest;
    // By the time that a frame refuses, a newer text may have taken over.
    running.tunings.set(revision, (applied) =>
      applied ? adopt(running) : revision === lastRequest && refused(),
    );
    running.frame.send({ type: "tune", revision, values });
  }

  function launch(next: Launch): void {
    if (next.cause === "edit") tune(next, () => replay(next));
    else replay(next);
  }

  function seek(to: number): void {
    const running = incoming ?? visible;
    if (running === undefined) return;
    const step = Math.max(0, Math.min(to, running.tape.length, MAX_RECORDED_STEPS));
    const at = state.timeline.peek().step;
    motion.value = "paused";
    state.away.value = false;
    running.wanted = undefined;
    if (step === at) return;
    if (step < at || running.crashed)
      return start({ ...running, cause: "edit" }, planSeek(running.tape, step));
    Object.assign(running, { until: step, arrived: false });
    running.frame.send({ type: "seek", step });
    showTimeline();
  }

  function step(): void {
    const { step: at, length } = state.timeline.peek();
    if (at < length) return seek(at + 1);
    motion.value = "paused";
    if (incoming === undefined) visible?.frame.send({ type: "step" });
  }

  function snapshot(): Snapshot | undefined {
    if (visible === undefined || visible.tape.step > MAX_RECORDED_STEPS) return undefined;
    const { built, project, tape } = visible;
    const program = programOf(built.build, project.assets, language.peek());
    const sceneStart = tape.scenes.at(-1)?.[0] ?? 0;
    return { program, recording: rewound(tape).recording, step: tape.step, sceneStart };
  }

  function stop(reason: Cover): void {
    visible = incoming = undefined;
    frames?.clear();
    options.onGameGone?.();
    release();
    state.inspection.value = undefined;
    state.away.value = false;
    settle(reason);
  }

  function reset(): void {
    if (visible !== undefined || incoming !== undefined) frames?.clear();
    visible = incoming = latest = undefined;
    options.onGameGone?.();
    release();
    logs.clear();
    batch(() => {
      faults.clear();
      state.inspection.value = undefined;
      autopilot.value = state.slowMotion.value = state.hitboxes.value = false;
      settle({ kind: "starting" });
    });
  }

  function attach(host: HTMLElement): () => void {
    frames = createGameFrames(host, () => t(options.title), onFramesEvent);
    frames.prepare();
    const stopControls = effect(steer);
    const stopAway = state.away.subscribe((away) => visible?.frame.setAway(away));
    const stopAutopilot = autopilot.subscribe((on) => {
      if (on) release();
      if (visible === undefined) return;
      // With nobody at the controls, the game waits for the student.
      if (!on && !visible.frame.hasFocus()) motion.value = "held";
      steerAutopilot(autopilot, visible.frame, visible.project.template);
    });
    return () => {
      stopControls();
      stopAway();
      stopAutopilot();
      reset();
      frames?.clear();
      frames = undefined;
    };
  }

  return {
    ...{ ...state, problems: faults.problems, logs },
    ...{ attach, launch, tune, seek, step, snapshot, stop, reset },
    hasGame: () => visible?.crashed === false || incoming !== undefined,
    pictureAt: (at) => visible && pictureNear(visible.tape, at),
    pickNext: (by) => visible?.frame.send({ type: "pick", by }),
    focus: () => visible?.frame.focus(),
  };
}
