import type { KAPLAYCtx } from "kaplay";
import { MAX_LOGS_PER_BATCH } from "../../protocol/game-limits.ts";
import type { FromGame, Log } from "../../protocol/game.ts";
import { describeValues } from "./inspect.ts";
import { positionOf, traceHere } from "./positions.ts";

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
  let lastError: { values: unknown[]; trace: Error } | undefined;

  function add(level: Log["level"], values: unknown[], trace?: Error): void {
    settleError();
    if (logs.length === MAX_LOGS_PER_BATCH) return void (dropped += 1);
    trace ??= traceHere();
    const text = describeValues(values);
    const last = logs.at(-1);
    if (last === undefined) later(flush, BATCH_MS);
    const at = positionOf(trace);
    if (last?.text === text && last.level === level && last.at === at) last.count += 1;
    else logs.push({ level, text, at, count: 1 });
  }

  function settleError(): void {
    const error = lastError;
    lastError = undefined;
    if (error !== undefined) add("error", error.values, error.trace);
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
    lastError = { values, trace: traceHere() };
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
      const error = lastError?.values[0];
      lastError = undefined;
      return error;
    },
    flush,
  };
}

const BRACKETS: Record<string, string> = { "[": "(", "]": ")", "\\": "/" };
