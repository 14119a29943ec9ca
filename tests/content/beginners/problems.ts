import { describeFault, explain } from "../../../src/compiler/explain/describe.ts";
import { TypeService } from "../../../src/editor/types/service.ts";
import { distinctProblems, type Problem } from "../../../src/project/problem.ts";
import { starterProject } from "../../../src/project/project.ts";
import type { Build } from "../../../src/protocol/build.ts";
import { compileSource } from "../../support/compile.ts";
import { withGame } from "../support/harness.ts";

const service = new TypeService("en");

export function typeProblemsOf(files: Record<string, string>): Problem[] {
  service.update(Object.entries(files));
  const problems = service.problems().map((problem) => explain(problem, files));
  service.update(Object.keys(files).flatMap((path) => (path === "main.ts" ? [] : [[path, null]])));
  return problems;
}

async function crashOf(source: string, build: Build): Promise<Problem[]> {
  try {
    await withGame(source, async (game) => {
      await game.press("space");
      await game.press("left");
      await game.wait(0.2);
    });
    return [];
  } catch (error) {
    const { fault } = JSON.parse(/\{.*/s.exec((error as Error).message)![0]);
    return [describeFault(fault, build, starterProject("blank", source))];
  }
}

/** What the page lists for a program, once it has been compiled, checked and played. */
export async function problemsOf(source: string): Promise<Problem[]> {
  const files = { "main.ts": source };
  const result = await compileSource(source);
  return distinctProblems({
    build: result.ok ? [] : result.problems.map((problem) => explain(problem, files)),
    characters: [],
    run: result.ok ? await crashOf(source, result.build) : [],
    types: result.ok ? typeProblemsOf(files) : [],
  });
}
