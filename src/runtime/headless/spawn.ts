import type { WorkerKit } from "../../protocol/simulation.ts";
import type { Screen } from "./replay/orders.ts";

export interface WorkerSetUp {
  engine: string;
  port: MessagePort;
  screen?: Screen;
}

let script: { text: string; address: string } | undefined;

/** Starts a simulation's worker from a sandboxed frame, whose origin and policy it inherits. */
export function spawnWorker({ worker: text, engine, port }: WorkerKit, screen?: Screen): Worker {
  if (script?.text !== text) {
    const address = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    script = { text, address };
  }
  const worker = new Worker(script.address, { name: "recreo-simulation" });
  const setUp: WorkerSetUp = { engine, port, screen };
  worker.postMessage(setUp, screen ? [port, screen.orders, screen.controls] : [port]);
  return worker;
}
