// Adds what is pasted, dropped or opened to the review, each thing once.

import { signal } from "@preact/signals";
import { notify, notifyFailure } from "../../../app/notices.ts";
import { asEntry, pick } from "../../../app/picked.ts";
import type { Entry } from "../../../formats/entry.ts";
import { oldTextNote } from "../../../formats/import/encodings.ts";
import { gradebookRead, keepRow, noteOpened, openedLinks } from "../keeping.ts";
import { queue } from "../queue.ts";
import { bringIntoView } from "../table.ts";
import { addSources, type Intake } from "./merging.ts";
import { sourcesInFiles } from "./search.ts";
import { sourcesInText, type Source } from "./sources.ts";

export const lastIntake = signal<Intake | "reading" | undefined>(undefined);

const opened = openedLinks().map((link) => ({ link, origin: "" }));

let lastTurn: Promise<unknown> = gradebookRead.then(() => addSources(opened, queue));

/** One batch at a time, so that rows keep their order and no duplicate slips by. */
function add(find: () => Source[] | Promise<Source[]>, keep = true): Promise<Intake | undefined> {
  const turn = lastTurn.then(async () => {
    lastIntake.value = "reading";
    try {
      await gradebookRead;
      const intake = await addSources(await find(), queue, keep ? keepRow : undefined);
      noteOpened();
      bringIntoView(intake.keys);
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

/** Anyone can send a link, so one that is only opened is shown and not stored. */
export function showLink(link: string): Promise<Intake | undefined> {
  return add(() => [{ link, origin: "" }], false);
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
