import * as v from "valibot";
import { ReportSchema, type Job } from "../../protocol/simulation.ts";

// Limits are counted in ticks of a timer, never read from a clock: a page that is busy, hidden or
// asleep gets fewer ticks, and so does not take its own absence for the worker's.
export const TICK_MS = 1000;
const STALLED_TICKS = 2;
/** Well over the time that the loop guard takes, whose report names the line. */
const SILENT_TICKS = 10;
const UNSTARTED_TICKS = 30;

export interface JobEnd {
  kind: "answered" | "silent" | "slow";
  /** Not yet validated. */
  result?: unknown;
  /** Whether the worker ever gave a sign of life. */
  started: boolean;
  /** The game time last heard of. */
  seconds: number;
}

export interface Watch {
  /** The job has begun, and has not been heard from lately. */
  readonly stalled: boolean;
  stop(): void;
}

export interface WatchOptions {
  /** After this many ticks, even a job that makes progress is given up. */
  maxTicks: number;
  onStall?(): void;
  onEnd(end: JobEnd): void;
}

/** Gives a job to the worker at the other end of `port`, and reports its end, once. */
export function watchJob(port: MessagePort, job: Job, options: WatchOptions): Watch {
  let started = false;
  let seconds = 0;
  let ticks = 0;
  let silentTicks = 0;
  port.postMessage(job);

  const timer = setInterval(() => {
    silentTicks++;
    if (silentTicks >= (started ? SILENT_TICKS : UNSTARTED_TICKS)) end("silent");
    else if (started && ++ticks >= options.maxTicks) end("slow");
    else if (started && silentTicks === STALLED_TICKS) options.onStall?.();
  }, TICK_MS);

  port.onmessage = (event) => {
    const report = v.safeParse(ReportSchema, event.data);
    if (!report.success) return end("answered");
    if (report.output.kind === "done") return end("answered", report.output.result);
    started = true;
    seconds = report.output.seconds;
    silentTicks = 0;
  };

  function stop(): void {
    clearInterval(timer);
    port.onmessage = null;
  }

  function end(kind: JobEnd["kind"], result?: unknown): void {
    stop();
    options.onEnd({ kind, result, started, seconds });
  }

  return {
    get stalled() {
      return started && silentTicks >= STALLED_TICKS;
    },
    stop,
  };
}
