// When the code breaks, the last version that ran goes to the history.

import { effect, untracked } from "@preact/signals";
import { openedFrom, project } from "../../app/open-project.ts";
import { store } from "../../app/store.ts";
import { sameFiles, type Project } from "../../project/project.ts";
import { player, runner } from "../game/open-game.ts";

/** Returns the way to stop. */
export function keepLastRun(): () => void {
  let key: number | undefined;
  /** The project as it was when its text last built. */
  let built: Project | undefined;
  /** The last two that came on screen, newest first: the newest may yet crash. */
  let shown: Project[] = [];
  let kept: Project | undefined;

  function keep(): void {
    const [id, last] = [openedFrom.peek()?.id, shown[0]];
    if (id === undefined || last === undefined || last === kept) return;
    kept = last;
    void store.checkpoint(id, last, "ran");
  }

  const stops = [
    effect(() => {
      const [now, code] = [openedFrom.value?.key, runner.built.value?.code];
      if (now !== key) [key, built, shown, kept] = [now, undefined, [], undefined];
      const current = project.peek();
      if (current && code && sameFiles(code.files, current.files)) built = current;
    }),
    effect(() => {
      const [cover, status] = [player.cover.value?.kind, player.status.value?.kind];
      const faulty = player.problems.value.length > 0;
      untracked(() => {
        if (faulty || cover === "crashed" || cover === "hung" || cover === "flooding") {
          shown = shown.filter(({ files }) => files !== built?.files);
          keep();
        } else if (status === "last-good" || cover === "unbuilt") {
          keep();
        }
      });
    }),
    // Not on `problems`, which empties when a build starts, long before it is shown.
    effect(() => {
      const [cover, status] = [player.cover.value, player.status.value?.kind];
      const onScreen = !cover && status !== "last-good" && status !== "waiting-for-run";
      if (!onScreen || player.problems.peek().length > 0 || built === undefined) return;
      if (built !== shown[0]) shown = [built, ...shown.slice(0, 1)];
    }),
    runner.buildProblems.subscribe((problems) => problems.length > 0 && keep()),
  ];
  return () => stops.forEach((stop) => stop());
}
