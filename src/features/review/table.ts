// What the review's table shows. Results arrive by the thousand, so each part changes only when
// what it shows does.

import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { findTemplate, templates } from "../../catalog/games.ts";
import { BLANK_TEMPLATE } from "../../project/project.ts";
import { language } from "../../ui/language.ts";
import { rows } from "./queue.ts";
import { isPending, sortRows, stateOf, type Order, type Row } from "./rows.ts";

/** A class fits on a page. A drawn row takes more memory than all that is kept of it. */
export const PAGE_ROWS = 40;

export interface Table {
  /** None for the rows that cannot be read. */
  template: string | undefined;
  rows: Row[];
}

export const order = signal<Order>("arrival");

const total = computed(() => rows.value.length);
const unchecked = computed(() => rows.value.filter((row) => stateOf(row) === "unchecked"));

export const tally = {
  total,
  pending: computed(() => rows.value.filter(isPending).length),
  unchecked: computed(() => unchecked.value.length),
  failure: computed(() => unchecked.value[0]?.failure),
};

export const pageCount = computed(() => Math.ceil(total.value / PAGE_ROWS));

/** A list that stays the same one for as long as its items do. */
function steady<Item>(list: () => Item[]): ReadonlySignal<Item[]> {
  let last: Item[] = [];
  return computed(() => {
    const now = list();
    if (now.length !== last.length || now.some((item, at) => item !== last[at])) last = now;
    return last;
  });
}

function gameOf(row: Row): string | undefined {
  return row.kind === "unreadable" ? undefined : (findTemplate(row.template)?.id ?? BLANK_TEMPLATE);
}

function tablesOf(some: Row[]): Table[] {
  return [undefined, ...templates.map(({ id }) => id)]
    .map((template) => ({ template, rows: some.filter((row) => gameOf(row) === template) }))
    .filter((table) => table.rows.length > 0);
}

/** The rows that cannot be read, then those of each game. */
export const rowsInOrder = computed(() =>
  tablesOf(sortRows(rows.value, order.value, language.value)).flatMap((table) => table.rows),
);

export function tablesOn(page: ReadonlySignal<number>): ReadonlySignal<Table[]> {
  const shown = steady(() =>
    rowsInOrder.value.slice(page.value * PAGE_ROWS, (page.value + 1) * PAGE_ROWS),
  );
  return computed(() => tablesOf(shown.value));
}
