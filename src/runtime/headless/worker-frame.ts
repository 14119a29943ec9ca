// The hidden frame. It starts and stops workers, and runs no game code itself.

import type { WorkerFrameOrder } from "../../protocol/simulation.ts";
import { spawnWorker } from "./spawn.ts";

export function start(port: MessagePort): void {
  const workers = new Map<number, Worker>();
  port.onmessage = ({ data: order }: MessageEvent<WorkerFrameOrder>) => {
    switch (order.kind) {
      case "start":
        workers.set(order.id, spawnWorker(order));
        break;
      case "stop":
        workers.get(order.id)?.terminate();
        workers.delete(order.id);
        break;
      case "ping":
        port.postMessage(null);
        break;
    }
  };
}
