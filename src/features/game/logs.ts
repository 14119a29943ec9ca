import { signal, type ReadonlySignal } from "@preact/signals";
import type { Log } from "../../protocol/game.ts";

export const MAX_LOGS = 200;

export interface ConsoleLine extends Log {
  key: number;
}

/** What a game has written to its console. */
export interface Logs {
  /** `dropped` counts the messages that did not fit. */
  kept: ReadonlySignal<{ lines: ConsoleLine[]; dropped: number }>;
  add(added: Log[], droppedByFrame?: number): void;
  clear(): void;
}

export function createLogs(): Logs {
  const kept = signal<Logs["kept"]["value"]>({ lines: [], dropped: 0 });
  let lastKey = 0;

  function add(added: Log[], droppedByFrame = 0): void {
    const lines = [...kept.peek().lines];
    for (const log of added) {
      const last = lines.at(-1);
      if (last?.text === log.text && last.level === log.level && last.at === log.at) {
        lines[lines.length - 1] = { ...last, count: last.count + log.count };
      } else {
        lines.push({ ...log, key: ++lastKey });
      }
    }
    const overflow = lines.splice(0, Math.max(0, lines.length - MAX_LOGS));
    const lost = overflow.reduce((sum, line) => sum + line.count, droppedByFrame);
    kept.value = { lines, dropped: kept.peek().dropped + lost };
  }

  return { kept, add, clear: () => void (kept.value = { lines: [], dropped: 0 }) };
}
