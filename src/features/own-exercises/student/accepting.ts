// What happens once a student says yes to an exercise.

import { keepExercise, keptExercise } from "../../../app/own-exercises/kept.ts";
import { store } from "../../../app/store.ts";
import { stampOf, type OwnExercise } from "../../../formats/exercise/exercise.ts";
import { ownDraftId } from "../../../formats/exercise/ids.ts";
import { sameFiles, type Project } from "../../../project/project.ts";

/** `known`: opening it would change nothing. `other`: this browser has another version of it. */
export type Standing = "new" | "known" | "other";

const wordsOf = ({ title, task, hints, solution }: OwnExercise): string =>
  JSON.stringify([title, task, hints, solution]);

export async function standingOf(exercise: OwnExercise): Promise<Standing> {
  const kept = await keptExercise("given", exercise.id);
  if (kept === undefined) return "new";
  const isSame = stampOf(kept) === stampOf(exercise) && wordsOf(kept) === wordsOf(exercise);
  return isSame ? "known" : "other";
}

/** A pass belongs to the check that gave it. Its code goes to the history. */
async function withdrawPass({ id, start }: OwnExercise, draft: Project): Promise<void> {
  const passed = (await store.progress(start.template))[id]?.steps[0]?.passed;
  if (passed === undefined) return;
  await store.checkpoint(ownDraftId(id), { ...draft, ...passed }, "import");
  await store.updateProgress(start.template, (all) => ({
    ...all,
    [id]: { steps: [{ hints: all[id]?.steps[0]?.hints ?? 0 }] },
  }));
}

/** Code that the student has written stays as it is. */
export async function accept(exercise: OwnExercise): Promise<void> {
  const id = ownDraftId(exercise.id);
  const start = { ...exercise.start, name: exercise.title };
  const [before, loaded] = await Promise.all([keptExercise("given", exercise.id), store.load(id)]);
  const draft = loaded.state === "found" ? loaded.project : undefined;
  if (before && stampOf(before) !== stampOf(exercise)) await withdrawPass(before, draft ?? start);
  await keepExercise("given", exercise);
  if (loaded.state === "damaged") return;
  const hasWork = draft && !(before && sameFiles(draft.files, before.start.files));
  const assets = { ...start.assets, ...draft?.assets };
  store.save(id, { ...(hasWork ? draft : start), template: start.template, assets });
  await store.flush(id);
}
