// What can be asked of the visible game: to run a build, to take a value, to go to a moment.

import { batch, type ReadonlySignal } from "@preact/signals";
import type { FoundProblem } from "../../project/problem.ts";
import { programOf, type Program } from "../../protocol/build.ts";
import { MAX_RECORDED_STEPS, type Recording } from "../../protocol/recording.ts";
import { language } from "../../ui/language.ts";
import type { Source } from "./fault-list.ts";
import { createHandover, type Handover, type PlayerOptions } from "./handover.ts";
import { fromTop, planEdit, planSeek } from "./plans.ts";
import { createPlayerState, type PlayerState } from "./player-state.ts";
import { sameCode, valuesOf, type Launch, type Running } from "./running.ts";
import { pictureNear, rewound } from "./tape.ts";

/** All that it takes to play the visible game again, up to the moment shown. */
export interface Snapshot {
  program: Program;
  recording: Recording;
  step: number;
  sceneStart: number;
}

export interface Player extends PlayerState, Pick<Handover, "logs" | "attach" | "stop" | "reset"> {
  /** What went wrong while the newest code ran. */
  problems: ReadonlySignal<FoundProblem[]>;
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
}

export function createPlayer(options: PlayerOptions): Player {
  const state = createPlayerState();
  const { cover, status, motion } = state;
  const { games, faults, logs, start, freshRecording, release, showTimeline, attach, stop, reset } =
    createHandover(state, options);

  function replay(next: Launch): void {
    if (games.visible === undefined) cover.value = { kind: "starting" };
    if (next.cause !== "edit") {
      games.session = {};
      state.away.value = false;
      release();
    }
    // A Run or a seek that is still on its way is where the student means to be.
    const origin =
      games.incoming?.cause === "edit" && !games.incoming.again
        ? games.visible
        : (games.incoming ?? games.visible);
    if (next.cause !== "edit" || origin === undefined) {
      return start(
        next,
        fromTop(freshRecording(), next.cause === "open" ? undefined : { kind: "from-top" }),
      );
    }
    const { tape, built, bookmark, until, arrived } = origin;
    const owed =
      origin.wanted ??
      (arrived ? undefined : { step: until, scenes: games.visible?.tape.scenes ?? [] });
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
    const running = games.incoming ?? games.visible;
    if (running === undefined || !sameCode(running, source)) return refused();
    const values = valuesOf(source);
    const same =
      running.tunings.size === 0 &&
      valuesOf(running).every((value, at) => Object.is(value, values[at]));
    function adopt(to: Running): void {
      Object.assign(to, { built: source.built, project: source.project });
      if (to === games.latest) faults.moveTo(to);
      else faults.clear();
      games.latest = to;
      batch(() => {
        if (to === games.visible) state.shown.value = source.built;
        if (!same) status.value = { kind: "tuned" };
        else if (/^(?:last-good|waiting-for-run)$/.test(status.peek()?.kind ?? ""))
          status.value = undefined;
      });
    }
    if (same) return adopt(running);
    // One that is still replaying may yet be given up, and the new values with it.
    if (running.crashed || running === games.incoming) return refused();
    const revision = ++games.lastRequest;
    // By the time that a frame refuses, a newer text may have taken over.
    running.tunings.set(revision, (applied) =>
      applied ? adopt(running) : revision === games.lastRequest && refused(),
    );
    running.frame.send({ type: "tune", revision, values });
  }

  function launch(next: Launch): void {
    if (next.cause === "edit") tune(next, () => replay(next));
    else replay(next);
  }

  function seek(to: number): void {
    const running = games.incoming ?? games.visible;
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
    if (games.incoming === undefined) games.visible?.frame.send({ type: "step" });
  }

  function snapshot(): Snapshot | undefined {
    if (games.visible === undefined || games.visible.tape.step > MAX_RECORDED_STEPS)
      return undefined;
    const { built, project, tape } = games.visible;
    const program = programOf(built.build, project.assets, language.peek());
    const sceneStart = tape.scenes.at(-1)?.[0] ?? 0;
    return { program, recording: rewound(tape).recording, step: tape.step, sceneStart };
  }

  return {
    ...{ ...state, problems: faults.problems, logs },
    ...{ attach, launch, tune, seek, step, snapshot, stop, reset },
    hasGame: () => games.visible?.crashed === false || games.incoming !== undefined,
    pictureAt: (at) => games.visible && pictureNear(games.visible.tape, at),
    pickNext: (by) => games.visible?.frame.send({ type: "pick", by }),
    focus: () => games.visible?.frame.focus(),
  };
}
