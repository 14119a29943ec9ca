import type { Literal, Program } from "../protocol/build.ts";
import type { CompiledProgram } from "../protocol/compiled.ts";
import { evaluateInPlace, type Evaluate } from "./evaluate.ts";
import type { LoopGuard } from "./guard.ts";

const STACK_FRAMES = 50;

export interface ProgramHost {
  /** What the game gets as `kaplay`, imported or not. */
  kaplay: unknown;
  guard: LoopGuard;
  evaluate?: Evaluate;
  /** The present value of one of the build's constants. Called on every read of it. */
  read(index: number): Literal;
}

export interface RunningProgram {
  /** The entry's exports, live. One whose declaration has not run yet is undefined. */
  exports: Record<string, unknown>;
  /** Reads each of the build's `variables`. */
  variables: (() => unknown)[];
  /** Settles when the top-level code ends, and rejects with whatever that code throws. */
  finished: Promise<void>;
}

/** Runs a build's code up to its first top-level `await`, or to its end. Never throws. */
export function startProgram(
  { code, sites }: Pick<Program, "code" | "sites">,
  host: ProgramHost,
): RunningProgram {
  const exports: Record<string, unknown> = {};
  const variables: RunningProgram["variables"] = [];
  const expose: Parameters<CompiledProgram>[2] = (getters, readers) => {
    for (const read of readers) variables.push(() => onceDeclared(read));
    for (const [name, get] of getters) {
      Object.defineProperty(exports, name, { enumerable: true, get: () => onceDeclared(get) });
    }
  };
  // Chromium keeps ten frames, which the engine can use up before the student's line is reached.
  Object.assign(Error, { stackTraceLimit: STACK_FRAMES });
  try {
    const program = (host.evaluate ?? evaluateInPlace)(code) as CompiledProgram;
    const finished = program(host.guard, (index) => host.read(index), expose, host.kaplay, sites);
    return { exports, variables, finished };
  } catch (error) {
    // A browser may refuse what esbuild let through, such as a malformed regular expression.
    return { exports, variables, finished: Promise.reject(error) };
  }
}

function onceDeclared(get: () => unknown): unknown {
  try {
    return get();
  } catch (error) {
    if (error instanceof ReferenceError) return undefined;
    throw error;
  }
}
