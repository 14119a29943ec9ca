import type { Localized } from "./language.ts";

/** Bad input, with a message for the user that names the cause. */
export class Refusal extends Error {
  readonly text: Localized;

  constructor(text: Localized) {
    super(text.en);
    this.name = "Refusal";
    this.text = text;
  }
}

/** The user's words for any failure: a refusal's own, or the cause as the browser gave it. */
export function reasonOf(error: unknown): Localized {
  if (error instanceof Refusal) return error.text;
  const cause = error instanceof Error ? error.message : String(error);
  if (/dynamically imported module|module script|preload|failed to fetch/i.test(cause)) {
    return {
      es: "No se pudo descargar una parte de Recreo. Revisa tu conexión e inténtalo de nuevo.",
      en: "A part of Recreo could not be downloaded. Check your connection and try again.",
    };
  }
  return { es: `Algo salió mal: ${cause}`, en: `Something went wrong: ${cause}` };
}
