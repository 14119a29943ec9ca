// Homework as a teacher sets it.

import * as v from "valibot";

export const MAX_TITLE_LENGTH = 120;
export const MAX_NOTE_LENGTH = 4000;
export const MAX_ITEMS = 100;

export type Item =
  /** `steps` count from 0. */
  | { kind: "exercise"; template: string; exercise: string; steps: number[] }
  /** A teacher's own exercise. `link` is its fragment, which a hand-in does not carry back. */
  | { kind: "own"; id: string; title: string; template: string; link?: string }
  /** Whichever project the student chooses. */
  | { kind: "project" };

/** What a hand-in says of the assignment that it answers. */
export interface Outline {
  /** It stays the same when the teacher changes the assignment. */
  id: string;
  title: string;
  items: Item[];
}

export interface Assignment extends Outline {
  note: string;
  /** Whether students are offered the solutions. */
  solutions: boolean;
}

export function textUpTo(length: number): v.GenericSchema<unknown, string> {
  return v.pipe(v.string(), v.maxLength(length));
}

export const IdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const StepNumberSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99));

const ItemSchema = v.variant("kind", [
  v.object({
    kind: v.literal("exercise"),
    template: IdSchema,
    exercise: IdSchema,
    steps: v.pipe(v.array(StepNumberSchema), v.nonEmpty(), v.maxLength(100)),
  }),
  v.object({
    kind: v.literal("own"),
    id: IdSchema,
    title: v.string(),
    template: v.string(),
    link: v.optional(v.pipe(v.string(), v.regex(/^[0-9A-Za-z]+$/))),
  }),
  v.object({ kind: v.literal("project") }),
]);

const outline = {
  id: IdSchema,
  title: textUpTo(MAX_TITLE_LENGTH),
  items: v.pipe(v.array(ItemSchema), v.maxLength(MAX_ITEMS)),
};

export const OutlineSchema: v.GenericSchema<unknown, Outline> = v.object(outline);

export const AssignmentSchema: v.GenericSchema<unknown, Assignment> = v.object({
  ...outline,
  note: textUpTo(MAX_NOTE_LENGTH),
  solutions: v.boolean(),
});

export function outlineOf({ id, title, items }: Outline): Outline {
  const bare = items.map((item): Item => {
    if (item.kind !== "own") return item;
    return { kind: "own", id: item.id, title: item.title, template: item.template };
  });
  return { id, title, items: bare };
}
