// Finds the students in a class list. What it leaves out is given too, for the teacher to see.

import { shortName } from "../../project/limits.ts";
import { Refusal } from "../../project/refusal.ts";
import type { Cells } from "./cells.ts";
import { layoutOf, withOneToARow, type Choice, type Layout } from "./layout.ts";
import {
  hasLetters,
  isNameLike,
  MAIL,
  most,
  numberIn,
  tidy,
  withoutFigures,
  wordCount,
} from "./name-text.ts";
import { headingOf, isAboutTheList, isOtherHeading, isStaff, plainWords } from "./words.ts";

export const MAX_STUDENTS = 500;
const MAX_LINES = 10 * MAX_STUDENTS;
const MAX_NAME_LENGTH = 80;

export interface ListedLine {
  /** The student's name, or the line as it was. */
  text: string;
  kind: "student" | "repeated" | "staff" | "damaged" | "other";
  group?: string;
}

export interface ClassList {
  /** Every line that is not empty, in order. */
  lines: ListedLine[];
  /** Empty when there is no doubt about which columns hold the name. */
  choices: Choice[];
}

/** `detail` is an address or some figures, which tell two students of one name apart. */
type Found = ListedLine & { detail?: string };

/** How many rows at the top of a list with no header are its title. */
function titleRows({ rows, byComma }: Cells, { parts, nameOf }: Layout): number {
  const isNumbered = (row: string[]): boolean => numberIn(row[0]) !== undefined;
  if (most(rows, isNumbered)) {
    const first = rows.findIndex(isNumbered);
    // Copying a numbered list often leaves its first number behind.
    return numberIn(rows[first]?.[0]) === 2 ? Math.max(0, first - 1) : first;
  }
  const isWide = (row: string[]): boolean => row.filter(Boolean).length > (byComma ? 2 : 1);
  if (parts.length > 1 && most(rows, isWide)) return rows.findIndex(isWide);
  const [first, ...rest] = rows.map((row) => wordCount(nameOf(row)));
  return Number(first === 1 && rest.length > 2 && rest.every((words) => words > 1));
}

/** The names without figures after them, unless those are what tells them apart: "Red Team 2". */
function bareNames(names: string[]): string[] {
  const bare = names.map(withoutFigures);
  if (2 * new Set(bare).size <= new Set(names).size) return names;
  if (most([...names.keys()], (at) => bare[at] !== names[at])) return bare;
  // Where few lines have figures, those at the top are titles.
  const first = names.findIndex((name) => isNameLike(name) && !isAboutTheList(name));
  return bare.map((name, at) => (at < first ? (names[at] ?? name) : name));
}

/** Past the first line, "Jo List" is a student, and "Class average" and "End of list" are not. */
function isRemark(name: string, isFirst: boolean): boolean {
  const words = name.split(" ");
  const isTitleCase = words.every((word) => /^\p{Lu}\p{Ll}/u.test(word));
  return isAboutTheList(isFirst || !isTitleCase ? name : (words[0] ?? ""));
}

