import * as v from "valibot";
import { createFairTime, startTicking } from "../../protocol/fair-time.ts";
import { ReportSchema, type Job } from "../../protocol/simulation.ts";

/** In milliseconds, which pass slower while the computer is busy. */
export interface JobLimits {
  /** How often the job is looked at. */
  tick: number;
  /** A job that is silent for this long no longer holds up others. */
  stalled: number;
  /** The loop guard gives signs of life, so this is for hangs that have no line to name. */
  silent: number;
  unstarted: number;
  /** Even a job that makes progress is given up after this long. */
  total: number;
}

export const JOB_LIMITS: JobLimits = {
  tick: 1000,
  stalled: 2000,
  silent: 10_000,
  unstarted: 30_000,
  total: 120_000,
};

/** A job that is going well has the processor tried only once in this many ticks. */
const TICKS_PER_TRIAL = 10;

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
  limits: JobLimits;
  processorShare?: () => number;
  onStall?(): void;
  onEnd(end: JobEnd): void;
}

/** Gives a job to the worker at the other end of `port`, and reports its end, once. */
export function watchJob(port: MessagePort, job: Job, options: WatchOptions): Watch {
  let started = false;
  let seconds = 0;
  const { limits, processorShare } = options;
  const silence = createFairTime(limits.stalled, processorShare);
  const total = createFairTime(limits.tick * TICKS_PER_TRIAL, processorShare);
  const isStalled = (): boolean => started && silence.counted >= limits.stalled;
  port.postMessage(job);

  const stopTicking = startTicking(limits.tick, (ms) => {
    silence.add(ms);
    if (started) total.add(ms);
    if (silence.counted >= (started ? limits.silent : limits.unstarted)) end("silent");
    else if (total.counted >= limits.total) end("slow");
    else if (isStalled()) options.onStall?.();
  });

  port.onmessage = (event) => {
    const report = v.safeParse(ReportSchema, event.data);
    if (!report.success) return end("answered");
    if (report.output.kind === "done") return end("answered", report.output.result);
    started = true;
    seconds = report.output.seconds;
    silence.reset();
  };

  function stop(): void {
    stopTicking();
    port.onmessage = null;
  }

  function end(kind: JobEnd["kind"], result?: unknown): void {
    stop();
    options.onEnd({ kind, result, started, seconds });
  }

  return {
    get stalled() {
      return isStalled();
    },
    stop,
  };
}
