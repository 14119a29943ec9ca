import { effect } from "@preact/signals";
import { fittingStarter } from "../catalog/games.ts";
import { openedFrom, project } from "./open-project.ts";

/** A reset, an undo or a paste can give a project the comments of the other language. */
export function followLanguageOfComments(): void {
  effect(() => {
    const [open, current] = [openedFrom.peek(), project.value];
    if (open === undefined || current === undefined) return;
    void fittingStarter(open.starter, current).then((starter) => {
      const now = openedFrom.peek();
      if (now?.key !== open.key || project.peek() !== current || starter === now.starter) return;
      openedFrom.value = { ...now, starter };
    });
  });
}
