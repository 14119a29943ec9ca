// Adds what is pasted, dropped or opened to the review, each thing once.

import { signal } from "@preact/signals";
import { dismiss, notify, notifyFailure } from "../../../app/notices.ts";
import { asEntry, pick } from "../../../app/picked.ts";
import type { Entry } from "../../../formats/entry.ts";
import { oldTextNote } from "../../../formats/import/encodings.ts";
import { checkRows, queue, rows } from "../queue.ts";
import { addSources, type Intake } from "./merging.ts";
import { sourcesInFiles } from "./search.ts";
import { sourcesInText, type Source } from "./sources.ts";

export const lastIntake = signal<Intake | "reading" | undefined>(undefined);

let lastTurn: Promise<unknown> = Promise.resolve();

/** One batch at a time, so that rows keep their order and no duplicate slips by. */
function add(find: () => Source[] | Promise<Source[]>): Promise<Intake | undefined> {
  const turn = lastTurn.then(async () => {
    lastIntake.value = "reading";
    try {
      const intake = await addSources(await find(), queue);
      if (intake.added > 0) dismiss("review-cleared");
      return (lastIntake.value = intake);
    } catch (error) {
      notifyFailure(error);
      return (lastIntake.value = undefined);
    }
  });
  return (lastTurn = turn);
}

export function addText(text: string): Promise<Intake | undefined> {
  return add(() => sourcesInText(text));
}

export function addLink(link: string): Promise<Intake | undefined> {
  return add(() => [{ link, origin: "" }]);
}

async function search(entries: Entry[]): Promise<Source[]> {
  const { sources, oldTexts } = await sourcesInFiles(entries);
  if (oldTexts.length > 0) {
    notify({ id: "review-encoding", tone: "info", text: oldTextNote(oldTexts), actions: [] });
  }
  return sources;
}

export function addEntries(entries: Entry[]): void {
  void add(() => search(entries));
}

/** `entries` are those of a drop, which may be folders. */
export function addFiles(files: File[], entries?: (FileSystemEntry | null)[]): void {
  void add(async () => search((await pick(files, entries)).map(asEntry)));
}

export function clearReview(): void {
  const cleared = rows.peek();
  rows.value = [];
  lastIntake.value = undefined;
  function undo(): void {
    if (rows.peek().length === 0) rows.value = cleared;
    dismiss("review-cleared");
    checkRows();
  }
  notify({
    id: "review-cleared",
    tone: "info",
    text: { es: "Se vació la tabla.", en: "The table was cleared." },
    actions: [{ label: { es: "Deshacer", en: "Undo" }, run: undo }],
  });
}
