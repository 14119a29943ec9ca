// Hands the screen from one frame to the next, once that one has reached the student's moment.

import { batch, effect } from "@preact/signals";
import { muted } from "../../app/settings.ts";
import type { Localized } from "../../project/language.ts";
import type { Code } from "../../project/project.ts";
import { programOf } from "../../protocol/build.ts";
import type { Controls, FromGame } from "../../protocol/game.ts";
import { newRecording, type Recording } from "../../protocol/recording.ts";
import type { RunShortcut } from "../../protocol/shortcut.ts";
import { createGameFrames, type FramesEvent, type GameFrames } from "../../sandbox/game-frames.ts";
import { labIsPlaying } from "../../sandbox/lab-load.ts";
import { language, t } from "../../ui/language.ts";
import { steerAutopilot, tellAutopilotStuck } from "./autopilot.ts";
import { createFaultList, describeIn, type FaultList } from "./fault-list.ts";
import { stillWaitingForGame } from "./focus.ts";
import { createLogs, type Logs } from "./logs.ts";
import { fromTop, partingStep, reentryStatus, stopBefore, type Plan } from "./plans.ts";
import type { PlayerState } from "./player-state.ts";
import { sameCode, type Launch, type Running } from "./running.ts";
import type { Cover, RunStatus } from "./status.ts";
import { cutAt, keepPicture, record, rewound, withoutTunes } from "./tape.ts";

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

interface Games {
  visible?: Running;
  incoming?: Running;
  /** The frame with the newest code, even if it crashed before it could be shown. */
  latest?: Running;
  /** Counts starts and tunings. */
  lastRequest: number;
  /** The game's `sessionStorage`. It outlives a reload, and not a Run. */
  session: Record<string, string>;
}

export interface Handover {
  games: Games;
  faults: FaultList;
  logs: Logs;
  /** Starts a frame out of sight. It is shown when it has got to the end of its plan. */
  start(launch: Launch, plan: Plan): void;
  freshRecording(): Recording;
  /** Lets a held game go on. */
  release(): void;
  showTimeline(): void;
  /** Puts the frames in `host`. Returns the way to take them out. */
  attach(host: HTMLElement): () => void;
  stop(reason: Cover): void;
  /** Forgets the game, its play and its problems. */
  reset(): void;
}

type Message<Type extends FromGame["type"]> = FromGame & { type: Type };

export function createHandover(state: PlayerState, options: PlayerOptions): Handover {
  const { cover, status, motion, autopilot } = state;
  const faults = createFaultList();
  const logs = createLogs();
  const games: Games = { lastRequest: 0, session: {} };
  let frames: GameFrames | undefined;
  let played = false;

  function controls(frozen: boolean): Controls {
    const speed = state.slowMotion.value ? SLOW_SPEED : 1;
    const looks = {
      inspecting: state.inspecting.value,
      hitboxes: state.hitboxes.value,
      inspector: state.inspectorScript.value,
    };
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
      controls: controls(state.away.value || games.incoming !== undefined),
    } as const;
    for (const running of [games.visible, games.incoming]) running?.frame.send(message);
  }

  function showTimeline(): void {
    const running = games.incoming ?? games.visible;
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
      state.shown.value = games.visible?.built;
      showTimeline();
    });
    steer();
  }

  function freshRecording(): Recording {
    const seed = Math.floor(Math.random() * 2 ** 31);
    return {
      ...newRecording(seed, Date.now()),
      data: options.savedData?.read() ?? {},
      session: games.session,
    };
  }

  function bringForward(running: Running): void {
    const takesKeyboard = games.visible?.frame.hasFocus() ?? false;
    [games.visible, games.incoming] = [running, undefined];
    running.frame.show();
    running.frame.setAway(state.away.peek());
    onFramesEvent("running");
    if (takesKeyboard || (running.cause === "run" && stillWaitingForGame())) running.frame.focus();
  }

  function onArrived(running: Running, { reentered, outdated }: Message<"arrived">): void {
    if (running.tape.step < running.until) return;
    const parting = running === games.incoming ? partingStep(running) : undefined;
    const tape = withoutTunes(running.tape, outdated);
    if (tape.recording.inputs.length < running.tape.recording.inputs.length) {
      return start(running, { ...running, tape: rewound(tape), again: true });
    }
    if (parting === 0) return start(running, fromTop(freshRecording(), { kind: "from-top" }));
    if (parting !== undefined) return stopShort(running, parting, { kind: "before-scene" });
    running.arrived = true;
    if (running.wanted && running.wanted.step <= running.until) running.wanted = undefined;
    if (running === games.visible) return showTimeline();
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
    if (running === games.latest) faults.add(fault, running.started, running);
    if (!fatal) return;
    running.crashed = true;
    const onReentry = running.tape.recording.entry?.current !== undefined && step === 0;
    if (running === games.incoming && running.cause === "edit" && !running.again && !onReentry) {
      if (step > 0 && running.until > 0) return stopShort(running, step, { kind: "before-crash" });
      if (games.visible?.crashed === false) {
        games.incoming = undefined;
        running.frame.remove();
        return settle(cover.peek(), { kind: "last-good" });
      }
    }
    if (running === games.incoming) bringForward(running);
    if (running !== games.visible) return;
    running.arrived = true;
    const crashed: Cover = { kind: "crashed", onReentry };
    settle(crashed);
    void describeIn(fault, running.started, running).then((problem) => {
      if (cover.peek() === crashed) cover.value = { ...crashed, problem };
    });
  }

  function onMessage(running: Running, message: FromGame): void {
    if (running !== games.visible && running !== games.incoming) return;
    const isNewest = running === (games.incoming ?? games.visible);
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
        return void (games.session = Object.fromEntries(message.entries));
      case "played":
        played = true;
        return void (motion.value = "playing");
      case "left":
        return running === games.visible && !running.frame.hasFocus() ? holdIfPlayed() : undefined;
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
      if (games.visible !== undefined && games.incoming === undefined)
        start({ ...games.visible, cause: "edit" }, fromTop(freshRecording(), { kind: "from-top" }));
      return;
    }
    const running = games.incoming ?? games.visible;
    if (running) options.onHealth?.(event, running.built.code, running === games.visible);
    if (event !== "running") stop({ kind: event });
  }

  function start({ built, project, cause, touchKeys }: Launch, plan: Plan): void {
    if (frames === undefined) return;
    games.lastRequest += 1;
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
    if (!again || games.latest === undefined || sameCode(games.latest, running))
      games.latest = running;
    games.incoming = running;
    logs.clear();
    steer();
    showTimeline();
    onFramesEvent("running");
  }

  function stop(reason: Cover): void {
    games.visible = games.incoming = undefined;
    frames?.clear();
    options.onGameGone?.();
    release();
    state.inspection.value = undefined;
    state.away.value = false;
    settle(reason);
  }

  function reset(): void {
    if (games.visible !== undefined || games.incoming !== undefined) frames?.clear();
    games.visible = games.incoming = games.latest = undefined;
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
    const stopAway = state.away.subscribe((away) => games.visible?.frame.setAway(away));
    const stopAutopilot = autopilot.subscribe((on) => {
      if (on) release();
      if (games.visible === undefined) return;
      // With nobody at the controls, the game waits for the student.
      if (!on && !games.visible.frame.hasFocus()) motion.value = "held";
      steerAutopilot(autopilot, games.visible.frame, games.visible.project.template);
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

  return { games, faults, logs, start, freshRecording, release, showTimeline, attach, stop, reset };
}
