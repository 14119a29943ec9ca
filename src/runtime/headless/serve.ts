import type { Job, Report } from "../../protocol/simulation.ts";
import type { Host } from "./host.ts";
import { runJob } from "./jobs.ts";

/** Real milliseconds between signs of life. */
const HEARTBEAT = 250;

/** Answers the jobs that arrive on `port`, which must come one at a time. */
export function serveJobs(port: MessagePort, place: Omit<Host, "progress">): void {
  // Bound now: game code shares this thread, and could replace the method to get at the port.
  const report: (message: Report) => void = port.postMessage.bind(port);
  let lastBeat = -Infinity;
  const host: Host = {
    ...place,
    progress(seconds) {
      const now = place.now();
      if (now - lastBeat < HEARTBEAT) return;
      lastBeat = now;
      report({ kind: "progress", seconds });
    },
  };
  port.onmessage = async (event: MessageEvent<Job>) => {
    lastBeat = -Infinity;
    report({ kind: "done", result: await runJob(host, event.data) });
  };
}
