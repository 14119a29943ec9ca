// The open project is also open in another tab. This one follows what is done there, and asks
// only where that would change the text in view, or where both changed the same thing.

import type { Project } from "../../project/project.ts";
import {
  changedParts,
  partOf,
  valueOf,
  withParts,
  type Part,
} from "../../storage/projects/parts.ts";
import type { OtherTabEvent } from "../../storage/store.ts";
import { dismiss, notify } from "../notices.ts";
import {
  activeFile,
  continueAsCopy,
  openedFrom,
  project,
  showProject,
  type OpenedFrom,
} from "../open-project.ts";
import { store } from "../store.ts";
import { replaceWork } from "../undoable.ts";

const NOTICE = "other-tab";

interface Question {
  open: OpenedFrom;
  theirs: Project;
  /** Where the two tabs disagree. */
  parts: Part[];
}

/** It stands until it is answered or the tabs agree, even if its notice is closed. */
let asked: Question | undefined;

function ask(id: string, question: Question): void {
  const { theirs, parts } = question;
  const theirVersion = (mine: Project): Project => withParts(mine, theirs, parts);
  const answer = (act: (mine: Project) => void) => (): void => {
    asked = undefined;
    const mine = project.peek();
    if (mine !== undefined) act(mine);
  };
  function useTheirs(): void {
    const text = {
      es: "Ahora tienes la versión de la otra pestaña.",
      en: "You now have the other tab's version.",
    };
    void replaceWork({ reason: "other-tab", change: theirVersion, text });
  }
  function keepBoth(mine: Project): void {
    void store.checkpoint(id, mine, "other-tab");
    store.save(id, theirVersion(mine));
    continueAsCopy(mine);
  }
  asked = question;
  notify({
    id: NOTICE,
    tone: "warning",
    aboutProject: true,
    text: {
      es: "Este proyecto cambió en otra pestaña. Elijas la que elijas, la otra versión queda en el historial.",
      en: "This project changed in another tab. Whichever version you pick, the other stays in the history.",
    },
    actions: [
      {
        label: { es: "Usar la de la otra pestaña", en: "Use the other tab's" },
        run: answer(useTheirs),
      },
      {
        label: { es: "Quedarme con esta", en: "Keep this one" },
        run: answer(() => store.overrule(id, theirs, parts)),
      },
      { label: { es: "Conservar las dos", en: "Keep both" }, run: answer(keepBoth) },
    ],
  });
}

/** A new name for a file or an asset comes with the lines that use it. */
function isRenaming(mine: Project, theirs: Project, changed: Part[]): boolean {
  const lacks = (side: Project): boolean =>
    changed.some((part) => valueOf(side, part) === undefined);
  return lacks(mine) && lacks(theirs);
}

/** The parts that are not changed here without asking. */
function heldBack(mine: Project, theirs: Project, standing: Question | undefined): Part[] {
  const changed = changedParts(mine, theirs);
  if (standing === undefined && isRenaming(mine, theirs, changed)) return [];
  const inView = partOf("files", activeFile.peek());
  return changed.filter((part) => part === inView || standing?.parts.includes(part));
}

export function onOtherTab({ id, theirs, clashes, foundBy }: OtherTabEvent): void {
  const [open, mine] = [openedFrom.peek(), project.peek()];
  if (open?.id !== id || mine === undefined) return;
  const standing = asked?.open === open ? asked : undefined;
  const contested = [...new Set([...clashes, ...heldBack(mine, theirs, standing)])];
  const followed = withParts(theirs, mine, contested);
  const taken = withParts(mine, followed, changedParts(mine, followed));
  // With keys on their way to the disk this waits: their save will find the difference again.
  const follows = store.continueFrom(id, taken);
  if (follows) showProject(taken);

  const parts = follows ? contested : clashes;
  const isNews = (part: Part): boolean =>
    !standing?.parts.includes(part) || valueOf(standing.theirs, part) !== valueOf(theirs, part);
  if (clashes.length > 0 || parts.some(isNews)) return ask(id, { open, theirs, parts });
  if (follows && parts.length === 0 && foundBy === "message") {
    asked = undefined;
    dismiss(NOTICE);
  }
}
