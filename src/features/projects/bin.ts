// Deleting projects, and bringing them back.

import { signal } from "@preact/signals";
import { notify, notifyFailure } from "../../app/notices.ts";
import { store } from "../../app/store.ts";
import { Refusal } from "../../project/refusal.ts";
import { COPY_MARKS } from "../../storage/projects/copy-names.ts";
import type { BinEntry, ProjectSummary } from "../../storage/store.ts";
import { libraryChanges, nameOfCopy, titleOfSaved } from "./library.ts";

export const ERASE = { es: "Borrar para siempre", en: "Delete for good" };

/** The keys of what went to the bin during this visit. Each keeps its place in the list. */
export const justDeleted = signal<string[]>([]);

function offerToErase(summary: ProjectSummary): void {
  const title = titleOfSaved(summary);
  async function erase(): Promise<void> {
    await store.erase(summary.id);
    libraryChanges.value += 1;
  }
  notify({
    id: "failure",
    tone: "warning",
    text: {
      es: `El navegador no pudo guardar «${title}» en la papelera, así que no se borró. Si lo borras para siempre, no podrás recuperarlo.`,
      en: `The browser could not keep “${title}” in the bin, so it was not deleted. If you delete it for good, you cannot get it back.`,
    },
    actions: [{ label: ERASE, run: () => void erase().catch(notifyFailure) }],
  });
}

export async function deleteProject(summary: ProjectSummary): Promise<void> {
  try {
    const entry = await store.moveToBin(summary.id);
    if (entry !== undefined) justDeleted.value = [...justDeleted.peek(), entry.key];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    offerToErase(summary);
  }
  libraryChanges.value += 1;
}

export async function restoreProject(entry: BinEntry): Promise<void> {
  const name = await nameOfCopy(
    { ...entry.summary, name: titleOfSaved(entry.summary) },
    COPY_MARKS.restored,
  );
  const id = await store.restoreFromBin(entry, name);
  libraryChanges.value += 1;
  if (id === undefined || id === entry.summary.id) return;
  const text = {
    es: `Ya había otro proyecto en su lugar, así que volvió como «${name}».`,
    en: `Another project had taken its place, so it came back as “${name}”.`,
  };
  notify({ id: "restored", tone: "info", text });
}

export async function eraseProject(entry: BinEntry): Promise<void> {
  await store.eraseFromBin(entry);
  libraryChanges.value += 1;
}
