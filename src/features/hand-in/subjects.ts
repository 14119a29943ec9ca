// An exercise as an assignment or a hand-in has it: Recreo's or a teacher's own, whole or in part.

import { exercisesOf, findExercise, type CourseExercise } from "../../catalog/exercises.ts";
import type { Task } from "../../catalog/prose.ts";
import type { Item } from "../../formats/assignment.ts";
import type { Part } from "../../formats/feedback.ts";
import type { Localized } from "../../project/language.ts";
import { useTasks } from "../course/useTasks.ts";

export interface Subject {
  id: string;
  /** The steps that count, from 0. */
  steps: number[];
  /** Absent for a teacher's own exercise, which has a `title`. */
  exercise?: CourseExercise;
  title?: string;
}

export function wholeExercise(exercise: CourseExercise): Subject {
  return { id: exercise.id, exercise, steps: [...exercise.steps.keys()] };
}

/** Undefined for a project, and for what this release does not have. */
export function subjectOf(item: Item): Subject | undefined {
  if (item.kind === "project") return undefined;
  if (item.kind === "own") return { id: item.id, steps: [0], title: item.title };
  const exercise = findExercise(item.exercise);
  if (exercise?.template !== item.template) return undefined;
  const steps = [...exercise.steps.keys()].filter((step) => item.steps.includes(step));
  return steps.length > 0 ? { id: exercise.id, exercise, steps } : undefined;
}

function onceEach(subjects: Subject[]): Subject[] {
  return [...new Map(subjects.map((subject) => [subject.id, subject])).values()];
}

export function assignedSubjects(items: Item[]): Subject[] {
  return onceEach(items.flatMap((item) => subjectOf(item) ?? []));
}

/** The exercises of some projects that are among `ids`, in the course's order. */
export function subjectsIn(parts: Part[], ids: string[]): Subject[] {
  const all = parts.flatMap(({ template, own }) =>
    own ? { id: own.id, steps: [0], title: own.title } : exercisesOf(template).map(wholeExercise),
  );
  return onceEach(all.filter(({ id }) => ids.includes(id)));
}

export function stepsDone(done: boolean[]): Localized {
  const [passed, all] = [done.filter(Boolean).length, done.length];
  const s = all === 1 ? "" : "s";
  return { es: `${passed} de ${all} paso${s}`, en: `${passed} of ${all} step${s}` };
}

export interface Titles {
  titleOf(subject: Subject): string;
  taskOf(subject: Subject): Task | undefined;
  failure?: Localized;
}

export function titlesFrom(tasks: { exercise: CourseExercise; task: Task }[]): Titles {
  const taskOf = ({ id }: Subject): Task | undefined =>
    tasks.find(({ exercise }) => exercise.id === id)?.task;
  return { taskOf, titleOf: (it) => it.title ?? taskOf(it)?.title ?? "…" };
}

/** In the page's language. */
export function useTitles(subjects: Subject[]): Titles {
  const { value = [], failure } = useTasks(subjects.flatMap(({ exercise }) => exercise ?? []));
  return { ...titlesFrom(value), failure };
}
