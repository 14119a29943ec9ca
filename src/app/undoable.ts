// The rule for every action that deletes or overwrites work in the open project. What was there
// goes to the history first, where it outlives a reload. Undo takes back that action alone, and
// is withdrawn once it could not without harming later work.

import { effect, signal, untracked } from "@preact/signals";
import type { Localized } from "../project/language.ts";
import type { Project } from "../project/project.ts";
import type { VersionReason } from "../storage/store.ts";
import { dismiss, notices, notify, type Notice } from "./notices.ts";
import { continueAsCopy, openedFrom, project, updateProject } from "./open-project.ts";
import { store } from "./store.ts";
import { undoChange, type Change } from "./keeping/undo-change.ts";

export const UNDO = { es: "Deshacer", en: "Undo" };
const NOTICE = "replaced";

export interface Replacement {
  reason: VersionReason;
  change(current: Project): Project;
  /** What the notice with the Undo says. */
  text: Localized;
  /** For a change that brings new assets, which a closed tab would lose until then. */
  tellOnceStored?: boolean;
}

/** The change whose Undo is on screen. */
const offered = signal<(Change & { notice: Notice }) | undefined>(undefined);

export function tell(text: Localized): void {
  notify({ id: "changed", tone: "info", aboutProject: true, text });
}

function replaceKeepingVersion(id: string, { before, after }: Change, reason: VersionReason): void {
  void store.checkpoint(id, before, reason);
  updateProject(after);
}

function undo(id: string, change: Change): void {
  const now = project.peek();
  const undone = now && undoChange(change, now);
  if (now === undefined || undone?.state !== "possible") return;
  replaceKeepingVersion(id, { before: now, after: undone.project }, "restore");
  const names = undone.renamed.join(", ");
  if (names === "") return;
  const text = {
    es: `Su nombre ya estaba en uso, así que volvió como ${names}.`,
    en: `Its name was in use by now, so it came back as ${names}.`,
  };
  notify({ id: NOTICE, tone: "info", aboutProject: true, text, actions: [] });
}

export async function replaceWork(replacement: Replacement): Promise<void> {
  const { reason, text, tellOnceStored } = replacement;
  const shown = project.peek();
  // A shared game has no history until it is the student's own.
  if (shown !== undefined && openedFrom.peek()?.id === undefined) continueAsCopy(shown);
  const [open, before] = [openedFrom.peek(), project.peek()];
  const id = open?.id;
  if (id === undefined || before === undefined) return;
  const change = { before, after: replacement.change(before) };
  offered.value = undefined;
  dismiss(NOTICE);
  replaceKeepingVersion(id, change, reason);
  if (tellOnceStored) await store.flush(id);
  if (openedFrom.peek() !== open) return;
  const actions = [{ label: UNDO, run: () => undo(id, change) }];
  const notice: Notice = { id: NOTICE, tone: "info", aboutProject: true, text, actions };
  notify(notice);
  offered.value = { ...change, notice };
}

function withdrawIfOvertaken(offer: Change & { notice: Notice }, now: Project | undefined): void {
  if (now === offer.after) return;
  const showing = notices.peek().includes(offer.notice);
  const state = showing && now ? undoChange(offer, now).state : "needless";
  if (state === "possible") return;
  offered.value = undefined;
  if (showing) dismiss(NOTICE);
  if (state === "needless") return;
  const text = {
    es: "Lo que tenías antes sigue en Proyecto › Historial.",
    en: "What you had before is still in Project › History.",
  };
  notify({ id: NOTICE, tone: "info", aboutProject: true, text });
}

effect(() => {
  const [offer, now] = [offered.value, project.value];
  if (offer !== undefined) untracked(() => withdrawIfOvertaken(offer, now));
});

export function without<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}
