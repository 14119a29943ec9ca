import type { KAPLAYCtx } from "kaplay";
import { MAX_LOGS_PER_BATCH } from "../../protocol/game-limits.ts";
import type { FromGame, Log } from "../../protocol/game.ts";
import { describeValues } from "./inspect.ts";

const BATCH_MS = 100;

const LEVELS = {
  log: "log",
  info: "log",
  debug: "log",
  dir: "log",
  warn: "warn",
} as const;

export interface GameConsole {
  watch(k: KAPLAYCtx): void;
  /** Takes back what was just passed to `console.error`: Kaplay's way to tell of a crash. */
  takeError(): unknown;
  flush(): void;
}

/** Sends the game's logs to the page in batches, with repeats collapsed and a cap on each. */
export function captureConsole(send: (message: FromGame) => void): GameConsole {
  const later = window.setTimeout.bind(window);
  let logs: Log[] = [];
  let dropped = 0;
  let lastError: unknown[] | undefined;

  function add(level: Log["level"], values: unknown[]): void {
    settleError();
    if (logs.length === MAX_LOGS_PER_BATCH) return void (dropped += 1);
    const text = describeValues(values);
    const last = logs.at(-1);
    if (last === undefined) later(flush, BATCH_MS);
    if (last?.text === text && last.level === level) last.count += 1;
    else logs.push({ level, text, count: 1 });
  }

  function settleError(): void {
    const values = lastError;
    lastError = undefined;
    if (values !== undefined) add("error", values);
  }

  function flush(): void {
    settleError();
    if (logs.length > 0) send({ type: "logs", logs, dropped });
    logs = [];
    dropped = 0;
  }

  for (const [method, level] of Object.entries(LEVELS)) {
    Reflect.set(console, method, (...values: unknown[]) => add(level, values));
  }
  console.error = (...values: unknown[]) => {
    if (lastError === undefined) queueMicrotask(settleError);
    settleError();
    lastError = values;
  };
  // The sandbox shows no dialogs, and a silent `alert` would look like code that never ran.
  window.alert = (message?: unknown) => add("log", [message]);

  return {
    watch({ debug }) {
      const drawLog = debug.log;
      debug.log = (...values: unknown[]) => {
        add(values[0] instanceof Error ? "error" : "log", values);
        // Kaplay draws the line as styled text, where a bracket would crash the game.
        drawLog(describeValues(values).replace(/[[\]\\]/g, (mark) => BRACKETS[mark] ?? ""));
      };
    },
    takeError() {
      const error = lastError?.[0];
      lastError = undefined;
      return error;
    },
    flush,
  };
}

const BRACKETS: Record<string, string> = { "[": "(", "]": ")", "\\": "/" };
