// Tells the student what the store reports: saved, not saved, or changed in another tab.

import type { Localized } from "../project/language.ts";
import type { RecordKind, SavedKind, SaveTrouble, StoreEvent } from "../storage/store.ts";
import { downloadBackupAction } from "./keeping/backup-download.ts";
import { download, downloadProject } from "./download.ts";
import { dismiss, notify, notifyFailure, type NoticeAction } from "./notices.ts";
import { continueAsCopy, openedFrom, project, saveState } from "./open-project.ts";
import { onOtherTab } from "./keeping/other-tab.ts";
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

const SET_ASIDE: Record<RecordKind, Localized> = {
  progress: {
    es: "Una parte de tu progreso en los ejercicios estaba dañada y se apartó. El resto sigue aquí, y se sigue guardando.",
    en: "Part of your progress in the exercises was damaged, and has been set aside. The rest is still here, and saving goes on.",
  },
  labRuns: {
    es: "Algunos resultados del laboratorio estaban dañados y se apartaron.",
    en: "Some lab results were damaged, and have been set aside.",
  },
  gameData: {
    es: "Los datos que guardó tu juego estaban dañados y se apartaron.",
    en: "The data that your game saved was damaged, and has been set aside.",
  },
};

interface Subject {
  what: SavedKind;
  id: string;
}

/** What is only in this tab's memory, whether its project is open or not. */
let unsaved: (Subject & { trouble: SaveTrouble })[] = [];

const sameSubject = (a: Subject, b: Subject): boolean => a.what === b.what && a.id === b.id;

function isOpen({ what, id }: Subject): boolean {
  const open = openedFrom.peek();
  return id === (what === "progress" ? open?.starter.project.template : open?.id);
}

export function downloadWork(): void {
  const current = project.peek();
  if (current !== undefined) downloadProject(current).catch(notifyFailure);
}

function goOnInCopy(): void {
  const current = project.peek();
  if (current !== undefined) continueAsCopy(current);
}

function downloadDamaged(raw: string): NoticeAction {
  return {
    label: { es: "Descargar lo dañado", en: "Download the damaged record" },
    run: () => download("recreo-damaged.txt", raw, "text/plain"),
  };
}

/** Says so if anything of the open project is not being saved. */
export function warnIfUnsaved(damagedRecord?: string): void {
  const id = openedFrom.peek()?.id;
  if (damagedRecord !== undefined && id !== undefined) {
    unsaved = [{ what: "project", id, trouble: "damaged" }, ...unsaved];
  }
  const open = unsaved.filter(isOpen);
  const trouble = open[0]?.trouble;
  if (trouble === undefined) return;
  const actions: NoticeAction[] = [
    { label: { es: "Descargar mi trabajo", en: "Download my work" }, run: downloadWork },
  ];
  // A project's file does not hold answers.
  if (open.some(({ what }) => what === "progress")) {
    const label = { es: "Descargar todo, con mis respuestas", en: "Back up all, with my answers" };
    actions.push({ ...downloadBackupAction, label });
  }
  if (trouble === "damaged") {
    actions.push({ label: { es: "Seguir en una copia", en: "Go on in a copy" }, run: goOnInCopy });
  }
  if (damagedRecord !== undefined) actions.push(downloadDamaged(damagedRecord));
  saveState.value = "not-saved";
  notify({ id: "not-saved", tone: "warning", aboutProject: true, text: TROUBLE[trouble], actions });
}

function onSaved(subject: Subject): void {
  unsaved = unsaved.filter((other) => !sameSubject(other, subject));
  if (!isOpen(subject)) return;
  if (!unsaved.some(isOpen)) {
    saveState.value = "saved";
    dismiss("not-saved");
  } else if (saveState.peek() !== "not-saved") {
    warnIfUnsaved();
  }
}

function onNotSaved(failure: (typeof unsaved)[number]): void {
  const isNews = !unsaved.some((other) => sameSubject(other, failure));
  unsaved = [failure, ...unsaved.filter((other) => !sameSubject(other, failure))];
  if (isOpen(failure) && (isNews || saveState.peek() !== "not-saved")) warnIfUnsaved();
}

let protecting = false;

function protectStorageOnce(): void {
  if (protecting) return;
  protecting = true;
  // With no network, the next visit will do it.
  import("./keeping/lasting-storage.ts")
    .then(({ protectStorage }) => protectStorage())
    .catch(() => {});
}

function onStoreEvent(event: StoreEvent): void {
  if (["saved", "progress", "shelf"].includes(event.type)) protectStorageOnce();
  switch (event.type) {
    case "saved":
      return onSaved(event);
    case "not-saved":
      return onNotSaved(event);
    case "other-tab":
      return onOtherTab(event);
    case "deleted":
      unsaved = unsaved.filter(({ what, id }) => what === "progress" || id !== event.id);
      return;
    case "set-aside": {
      const [text, actions] = [SET_ASIDE[event.what], [downloadDamaged(event.raw)]];
      return notify({ id: `set-aside-${event.what}`, tone: "warning", text, actions });
    }
    case "forgotten":
      unsaved = [];
      return location.replace(location.pathname);
  }
}

export function watchSaving(): void {
  store.subscribe(onStoreEvent);
  addEventListener("beforeunload", (event) => {
    // What is typed over a damaged record goes to its history, and the record never recovers.
    if (unsaved.some((each) => each.trouble !== "damaged" || isOpen(each))) event.preventDefault();
  });
}
