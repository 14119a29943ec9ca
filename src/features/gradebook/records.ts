// What a teacher writes in the gradebook. Each thing is a record of its own, so that two tabs or a
// restored backup can only meet on the very same field.

import { computed } from "@preact/signals";
import * as v from "valibot";
import { mirror } from "../../app/shelves.ts";
import { language } from "../../ui/language.ts";
import { createMatcher } from "./names.ts";
import { studentsOf } from "./students.ts";

export const classes = mirror(
  "classes",
  v.object({ name: v.string(), students: v.array(v.string()) }),
);

/** From the key of a typed name to the id of its student, or to `NOBODY`. */
export const matches = mirror("matches", v.string());

/** These three go by the key of a hand-in. */
export const marks = mirror("marks", v.string());
export const comments = mirror("comments", v.string());
/** Whose it is and which assignment it answers, where the teacher has said so. */
export const filing = mirror(
  "filing",
  v.object({ student: v.optional(v.string()), assignment: v.optional(v.string()) }),
);

/** By name. */
export const classList = computed(() =>
  [...classes.all.value]
    .map(([id, record]) => ({ id, ...record }))
    .sort((a, b) => a.name.localeCompare(b.name, language.value, { numeric: true })),
);

export const students = computed(() => classList.value.flatMap(studentsOf));
export const matcher = computed(() => createMatcher(students.value));
