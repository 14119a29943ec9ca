import { openedFrom, project } from "../../../app/open-project.ts";
import { store } from "../../../app/store.ts";
import { titleOf } from "../../../app/title.ts";
import { replaceWork } from "../../../app/undoable.ts";
import { exercisesOf, type CourseExercise } from "../../../catalog/exercises.ts";
import { startOf } from "../../../catalog/solutions.ts";
import type { Language } from "../../../project/language.ts";
import type { Project } from "../../../project/project.ts";
import { newProjectId } from "../../../storage/ids.ts";
import { numbered } from "../../../storage/projects/copy-names.ts";
import { t } from "../../../ui/language.ts";
import { runner } from "../../game/open-game.ts";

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

/** Puts an exercise's start in the open project. The student's other files and assets stay. */
export async function startFromWorkingCode(exercise: CourseExercise): Promise<void> {
  const [open, work] = [openedFrom.peek(), project.peek()];
  if (open === undefined || work === undefined) return;
  const language = open.starter.language ?? "en";
  const source = await startOf(exercise, language);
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
  runner.run();
}
