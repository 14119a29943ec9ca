// What the review shows: the rows once they are filed, narrowed to a class and an assignment.

import { batch, computed, signal } from "@preact/signals";
import { language } from "../../ui/language.ts";
import { setAssignments } from "../assignments/homework.ts";
import { classList, filing, matcher, matches, students } from "../gradebook/records.ts";
import { fileRows, sortEntries, type Entry, type Order } from "./book/entries.ts";
import { topicsOf, type Topic } from "./book/topics.ts";
import { rows } from "./queue.ts";
import { isPending, stateOf } from "./rows.ts";

/** A class fits on a page. A drawn row takes more memory than all that is kept of it. */
export const PAGE_ROWS = 40;

export interface Table {
  /** None for the rows that cannot be read. */
  topic: Topic | undefined;
  entries: Entry[];
}

export const order = signal<Order>("arrival");
export const wantedPage = signal(0);
/** Ids. Empty for all. */
export const wantedClass = signal("");
export const wantedTopic = signal("");

const unchecked = computed(() => rows.value.filter((row) => stateOf(row) === "unchecked"));

export const tally = {
  total: computed(() => rows.value.length),
  pending: computed(() => rows.value.filter(isPending).length),
  unchecked: computed(() => unchecked.value.length),
  failure: computed(() => unchecked.value[0]?.failure),
};

export const entries = computed(() =>
  fileRows(rows.value, {
    students: students.value,
    matcher: matcher.value,
    matches: matches.all.value,
    filing: filing.all.value,
  }),
);

export const topics = computed(() => topicsOf(entries.value, setAssignments.value));

export const shownClass = computed(() =>
  classList.value.find(({ id }) => id === wantedClass.value),
);
export const shownTopic = computed(() => topics.value.find(({ id }) => id === wantedTopic.value));

export const shownStudents = computed(() =>
  students.value.filter(({ classId }) => classId === (shownClass.value?.id ?? classId)),
);

/** The newest of each student. One that is nobody's yet could be this class's, so it stays. */
export const classEntries = computed(() => {
  const id = shownClass.value?.id;
  return entries.value.filter(
    ({ replacedBy, student }) => !replacedBy && (!id || !student || student.classId === id),
  );
});

/** Those that cannot be read, then each topic's. A topic that was asked for may be empty. */
export const tables = computed((): Table[] => {
  const byTopic = new Map<string, Entry[]>();
  for (const entry of sortEntries(classEntries.value, order.value, language.value)) {
    if (byTopic.get(entry.topic)?.push(entry) === undefined) byTopic.set(entry.topic, [entry]);
  }
  const asked = topics.value.length === 1 ? topics.value[0] : shownTopic.value;
  return [undefined, ...(asked ? [asked] : topics.value)]
    .map((topic) => ({ topic, entries: byTopic.get(topic?.id ?? "") ?? [] }))
    .filter((table) => table.entries.length > 0 || (asked && table.topic));
});

export const entriesInOrder = computed(() => tables.value.flatMap((table) => table.entries));
export const pageCount = computed(() => Math.ceil(entriesInOrder.value.length / PAGE_ROWS));
export const page = computed(() => Math.max(0, Math.min(wantedPage.value, pageCount.value - 1)));

export const entriesOnPage = computed(
  () => new Set(entriesInOrder.value.slice(page.value * PAGE_ROWS, (page.value + 1) * PAGE_ROWS)),
);

/** In a term's gradebook, what has just been added could be pages away. */
export function bringIntoView(keys: string[]): void {
  const added = entries
    .peek()
    .filter(({ row, replacedBy }) => !replacedBy && keys.includes(row.key));
  const [first] = added;
  if (first === undefined) return;
  batch(() => {
    if (added.some((entry) => !classEntries.value.includes(entry))) wantedClass.value = "";
    if (added.some((entry) => !entriesInOrder.value.includes(entry))) wantedTopic.value = "";
    const place = entriesInOrder.value.findIndex((entry) => added.includes(entry));
    wantedPage.value = Math.floor(place / PAGE_ROWS);
  });
}
