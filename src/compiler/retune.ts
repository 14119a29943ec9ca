import { readLiteral } from "../project/literal.ts";
import type { Files } from "../project/project.ts";
import type { Constant } from "../protocol/build.ts";

/**
 * When `after` differs from `before` only in the literals of `constants`, gives the same list with
 * the values and offsets of `after`. Otherwise null: the edit needs a new build.
 */
export function retune(before: Files, constants: Constant[], after: Files): Constant[] | null {
  const paths = Object.keys(before);
  if (paths.length !== Object.keys(after).length) return null;
  const retuned = [...constants];
  for (const file of paths) {
    const oldText = before[file];
    const newText = after[file];
    if (oldText === newText) continue;
    if (oldText === undefined || typeof newText !== "string") return null;

    const inFile = [...constants.entries()].filter(([, constant]) => constant.file === file);
    inFile.sort(([, a], [, b]) => a.start - b.start);
    let oldAt = 0;
    let newAt = 0;
    for (const [index, constant] of inFile) {
      const between = oldText.slice(oldAt, constant.start);
      if (!newText.startsWith(between, newAt)) return null;
      const start = newAt + between.length;
      const literal = readLiteral(newText, start);
      if (literal === null) return null;
      retuned[index] = { ...constant, value: literal.value, start, end: literal.end };
      oldAt = constant.end;
      newAt = literal.end;
    }
    if (oldText.slice(oldAt) !== newText.slice(newAt)) return null;
  }
  return retuned;
}
