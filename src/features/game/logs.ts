import { signal } from "@preact/signals";
import type { Log } from "../../protocol/game.ts";

export const MAX_LOGS = 200;

export interface ConsoleLine extends Log {
  key: number;
}

/** `dropped` counts the messages that did not fit. */
export const logs = signal<{ lines: ConsoleLine[]; dropped: number }>({ lines: [], dropped: 0 });
let lastKey = 0;

export function addLogs(added: Log[], droppedByFrame = 0): void {
  const lines = [...logs.peek().lines];
  for (const log of added) {
    const last = lines.at(-1);
    if (last?.text === log.text && last.level === log.level) {
      lines[lines.length - 1] = { ...last, count: last.count + log.count };
    } else {
      lines.push({ ...log, key: ++lastKey });
    }
  }
  const overflow = lines.splice(0, Math.max(0, lines.length - MAX_LOGS));
  const lost = overflow.reduce((sum, line) => sum + line.count, droppedByFrame);
  logs.value = { lines, dropped: logs.peek().dropped + lost };
}

export function clearLogs(): void {
  logs.value = { lines: [], dropped: 0 };
}
