// Fits the kit's source to one game. The compiler shakes nothing out, so that happens here.

import type { Files } from "../project/project.ts";

type Pictures = Record<string, string>;

const ART_REGION = /^\/\/ #region art$[^]*^\/\/ #endregion$/m;
const EXPORTED = /^export (?:const|function) (\w+)/gm;
const EMPTY_TABLE = /(READY_MADE_PICTURES: .* = )\{\}/;
const IMPORTED = /\bimport\s*\{[^{}]*\}/g;
const READY_MADE_USE = /\bloadReadyMade\b(?:\s*\(\s*(["'`])(\w*)\1\s*[,)])?/g;

/** Undefined when the code may ask for any of them, as with a name in a variable. */
function readyMadeNames(files: Files): string[] | undefined {
  const names = Object.values(files).flatMap((source) => {
    const code = source.replace(IMPORTED, (list) =>
      /loadReadyMade\s+as\b/.test(list) ? list : "",
    );
    return Array.from(code.matchAll(READY_MADE_USE), (use) => use[2]);
  });
  return names.every((name) => name !== undefined) ? names : undefined;
}

/** The whole kit, with the ready-made pictures that these files name. */
export function withPictures(kit: string, files: Files, pictures: Pictures): string {
  const names = readyMadeNames(files);
  const named = Object.entries(pictures).filter(([name]) => names?.includes(name) ?? true);
  const table = JSON.stringify(Object.fromEntries(named), null, 2);
  return kit.replace(EMPTY_TABLE, (_, start: string) => start + table);
}

/** As much of the kit as these files need: a game with no art carries no code for it. */
export function fitKit(kit: string, files: Files, pictures: Pictures): string {
  const art = ART_REGION.exec(kit)?.[0] ?? "";
  const names = Array.from(art.matchAll(EXPORTED), ([, name = ""]) => name);
  const used = Object.values(files).some((source) => names.some((name) => source.includes(name)));
  return used ? withPictures(kit, files, pictures) : kit.replace(art, "");
}
