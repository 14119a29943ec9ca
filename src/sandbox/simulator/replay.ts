// Shows one lab game again. Import it lazily.

import { Refusal } from "../../project/refusal.ts";
import type { Program } from "../../protocol/build.ts";
import { MAX_REPLAY_SPEED } from "../../protocol/simulation-limits.ts";
import type { PlayedGame, ReplayOrder } from "../../protocol/simulation.ts";
import engine from "../../runtime/engine.ts?script";
import worker from "../../runtime/headless/worker.ts?script";
import script from "../../runtime/headless/replay/frame.ts?script";
import { createFrame } from "../frame.ts";
import { playedGameOf, playJob, type GameRequest } from "./jobs.ts";
import { JOB_LIMITS, watchJob, type JobEnd } from "./watch.ts";

const NO_WEBGL = {
  es: "La repetición necesita WebGL para dibujar, y en este navegador está desactivado.",
  en: "A replay needs WebGL to draw, and it is off in this browser.",
};

export interface Replay {
  element: HTMLIFrameElement;
  /** Resolves once the first frame is on screen, or the replay is over. Never rejects. */
  shown: Promise<void>;
  /** The same as the lab's. Rejects with an `AbortError` if the frame is removed first. */
  result: Promise<PlayedGame>;
  /** Times real time, up to 16. 0 pauses. */
  setSpeed(times: number): void;
  remove(): void;
}

export function startReplay(parent: HTMLElement, program: Program, request: GameRequest): Replay {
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

  async function play(): Promise<PlayedGame> {
    const job = await playJob(program, request);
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
    return playedGameOf(end, request.seed);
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
