import { buildFrom } from "../../../app/compiling.ts";
import { openedFrom } from "../../../app/open-project.ts";
import { replaceWork } from "../../../app/undoable.ts";
import { exercisesOf, isCheckedOn, type CourseExercise } from "../../../catalog/exercises.ts";
import { codeAfter } from "../../../catalog/solutions.ts";
import type { Code, Project } from "../../../project/project.ts";
import { judge } from "../checking.ts";
import { progress } from "../progress.ts";
import { proposeSolution, type Proposal } from "./proposal.ts";

/** The exercise's start and its code after each step, with comments in the draft's language. */
function stagesOf(exercise: CourseExercise): Promise<string[]> {
  const language = openedFrom.peek()?.starter.language ?? "en";
  const steps = [-1, ...exercise.steps.keys()];
  return Promise.all(steps.map((step) => codeAfter(exercise, step, language)));
}

function passedIn({ id }: CourseExercise): (Code | undefined)[] {
  return progress.peek()?.[id]?.steps.map(({ passed }) => passed) ?? [];
}

/** What applying a step's solution would leave in the open project. */
export async function findSolution(
  exercise: CourseExercise,
  step: number,
  current: Project,
  signal: AbortSignal,
): Promise<Proposal> {
  const others = exercisesOf(exercise.template).filter(
    (other) => other.id !== exercise.id && isCheckedOn(other, current),
  );
  const [stages = [], ...otherStages] = await Promise.all([exercise, ...others].map(stagesOf));
  const situation = {
    code: current,
    step,
    stages,
    otherStages,
    cumulative: exercise.kind !== "experiment",
    passed: passedIn(exercise),
    passedElsewhere: others.flatMap(passedIn).flatMap((code) => code ?? []),
  };
  return proposeSolution(situation, async (files) => {
    const candidate = { ...current, files };
    const verdict = await judge(candidate, await buildFrom([], candidate), exercise, step, signal);
    return verdict.kind === "pass";
  });
}

export function applySolution({ files }: Proposal): void {
  void replaceWork({
    reason: "solution",
    change: (current) => ({ ...current, files }),
    text: {
      es: "Solución aplicada. Léela, pruébala y pulsa Comprobar.",
      en: "Solution applied. Read it, try it, and press Check.",
    },
  });
}
