// The versions of a game that the lab plays, and what to call them.

import { diffLines } from "diff";
import type { Localized } from "../../project/language.ts";
import { applyEdits } from "../../project/problem.ts";
import { sameFiles, type Code } from "../../project/project.ts";
import type { Constant, Literal } from "../../protocol/build.ts";

export const MAX_LABEL_LENGTH = 60;
const MAX_NAMED_CONSTANTS = 2;
/** Texts further apart than this are not worth comparing line by line. */
const MAX_LINE_EDITS = 500;

export interface Version {
  code: Code;
  constants: Constant[];
}

export function sameCode(a: Code, b: Code): boolean {
  return a.entry === b.entry && sameFiles(a.files, b.files);
}

export function assignment(name: string, value: Literal): string {
  return `${name} = ${JSON.stringify(value)}`;
}

/** A copy of `code` with another literal in the place of the constant's. */
export function withValue({ entry, files }: Code, constant: Constant, value: Literal): Code {
  if (value === constant.value) return { entry, files };
  const { file, start, end } = constant;
  const text = applyEdits(files[file] ?? "", [{ start, end, text: JSON.stringify(value) }]);
  return { entry, files: { ...files, [file]: text } };
}

/** Undefined when no line changed beyond the `explained` ones. */
function describeLines(before: Code, after: Code, explained: number): Localized | undefined {
  let [added, removed] = [-explained, -explained];
  for (const file of Object.keys({ ...before.files, ...after.files })) {
    const [old, now] = [before.files[file] ?? "", after.files[file] ?? ""];
    const parts = diffLines(old, now, { maxEditLength: MAX_LINE_EDITS });
    if (parts === undefined) return { es: "Muchos cambios", en: "Many changes" };
    for (const part of parts) {
      if (part.added) added += part.count;
      if (part.removed) removed += part.count;
    }
  }
  const count = Math.max(added, removed);
  if (count <= 0) return undefined;
  const s = count === 1 ? "" : "s";
  const [es, en] = [`${count} línea${s}`, `${count} line${s}`];
  if (removed <= 0) return { es: `${es} más`, en: `${en} added` };
  if (added <= 0) return { es: `${es} menos`, en: `${en} removed` };
  return { es: `${es} cambiada${s}`, en: `${en} changed` };
}

/** What sets a version apart from the starter: `MAX_ANGLE = 20, 3 lines added`. */
export function describeChange(starter: Version, version: Version): Localized {
  if (sameCode(starter.code, version.code)) return { es: "El original", en: "The starter" };
  const named = version.constants
    .filter(({ name, value }) =>
      starter.constants.some((usual) => usual.name === name && usual.value !== value),
    )
    .slice(0, MAX_NAMED_CONSTANTS)
    .map(({ name, value }) => assignment(name, value));
  const lines = describeLines(starter.code, version.code, named.length);
  if (lines === undefined && named.length === 0) return { es: "Mi código", en: "My code" };
  const join = (rest: string | undefined): string => named.concat(rest ?? []).join(", ");
  return { es: join(lines?.es), en: join(lines?.en) };
}

export function uniqueLabel(wanted: string, taken: string[]): string {
  const base = wanted.slice(0, MAX_LABEL_LENGTH);
  let label = base;
  for (let copy = 2; taken.includes(label); copy++) label = `${base} (${copy})`;
  return label;
}
