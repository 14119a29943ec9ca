// Files each row: whose it is, what it answers, and whether a newer one has taken its place.

import { findTemplate } from "../../../catalog/games.ts";
import { BLANK_TEMPLATE } from "../../../project/project.ts";
import { nameKey, type Matcher } from "../../gradebook/names.ts";
import { NOBODY, type Student } from "../../gradebook/students.ts";
import { originOf, type Row } from "../rows.ts";

export interface Entry {
  row: Row;
  /** An assignment, a game or a teacher's own exercise. Empty for a row that cannot be read. */
  topic: string;
  student?: Student;
  /** Set while the teacher has yet to say whose it is: whom to suggest, perhaps nobody. */
  doubt?: Student[];
  /** The same for the entries of one person, as far as that is known. */
  person: string;
  /** The hand-ins that it replaces, newest first. */
  older: Entry[];
  /** The key of the hand-in that replaces it. */
  replacedBy?: string;
}

export interface Book {
  students: Student[];
  matcher: Matcher<Student>;
  matches: ReadonlyMap<string, string>;
  filing: ReadonlyMap<string, { student?: string; assignment?: string }>;
}

export const assignmentTopic = (id: string): string => `assignment:${id}`;
export const gameTopic = (template: string): string => `game:${template}`;

function topicOf({ assignment, parts: [part] }: Row, filedUnder: string | undefined): string {
  const id = filedUnder ?? assignment?.id;
  if (id !== undefined) return assignmentTopic(id);
  if (part?.own !== undefined) return `own:${part.own.id}`;
  return part ? gameTopic(findTemplate(part.template)?.id ?? BLANK_TEMPLATE) : "";
}

/** Hand-ins of an earlier release have no date, but a passed step stays passed. */
function newestFirst({ row: a }: Entry, { row: b }: Entry): number {
  const passes = ({ at, claims }: Row): number =>
    at ? 0 : claims.filter((it) => !it.tried).length;
  return (b.at ?? 0) - (a.at ?? 0) || passes(b) - passes(a) || b.id - a.id;
}

/** Outside an assignment, another project or work done on another computer is not a new version. */
function replaces(newer: Entry, { row }: Entry): boolean {
  const assigned = newer.row.assignment?.id;
  if (assigned !== undefined && assigned === row.assignment?.id) return true;
  const passed = row.claims.filter(({ tried }) => !tried);
  if (passed.length > 0) return passed.every((it) => newer.row.exercises.includes(it.exercise));
  return ["", newer.row.parts[0]?.name].includes(row.parts[0]?.name);
}

/** In the order of `rows`. */
export function fileRows(rows: Row[], { students, matcher, matches, filing }: Book): Entry[] {
  const byId = new Map(students.map((student) => [student.id, student]));
  const keys = new Map([...new Set(rows.map(({ name }) => name))].map((it) => [it, nameKey(it)]));

  function ownerOf(row: Row): Pick<Entry, "student" | "doubt"> {
    const said = [filing.get(row.key)?.student, matches.get(keys.get(row.name) ?? "")];
    // What was said of a student who has left the lists no longer counts.
    const id = said.find((it) => it === NOBODY || byId.has(it ?? NOBODY));
    const { student, candidates } = matcher.match(row.name);
    // A name that was nobody's may be on a list that came later.
    if (id !== undefined && (id !== NOBODY || said[0] === NOBODY || !student))
      return { student: byId.get(id) };
    if (student !== undefined || students.length === 0 || row.kind === "unreadable")
      return { student };
    return { doubt: [...new Set([...matcher.namedIn(originOf(row)), ...candidates])] };
  }

  const entries = rows.map((row): Entry => {
    const { student, doubt } = ownerOf(row);
    // Two students may well type the same first name.
    const isAnyone = row.name === "" || (doubt ?? []).length > 1;
    const person =
      student?.id ?? (isAnyone ? row.key : `${keys.get(row.name)}\n${row.sender ?? ""}`);
    const topic = topicOf(row, filing.get(row.key)?.assignment);
    return { row, topic, student, doubt, person, older: [] };
  });

  const newest = new Map<string, Entry[]>();
  for (const entry of entries.filter(({ row }) => row.kind === "hand-in").sort(newestFirst)) {
    const group = `${entry.topic}\n${entry.person}`;
    const standing = newest.get(group) ?? [];
    const newer = standing.find((it) => replaces(it, entry));
    if (newer === undefined) newest.set(group, [...standing, entry]);
    newer?.older.push(entry);
    entry.replacedBy = newer?.row.key;
  }
  return entries;
}

/** The list's spelling, where the student is known. */
export function listedName({ student, row }: Entry): string {
  return student?.name ?? row.name;
}

/** The mark of the hand-in, or else of the newest that it replaces. */
export function latestMark(
  entry: Entry,
  marks: ReadonlyMap<string, string>,
): { mark: string; isOlder: boolean } {
  const marked = [entry, ...entry.older].find(({ row }) => marks.get(row.key)?.trim());
  return {
    mark: marks.get(marked?.row.key ?? "")?.trim() ?? "",
    isOlder: Boolean(marked && marked !== entry),
  };
}

/** As when the student handed in again from a computer that had none of their work. */
export function olderPassedMore({ row, older }: Entry): boolean {
  const passes = ({ claims }: Row): number =>
    claims.filter(({ tried, outcome }) => !tried && outcome?.kind === "pass").length;
  const isJudged = row.claims.every(({ outcome }) => outcome !== undefined);
  return isJudged && older.some((it) => passes(it.row) > passes(row));
}

export type Order = "arrival" | "ascending" | "descending";

/** Those with no name go last either way. */
export function sortEntries(entries: Entry[], order: Order, language: string): Entry[] {
  if (order === "arrival") return entries;
  const { compare } = new Intl.Collator(language, { numeric: true, sensitivity: "base" });
  const direction = order === "ascending" ? 1 : -1;
  return [...entries].sort((one, other) => {
    const [a, b] = [listedName(one), listedName(other)];
    return Number(a === "") - Number(b === "") || direction * compare(a, b);
  });
}
