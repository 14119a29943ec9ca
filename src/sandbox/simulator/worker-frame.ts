import { createFairTime, startTicking } from "../../protocol/fair-time.ts";
import type { WorkerFrameOrder } from "../../protocol/simulation.ts";
import engine from "../../runtime/engine.ts?script";
import script from "../../runtime/headless/worker-frame.ts?script";
import worker from "../../runtime/headless/worker.ts?script";
import { createFrame } from "../frame.ts";

const TICK_MS = 1000;
const PING_MS = 3000;

export interface SimulationWorker {
  /** Straight to the worker, so jobs go on while the frame's thread is busy. */
  readonly port: MessagePort;
  stop(): void;
}

/** The hidden frame that owns the workers. */
export interface WorkerFrame {
  startWorker(): SimulationWorker;
  /** False when the frame's process has hung or died, which no one job can be blamed for. */
  answers(): Promise<boolean>;
  remove(): void;
}

export function createWorkerFrame(removed: () => void): WorkerFrame {
  const frame = createFrame(document.body, script, removed);
  frame.element.hidden = true;
  frame.element.style.display = "none";
  frame.element.dataset.simulator = "";
  frame.port.start();
  const order = (message: WorkerFrameOrder, ...transfer: Transferable[]): void =>
    frame.port.postMessage(message, transfer);
  let lastId = 0;

  return {
    startWorker() {
      const id = ++lastId;
      const { port1, port2 } = new MessageChannel();
      order({ kind: "start", id, worker, engine, port: port2 }, port2);
      return {
        port: port1,
        stop() {
          port1.close();
          order({ kind: "stop", id });
        },
      };
    },
    answers: () =>
      new Promise((resolve) => {
        const silence = createFairTime(TICK_MS);
        const stopTicking = startTicking(TICK_MS, (ms) => {
          silence.add(ms);
          if (silence.counted >= PING_MS) end(false);
        });
        function end(answered: boolean): void {
          stopTicking();
          resolve(answered);
        }
        frame.port.addEventListener("message", () => end(true), { once: true });
        order({ kind: "ping" });
      }),
    remove: frame.remove,
  };
}
