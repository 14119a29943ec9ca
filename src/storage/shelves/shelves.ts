// What the features of a term keep: values by shelf and key. A value is bytes, or what JSON can
// hold. Whoever reads a shelf validates it, so a new kind of record needs no new schema here.

/** The teacher's gradebook. */
export const GRADEBOOK_SHELVES = [
  ...["rows", "handIns", "marks", "comments", "filing"],
  ...["classes", "matches", "homework"],
] as const;

export const SHELF_NAMES = ["exercises", "assignments", "feedback", ...GRADEBOOK_SHELVES] as const;

export type ShelfName = (typeof SHELF_NAMES)[number];

export interface Shelved {
  shelf: ShelfName;
  key: string;
  value: unknown;
}

/** A value of undefined removes the record. */
export type Change =
  | Shelved
  /** Reads and writes as one step, so that two tabs cannot undo each other. */
  | { shelf: ShelfName; key: string; update(stored: unknown): unknown }
  | { shelf: ShelfName; key?: undefined; clear: true };

export interface Reading {
  values: Map<string, unknown>;
  /** Storage did not answer, so `values` has only what waits in memory. */
  failed: boolean;
}

export interface Shelves {
  /** The records under `keys`, or all of the shelf's. */
  read(shelf: ShelfName, keys?: string[]): Promise<Reading>;
  keys(shelf: ShelfName): Promise<string[]>;
  everything(): Promise<Shelved[]>;
  /** All or nothing. Says whether they are on disk. */
  change(changes: Change[]): Promise<boolean>;
  flush(): Promise<boolean>;
  /** Tells this tab and the others where to look. */
  announce(shelf: ShelfName, keys?: string[]): void;
}
