// What the table says of a file that holds no hand-in, so that the teacher knows what to ask for.

import { isCodeName } from "../../../formats/import/names.ts";
import { isBackup, kindOf, type Kind } from "../../../formats/kinds.ts";
import { decodeText, looksBinary } from "../../../formats/text.ts";
import type { Localized } from "../../../project/language.ts";

export function sentInstead(es: string, en: string): Localized {
  return {
    es: `Es ${es}, no una entrega. Pide el enlace o el archivo que da el botón «Entregar».`,
    en: `This is ${en}, not a hand-in. Ask for the link or the file that the Hand in button gives.`,
  };
}

export const NOTHING: Localized = {
  es: "En este archivo no hay ninguna entrega ni ningún enlace de Recreo.",
  en: "This file holds no hand-in and no Recreo link.",
};
export const ONLY_CODE = sentInstead("el código de un juego", "a game's code");

const BACKUP = sentInstead("una copia de seguridad", "a backup");
const DOCUMENT: Localized = {
  es: "La revisión no lee este tipo de documento. Si lleva enlaces, cópialos y pégalos aquí.",
  en: "The review cannot read this kind of document. If it has links in it, copy them and paste them here.",
};
const EMPTY: Localized = {
  es: "El archivo está vacío. Pide que te lo envíen otra vez.",
  en: "The file is empty. Ask for it again.",
};
const UNMARKED: Localized = {
  es: "No es texto, o tiene una codificación que Recreo no lee. Si es texto, guárdalo como UTF-8.",
  en: "This is not text, or is in an encoding that Recreo cannot read. If it is text, save it as UTF-8.",
};

const BY_KIND: Partial<Record<Kind, Localized>> = {
  pdf: sentInstead("un PDF", "a PDF"),
  photo: sentInstead("una imagen", "a picture"),
  recording: sentInstead("una grabación", "a recording"),
  document: DOCUMENT,
  otherArchive: {
    es: "Está comprimido en un formato que Recreo no lee. Descomprímelo y añade sus archivos.",
    en: "This is packed in a format that Recreo cannot read. Unpack it and add its files.",
  },
  outlook: {
    es: "La revisión no lee los .msg de Outlook. Guarda el correo como .eml, o pega aquí su texto.",
    en: "The review cannot read Outlook's .msg files. Save the mail as .eml, or paste its text here.",
  },
};

export function isGameFile(path: string): boolean {
  return /(^|\/)package\.json$/.test(path) || (isCodeName(path) && !/\.html?$/i.test(path));
}

/** `bytes` are left out for a file that was not read. */
export function whyNoHandIn(path: string, bytes?: Uint8Array): Localized {
  if (bytes?.length === 0) return EMPTY;
  const kind = kindOf(path);
  const known = kind && BY_KIND[kind];
  if (known) return known;
  if (isGameFile(path)) return ONLY_CODE;
  if (bytes && isBackup(path, bytes)) return BACKUP;
  return bytes && looksBinary(decodeText(bytes.subarray(0, 4096))) ? UNMARKED : NOTHING;
}
