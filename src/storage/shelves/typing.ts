// A browser drops the writes that are still queued when a tab goes. So what is typed onto a shelf
// is also noted in localStorage, which does not wait, until it is stored.

import { localKeys, readLocal, writeLocal } from "../local.ts";

const TYPED_SHELVES = ["marks", "comments"] as const;

interface Typed {
  shelf: (typeof TYPED_SHELVES)[number];
  key: string;
  value: string | undefined;
}

const placeOf = (shelf: string, key = ""): string => `typed:${shelf}:${key}`;

/** An empty note stands for a record that is removed. */
export function noteTyped(shelf: string, key: string, value: unknown): void {
  if (!TYPED_SHELVES.some((it) => it === shelf)) return;
  writeLocal(placeOf(shelf, key), typeof value === "string" ? value : "");
}

/** With no key, those of the whole shelf. */
export function dropTyped(shelf: string, key?: string): void {
  const places = key === undefined ? localKeys(placeOf(shelf)) : [placeOf(shelf, key)];
  for (const place of places) writeLocal(place, null);
}

export function leftTyped(): Typed[] {
  return TYPED_SHELVES.flatMap((shelf) =>
    localKeys(placeOf(shelf)).map((place) => {
      const key = place.slice(placeOf(shelf).length);
      return { shelf, key, value: readLocal(place) || undefined };
    }),
  );
}
