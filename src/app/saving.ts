// Tells the student what the store reports: saved, not saved, or changed in another tab.

import type { Localized } from "../project/language.ts";
import { sameFiles, type Project } from "../project/project.ts";
import type { SaveTrouble, StoreEvent } from "../storage/store.ts";
import { download, downloadProject } from "./download.ts";
import { dismiss, notify, notifyFailure, type Notice } from "./notices.ts";
import {
  continueAsCopy,
  openedFrom,
  project,
  replaceProject,
  saveState,
  updateProject,
} from "./open-project.ts";
import { store } from "./store.ts";

const TROUBLE: Record<SaveTrouble, Localized> = {
  unavailable: {
    es: "Tu trabajo no se está guardando: este navegador no permite guardar datos. Descárgalo antes de cerrar.",
    en: "Your work is not being saved: this browser does not allow storage. Download it before you close.",
  },
  full: {
    es: "Tu trabajo no se está guardando: no queda espacio en el navegador. Descárgalo antes de cerrar.",
    en: "Your work is not being saved: the browser's storage is full. Download it before you close.",
  },
  damaged: {
    es: "Tu trabajo no se está guardando: lo que había guardado está dañado, y Recreo no lo sobrescribe.",
    en: "Your work is not being saved: what was saved here is damaged, and Recreo does not overwrite it.",
  },
  "newer-release": {
    es: "Tu trabajo no se está guardando: hay una versión más nueva de Recreo. Descárgalo y recarga la página.",
    en: "Your work is not being saved: there is a newer release of Recreo. Download it and reload the page.",
  },
};

/** The projects whose newest text is only in this tab's memory, open or not. */
const unsaved = new Map<string, SaveTrouble>();

type Action = NonNullable<Notice["actions"]>[number];

function withProject(label: Localized, act: (current: Project) => void): Action {
  return {
    label,
    run() {
      const current = project.peek();
      if (current !== undefined) act(current);
    },
  };
}

export function downloadWork(): void {
  const current = project.peek();
  if (current !== undefined) downloadProject(current).catch(notifyFailure);
}

export function warnNotSaving(trouble: SaveTrouble, damagedRecord?: string): void {
  const actions: Action[] = [
    { label: { es: "Descargar mi trabajo", en: "Download my work" }, run: downloadWork },
  ];
  if (trouble === "damaged") {
    actions.push(withProject({ es: "Seguir en una copia", en: "Go on in a copy" }, continueAsCopy));
  }
  if (damagedRecord !== undefined) {
    actions.push({
      label: { es: "Descargar lo dañado", en: "Download the damaged record" },
      run: () => download("recreo-damaged.txt", damagedRecord, "text/plain"),
    });
  }
  saveState.value = "not-saved";
  notify({ id: "not-saved", tone: "warning", aboutProject: true, text: TROUBLE[trouble], actions });
}

/** On going back to a project that could not be saved. */
export function warnIfUnsaved(id: string | undefined): void {
  const trouble = unsaved.get(id ?? "");
  if (trouble !== undefined) warnNotSaving(trouble);
}

function warnOtherTab(theirs: Project): void {
  if (sameFiles(theirs.files, project.peek()?.files ?? {})) return dismiss("other-tab");
  notify({
    id: "other-tab",
    tone: "warning",
    aboutProject: true,
    text: {
      es: "Este proyecto cambió en otra pestaña. Elijas la que elijas, la otra versión queda en el historial.",
      en: "This project changed in another tab. Whichever version you pick, the other stays in the history.",
    },
    actions: [
      {
        label: { es: "Usar la de la otra pestaña", en: "Use the other tab's" },
        run: () => replaceProject(theirs, "other-tab"),
      },
      withProject({ es: "Quedarme con esta", en: "Keep this one" }, updateProject),
      withProject({ es: "Conservar las dos", en: "Keep both" }, continueAsCopy),
    ],
  });
}

function onStoreEvent(event: StoreEvent): void {
  if (event.type === "forgotten") {
    unsaved.clear();
    return location.replace(location.pathname);
  }
  if (event.type === "saved") unsaved.delete(event.id);
  // What is typed over a damaged record goes to its history, and the record never recovers.
  if (event.type === "not-saved" && event.trouble !== "damaged")
    unsaved.set(event.id, event.trouble);
  if (event.type === "progress" || event.id !== openedFrom.peek()?.id) return;
  switch (event.type) {
    case "saved":
      saveState.value = "saved";
      return dismiss("not-saved");
    case "not-saved":
      if (saveState.peek() !== "not-saved") warnNotSaving(event.trouble);
      return;
    case "other-tab":
      return warnOtherTab(event.theirs);
  }
}

export function watchSaving(): void {
  store.subscribe(onStoreEvent);
  addEventListener("beforeunload", (event) => {
    if (saveState.peek() === "not-saved" || unsaved.size > 0) event.preventDefault();
  });
}
