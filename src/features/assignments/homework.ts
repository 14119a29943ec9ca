// The assignments that a teacher has set in this browser.

import { computed } from "@preact/signals";
import { DatedAssignmentSchema, newestFirst } from "../../app/assignments.ts";
import { keptExercise } from "../../app/own-exercises/kept.ts";
import { mirror } from "../../app/shelves.ts";
import type { Assignment, Item } from "../../formats/assignment.ts";
import { withoutSolution, type OwnExercise } from "../../formats/exercise/exercise.ts";
import { encodeLink } from "../../formats/link/link.ts";
import { Refusal } from "../../project/refusal.ts";

export const homework = mirror("homework", DatedAssignmentSchema);

/** Newest first. */
export const setAssignments = computed(() => newestFirst(homework.all.value));

/** The exercise travels inside the assignment, never with its solution: nobody chose to send that. */
export async function ownItem(exercise: OwnExercise): Promise<Item> {
  const { id, title, start } = exercise;
  const given = withoutSolution(exercise);
  const link = await encodeLink({ kind: "exercise", exercise: given }).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal({
      es: `«${title}» es demasiado grande para ir dentro de una tarea. Quítalo, y envíalo aparte como archivo.`,
      en: `“${title}” is too big to go inside an assignment. Leave it out, and send it apart as a file.`,
    });
  });
  return { kind: "own", id, title, template: start.template, link };
}

/** With today's version of the teacher's exercises, which is the one that hand-ins are checked with. */
export async function upToDate(assignment: Assignment): Promise<Assignment> {
  const items = assignment.items.map(async (item) => {
    const exercise = item.kind === "own" && (await keptExercise("made", item.id));
    return exercise ? ownItem(exercise) : item;
  });
  return { ...assignment, items: await Promise.all(items) };
}
