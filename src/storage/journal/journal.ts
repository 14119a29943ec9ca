// Saving reads before it writes, so it needs the page to live for a few more turns. Until it has
// committed, a tab keeps a note of the work in two places that need nothing more from the page:
// localStorage, which outlives a closed tab but reaches the disk seconds late, and a store of
// IndexedDB that is written without reading, which outlives a killed browser.

import * as v from "valibot";
import type { Database } from "../database.ts";
import { localKeys, readLocal, writeLocal } from "../local.ts";

/** `writer` is the tab that made the note, and `serial` grows with each note of that tab. */
export interface Note {
  writer: string;
  serial: number;
}

export interface NoteKind<T extends Note> {
  prefix: string;
  schema: v.GenericSchema<unknown, T>;
  /** A note replaces the earlier one of its tab about the same subject. */
  subjectOf(note: T): string;
}

let serial = 0;

export function nextSerial(): number {
  return ++serial;
}

function keyOf<T extends Note>(kind: NoteKind<T>, note: T): string {
  return `${kind.prefix}${note.writer}:${kind.subjectOf(note)}`;
}

function parse<T extends Note>({ schema }: NoteKind<T>, text: unknown): T[] {
  try {
    return [v.parse(schema, JSON.parse(String(text)))];
  } catch {
    return [];
  }
}

export class Journal {
  readonly #database: Database;
  /** The keys of this tab's notes. */
  readonly #own = new Set<string>();

  constructor(database: Database) {
    this.#database = database;
  }

  write<T extends Note>(kind: NoteKind<T>, note: T): void {
    const [key, text] = [keyOf(kind, note), JSON.stringify(note)];
    this.#own.add(key);
    this.#database.writeJournalAtOnce((store) => store.put(text, key));
    writeLocal(key, text);
  }

  drop<T extends Note>(kind: NoteKind<T>, note: T): void {
    const key = keyOf(kind, note);
    this.#own.delete(key);
    this.#database.writeJournalAtOnce((store) => store.delete(key));
    writeLocal(key, null);
  }

  /** For when the database is being deleted. */
  dropOwnLocal(): void {
    for (const key of this.#own) writeLocal(key, null);
  }

  /** The notes that can be had while the database fails. */
  readLocal<T extends Note>(kind: NoteKind<T>): T[] {
    return localKeys(kind.prefix).flatMap((key) => parse(kind, readLocal(key)));
  }

  /** The newer copy of each note. */
  async read<T extends Note>(kind: NoteKind<T>): Promise<T[]> {
    const range = (): IDBKeyRange => IDBKeyRange.bound(kind.prefix, `${kind.prefix}\uffff`);
    const texts = await this.#database
      .useJournal("readonly", (tx) => tx.objectStore("journal").getAll(range()))
      .catch(() => []);
    const copies = [...texts.flatMap((text) => parse(kind, text)), ...this.readLocal(kind)];
    copies.sort((a, b) => a.serial - b.serial);
    return [...new Map(copies.map((note) => [keyOf(kind, note), note])).values()];
  }

  /** Keeps it if its tab, still open, has noted more since it was read. */
  async dropUnlessNewer<T extends Note>(kind: NoteKind<T>, note: T): Promise<void> {
    const key = keyOf(kind, note);
    const isNewer = (text: unknown): boolean =>
      parse(kind, text).some(({ serial }) => serial > note.serial);
    if (!isNewer(readLocal(key))) writeLocal(key, null);
    await this.#database
      .useJournal("readwrite", async (tx) => {
        const store = tx.objectStore("journal");
        if (!isNewer(await store.get(key))) await store.delete(key);
      })
      .catch(() => {}); // Taking a note in twice does no harm.
  }
}
