import type { Localized } from "../project/language.ts";
import { Refusal } from "../project/refusal.ts";
import { troubleOf } from "./database.ts";
import type { SaveTrouble } from "./store.ts";

const CANNOT_SAVE: Localized = {
  es: "Este navegador no deja guardar nada, así que no se ha cambiado nada.",
  en: "This browser does not let anything be saved, so nothing has been changed.",
};

const TROUBLES: Partial<Record<SaveTrouble, Localized>> = {
  full: {
    es: "No queda espacio en este navegador, así que no se ha cambiado nada. Borra para siempre algún proyecto y vuelve a intentarlo.",
    en: "This browser has no room left, so nothing has been changed. Delete a project for good and try again.",
  },
  "newer-release": {
    es: "Hay una versión más nueva de Recreo. Actualiza la página y vuelve a intentarlo.",
    en: "There is a newer release of Recreo. Update the page and try again.",
  },
};

/** For a write that is all or nothing, and cannot wait in memory. */
export function refusalOf(error: unknown): Refusal {
  return new Refusal(TROUBLES[troubleOf(error)] ?? CANNOT_SAVE);
}
