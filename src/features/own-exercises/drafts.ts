// The teacher's exercises, finished or not: beginning, reading, keeping and deleting one.

import * as v from "valibot";
import { exerciseShelf, keepExercise, keptExercise } from "../../app/own-exercises/kept.ts";
import { nameFor } from "../../app/own-exercises/opening.ts";
import { store } from "../../app/store.ts";
import { titleOf } from "../../app/title.ts";
import { draftOf, DraftSchema, EMPTY_DRAFT, type Draft } from "../../formats/exercise/draft.ts";
import type { OwnExercise } from "../../formats/exercise/exercise.ts";
import { ownDraftId } from "../../formats/exercise/ids.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import { randomId } from "../../storage/ids.ts";

const ROLES = ["start", "solution"] as const;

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
  if (parsed.output) return parsed.output;
  const made = await keptExercise("made", id);
  return made ? draftOf(made) : EMPTY_DRAFT;
}

export function keepDraft(id: string, draft: Draft): Promise<boolean> {
  return exerciseShelf.put(`draft:${id}`, draft);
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

/** Its two projects go to the bin. */
export async function deleteExercise(id: string): Promise<void> {
  for (const role of ROLES) await store.moveToBin(ownDraftId(id, role));
  await Promise.all([exerciseShelf.remove(`draft:${id}`), exerciseShelf.remove(`made:${id}`)]);
}

/** Makes a link's or a file's exercise the teacher's own copy, in the place of any earlier one. */
export async function adopt(exercise: OwnExercise): Promise<void> {
  const { id, solution } = exercise;
  // The copy that students get has no solution, and must not cost the teacher theirs.
  for (const role of solution ? ROLES : (["start"] as const))
    await store.moveToBin(ownDraftId(id, role));
  await Promise.all([keepExercise("made", exercise), keepDraft(id, draftOf(exercise))]);
}
