import { buildFrom } from "../../../app/compiling.ts";
import { openedFrom } from "../../../app/open-project.ts";
import { replaceWork } from "../../../app/undoable.ts";
import { exercisesOf, isCheckedOn, type CourseExercise } from "../../../catalog/exercises.ts";
import type { Project } from "../../../project/project.ts";
import { judge } from "../checking.ts";
import { progress } from "../progress.ts";
import { proposeSolution, type Proposal } from "./proposal.ts";

export function withEntryText(base: Project, text: string): Project {
  return { ...base, files: { ...base.files, [base.entry]: text } };
}

/** What applying a step's solution would leave in the open project's entry file. */
export function findSolution(
  exercise: CourseExercise,
  step: number,
  current: Project,
  signal: AbortSignal,
): Promise<Proposal> {
  const earlier = exercisesOf(exercise.template)
    .filter((other) => other.id !== exercise.id && isCheckedOn(other, current))
    .flatMap(({ id }) => progress.peek()?.[id]?.steps ?? [])
    .flatMap(({ passed }) => passed?.files[passed.entry] ?? [])
    .reverse();
  const language = openedFrom.peek()?.starter.language ?? "en";
  const texts = { language, current: current.files[current.entry] ?? "", earlier };
  return proposeSolution(exercise, step, texts, async (text) => {
    const candidate = withEntryText(current, text);
    const verdict = await judge(candidate, await buildFrom([], candidate), exercise, step, signal);
    return verdict.kind === "pass";
  });
}

export function applySolution({ text }: Proposal): void {
  void replaceWork({
    reason: "solution",
    change: (current) => withEntryText(current, text),
    text: {
      es: "Solución aplicada. Léela y pruébala.",
      en: "Solution applied. Read it and try it.",
    },
  });
}
