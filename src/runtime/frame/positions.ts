// Where in the compiled program something happened. The page turns that into the student's line.

import { PROGRAM_URL } from "../../protocol/compiled.ts";
import { withProgramUrl } from "../evaluate.ts";

/** Enough to get through the engine, and few enough to be cheap. */
const STACK_FRAMES = 14;
/** The kit is part of the program, so the student's own line may be a few calls up. */
const KEPT_FRAMES = 4;

const FRAME = new RegExp(`${PROGRAM_URL}:\\d+:\\d+`, "g");

/** Cheap until its stack is read. */
export function traceHere(): Error {
  const limit: unknown = Reflect.get(Error, "stackTraceLimit");
  Reflect.set(Error, "stackTraceLimit", STACK_FRAMES);
  const trace = new Error();
  Reflect.set(Error, "stackTraceLimit", limit);
  return trace;
}

/** The program's innermost frames, as a stack trace. */
export function positionOf(trace: Error | undefined): string {
  const frames = withProgramUrl(trace?.stack ?? "").match(FRAME) ?? [];
  return frames
    .slice(0, KEPT_FRAMES)
    .map((frame) => `@${frame}`)
    .join("\n");
}
