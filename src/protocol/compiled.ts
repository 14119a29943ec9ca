// What compiled code expects of the runtime that starts it.

import type { Place } from "../project/problem.ts";
import type { Literal } from "../project/constants.ts";

/** The name that stack traces give to the compiled code. */
export const PROGRAM_URL = "recreo-program.js";

/** A loop, or a function that may call itself for ever. */
export interface GuardedSite extends Place {
  /** Each turn seems to take memory, so it gets fewer turns. */
  grows: boolean;
}

/** A loop notes `turns` as it is entered, and every turn does `--fuel < 0 && check(…)`. */
export interface GuardHooks {
  fuel: number;
  turns: number;
  check(site: GuardedSite, entered: number): void;
}

/** What a build's code evaluates to. It calls `expose` before any of the student's code. */
export type CompiledProgram = (
  guard: GuardHooks,
  read: (index: number) => Literal,
  expose: (exported: [name: string, get: () => unknown][], variables: (() => unknown)[]) => void,
  kaplay: unknown,
  sites: GuardedSite[],
) => Promise<void>;
