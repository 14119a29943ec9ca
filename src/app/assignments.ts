// The assignments that a student has accepted in this browser, and the feedback that they kept.

import { computed } from "@preact/signals";
import * as v from "valibot";
import { AssignmentSchema, type Assignment, type Item } from "../formats/assignment.ts";
import { FeedbackSchema, type Feedback } from "../formats/feedback.ts";
import { Refusal } from "../project/refusal.ts";
import { mirror, type Mirror } from "./shelves.ts";
import { titleOf } from "./title.ts";
import type { View } from "./view.ts";

export const DatedAssignmentSchema = v.object({ assignment: AssignmentSchema, at: v.number() });

type Dated = v.InferOutput<typeof DatedAssignmentSchema>;

export function newestFirst(records: ReadonlyMap<string, Dated>): Assignment[] {
  return [...records.values()].sort((a, b) => b.at - a.at).map(({ assignment }) => assignment);
}

/** An assignment that is changed keeps its place in the term. */
export function keepOn(shelf: Mirror<Dated>, assignment: Assignment): Promise<boolean> {
  const now = Date.now();
  return shelf.update(assignment.id, (old) => ({ assignment, at: old?.at ?? now }));
}

export const accepted = mirror("assignments", DatedAssignmentSchema);
export const keptFeedback = mirror("feedback", FeedbackSchema);
export const assignmentsRead = Promise.allSettled([accepted.load(), keptFeedback.load()]);

/** Newest first. */
export const myAssignments = computed(() => newestFirst(accepted.all.value));

export const myFeedback = computed(() =>
  [...keptFeedback.all.value.values()].sort((a, b) => (b.at ?? 0) - (a.at ?? 0)),
);

/** What `?assignment=` or `?feedback=` opens. */
export async function keptView(query: URLSearchParams): Promise<View> {
  await assignmentsRead;
  const assignment = accepted.all.peek().get(query.get("assignment") ?? "")?.assignment;
  const feedback = keptFeedback.all.peek().get(query.get("feedback") ?? "");
  if (assignment) return { kind: "received", shared: { kind: "assignment", assignment } };
  if (feedback) return { kind: "received", shared: { kind: "feedback", feedback } };
  throw new Refusal({
    es: "Eso no está guardado en este navegador. Abre el enlace que te dio tu docente.",
    en: "That is not saved in this browser. Open the link that your teacher gave you.",
  });
}

export function titleOfFeedback({ assignment, parts: [part] }: Feedback): string {
  return assignment?.title ?? part?.own?.title ?? (part ? titleOf(part) : "");
}

export function exerciseOfItem(item: Item): string | undefined {
  if (item.kind === "project") return undefined;
  return item.kind === "own" ? item.id : item.exercise;
}

/** A step's solution has the earlier steps in it, so those after an assigned one count too. */
export function solutionWithheld(exercise: string, step: number): boolean {
  const covers = (item: Item): boolean =>
    item.kind === "exercise" && item.exercise === exercise && step >= Math.min(...item.steps);
  return myAssignments.value.some(({ solutions, items }) => !solutions && items.some(covers));
}
