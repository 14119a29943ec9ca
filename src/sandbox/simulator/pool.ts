import type { Job } from "../../protocol/simulation.ts";
import { labIsPlaying } from "../lab-load.ts";
import { JOB_LIMITS, watchJob, type JobEnd, type JobLimits, type Watch } from "./watch.ts";
import { createWorkerFrame, type SimulationWorker, type WorkerFrame } from "./worker-frame.ts";

/** Workers beyond the lanes, for a check that would wait for a lab game, or beside a stalled job. */
const EXTRA_WORKERS = 2;
const USED_WORKER_MS = 30_000;
/** The warm worker outlasts the time that a student takes between two checks. */
const WARM_WORKER_MS = 600_000;

interface Task {
  job: Job;
  /** It has already been run again because its frame died. */
  retried: boolean;
  resolve(end: JobEnd): void;
  reject(reason: unknown): void;
}

interface Lane {
  worker: SimulationWorker;
  watch: Watch;
}

export interface Pool {
  run(job: Job, signal?: AbortSignal): Promise<JobEnd>;
  warmUp(): void;
}

/** The student is waiting for it, so it goes before lab games. */
const isUrgent = (task: Task): boolean => task.job.kind !== "play";

/** A worker only ever runs one program's code, so nothing passes from one student to another. */
export function createPool(lanes: number, limits: JobLimits = JOB_LIMITS): Pool {
  let workerFrame: WorkerFrame | undefined;
  let warm: SimulationWorker | undefined;
  let used: { worker: SimulationWorker; code: string }[] = [];
  let queue: Task[] = [];
  const running = new Map<Task, Lane>();
  let idleTimers: ReturnType<typeof setTimeout>[] = [];

  function frameRemoved(): void {
    for (const { watch } of running.values()) watch.stop();
    queue = [...running.keys(), ...queue];
    running.clear();
    workerFrame = warm = undefined;
    used = [];
    // In a later task, once whoever is removing every frame has finished.
    setTimeout(dispatch);
  }

  function startWorker(): SimulationWorker {
    return (workerFrame ??= createWorkerFrame(frameRemoved)).startWorker();
  }

  function workerFor(code: string): SimulationWorker {
    const known = used.find((idle) => idle.code === code);
    used = used.filter((idle) => idle !== known);
    if (known) return known.worker;
    const fresh = warm ?? startWorker();
    warm = startWorker();
    return fresh;
  }

  function stopUsed(keep: number): void {
    while (used.length > keep) used.shift()?.worker.stop();
  }

  function watchIdleness(): void {
    for (const timer of idleTimers.splice(0)) clearTimeout(timer);
    if (running.size > 0 || !workerFrame) return;
    idleTimers = [
      setTimeout(() => stopUsed(0), USED_WORKER_MS),
      setTimeout(workerFrame.remove, WARM_WORKER_MS),
    ];
  }

  function hasRoomFor(task: Task): boolean {
    if (running.size >= lanes + EXTRA_WORKERS) return false;
    const busy = [...running].filter(([, { watch }]) => !watch.stalled).map(([other]) => other);
    return busy.length < lanes || (isUrgent(task) && !busy.some(isUrgent));
  }

  function dispatch(): void {
    for (;;) {
      const task = queue.find(isUrgent) ?? queue[0];
      if (!task || !hasRoomFor(task)) break;
      queue = queue.filter((other) => other !== task);
      begin(task);
    }
    labIsPlaying.value = [...running.keys()].some(({ job }) => job.kind === "play");
    watchIdleness();
  }

  function begin(task: Task): void {
    const { job } = task;
    const worker = workerFor(job.program.code);
    // A lab game may take as long as it would in real time.
    const total = Math.max(limits.total, job.kind === "play" ? job.maxSeconds * 1000 : 0);
    const watch = watchJob(worker.port, job, {
      limits: { ...limits, total },
      onStall: dispatch,
      onEnd: (end) => void finish(task, end),
    });
    running.set(task, { worker, watch });
  }

  async function finish(task: Task, end: JobEnd): Promise<void> {
    const lane = running.get(task);
    const frameDied = end.kind === "silent" && !(await workerFrame?.answers());
    // Meanwhile it may have been aborted, or moved to another frame.
    if (!lane || running.get(task) !== lane) return;
    if (frameDied && !task.retried) {
      task.retried = true;
      return workerFrame?.remove();
    }
    running.delete(task);
    if (end.kind === "answered") used.push({ worker: lane.worker, code: task.job.program.code });
    else lane.worker.stop();
    stopUsed(lanes);
    if (end.started || end.kind === "answered") task.resolve(end);
    else task.reject(new Error("The browser did not start the simulation's worker."));
    if (frameDied) workerFrame?.remove();
    else dispatch();
  }

  function abort(task: Task, reason: unknown): void {
    const lane = running.get(task);
    lane?.watch.stop();
    lane?.worker.stop();
    running.delete(task);
    queue = queue.filter((other) => other !== task);
    task.reject(reason);
    // After the signal's other listeners: their jobs must not start only to be aborted.
    setTimeout(dispatch);
  }

  return {
    async run(job, signal) {
      signal?.throwIfAborted();
      let onAbort = (): void => {};
      try {
        return await new Promise<JobEnd>((resolve, reject) => {
          const task: Task = { job, retried: false, resolve, reject };
          onAbort = () => abort(task, signal?.reason);
          signal?.addEventListener("abort", onAbort);
          queue.push(task);
          dispatch();
        });
      } finally {
        signal?.removeEventListener("abort", onAbort);
      }
    },
    warmUp() {
      warm ??= startWorker();
      watchIdleness();
    },
  };
}
