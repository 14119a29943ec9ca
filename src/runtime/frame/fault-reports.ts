// Tells the page what goes wrong in the visible game, and whether the game can go on.

import type { KAPLAYCtx } from "kaplay";
import type { Fault } from "../../protocol/fault.ts";
import type { FromGame } from "../../protocol/game.ts";
import { breaksGame, isGuardStop, toFault } from "../faults.ts";

const MAX_FAULTS = 20;

interface FaultHooks {
  send(message: FromGame): void;
  engine(): KAPLAYCtx | undefined;
  /** Steps that are known to have gone well. */
  soundSteps(): number;
  /** How many steps late the browser may tell of a rejection. */
  lateBy: number;
  onStop(): void;
}

export interface FaultReports {
  /** The game has crashed, and takes no more steps. */
  readonly stopped: boolean;
  report(fault: Fault, fatal: boolean): void;
  warn(error: Error): void;
  crashed(thrown: unknown): void;
  /** An error outside Kaplay's frame, which may leave the game whole. */
  escaped(thrown: unknown): void;
}

export function startFaultReports({
  send,
  engine,
  soundSteps,
  lateBy,
  onStop,
}: FaultHooks): FaultReports {
  const reported = new Set<string>();
  let stopped = false;

  function report(fault: Fault, fatal: boolean, step = soundSteps()): void {
    const key = JSON.stringify(fault);
    if (stopped || (!fatal && (reported.has(key) || reported.size >= MAX_FAULTS))) return;
    reported.add(key);
    stopped = fatal;
    // A fault may come while the program is still being started.
    queueMicrotask(() => {
      if (fatal) onStop();
      send({ type: "fault", fault, fatal, step });
    });
  }

  function crashed(thrown: unknown): void {
    if (!(thrown instanceof Error && thrown.message === "WebGL not supported")) {
      return void (isGuardStop(thrown) || report(toFault(thrown, engine()), true));
    }
    stopped = true;
    send({ type: "no-webgl" });
  }

  function escaped(thrown: unknown, late = false): void {
    if (isGuardStop(thrown)) return;
    const fault = toFault(thrown, engine());
    report(fault, breaksGame(thrown, fault), Math.max(0, soundSteps() - (late ? lateBy : 0)));
  }
  addEventListener("error", (event) => {
    event.preventDefault();
    escaped(event.error ?? event.message);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    escaped(event.reason, true);
  });

  return {
    ...{ report, crashed, escaped },
    warn: (error) => report(toFault(error, engine()), false),
    get stopped() {
      return stopped;
    },
  };
}
