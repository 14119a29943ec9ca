// Takes solutions as the page does, with the content read from its folders.

import {
  proposals,
  proposeSolution,
  type Situation,
} from "../../../src/features/course/solutions/proposal.ts";
import type { Code } from "../../../src/project/project.ts";
import { exerciseOf, exercisesOf, solution, startOf } from "./content.ts";
import { checkStep } from "./harness.ts";

export const codeFrom = (main: string, others = {}): Code => ({
  entry: "main.ts",
  files: { "main.ts": main, ...others },
});

/** A game's exercises in their order, each with its start and its code after every step. */
export async function courseOf(game: string) {
  const exercises = await Promise.all(
    exercisesOf(game).map(async (id) => {
      const exercise = await exerciseOf(game, id);
      const solved = exercise.steps.map((_, step) => solution(game, id, step));
      return { ...exercise, game, id, stages: [startOf(game, id), ...solved] };
    }),
  );
  return exercises
    .sort((a, b) => a.order - b.order)
    .map((exercise) => ({
      ...exercise,
      otherStages: exercises
        .filter((other) => other !== exercise && ![other.kind, exercise.kind].includes("bug-hunt"))
        .map(({ stages }) => stages),
    }));
}

export type Solvable = Awaited<ReturnType<typeof courseOf>>[number];
type More = Partial<Situation>;

function situation(exercise: Solvable, step: number, code: string | Code, more: More): Situation {
  return {
    ...exercise,
    code: typeof code === "string" ? codeFrom(code) : code,
    step,
    cumulative: exercise.kind !== "experiment",
    passed: [],
    passedElsewhere: [],
    ...more,
  };
}

/** The `main.ts` that would be tried first. */
export function gentlest(exercise: Solvable, step: number, code: string | Code, more: More = {}) {
  const [first] = proposals(situation(exercise, step, code, more));
  return first.files["main.ts"];
}

/** What the student is shown, after real checks. */
export function proposed(exercise: Solvable, step: number, code: string | Code, more: More = {}) {
  return proposeSolution(situation(exercise, step, code, more), async (files) => {
    const checked = checkStep({ entry: "main.ts", files }, exercise.game, exercise.id, step);
    // The harness throws for code that does not build.
    return (await checked.catch(() => undefined))?.kind === "pass";
  });
}
