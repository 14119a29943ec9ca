import { withSourceMap } from "../catalog/games.ts";
import type { Problem } from "../project/problem.ts";
import type { Project } from "../project/project.ts";
import type { Build } from "../protocol/build.ts";
import type { Fault } from "../protocol/fault.ts";

/** A fault of running code, at its line and with its explanation. */
export async function problemOf(fault: Fault, build: Build, project: Project): Promise<Problem> {
  try {
    const [{ describeFault }, mapped] = await Promise.all([
      import("../compiler/explain/describe.ts"),
      withSourceMap(build),
    ]);
    return describeFault(fault, mapped, project);
  } catch {
    // With no network the explanations may be missing; the error itself must still be told.
    return fault.kind === "loop"
      ? { kind: "run", message: "Endless loop", place: fault.place }
      : { kind: "run", message: fault.message };
  }
}
