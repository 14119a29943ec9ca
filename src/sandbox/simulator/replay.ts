// Shows a lab game or a check as it is played. Import it lazily.

import { Refusal } from "../../project/refusal.ts";
import type { Program } from "../../protocol/build.ts";
import { MAX_REPLAY_SPEED } from "../../protocol/simulation-limits.ts";
import type { Job, PlayedGame, ReplayOrder, Verdict } from "../../protocol/simulation.ts";
import engine from "../../runtime/engine.ts?script";
import script from "../../runtime/headless/replay/frame.ts?script";
import worker from "../../runtime/headless/worker.ts?script";
import { createFrame } from "../frame.ts";
import {
  checkJob,
  playedGameOf,
  playJob,
  verdictOf,
  type GameRequest,
  type StepRequest,
} from "./jobs.ts";
import { JOB_LIMITS, watchJob, type JobEnd } from "./watch.ts";

const NO_WEBGL = {
  es: "La repetición necesita WebGL para dibujar, y en este navegador está desactivado.",
  en: "A replay needs WebGL to draw, and it is off in this browser.",
};

export interface Replay<Result> {
  element: HTMLIFrameElement;
  /** Resolves once the first frame is on screen, or the replay is over. Never rejects. */
  shown: Promise<void>;
  /** The same as unseen. Rejects with an `AbortError` if the frame is removed first. */
  result: Promise<Result>;
  /** Times real time, up to 16. 0 pauses. */
  setSpeed(times: number): void;
  remove(): void;
}

export function startReplay(
  parent: HTMLElement,
  program: Program,
  request: GameRequest,
): Replay<PlayedGame> {
  return show(parent, playJob(program, request), (end) => playedGameOf(end, request.seed));
}

/** It shows the last seconds of the check, and stays at the moment of its verdict. */
export function showCheck(
  parent: HTMLElement,
  program: Program,
  request: StepRequest,
): Replay<Verdict> {
  return show(parent, checkJob(program, request), verdictOf);
}

function show<Result>(
  parent: HTMLElement,
  loading: Promise<Job>,
  resultOf: (end: JobEnd) => Result,
): Replay<Result> {
  const jobs = new MessageChannel();
  const controls = new MessageChannel();
  const removal = new AbortController();
  const frame = createFrame(parent, script, () => {
    jobs.port1.close();
    controls.port1.close();
    removal.abort();
  });
  frame.port.onmessage = () => removal.abort(new Refusal(NO_WEBGL));
  const order: ReplayOrder = { worker, engine, port: jobs.port2, controls: controls.port2 };
  frame.port.postMessage(order, [jobs.port2, controls.port2]);

  async function play(): Promise<Result> {
    const job = await loading;
    const { signal } = removal;
    signal.throwIfAborted();
    const end = await new Promise<JobEnd>((resolve, reject) => {
      const limits = { ...JOB_LIMITS, total: Infinity };
      const watch = watchJob(jobs.port1, job, { limits, onEnd: resolve });
      signal.addEventListener("abort", () => {
        watch.stop();
        reject(signal.reason);
      });
    });
    if (end.kind !== "answered") frame.port.postMessage(null);
    if (!end.started) throw new Error("The browser did not start the replay's worker.");
    return resultOf(end);
  }

  const result = play();
  const shown = new Promise<void>((resolve) => {
    const done = (): void => resolve();
    controls.port1.onmessage = done;
    result.then(done, done);
  });

  return {
    element: frame.element,
    shown,
    result,
    setSpeed(times) {
      controls.port1.postMessage(Math.min(MAX_REPLAY_SPEED, Math.max(0, times || 0)));
    },
    remove: frame.remove,
  };
}
