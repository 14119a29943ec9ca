import { plainWords } from "../../formats/class-list/words.ts";

export interface SchoolClass {
  id: string;
  name: string;
  /** In the order of the list. */
  students: string[];
}

export interface Student {
  /** It outlives a change of accents or case in the list. */
  id: string;
  name: string;
  classId: string;
  className: string;
}

/** In the place of a student's id: the teacher said that it is nobody on the lists. */
export const NOBODY = "";

export function studentsOf({ id, name: className, students }: SchoolClass): Student[] {
  return students.map((name) => ({
    id: `${id}/${plainWords(name)}`,
    name,
    classId: id,
    className,
  }));
}

/** The list as the teacher saved it, with what another tab added or removed since it was `before`. */
export function mergeLists(before: string[], saved: string[], stored: string[]): string[] {
  const kept = saved.filter((name) => stored.includes(name) || !before.includes(name));
  const listed = new Set(kept.map(plainWords));
  return [
    ...kept,
    ...stored.filter((name) => !before.includes(name) && !listed.has(plainWords(name))),
  ];
}
