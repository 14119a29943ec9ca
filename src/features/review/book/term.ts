// The term at a glance: a line for each student, and a column for each assignment.

import type { Cell } from "../../../formats/csv.ts";
import type { Language } from "../../../project/language.ts";
import { averageOf, numberOf } from "../../gradebook/marks.ts";
import type { Student } from "../../gradebook/students.ts";
import { attendance, TO_CONFIRM } from "./class-summary.ts";
import { latestMark, type Entry } from "./entries.ts";
import type { Topic } from "./topics.ts";

export interface TermCell {
  entry?: Entry;
  mark: string;
  /** The mark is that of a hand-in which a newer one has replaced. */
  isOlder: boolean;
  /** Why it has no hand-in, if one is expected. */
  lack?: "missing" | "unsure";
}

export interface TermLine {
  person: string;
  name: string;
  className: string;
  cells: TermCell[];
  average: number | undefined;
}

/** The students of the lists, and then whoever else has handed something in under a name. */
export function termLines(
  entries: Entry[],
  topics: Topic[],
  students: Student[],
  marks: ReadonlyMap<string, string>,
): TermLine[] {
  const columns = topics.map(({ id }) => {
    const own = entries.filter(({ topic }) => topic === id);
    const hasMark = (entry: Entry): number => Number(latestMark(entry, marks).mark !== "");
    // Of a student's several projects, the last one with a mark stands for all.
    own.sort((a, b) => hasMark(a) - hasMark(b));
    const { missing, unsure } = attendance(own, students);
    const lacks = new Map<string, TermCell["lack"]>(
      missing.map((student) => [student.id, unsure.includes(student) ? "unsure" : "missing"]),
    );
    return { byPerson: new Map(own.map((entry) => [entry.person, entry])), lacks };
  });
  const people = new Map(students.map(({ id, name, className }) => [id, { name, className }]));
  for (const { person, row, student } of entries) {
    if (!student && row.name !== "") people.set(person, { name: row.name, className: "" });
  }
  return [...people].map(([person, who]) => {
    const cells = columns.map(({ byPerson, lacks }): TermCell => {
      const entry = byPerson.get(person);
      const mark = entry ? latestMark(entry, marks) : { mark: "", isOlder: false };
      return { entry, ...mark, lack: lacks.get(person) };
    });
    return { person, ...who, cells, average: averageOf(cells.map(({ mark }) => mark)) };
  });
}

export const TERM_WORDS = {
  student: { es: "Estudiante", en: "Student" },
  class: { es: "Clase", en: "Class" },
  average: { es: "Media", en: "Average" },
  missing: { es: "Falta", en: "Missing" },
  unsure: TO_CONFIRM,
  unmarked: { es: "Sin nota", en: "No mark" },
};

export function termCsv(lines: TermLine[], topics: Topic[], language: Language): Cell[][] {
  const word = (name: keyof typeof TERM_WORDS): string => TERM_WORDS[name][language];
  function cellOf({ entry, mark, lack }: TermCell): Cell {
    if (mark !== "") return numberOf(mark) ?? mark;
    return entry ? word("unmarked") : lack ? word(lack) : null;
  }
  return [
    [
      word("student"),
      word("class"),
      ...topics.map(({ title }) => title[language]),
      word("average"),
    ],
    ...lines.map(({ name, className, cells, average }) => [
      name,
      className,
      ...cells.map(cellOf),
      average,
    ]),
  ];
}
