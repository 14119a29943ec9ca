// The student's projects as a whole: making, naming, copying, restoring a backup and forgetting.

import { signal } from "@preact/signals";
import { addressOf, navigate } from "../../app/address.ts";
import { download, downloadProject } from "../../app/download.ts";
import { notify } from "../../app/notices.ts";
import { store } from "../../app/store.ts";
import { titleOf } from "../../app/title.ts";
import { findTemplate, loadStarter, templateOfExercise } from "../../catalog/games.ts";
import type { Localized } from "../../project/language.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../project/refusal.ts";
import { newProjectId } from "../../storage/ids.ts";
import { COPY_MARKS, copyName, numbered } from "../../storage/projects/copy-names.ts";
import { draftId, type ProjectSummary } from "../../storage/store.ts";
import { language, t } from "../../ui/language.ts";

/** Grows with the changes to the list that the store does not announce. */
export const libraryChanges = signal(0);

/** The bug hunt that this is the draft of. */
function huntOfDraft({ id = "", template }: { id?: string; template: string }): string | undefined {
  const prefix = draftId(template, "");
  return id.startsWith(prefix) ? id.slice(prefix.length) : undefined;
}

export function isDraft(saved: { id?: string; template: string }): boolean {
  return saved.id === draftId(saved.template, huntOfDraft(saved));
}

/** A damaged record may have lost its template's name, which a draft's id still holds. */
function templateOf({ id, template }: ProjectSummary): string {
  return id.startsWith(draftId("")) ? id.slice(draftId("").length).replace(/\/.*/, "") : template;
}

export function titleOfSaved(summary: ProjectSummary): string {
  return titleOf({ name: summary.name, template: templateOf(summary) });
}

export function addressOfProject(summary: ProjectSummary): string {
  const { id, template: game } = summary;
  const exercise = huntOfDraft(summary);
  const known = exercise === undefined ? findTemplate(game) : templateOfExercise(exercise);
  return addressOf(
    known && isDraft(summary) ? { game, ...(exercise && { exercise }) } : { project: id },
  );
}

export function checkName(typed: string): string {
  const name = typed.replace(/\s+/g, " ").trim();
  if (name !== "") return name;
  throw new Refusal({ es: "Escribe un nombre.", en: "Type a name." });
}

async function takenNames(): Promise<string[]> {
  return (await store.list()).map(({ name }) => name);
}

/** `name`, with a number after it if a project has it already. */
export async function freeName(name: string): Promise<string> {
  return numbered(name, await takenNames());
}

export async function nameOfCopy(
  original: Pick<Project, "name" | "template">,
  mark: Localized = COPY_MARKS.copy,
): Promise<string> {
  return copyName(titleOf(original), t(mark), await takenNames());
}

function keep(project: Project): string {
  const id = newProjectId();
  store.save(id, { ...project, name: titleOf(project) });
  libraryChanges.value += 1;
  return id;
}

export function openAsNew(project: Project): void {
  navigate(addressOf({ project: keep(project) }));
}

export async function createProject(template: string, name: string): Promise<void> {
  openAsNew({ ...(await loadStarter(template, language.peek())).project, name });
}

async function load(id: string): Promise<Project> {
  const loaded = await store.load(id);
  if (loaded.state === "found") return loaded.project;
  libraryChanges.value += 1;
  throw new Refusal({
    es: "Ese proyecto ya no se puede leer. Puede que se borrara en otra pestaña.",
    en: "That project can no longer be read. It may have been deleted in another tab.",
  });
}

/** The workbench reports failing storage for the open project only. */
async function confirmSaved(): Promise<void> {
  libraryChanges.value += 1;
  if (await store.flush()) return;
  notify({
    id: "library-not-saved",
    tone: "warning",
    text: {
      es: "El navegador no pudo guardar este cambio. Descarga una copia de seguridad antes de cerrar.",
      en: "The browser could not save this change. Download a backup before you close.",
    },
  });
}

export async function renameProject(id: string, name: string): Promise<void> {
  store.save(id, { ...(await load(id)), name });
  await confirmSaved();
}

export async function duplicateProject(id: string): Promise<string> {
  const original = await load(id);
  const name = await nameOfCopy(original);
  keep({ ...original, name });
  await confirmSaved();
  return name;
}

/** A damaged record goes out as the text that it is. */
export async function downloadSaved(id: string): Promise<void> {
  const loaded = await store.load(id);
  if (loaded.state === "damaged") download("recreo-damaged.txt", loaded.raw, "text/plain");
  else await downloadProject(await load(id));
}

export async function restoreBackup(file: File): Promise<void> {
  const { checkBackupSize } = await import("../../storage/backup/backup-file.ts");
  checkBackupSize(file.size);
  const { projects } = await store.restoreBackup(new Uint8Array(await file.arrayBuffer()), titleOf);
  libraryChanges.value += 1;
  const s = projects === 1 ? "" : "s";
  notify({
    id: "opened",
    tone: "info",
    text: {
      es: `Copia restaurada: ${projects} proyecto${s}, tu progreso y, si los traía, tus tareas y tu cuaderno. No se sobrescribió nada.`,
      en: `Backup restored: ${projects} project${s} and your progress, with any assignments and gradebook. Nothing was overwritten.`,
    },
  });
}

const FORGOTTEN = "forgotten";

/** The store saves nothing afterwards, even if this fails, so the page has to load afresh. */
export async function forgetEverything(): Promise<void> {
  await store.forget();
  history.replaceState(FORGOTTEN, "", addressOf());
  location.reload();
}

export function announceIfForgotten(): void {
  if (history.state !== FORGOTTEN) return;
  history.replaceState(null, "");
  notify({
    id: FORGOTTEN,
    tone: "info",
    text: {
      es: "Tu trabajo se borró de este equipo.",
      en: "Your work has been erased from this computer.",
    },
  });
}