function linesOf(cells: Cells, layout: Layout, known: string[]): Found[] {
  const { rows } = cells;
  const { nameOf, parts, role, group } = layout;
  const header = rows[layout.from - 1];
  const from = header ? layout.from : titleRows(cells, layout);
  const written = rows.map(nameOf);
  const names = bareNames(written);
  // A class that goes by "Group 1" and "Group 2" has names with numbers in them.
  const numbered = most(names.slice(from), (name) => /\d/.test(name));
  const isSection = (row: string[]): boolean =>
    (header?.length ?? 0) > 2 && row.length === 1 && numberIn(row[0]) !== undefined;
  const pupilsAt = rows.findIndex((row) => row.length === 1 && headingOf(row[0] ?? "") === "pupil");
  const staffAt = rows.findIndex(([cell = ""]) => wordCount(cell) === 1 && isStaff(cell));

  return rows.map((row, at) => {
    const name = names[at] ?? "";
    const line = shortName(row.filter(Boolean).join(" "));
    const typed = row.filter(Boolean).join(", ");
    if (known.includes(typed)) return { kind: "student", text: typed };
    const roles = role === undefined ? (header ? [] : row) : [row[role] ?? ""];
    if (roles.some(isStaff) || (staffAt >= 0 && at > staffAt && at < pupilsAt)) {
      return { kind: "staff", text: name || line };
    }
    const mail = row.join(" ").match(MAIL)?.[0]?.replace(/[<>]/g, "");
    // Under a header, a row with a name and a surname is a student, even one called List.
    const isInParts = header && parts.filter((it) => isNameLike(row[it] ?? "")).length > 1;
    const isProse =
      /[\d:?]|^```/.test(name.replace(/\(.*\)/, "")) ||
      (!isInParts && !mail && isRemark(name, at === 0));
    // Teams is copied with the initials that stand in for each photo.
    const isInitials = /^[A-ZÁÉÍÓÚÑ]{1,2}$/.test(name) && names[at + 1]?.[0] === name[0];
    const isOther =
      at < from ||
      !hasLetters(name) ||
      name.length > MAX_NAME_LENGTH ||
      headingOf(name) !== undefined ||
      row.join() === header?.join() ||
      (!header && !most(row.filter(Boolean), (cell) => !isOtherHeading(cell))) ||
      (numbered ? !/\d/.test(name) : isProse) ||
      isInitials ||
      isSection(row);
    if (isOther) return { kind: "other", text: line };
    if (name.includes("\uFFFD")) return { kind: "damaged", text: name };
    const figures = written[at]?.slice(name.length).replace(/^[\s,:–—-]+/, "");
    const detail = mail ?? (figures || undefined);
    return { kind: "student", text: name, detail, group: row[group ?? -1] || undefined };
  });
}

/** Two students of one name are told apart by their detail or their group. */
function withTwinsApart(found: Found[]): ListedLine[] {
  const seen = new Map<string, Found[]>();
  return found.map((one) => {
    const { detail, ...line } = one;
    if (line.kind !== "student") return line;
    const key = plainWords(line.text.split(",").reverse().join(" "));
    const twins = seen.get(key) ?? [];
    seen.set(key, [...twins, one]);
    if (twins.length === 0) return line;
    const isNew = twins.every((twin) => twin.detail !== detail || twin.group !== line.group);
    const text = `${line.text} (${(isNew && (detail ?? line.group)) || twins.length + 1})`;
    return { ...line, text, kind: isNew ? "student" : "repeated" };
  });
}

function tooLong(): Refusal {
  return new Refusal({
    es: `La lista es demasiado larga: una clase puede tener ${MAX_STUDENTS} estudiantes como máximo.`,
    en: `The list is too long: a class can have at most ${MAX_STUDENTS} students.`,
  });
}

/**
 * A line that is one of the `known` students is taken as it is. `columns` is the teacher's answer to
 * the list's `choices`. Refuses only a list that is past the limit.
 */
export function readClassList(
  { rows, byComma }: Cells,
  known: string[] = [],
  columns?: number[],
): ClassList {
  if (rows.filter((row) => row.some((cell) => cell.trim())).length > MAX_LINES) throw tooLong();
  const filled = rows.map((row) => row.map(tidy)).filter((row) => row.some(Boolean));
  if (filled.length === 0) return { lines: [], choices: [] };
  if (filled.some((row) => row.length > MAX_LINES)) throw tooLong();
  const cells = withOneToARow({ rows: filled, byComma });
  if (cells.rows.length > MAX_LINES) throw tooLong();
  const layout = layoutOf(cells, columns);
  const lines = withTwinsApart(linesOf(cells, layout, known));
  if (lines.filter(({ kind }) => kind === "student").length > MAX_STUDENTS) throw tooLong();
  return { lines, choices: layout.choices };
}
