// Why files that somebody took for a game are not one, and what to open instead.

import type { Localized } from "../../project/language.ts";
import { shortName } from "../../project/limits.ts";
import type { Entry } from "../entry.ts";
import { kindOf } from "../kinds.ts";

function causeOf(path: string): Localized | undefined {
  const name = shortName(path);
  switch (kindOf(path)) {
    case "otherArchive":
      return {
        es: `«${name}» está comprimido en un formato que Recreo no lee. Descomprímelo y abre la carpeta.`,
        en: `“${name}” is packed in a format that Recreo cannot read. Unpack it and open the folder.`,
      };
    case "office":
    case "document":
    case "pdf":
      return {
        es: `«${name}» es un documento, no texto plano. Si lleva código, cópialo y pégalo en un juego en blanco.`,
        en: `“${name}” is a document, not plain text. If it has code in it, copy that and paste it into a blank game.`,
      };
    case "mail":
    case "outlook":
      return {
        es: `«${name}» es un correo o una página guardada. Si lleva una entrega, añádelo en «Revisar entregas».`,
        en: `“${name}” is a saved mail or page. If it carries a hand-in, add it in the review.`,
      };
    default:
      return undefined;
  }
}

/** For the first of the files that has a cause to name. */
export function whyNotCode(entries: Entry[]): Localized | undefined {
  return entries.map(({ name }) => causeOf(name)).find(Boolean);
}

/** The element that holds the game in a page that Recreo exported. */
export const EXPORTED_PAGE_MARK = '<script type="application/json" id="recreo-game">';

export const EXPORTED_PAGE: Localized = {
  es: "Esta página se exportó desde Recreo para jugar, y su código ya no se puede editar. Ábrela con el navegador, o pide el archivo .recreo del juego.",
  en: "This page was exported from Recreo to be played, and its code can no longer be edited. Open it in the browser, or ask for the game's .recreo file.",
};
