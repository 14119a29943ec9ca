import { openedFrom, project } from "../../../app/open-project.ts";
import { showStep } from "../../../app/router.ts";
import { store } from "../../../app/store.ts";
import { titleOf } from "../../../app/title.ts";
import { replaceWork } from "../../../app/undoable.ts";
import { exercisesOf, passedSteps, type CourseExercise } from "../../../catalog/exercises.ts";
import { codeAfter, startOf } from "../../../catalog/solutions.ts";
import type { Language } from "../../../project/language.ts";
import type { Project } from "../../../project/project.ts";
import { newProjectId } from "../../../storage/ids.ts";
import { numbered } from "../../../storage/projects/copy-names.ts";
import { t } from "../../../ui/language.ts";
import { runner } from "../../game/open-game.ts";
import { firstUnfinished } from "../next-action.ts";
import { progress } from "../progress.ts";

/** Whether it is only some exercise's start, which can be had again at any time. */
async function isAStart({ template, entry, files }: Project, language: Language): Promise<boolean> {
  const starts = await Promise.all(exercisesOf(template).map((one) => startOf(one, language)));
  return starts.includes(files[entry] ?? "");
}

/** A history thins out with time, and a beginner does not know that there is one. */
async function keepCopy(work: Project, { id, template }: CourseExercise): Promise<string> {
  const number = exercisesOf(template).findIndex((one) => one.id === id) + 1;
  const when = t({ es: `antes del ejercicio ${number}`, en: `before exercise ${number}` });
  const taken = (await store.list()).map(({ name }) => name);
  const name = numbered(`${titleOf(work)} (${when})`, taken);
  store.save(newProjectId(), { ...work, name });
  return name;
}

/**
 * Puts in the open project the code that a step begins with, or an earlier step that is not passed
 * yet. The student's other files and assets stay.
 */
export async function startFromWorkingCode(exercise: CourseExercise, step: number): Promise<void> {
  const [open, work] = [openedFrom.peek(), project.peek()];
  if (open === undefined || work === undefined) return;
  const language = open.starter.language ?? "en";
  const passed = passedSteps(exercise, progress.peek()?.[exercise.id]);
  const from = Math.min(step, firstUnfinished(passed));
  const source = await codeAfter(exercise, from - 1, language);
  const copy = (await isAStart(work, language)) ? undefined : await keepCopy(work, exercise);
  if (openedFrom.peek()?.key !== open.key) return;
  await replaceWork({
    reason: "reset",
    change: (current) => ({ ...current, files: { ...current.files, [current.entry]: source } }),
    text: {
      es: `Ya puedes empezar.${copy ? ` Lo que tenías está en Mis proyectos: «${copy}».` : ""}`,
      en: `You are ready to start.${copy ? ` What you had is in My projects: “${copy}”.` : ""}`,
    },
  });
  if (from !== step) showStep(from);
  runner.run();
}
