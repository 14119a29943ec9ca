import { findTemplate, fittingStarter, loadStarter } from "../catalog/games.ts";
import type { Language } from "../project/language.ts";
import { Refusal } from "../project/refusal.ts";
import { draftId } from "../storage/store.ts";
import type { Opening } from "./open-project.ts";
import { store } from "./store.ts";

/** The student's draft of a game, or of one of its bug hunts. */
export async function openDraft(
  template: string,
  language: Language,
  hunt?: string,
): Promise<Opening> {
  if (findTemplate(template) === undefined) {
    throw new Refusal({
      es: `No hay ningún juego que se llame «${template}».`,
      en: `There is no game called “${template}”.`,
    });
  }
  const id = draftId(template, hunt);
  const [starter, loaded] = await Promise.all([
    loadStarter(template, language, hunt),
    store.load(id),
  ]);
  if (loaded.state === "found") {
    const { project } = loaded;
    return { project, details: { id, starter: await fittingStarter(starter, project) } };
  }
  const opening = { project: starter.project, details: { id, starter } };
  if (loaded.state === "damaged") return { ...opening, damagedRecord: loaded.raw };
  store.continueFrom(id, starter.project);
  return { ...opening, isNew: true };
}
