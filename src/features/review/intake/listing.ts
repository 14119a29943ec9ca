// From what was found in each file to the rows of the table, in the order of the files.

import { kindOf } from "../../../formats/kinds.ts";
import type { Localized } from "../../../project/language.ts";
import { isGameFile, NOTHING, ONLY_CODE } from "./no-hand-in.ts";
import type { Source, Whence } from "./sources.ts";

/** What one file holds. */
export interface Findings {
  /** Its path within the zip, the mail or the drop that it came in. */
  name: string;
  from: Whence;
  /** Its hand-ins, or the refusal to read it. */
  sources: Source[];
  /** The files of a zip or a mail. */
  inner: Findings[];
  /** What to say if it has neither. */
  instead?: Localized;
}

export function pathIn(outer: string, name: string): string {
  return [outer, name].filter(Boolean).join("/");
}

function isEmpty({ sources, inner }: Findings): boolean {
  return sources.length === 0 && inner.every(isEmpty);
}

/** From the outermost, which is "", to the one that holds the file. */
function foldersOf(path: string): string[] {
  return ["", ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))];
}

/** Every file gives a row, so that no student is overlooked. A game's folder gives only one. */
export function listFindings(files: Findings[], outer: Whence): Source[] {
  const withHandIns = new Set(files.flatMap((file) => (isEmpty(file) ? [] : foldersOf(file.name))));
  const withCode = new Set(files.map(({ name }) => isGameFile(name) && foldersOf(name).at(-1)));
  // Files that were dropped side by side are different students'.
  if (outer.origin === "") withCode.delete("");
  const listed = new Set<string>();

  return files.flatMap((file): Source[] => {
    const isDocument = ["pdf", "office", "document"].includes(kindOf(file.name) ?? "");
    const game = foldersOf(file.name).find((it) => withCode.has(it) && !withHandIns.has(it));
    if (game !== undefined && !isDocument) {
      if (listed.has(game)) return [];
      listed.add(game);
      const alone = files.every((it) => it === file || !it.name.startsWith(game && `${game}/`));
      const origin = pathIn(outer.origin, alone ? file.name : game);
      return [{ ...outer, origin, refusal: ONLY_CODE }];
    }
    const sources = [...file.sources, ...listFindings(file.inner, file.from)];
    return sources.length > 0 ? sources : [{ ...file.from, refusal: file.instead ?? NOTHING }];
  });
}
