// Where the names are in a class list's rows.

import type { Cells } from "./cells.ts";
import { hasLetters, isNameLike, most, nameIn, numberIn, wordCount } from "./name-text.ts";
import { headingOf, isOtherHeading, type Heading } from "./words.ts";

/** Teams writes a summary of a dozen lines over the table. */
const HEADER_REACH = 30;
const MAX_COLUMNS = 20;
/** A given name and two surnames. */
const MAX_PARTS = 3;

/** A column of words, in a list with no header to say whether it is part of the name. */
export interface Choice {
  column: number;
  sample: string;
  chosen: boolean;
}

export interface Layout {
  /** The first row after the header, or 0 with none. */
  from: number;
  nameOf(row: string[]): string;
  /** The columns that make up a name. */
  parts: number[];
  role?: number;
  group?: number;
  choices: Choice[];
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

function headerOf(rows: string[][]): string[] | undefined {
  const filled = (row: string[]): number => row.filter(Boolean).length;
  const headers = rows.slice(0, HEADER_REACH).filter((row) => namesHeaded(row) > 0);
  // "Student" is also a role, in a row of its own, and "Students" a title over the true header.
  const header = headers
    .filter((row) => !row.some((cell) => cell.includes("@")))
    .filter(
      (row) =>
        row.some((cell) => headingOf(cell) !== "pupil" && namesHeaded([cell]) > 0) ||
        row.some(isOtherHeading) ||
        headers.length === 1,
    )
    .sort((a, b) => namesHeaded(b) - namesHeaded(a) || filled(b) - filled(a))[0];
  return header && filled(header) > 1 ? header : undefined;
}

function layoutByHeader(rows: string[][], header: string[]): Layout {
  const under = (kind: Heading): number[] =>
    header.flatMap((cell, column) => (headingOf(cell) === kind ? column : []));
  const [given, family] = [under("given"), under("family")];
  const [whole = 0] = [...under("full"), ...given, ...under("pupil"), ...family];
  const [first, second] = (given[0] ?? 0) < (family[0] ?? 0) ? [given, family] : [family, given];
  const isInParts = given.length > 0 && family.length > 0;
  const inParts = (row: string[]): string =>
    [joined(row, first), joined(row, second)].filter(Boolean).join(first === family ? ", " : " ");
  // "García, Ana" with no quotation marks spills into the next column.
  const spilt = (row: string[]): number[] =>
    row.length > header.length && isNameLike(row[whole + 1] ?? "") ? [whole, whole + 1] : [whole];
  return {
    from: rows.indexOf(header) + 1,
    nameOf: (row) => (isInParts ? inParts(row) : joined(row, spilt(row), ", ")),
    parts: isInParts ? [...first, ...second] : [whole],
    role: under("role")[0],
    group: under("group")[0],
    choices: [],
  };
}

/** Names vary and are longer than a letter. A user name has no capitals, where names do. */
function holdsNames(cells: string[], listHasCapitals: boolean): boolean {
  const kinds = new Set(cells).size;
  const varies = cells.length < 3 || kinds > (cells.length < 8 ? 1 : cells.length / 4);
  const isCode = (cell: string): boolean =>
    /^[a-z]$/i.test(cell) || (listHasCapitals && /^[a-z._-]+$/.test(cell));
  return varies && !most(cells, isCode);
}

/** With no header, a name is the first run of columns that look like names. */
function layoutByLook({ rows, byComma }: Cells, chosen?: number[]): Layout {
  const width = Math.min(MAX_COLUMNS, Math.max(...rows.map((row) => row.length)));
  const full = rows.filter((row) => row.filter(Boolean).length > 1);
  const body = 2 * full.length >= rows.length ? full : rows;
  const cellsOf = (column: number): string[] => body.map((row) => nameIn(row[column]));
  const wordy = [...Array(width).keys()].filter((column) => most(cellsOf(column), isNameLike));
  const hasCapitals = wordy.some((column) => most(cellsOf(column), (it) => /\p{Lu}/u.test(it)));
  const guess: number[] = [];
  for (const column of wordy.filter((it) => holdsNames(cellsOf(it), hasCapitals))) {
    if (guess.length === MAX_PARTS || column - (guess.at(-1) ?? column) > 1) break;
    guess.push(column);
    if (most(body, (row) => /,|^Selec\w+ '/.test(row[column] ?? ""))) break;
  }
  const parts = chosen ?? (guess.length > 0 ? guess : wordy.slice(0, 1));
  const isPlain = wordy.length < 2 || (byComma && wordy.length === 2 && guess.length === 2);
  const firstWords = (row: string[]): number[] => [row.findIndex((it) => hasLetters(nameIn(it)))];
  return {
    from: 0,
    nameOf(row) {
      // In a typed list, only some of the names may have a comma.
      if (byComma && body === rows && row.slice(1).every(isNameLike))
        return joined(row, [...row.keys()], ", ");
      const own = chosen ?? (parts.length > 0 ? parts : firstWords(row));
      return joined(row, own, byComma && own.length === 2 ? ", " : " ");
    },
    parts,
    choices: (isPlain ? [] : wordy).map((column) => {
      const sample = cellsOf(column).findLast(isNameLike) ?? "";
      return { column, sample, chosen: parts.includes(column) };
    }),
  };
}

/** `chosen` are the columns that the teacher picked among a list's `choices`. */
export function layoutOf(cells: Cells, chosen?: number[]): Layout {
  const header = headerOf(cells.rows);
  return header ? layoutByHeader(cells.rows, header) : layoutByLook(cells, chosen);
}

/** Where each of the tables begins, in a list that is printed as several side by side. */
function tableStarts(rows: string[][]): number[] {
  const header = headerOf(rows);
  if (header !== undefined) {
    const first = header.findIndex(Boolean);
    const again = header.flatMap((cell, at) => (cell === header[first] ? at : []));
    const tables = again.map((at, n) =>
      header
        .slice(at, again[n + 1])
        .filter(Boolean)
        .join(),
    );
    return new Set(tables).size === 1 ? again : [0];
  }
  const countsUp = (row: string[], at: number, column: number): boolean =>
    numberIn(row[column]) === (numberIn(rows[at - 1]?.[column]) ?? NaN) + 1 &&
    isNameLike(nameIn(row[column]) || (row[column + 1] ?? ""));
  const numbered = [...Array(MAX_COLUMNS).keys()].filter((column) =>
    most([...rows.entries()].slice(1), ([at, row]) => countsUp(row, at, column)),
  );
  // The next table starts again or goes on counting, unlike a column of school numbers.
  const [first = 0, second = 0] = numbered.map((at) =>
    Math.min(...rows.flatMap((row) => numberIn(row[at]) ?? [])),
  );
  return numbered.length > 1 && second - first <= rows.length ? numbered : [0];
}

/** Names typed one after another, and tables side by side, become one name to a row. */
export function withOneToARow({ rows, byComma }: Cells): Cells {
  const starts = tableStarts(rows);
  if (starts.length > 1) {
    const stacked = starts.flatMap((at, n) => rows.map((row) => row.slice(at, starts[n + 1])));
    return { rows: stacked.filter((row) => row.some(Boolean)), byComma };
  }
  const isOneLine = rows.length === 1;
  const listed = rows.map((row) => {
    const last = row.at(-1)?.split(/ (?:y|e|and) /) ?? [];
    const endsInAnd = isOneLine && last.every((name) => wordCount(name) > 1);
    return endsInAnd ? [...row.slice(0, -1), ...last] : row;
  });
  const names = (row: string[]): string[] => row.map((cell) => nameIn(cell)).filter(Boolean);
  const isRun = (row: string[]): boolean =>
    names(row).every((name) => isNameLike(name) && !headingOf(name)) &&
    (most(names(row), (name) => wordCount(name) > 1) || (isOneLine && row.length > 2));
  const longest = Math.max(...listed.map((row) => names(row).length));
  if (longest < (isOneLine && !byComma ? 2 : 3) || !listed.every(isRun)) return { rows, byComma };
  return { rows: listed.flatMap((row) => row.filter(Boolean).map((cell) => [cell])), byComma };
}
