import { batch } from "@preact/signals";
import { loadStarter, starterOf, templateOfExercise } from "../catalog/games.ts";
import { ownerOf } from "../formats/exercise/ids.ts";
import { LANGUAGES, type Language, type Localized } from "../project/language.ts";
import { BLANK_TEMPLATE } from "../project/project.ts";
import { reasonOf, Refusal } from "../project/refusal.ts";
import { writeLocal } from "../storage/local.ts";
import { language } from "../ui/language.ts";
import { setQuery } from "./address.ts";
import { openDraft } from "./drafts.ts";
import {
  checkpointIfEdited,
  closeProject,
  openedFrom,
  openProject,
  type Opening,
} from "./open-project.ts";
import { warnIfUnsaved } from "./saving.ts";
import { store } from "./store.ts";
import { exerciseId, panel, stepInAddress, view, type View } from "./view.ts";

const PRIVATE_ADDRESS: Localized = {
  es: "Ese proyecto no está guardado en este navegador. Esta dirección es privada: solo funciona en el navegador donde se creó el proyecto. Para abrirlo en otro, pulsa Compartir allí y usa ese enlace.",
  en: "That project is not saved in this browser. This address is private: it works only in the browser where the project was made. To open it in another, press Share there and use that link.",
};
const IN_THE_BIN: Localized = {
  es: "Ese proyecto se borró. Puedes recuperarlo en la Papelera, debajo de Mis proyectos.",
  en: "That project was deleted. You can restore it from the Bin, under My projects.",
};

let visits = 0;

async function openSaved(id: string, code: Language): Promise<Opening> {
  const loaded = await store.load(id);
  const own =
    ownerOf(id) && (await (await import("./own-exercises/opening.ts")).openOwn(id, loaded));
  if (own) return own;
  if (loaded.state === "missing") {
    const binned = (await store.bin()).some(({ summary }) => summary.id === id);
    throw new Refusal(binned ? IN_THE_BIN : PRIVATE_ADDRESS);
  }
  if (loaded.state === "damaged") {
    const starter = await loadStarter(BLANK_TEMPLATE);
    return { project: starter.project, details: { id, starter }, damagedRecord: loaded.raw };
  }
  const starter = await starterOf(loaded.project, code);
  return { project: loaded.project, details: { id, starter } };
}

async function openLink(link: string, code: Language): Promise<Opening | View> {
  const { decodeLink } = await import("../formats/link/link.ts");
  const shared = await decodeLink(link);
  if (shared.kind === "hand-in") return { kind: "review", fragment: link };
  if (shared.kind !== "game") return { kind: "received", shared };
  const starter = await starterOf(shared.project, code);
  return { project: shared.project, details: { link, starter }, playOnly: shared.playOnly };
}

function namedBy(query: URLSearchParams, code: Language): Promise<Opening | View> | View {
  const link = location.hash.slice(1);
  const id = query.get("project");
  const game = query.get("game") ?? templateOfExercise(query.get("exercise") ?? "");
  if (link !== "") return openLink(link, code);
  if (query.has("review")) return { kind: "review" };
  if (query.has("author")) return { kind: "author" };
  if (query.has("guide")) return { kind: "guide" };
  if (query.has("assignment") || query.has("feedback")) {
    return import("./assignments.ts").then(({ keptView }) => keptView(query));
  }
  if (id !== null) return openSaved(id, code);
  return game === undefined ? { kind: "gallery" } : openDraft(game, code);
}

function openingOf(query: URLSearchParams, code: Language): Promise<Opening | View> | View {
  const [named, exercise] = [namedBy(query, code), query.get("exercise")];
  if (exercise === null || !(named instanceof Promise)) return named;
  return Promise.all([named, import("./exercise-drafts.ts")]).then<Opening | View>(
    ([opened, { openingFor }]) => ("kind" in opened ? opened : openingFor(exercise, opened, code)),
  );
}

function refused(error: unknown): View {
  return { kind: "refused", reason: reasonOf(error), canRetry: !(error instanceof Refusal) };
}

async function followAddress(): Promise<void> {
  const visit = ++visits;
  const query = new URLSearchParams(location.search);
  const asked = LANGUAGES.find((code) => code === query.get("lang")) ?? language.peek();
  const opening = openingOf(query, asked);
  closeProject();
  batch(() => {
    language.value = asked;
    exerciseId.value = query.get("exercise") ?? undefined;
    stepInAddress.value = query.get("step") ?? undefined;
    panel.value = query.get("panel") ?? (query.has("exercise") ? "exercises" : "code");
    // The workbench goes up at once, so that its frame boots while the project loads.
    view.value = opening instanceof Promise ? { kind: "workbench", playOnly: false } : opening;
  });
  if (!(opening instanceof Promise)) return;
  const opened = await opening.catch(refused);
  if (visit !== visits) return;
  if ("kind" in opened) return void (view.value = opened);
  batch(() => {
    view.value = { kind: "workbench", playOnly: opened.playOnly ?? false };
    openProject(opened.project, opened.details);
  });
  warnIfUnsaved(opened.damagedRecord);
}

export function startRouter(): void {
  // A link pasted over the present address fires this too.
  addEventListener("popstate", () => void followAddress());
  void followAddress();
}

export async function chooseLanguage(chosen: Language, editorLoaded: boolean): Promise<void> {
  writeLocal("language", chosen);
  setQuery("lang", chosen);
  // Monaco reads its language once. Without storage a reload would lose work, so its menus wait.
  if (editorLoaded && view.peek().kind !== "review") {
    if (openedFrom.peek() !== undefined) await checkpointIfEdited();
    if (await store.flush()) return location.reload();
  }
  language.value = chosen;
}

export function showPanel(name: string): void {
  panel.value = name;
  setQuery("panel", name === "code" ? undefined : name);
}

/** Turns to a step, from 0, of the open exercise. With none, the exercise chooses. */
export function showStep(step: number | undefined): void {
  stepInAddress.value = step === undefined ? undefined : String(step + 1);
  setQuery("step", stepInAddress.peek());
}

async function followExercise(id: string | undefined): Promise<void> {
  const visit = visits;
  const needed = await (await import("./exercise-drafts.ts")).needsOtherCode(id);
  if (needed && visit === visits && id === exerciseId.peek()) await followAddress();
}

/** Opens an exercise, or with none, their list. One that is open keeps its step, unless given one. */
export function showExercise(id: string | undefined, step?: number): void {
  batch(() => {
    setQuery("exercise", id);
    if (step !== undefined || id !== exerciseId.peek()) showStep(step);
    exerciseId.value = id;
    showPanel("exercises");
  });
  void followExercise(id);
}

export function reloadPage(): void {
  void store.flush().then(() => location.reload());
}
