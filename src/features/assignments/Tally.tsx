// How far a student has got in an assignment.

import type { JSX } from "preact";
import { store } from "../../app/store.ts";
import { useStoreChanges } from "../../app/useStoreChanges.ts";
import type { Item } from "../../formats/assignment.ts";
import type { Progress } from "../../project/progress.ts";
import { t } from "../../ui/language.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { assignedSubjects, stepsDone } from "../hand-in/subjects.ts";

/** By exercise, for all the games of `items`. Undefined until it has been read. */
export function useProgress(items: Item[]): Progress | undefined {
  const games = [...new Set(items.flatMap((item) => ("template" in item ? item.template : [])))];
  return useLoaded(async (): Promise<Progress> => {
    const all = await Promise.all(games.map((game) => store.progress(game)));
    return Object.fromEntries(all.flatMap((progress) => Object.entries(progress)));
  }, [games.join(), useStoreChanges()]).value;
}

export function Tally({
  items,
  progress,
}: {
  items: Item[];
  progress: Progress;
}): JSX.Element | null {
  const done = assignedSubjects(items).flatMap(({ id, steps }) =>
    steps.map((step) => progress[id]?.steps[step]?.passed !== undefined),
  );
  if (done.length === 0) return null;
  return (
    <span class="assignment-tally">
      <progress max={done.length} value={done.filter(Boolean).length} aria-hidden="true" />
      {t(stepsDone(done))}
    </span>
  );
}
