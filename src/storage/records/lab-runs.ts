import type { LabRun } from "../../project/progress.ts";

export const MAX_LAB_RUNS = 20;
export const MAX_LAB_CHARS = 8_000_000;

/** Newest first, bounded. A run in `added` replaces one with its id. */
export function withLabRuns(runs: LabRun[], added: LabRun[]): LabRun[] {
  const others = runs.filter((run) => !added.some(({ id }) => id === run.id));
  let chars = 0;
  return [...added, ...others]
    .sort((a, b) => b.at - a.at)
    .slice(0, MAX_LAB_RUNS)
    .filter((run, index) => (chars += JSON.stringify(run).length) <= MAX_LAB_CHARS || index === 0);
}
