// What the review, assignments and hand-ins need to know of teachers' own exercises.

import { keptExercise, keptIds } from "../../app/own-exercises/kept.ts";
import { stampOf, type OwnExercise } from "../../formats/exercise/exercise.ts";
import type { Localized } from "../../project/language.ts";

export type TeachersCopy =
  { state: "same" | "differs"; exercise: OwnExercise } | { state: "missing" };

export const COPY_WORDS: Record<TeachersCopy["state"], Localized> = {
  same: {
    es: "Se comprobó con tu copia del ejercicio.",
    en: "It was checked with your copy of the exercise.",
  },
  differs: {
    es: "Se hizo con otra versión del ejercicio: su código inicial o su comprobación no son los tuyos. Se comprobó con tu copia.",
    en: "It was done on another version of the exercise: its start code or its check is not yours. It was checked with your copy.",
  },
  missing: {
    es: "No tienes este ejercicio en este navegador, así que no se puede comprobar. Añade tu enlace o tu archivo en «Mis ejercicios» y vuelve a intentarlo.",
    en: "You do not have this exercise in this browser, so it cannot be checked. Add your link or file under “My exercises”, and try again.",
  },
};

/** The finished ones, by title. */
export async function madeExercises(): Promise<OwnExercise[]> {
  const found = await Promise.all((await keptIds("made")).map((id) => keptExercise("made", id)));
  return found.flatMap((it) => it ?? []).sort((a, b) => a.title.localeCompare(b.title));
}

/** The copy that a student was given. */
export function givenExercise(id: string): Promise<OwnExercise | undefined> {
  return keptExercise("given", id);
}

export async function teachersCopy(own: { id: string; stamp: string }): Promise<TeachersCopy> {
  const exercise = await keptExercise("made", own.id);
  if (exercise === undefined) return { state: "missing" };
  return { state: stampOf(exercise) === own.stamp ? "same" : "differs", exercise };
}
