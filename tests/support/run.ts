import type { Place } from "../../src/project/problem.ts";
import type { Code } from "../../src/project/project.ts";
import { createLoopGuard } from "../../src/runtime/guard.ts";
import { startProgram } from "../../src/runtime/program.ts";
import { buildOf } from "./compile.ts";

/** Compiles and starts code with no engine. The clock stands still unless one is given. */
export async function run(
  code: Code | string,
  { now = () => 0, kaplay = undefined as unknown, processorShare = () => 1 } = {},
) {
  const build = await buildOf(code);
  const values = Object.fromEntries(build.constants.map(({ name, value }) => [name, value]));
  const reads: string[] = [];
  const trips: Place[] = [];
  const guard = createLoopGuard({ now, processorShare, onTrip: (place) => trips.push(place) });
  const tuned = new Map<string, number | string | boolean>();
  const read = (index: number) => {
    const { name, value } = build.constants[index]!;
    reads.push(name);
    return tuned.get(name) ?? value;
  };
  const program = startProgram(build, { kaplay, guard, read });
  /** What the top-level code threw, if anything. */
  const thrown = program.finished.then(
    () => undefined,
    (error) => error,
  );
  return { exports: program.exports as any, thrown, build, values, tuned, reads, trips, guard };
}
