// From a draft to an exercise whose check has been tried.

import type { Draft } from "../../../formats/exercise/draft.ts";
import { EXERCISE_VERSION, type OwnExercise } from "../../../formats/exercise/exercise.ts";
import { checkShared } from "../../../formats/shared.ts";
import type { OwnCheck } from "../../../project/facts/check.ts";
import type { Code, Project } from "../../../project/project.ts";
import { Refusal } from "../../../project/refusal.ts";
import type { Verdict } from "../../../protocol/simulation.ts";
import { cutFor } from "./play.ts";

export interface Sources {
  start: Project;
  solution: Code;
}

export type Judge = (which: keyof Sources, check: OwnCheck) => Promise<Verdict>;

/** Refuses a check that the solution fails or the start code passes. */
export async function finished(
  id: string,
  draft: Draft,
  sources: Sources,
  judge: Judge,
): Promise<OwnExercise> {
  const [title, task] = [draft.title.trim(), draft.task.trim()];
  if (title === "" || task === "") {
    throw new Refusal({
      es: "Falta el título o el enunciado. Escríbelos en el paso 2.",
      en: "The title or the task is missing. Write them in step 2.",
    });
  }
  if (draft.play === undefined || draft.facts.length === 0) {
    throw new Refusal({
      es: "Todavía no hay nada que comprobar. Juega y marca al menos un hecho en el paso 4.",
      en: "There is nothing to check yet. Play, and tick at least one fact, in step 4.",
    });
  }
  const facts = [...draft.facts].sort((one, other) => one.step - other.step);
  const check = { play: cutFor(draft.play, facts), facts };
  const [solved, unsolved] = await Promise.all([judge("solution", check), judge("start", check)]);
  if (solved.kind !== "pass") {
    throw new Refusal({
      es: `Tu solución no supera la comprobación. ${solved.message.es} Arréglala, o vuelve a elegir los hechos en el paso 4.`,
      en: `Your solution fails the check. ${solved.message.en} Fix it, or choose the facts again in step 4.`,
    });
  }
  if (unsolved.kind === "pass") {
    throw new Refusal({
      es: "El código inicial ya supera la comprobación, así que no habría nada que hacer. Cámbialo en el paso 1, o elige otros hechos en el paso 4.",
      en: "The start code already passes the check, so there would be nothing to do. Change it in step 1, or choose other facts in step 4.",
    });
  }
  const { template, entry, files, assets } = sources.start;
  const exercise = {
    ...{ version: EXERCISE_VERSION, id, title, task },
    hints: draft.hints.map((hint) => hint.trim()).filter((hint) => hint !== ""),
    start: { name: "", template, entry, files, assets },
    solution: { entry: sources.solution.entry, files: sources.solution.files },
    check,
  };
  checkShared({ kind: "exercise", exercise });
  return exercise;
}
