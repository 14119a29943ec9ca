// Which code an exercise is done in. A bug hunt has a draft of its own, and every other exercise
// is done in whatever else is open.

import { findExercise, huntOf, isCheckedOn } from "../catalog/exercises.ts";
import { loadStart } from "../catalog/starts.ts";
import type { Language } from "../project/language.ts";
import { MAIN_FILE } from "../project/project.ts";
import { draftId } from "../storage/store.ts";
import { openDraft } from "./drafts.ts";
import { openedFrom, project, type Opening } from "./open-project.ts";
import { store } from "./store.ts";

/** What an address opens when it names an exercise, given what it would open without. */
export async function openingFor(id: string, named: Opening, language: Language): Promise<Opening> {
  const exercise = findExercise(id);
  if (named.playOnly || exercise?.template !== named.project.template) return named;
  const { template, kind } = exercise;
  const opening = isCheckedOn(exercise, named.project)
    ? named
    : await openDraft(template, language, huntOf(exercise));
  // With no work to lose, a student who skips ahead need not ask for the code.
  const start = opening.isNew && kind === "stage" ? await loadStart(exercise) : undefined;
  if (start === undefined) return opening;
  const begun = { ...opening.project, files: { [MAIN_FILE]: start.texts[language].source } };
  store.continueFrom(draftId(template), begun);
  return { ...opening, project: begun };
}

/** Whether turning to an exercise, or with none to their list, takes other code than is open. */
export async function needsOtherCode(id: string | undefined): Promise<boolean> {
  const [current, open] = [project.peek(), openedFrom.peek()];
  if (current === undefined || open === undefined) return false;
  const exercise = findExercise(id);
  const inDraft = open.id === draftId(current.template, current.hunt);
  if (exercise?.template !== current.template) return inDraft && current.hunt !== undefined;
  if (!isCheckedOn(exercise, current)) return true;
  if (exercise.kind !== "stage" || !inDraft) return false;
  const { language = "en", project: starter } = open.starter;
  const [start, saved] = await Promise.all([
    loadStart(exercise),
    store.load(draftId(current.template)),
  ]);
  const wanted = start?.texts[language].source ?? starter.files[MAIN_FILE];
  return (
    saved.state === "missing" && project.peek() === current && current.files[MAIN_FILE] !== wanted
  );
}
