// The teacher's exercises, finished or not: beginning, reading, keeping and deleting one.

import * as v from "valibot";
import { exerciseShelf, keepExercise, keptExercise } from "../../app/own-exercises/kept.ts";
import { nameFor, teachersProject } from "../../app/own-exercises/opening.ts";
import { store } from "../../app/store.ts";
import { titleOf } from "../../app/title.ts";
import { draftOf, DraftSchema, EMPTY_DRAFT, type Draft } from "../../formats/exercise/draft.ts";
import { WORDING, type OwnExercise } from "../../formats/exercise/exercise.ts";
import { ownDraftId } from "../../formats/exercise/ids.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import { randomId } from "../../storage/ids.ts";
import { readLocal, writeLocal } from "../../storage/local.ts";

const ROLES = ["start", "solution"] as const;

/** A closing tab drops the writes that wait their turn, so the words are noted at once as well. */
const noteOf = (id: string): string => `exercise-words:${id}`;
const NoteSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.partial(v.object(WORDING))), {});

/** Refuses a record that cannot be read, so that nothing is typed over it. */
export async function readDraft(id: string): Promise<Draft> {
  const record = await exerciseShelf.get(`draft:${id}`);
  const parsed = v.safeParse(v.optional(DraftSchema), record);
  if (!parsed.success) {
    throw new Refusal({
      es: "El borrador de este ejercicio está dañado, o es de un Recreo más nuevo. No se ha tocado, y va en tus copias de seguridad.",
      en: "This exercise's draft is damaged, or comes from a newer Recreo. It has been left alone, and goes into your backups.",
    });
  }
  const made = parsed.output ? undefined : await keptExercise("made", id);
  const noted = v.parse(NoteSchema, readLocal(noteOf(id)));
  return { ...(parsed.output ?? (made ? draftOf(made) : EMPTY_DRAFT)), ...noted };
}

export async function keepDraft(id: string, draft: Draft): Promise<void> {
  const { title, task, hints } = draft;
  const note = JSON.stringify({ title, task, hints });
  writeLocal(noteOf(id), note);
  const saved = await exerciseShelf.put(`draft:${id}`, draft);
  if (saved && readLocal(noteOf(id)) === note) writeLocal(noteOf(id), null);
}

/** Gives its id. `from` is copied, and stays as it is. */
export async function beginExercise(from: Project): Promise<string> {
  const id = `own-${randomId()}`;
  const { template, entry, files, assets } = from;
  const name = nameFor(titleOf(from), "start");
  store.save(ownDraftId(id, "start"), { name, template, entry, files, assets });
  await keepDraft(id, EMPTY_DRAFT);
  return id;
}

/** Code that is only in the saved exercise becomes a project first, so that it is not lost. */
async function binCode(id: string, roles: readonly (typeof ROLES)[number][]): Promise<void> {
  const projects = await Promise.all(roles.map((role) => teachersProject(id, role)));
  for (const [index, project] of projects.entries()) {
    const projectId = ownDraftId(id, roles[index]);
    if (project) store.save(projectId, project);
    await store.flush(projectId);
    await store.moveToBin(projectId);
  }
}

/** Its two projects go to the bin. */
export async function deleteExercise(id: string): Promise<void> {
  await binCode(id, ROLES);
  writeLocal(noteOf(id), null);
  await Promise.all([exerciseShelf.remove(`draft:${id}`), exerciseShelf.remove(`made:${id}`)]);
}

/** Makes a link's or a file's exercise the teacher's own copy, in the place of any earlier one. */
export async function adopt(exercise: OwnExercise): Promise<void> {
  const { id } = exercise;
  // The copy that students get has no solution, and must not cost the teacher theirs.
  const solution = exercise.solution ?? (await keptExercise("made", id))?.solution;
  await binCode(id, exercise.solution ? ROLES : ["start"]);
  await keepExercise("made", { ...exercise, solution });
  await keepDraft(id, draftOf(exercise));
}
