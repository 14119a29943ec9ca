import { MessageChannel, Worker } from "node:worker_threads";
import * as v from "valibot";
import { ReportSchema, type Job } from "../../../src/protocol/simulation.ts";
import { engine, simulation } from "./scripts.ts";

/** A limit for a stuck test: the page has its own watchdog. */
const SILENCE = 60_000;

/** Each game leaves an engine behind in its thread. */
const MOST_JOBS = 50;

function startThread(owner: string) {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(new URL("./thread.js", import.meta.url), {
    workerData: { simulation, engine, port: port2 },
    transferList: [port2],
    execArgv: [],
  });
  worker.unref();
  return { owner, worker, port: port1, jobs: 0 };
}

let thread: ReturnType<typeof startThread> | undefined;
let queue: Promise<unknown> = Promise.resolve();

function stopThread() {
  void thread?.worker.terminate();
  thread = undefined;
}

function run(job: Job, owner: string) {
  if (thread?.owner !== owner || thread.jobs >= MOST_JOBS) stopThread();
  const { worker, port } = (thread ??= startThread(owner));
  thread.jobs++;
  const watchdog = setTimeout(() => worker.emit("error", new Error("The game hung.")), SILENCE);
  return new Promise((resolve, reject) => {
    worker.on("error", (error) => {
      stopThread();
      reject(error);
    });
    port.on("message", (message) => {
      const report = v.parse(ReportSchema, message);
      if (report.kind === "done") resolve(report.result);
      else watchdog.refresh();
    });
    port.postMessage(job);
  }).finally(() => {
    clearTimeout(watchdog);
    worker.removeAllListeners("error");
    port.removeAllListeners("message");
  });
}

/**
 * Runs a job in a worker thread, after those that were asked for before it. As on the page, a
 * thread serves only one program, unless jobs name the same `owner`: a warm thread is far quicker.
 */
export function runInThread(job: Job, owner = job.program.code): Promise<unknown> {
  const result = queue.then(() => run(job, owner));
  queue = result.catch(() => {});
  return result;
}
