import { batch, signal } from "@preact/signals";
import type { Starter } from "../catalog/games.ts";
import type { OwnExercise } from "../formats/exercise/exercise.ts";
import type { Project } from "../project/project.ts";
import { newProjectId } from "../storage/ids.ts";
import { COPY_MARKS, copyName } from "../storage/projects/copy-names.ts";
import { t } from "../ui/language.ts";
import { amendAddress } from "./address.ts";
import { dismissProjectNotices, notify } from "./notices.ts";
import { store } from "./store.ts";
import { titleOf } from "./title.ts";

/** Where the open project came from, and where it is kept. */
export interface OpenedFrom {
  /** Differs between any two openings. */
  key: number;
  /** Where the store keeps it. Absent for a shared game, until the first edit copies it. */
  id?: string;
  /** The fragment that a shared game came from. */
  link?: string;
  starter: Starter;
  /** The teacher's own exercise that this project is a student's work on. */
  own?: OwnExercise;
}

/** A project that has been read, and is about to be opened. */
export interface Opening {
  project: Project;
  details: Omit<OpenedFrom, "key">;
  playOnly?: boolean;
  damagedRecord?: string;
  /** A draft that has never been edited. */
  isNew?: boolean;
}

/** Both are set, or neither. */
export const openedFrom = signal<OpenedFrom | undefined>(undefined);
export const project = signal<Project | undefined>(undefined);

export const activeFile = signal("");
export const saveState = signal<"untouched" | "saving" | "saved" | "not-saved">("untouched");

let lastKey = 0;

export function openProject(opened: Project, details: Omit<OpenedFrom, "key">): void {
  batch(() => {
    openedFrom.value = { ...details, key: ++lastKey };
    project.value = opened;
    activeFile.value = opened.entry;
    saveState.value = "untouched";
  });
}

export function closeProject(): void {
  void checkpointIfEdited();
  dismissProjectNotices();
  batch(() => {
    openedFrom.value = undefined;
    project.value = undefined;
  });
}

/** The undo stack is about to go, so the history takes over. */
export async function checkpointIfEdited(): Promise<void> {
  const id = openedFrom.peek()?.id;
  const current = project.peek();
  if (id === undefined || current === undefined || saveState.peek() === "untouched") return;
  await store.checkpoint(id, current, "leave");
}

/** Goes on with `base` as a new project of the student's own, without opening it again. */
export function continueAsCopy(base: Project): void {
  const current = openedFrom.peek();
  if (current === undefined) return;
  const id = newProjectId();
  const copy = { ...base, name: copyName(titleOf(base), t(COPY_MARKS.mine)) };
  amendAddress((address) => {
    address.hash = "";
    address.searchParams.delete("game");
    address.searchParams.set("project", id);
  });
  store.save(id, copy);
  dismissProjectNotices();
  batch(() => {
    openedFrom.value = { ...current, id, link: undefined, own: undefined };
    project.value = copy;
    saveState.value = "saving";
  });
  notify({
    id: "copy",
    tone: "info",
    text: {
      es: `Tus cambios se guardan en un proyecto tuyo: «${copy.name}».`,
      en: `Your changes are kept in a project of your own: “${copy.name}”.`,
    },
  });
}

/**
 * Every change to the open project comes through here. The editor and the game follow.
 * One that deletes or overwrites work goes through `replaceWork` first.
 */
export function updateProject(next: Project): void {
  const current = openedFrom.peek();
  if (current === undefined) return;
  if (current.id === undefined) return continueAsCopy(next);
  if (saveState.peek() !== "not-saved") saveState.value = "saving";
  store.save(current.id, next);
  showProject(next);
}

/** For what is saved already. */
export function showProject(next: Project): void {
  batch(() => {
    project.value = next;
    if (!Object.hasOwn(next.files, activeFile.peek())) activeFile.value = next.entry;
  });
}
