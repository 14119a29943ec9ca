import type { Failure } from "../../../templates/play.ts";
import type { Localized } from "../../project/language.ts";

export function isText(value: unknown): value is Localized {
  const text = value as Partial<Localized> | null | undefined;
  return typeof text?.es === "string" && typeof text.en === "string";
}

/** The message given to `fail`, if that is what threw. */
export function failureOf(thrown: unknown): Localized | undefined {
  const message = (thrown as Partial<Failure> | null | undefined)?.recreoFailure;
  return isText(message) ? message : undefined;
}

export const BOT_LOST: Localized = {
  es: "El bot ya no sabe jugar a este juego: ha cambiado algo que necesita.",
  en: "The bot can no longer play this game: something that it needs has changed.",
};
