// What is said of files that were not saved as UTF-8. They open, and nothing is guessed.

import { utf8 } from "../../project/bytes.ts";
import type { Localized } from "../../project/language.ts";
import { shortName } from "../../project/limits.ts";
import { mediaTypeOf } from "../../project/paths.ts";
import type { Assets, Files } from "../../project/project.ts";
import { decodeText, hasUtf16Mark } from "../text.ts";

const SHOWN = 4;

function isData(path: string): boolean {
  return /^(text|application)\//.test(mediaTypeOf(path) ?? "");
}

function listOf(paths: string[]): string {
  return paths.slice(0, SHOWN).map(shortName).join(", ") + (paths.length > SHOWN ? "…" : "");
}

/** An asset as it is stored. Browsers read data as UTF-8, whatever its byte-order mark says. */
export function storedAsset(path: string, bytes: Uint8Array): Uint8Array {
  return isData(path) && hasUtf16Mark(bytes) ? utf8(decodeText(bytes)) : bytes;
}

export function oldTextNote(paths: string[]): Localized {
  const list = listOf(paths);
  return {
    es: `Se guardó con una codificación antigua, así que las tildes y otros signos se ven como «\uFFFD»: ${list}. Abre el original, elige «Guardar como» con la codificación UTF-8 y vuelve a abrirlo aquí.`,
    en: `Saved in an old encoding, so accents and other signs show as “\uFFFD”: ${list}. Open the original, choose “Save as” with the UTF-8 encoding, and open it here again.`,
  };
}

/** One note that names the files with letters that could not be read, or none. */
export function oldTextNotes({ files, assets }: { files: Files; assets: Assets }): Localized[] {
  const data = Object.entries(assets).filter(([path]) => isData(path));
  const paths = [
    ...Object.entries(files).filter(([, text]) => text.includes("\uFFFD")),
    ...data.filter(([, bytes]) => /[\uFFFD\0]/.test(decodeText(bytes))),
  ].map(([path]) => path);
  return paths.length === 0 ? [] : [oldTextNote(paths)];
}

/** For a zip whose names are not UTF-8: one note that names the paths with accents, or none. */
export function oldNameNotes({ files, assets }: { files: Files; assets: Assets }): Localized[] {
  const paths = Object.keys({ ...files, ...assets }).filter((path) => /\P{ASCII}/u.test(path));
  if (paths.length === 0) return [];
  const list = listOf(paths);
  return [
    {
      es: `El zip guarda los nombres con una codificación antigua, no en UTF-8, así que revisa sus tildes: ${list}. Si están mal, descomprímelo y abre la carpeta.`,
      en: `The zip keeps its names in an old encoding, not in UTF-8, so check their accents: ${list}. If they are wrong, unzip it and open the folder.`,
    },
  ];
}
