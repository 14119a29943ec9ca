// Finds the students in a class list. What it leaves out is given too, for the teacher to see.

import { shortName } from "../../project/limits.ts";
import { Refusal } from "../../project/refusal.ts";
import type { Cells } from "./cells.ts";
import { headingOf, isAboutTheList, isFiller, isStaff, plainWords, type Heading } from "./words.ts";

export const MAX_STUDENTS = 500;
const MAX_LINES = 10 * MAX_STUDENTS;
const MAX_NAME_LENGTH = 80;
const MAX_CELL_LENGTH = 300;
/** Teams writes a summary of a dozen lines over the table. */
const HEADER_REACH = 30;

export interface ListedLine {
  /** The student's name, or the line as it was. */
  text: string;
  kind: "student" | "repeated" | "staff" | "damaged" | "other";
  group?: string;
}

const MAIL = /<?[^\s<>@,;]+@[^\s<>@,;]+>?/g;
const NUMBERING =
  /^(?:[-–—•*·]\s*|(?:n[º°o]\.?\s*|#|\()?\d+(?:[º°]?\s*[.):–—-]+\s*|\s+))(?=\p{L})/iu;

function tidy(cell: string): string {
  return cell
    .slice(0, MAX_CELL_LENGTH)
    .normalize("NFC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
}

function nameIn(cell = ""): string {
  // A tick box of Moodle's table of participants is copied as its label.
  const ticked = /^(?:Select|Seleccionar) '(.+)'$/.exec(cell)?.[1];
  return (ticked ?? cell)
    .replace(MAIL, "")
    .replace(NUMBERING, "")
    .replace(/\(\s*\)|\s\d{4,}\b|^["'\s]+|["\s,;:–—-]+$/g, "")
    .trim();
}

const wordCount = (text: string): number => text.split(" ").length;
const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
const isNameLike = (cell: string): boolean =>
  hasLetters(cell) && !/\d/.test(cell) && !isFiller(cell);

function most<Item>(items: Item[], test: (item: Item) => boolean): boolean {
  return 2 * items.filter(test).length > items.length;
}

interface Layout {
  /** The first row after the header. */
  from: number;
  nameOf(row: string[]): string;
  role?: number;
  group?: number;
}

function joined(row: string[], columns: number[], between = " "): string {
  return columns
    .map((column) => nameIn(row[column]))
    .filter(Boolean)
    .join(between);
}

function namesHeaded(row: string[]): number {
  return row.map(headingOf).filter((it) => it && it !== "role" && it !== "group").length;
}

function layoutByHeader(rows: string[][]): Layout | undefined {
  const filled = (row: string[]): number => row.filter(Boolean).length;
  const headers = rows.slice(0, HEADER_REACH).filter((row) => namesHeaded(row) > 0);
  // "Student" is also a role, in a row of its own, and "Students" a title over the true header.
  const header = headers
    .filter((row) => !row.some((cell) => cell.includes("@")))
    .filter(
      (row) =>
        row.some((cell) => headingOf(cell) !== "pupil" && namesHeaded([cell]) > 0) ||
        headers.length === 1,
    )
    .sort((a, b) => namesHeaded(b) - namesHeaded(a) || filled(b) - filled(a))[0];
  if (header === undefined || filled(header) === 1) return undefined;
  const under = (kind: Heading): number[] =>
    header.flatMap((cell, column) => (headingOf(cell) === kind ? column : []));
  const [given, family] = [under("given"), under("family")];
  const whole = [...under("full"), ...given, ...under("pupil"), ...family].slice(0, 1);
  const [first, second] = (given[0] ?? 0) < (family[0] ?? 0) ? [given, family] : [family, given];
  const inParts = (row: string[]): string =>
    [joined(row, first), joined(row, second)].filter(Boolean).join(first === family ? ", " : " ");
  // "García, Ana" with no quotation marks spills into the next column.
  const spilt = (row: string[]): number[] =>
    row.length === header.length + 1 ? whole.flatMap((at) => [at, at + 1]) : whole;
  return {
    from: rows.indexOf(header) + 1,
    nameOf: (row) => (given.length && family.length ? inParts(row) : joined(row, spilt(row), ", ")),
    role: under("role")[0],
    group: under("group")[0],
  };
}

/** With no header, a name is the first run of columns that hold words and vary. */
function layoutByLook({ rows, byComma }: Cells): Layout {
  const width = Math.min(20, Math.max(...rows.map((row) => row.length)));
  const full = rows.filter((row) => row.filter(Boolean).length > 1);
  const body = 2 * full.length >= rows.length ? full : rows;
  const columns: number[] = [];
  for (let column = 0; column < width; column++) {
    const cells = body.map((row) => nameIn(row[column]));
    const varies = cells.length < 8 || new Set(cells).size > cells.length / 4;
    const isName = varies && most(cells, isNameLike);
    if (isName) columns.push(column);
    const isWhole = most(body, (row) => /,|^Selec\w+ '/.test(row[column] ?? ""));
    if (columns.length === 3 || (columns.length > 0 && (!isName || isWhole))) break;
  }
  const firstWords = (row: string[]): number[] => [row.findIndex((it) => hasLetters(nameIn(it)))];
  return {
    from: 0,
    nameOf(row) {
      // In a typed list, only some of the names may have a comma.
      if (byComma && body === rows && row.slice(1).every(isNameLike))
        return joined(row, [...row.keys()], ", ");
      const own = columns.length > 0 ? columns : firstWords(row);
      return joined(row, own, byComma && own.length === 2 ? ", " : " ");
    },
  };
}

/** Names typed one after another, or the addressees of a mail, become one to a row. */
function withOneToARow({ rows, byComma }: Cells): Cells {
  const names = (row: string[]): string[] => row.map((cell) => nameIn(cell)).filter(Boolean);
  const isRun = (row: string[]): boolean =>
    names(row).every((name) => isNameLike(name) && !headingOf(name)) &&
    (most(names(row), (name) => wordCount(name) > 1) || (rows.length === 1 && row.length > 2));
  const longest = Math.max(...rows.map((row) => names(row).length));
  const addressees = rows.some((row) => row.filter((cell) => /<.+@/.test(cell)).length > 1);
  const fewest = addressees || (rows.length === 1 && !byComma) ? 2 : 3;
  if (longest < fewest || !rows.every(isRun)) return { rows, byComma };
  return { rows: rows.flatMap((row) => row.filter(Boolean).map((cell) => [cell])), byComma };
}

/** Whether a row lacks the number, or the other columns, that nearly all the rest have. */
function oddOneOut(rows: string[][], byComma: boolean): (row: string[]) => boolean {
  const traits = [
    (row: string[]): boolean => NUMBERING.test(row[0] ?? "") || /^\d+\.?$/.test(row[0] ?? ""),
    (row: string[]): boolean => row.filter(Boolean).length > (byComma ? 2 : 1),
  ];
  const common = traits.filter((has) => most(rows, has));
  const start = rows.findIndex((row) => common.some((has) => has(row)));
  return (row) => rows.indexOf(row) < start;
}

function linesOf(cells: Cells, known: string[]): (ListedLine & { mail?: string })[] {
  const { rows, byComma } = cells;
  const headed = layoutByHeader(rows);
  const { from, nameOf, role, group } = headed ?? layoutByLook(cells);
  const names = rows.map(nameOf);
  // A class that goes by "Group 1" and "Group 2" has names with numbers in them.
  const numbered = most(names.slice(from), (name) => /\d/.test(name));
  const isTitle = headed ? (): boolean => false : oddOneOut(rows, byComma);
  const isSection = (row: string[]): boolean => row.length === 1 && NUMBERING.test(row[0] ?? "");
  const wide = (rows[from - 1]?.length ?? 0) > 2;
  const pupilsAt = rows.findIndex((row) => row.length === 1 && headingOf(row[0] ?? "") === "pupil");
  const staffAt = rows.findIndex(([cell = ""]) => wordCount(cell) === 1 && isStaff(cell));

  return rows.map((row, at) => {
    const name = names[at] ?? "";
    const line = shortName(row.filter(Boolean).join(" "));
    const typed = row.filter(Boolean).join(", ");
    if (known.includes(typed)) return { kind: "student", text: typed };
    const roles = role === undefined ? (headed ? [] : row) : [row[role] ?? ""];
    if (roles.some(isStaff) || (staffAt >= 0 && at > staffAt && at < pupilsAt)) {
      return { kind: "staff", text: name || line };
    }
    // Under a header, a row with a name and a surname is a student, even one called List.
    const isInParts = headed !== undefined && row.filter(isNameLike).length > 1;
    const isProse =
      /[\d:]|^```/.test(name.replace(/\(.*\)/, "")) || (!isInParts && isAboutTheList(name));
    const isOther =
      at < from ||
      !hasLetters(name) ||
      name.length > MAX_NAME_LENGTH ||
      headingOf(name) !== undefined ||
      row.join() === rows[from - 1]?.join() ||
      (numbered ? !/\d/.test(name) : isProse) ||
      (wide && isSection(row)) ||
      isTitle(row);
    if (isOther) return { kind: "other", text: line };
    if (name.includes("\uFFFD")) return { kind: "damaged", text: name };
    const mail = row.join(" ").match(MAIL)?.[0]?.replace(/[<>]/g, "");
    return { kind: "student", text: name, mail, group: row[group ?? -1] || undefined };
  });
}

function tooLong(): Refusal {
  return new Refusal({
    es: `La lista es demasiado larga: una clase puede tener ${MAX_STUDENTS} estudiantes como máximo.`,
    en: `The list is too long: a class can have at most ${MAX_STUDENTS} students.`,
  });
}

/**
 * Every line that is not empty, in order. A line that is one of the `known` students is taken as it
 * is. Refuses only a list that is past the limit.
 */
export function readClassList({ rows, byComma }: Cells, known: string[] = []): ListedLine[] {
  if (rows.filter((row) => row.some((cell) => cell.trim())).length > MAX_LINES) throw tooLong();
  const filled = rows.map((row) => row.map(tidy)).filter((row) => row.some(Boolean));
  if (filled.length === 0) return [];
  if (filled.some((row) => row.length > MAX_LINES)) throw tooLong();
  const single = withOneToARow({ rows: filled, byComma });
  if (single.rows.length > MAX_LINES) throw tooLong();

  const seen = new Map<string, { mail?: string; group?: string }[]>();
  const lines = linesOf(single, known).map(({ mail, ...line }): ListedLine => {
    if (line.kind !== "student") return line;
    const twins = seen.get(plainWords(line.text)) ?? [];
    seen.set(plainWords(line.text), [...twins, { mail, group: line.group }]);
    if (twins.length === 0) return line;
    // Two students of one name are told apart by their address or their group.
    const isNew = twins.every((twin) => twin.mail !== mail || twin.group !== line.group);
    const text = `${line.text} (${(isNew && (mail ?? line.group)) || twins.length + 1})`;
    return { ...line, text, kind: isNew ? "student" : "repeated" };
  });
  if (lines.filter(({ kind }) => kind === "student").length > MAX_STUDENTS) throw tooLong();
  return lines;
}
