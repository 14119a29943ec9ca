// The entry of a simulation's worker.

import { evaluateScript } from "../../protocol/script.ts";
import { createSettle } from "../core/settle.ts";
import { workerEvaluator } from "../evaluate.ts";
import { createViewer } from "./replay/viewer.ts";
import { serveJobs } from "./serve.ts";
import type { WorkerSetUp } from "./spawn.ts";

const STEPS_PER_TASK = 128;

// Taken before any game replaces them.
const now = performance.now.bind(performance);
const later = setTimeout.bind(globalThis);
const importScript = Reflect.get(globalThis, "importScripts") as (address: string) => void;

const nextTask = (): Promise<void> => new Promise((resolve) => later(resolve));

function serve({ engine, port, screen }: WorkerSetUp): void {
  let receiver: (thrown: unknown) => void = () => {};
  addEventListener("error", (event) => {
    event.preventDefault();
    receiver(event.error ?? event.message);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    receiver(event.reason);
  });
  serveJobs(port, {
    engine,
    now,
    evaluate: workerEvaluator(importScript),
    settle: createSettle(STEPS_PER_TASK),
    // The first task may have been queued before the browser queued its report of a rejection.
    flush: () => nextTask().then(nextTask),
    onUncaught: (next) => void (receiver = next),
    viewer: screen && createViewer(screen),
  });
  // The browser keeps what it compiled, so the first game starts sooner.
  evaluateScript(engine);
}

addEventListener("message", (event: MessageEvent<WorkerSetUp>) => serve(event.data), {
  once: true,
});
