import { troubleOf, type ReadTransaction, type WriteTransaction } from "../database.ts";
import { writeMakingRoom } from "../projects/history.ts";
import type { TabContext } from "../tab-context.ts";
import {
  SHELF_NAMES,
  type Change,
  type Reading,
  type Shelved,
  type ShelfName,
  type Shelves,
} from "./shelves.ts";
import { dropTyped, leftTyped, noteTyped } from "./typing.ts";

const STORE = "shelves";
const SUBJECT = { what: "shelves", id: "" } as const;

/** An array sorts after every string. */
function rangeOf(shelf: ShelfName): IDBKeyRange {
  return IDBKeyRange.bound([shelf], [shelf, []]);
}

async function keysOn(tx: ReadTransaction, shelf: ShelfName): Promise<string[]> {
  const keys = await tx.objectStore(STORE).getAllKeys(rangeOf(shelf));
  return keys.map((key) => (key as [ShelfName, string])[1]);
}

async function apply(tx: WriteTransaction, changes: Change[]): Promise<void> {
  const store = tx.objectStore(STORE);
  const requests: Promise<unknown>[] = [];
  for (const change of changes) {
    const at = change.key === undefined ? rangeOf(change.shelf) : [change.shelf, change.key];
    const value =
      "update" in change ? change.update(await store.get(at)) : "value" in change && change.value;
    const request =
      "clear" in change || value === undefined ? store.delete(at) : store.put(value, at);
    // If a later one throws at once, nobody awaits this one.
    request.catch(() => {});
    requests.push(request);
  }
  // The browser now finishes the write even if the tab is closed.
  tx.commit();
  await Promise.all(requests);
}

/** For a restore, which overwrites nothing. */
export async function addMissing(tx: WriteTransaction, records: Shelved[]): Promise<void> {
  const store = tx.objectStore(STORE);
  const taken = new Set((await store.getAllKeys()).map(String));
  const missing = records.filter(({ shelf, key }) => !taken.has(String([shelf, key])));
  await Promise.all(missing.map(async ({ shelf, key, value }) => store.put(value, [shelf, key])));
}

function replaces(later: Change, earlier: Change): boolean {
  if (later.shelf !== earlier.shelf) return false;
  return "clear" in later || ("value" in later && later.key === earlier.key);
}

/** While storage fails, changes wait in memory and reading still gives them. */
export class StoredShelves implements Shelves {
  readonly #context: TabContext;
  /** Not on disk yet, oldest first. */
  #waiting: Change[] = [];
  /** The write that each change is in, while that is under way. */
  readonly #writes = new Map<Change, Promise<boolean>>();
  #failed = false;

  constructor(context: TabContext) {
    this.#context = context;
    void this.change(leftTyped());
  }

  async read(shelf: ShelfName, keys?: string[]): Promise<Reading> {
    const stored = await this.#context.database
      .read(async (tx) => {
        const store = tx.objectStore(STORE);
        const [names, values]: [string[], unknown[]] = await Promise.all([
          keys ?? keysOn(tx, shelf),
          keys
            ? Promise.all(keys.map((key) => store.get([shelf, key])))
            : store.getAll(rangeOf(shelf)),
        ]);
        return new Map(names.map((key, index) => [key, values[index]]));
      })
      .catch(() => undefined);
    const values = this.#withWaiting(shelf, stored ?? new Map(), keys);
    return { values, failed: stored === undefined };
  }

  async keys(shelf: ShelfName): Promise<string[]> {
    const stored = await this.#context.database.read((tx) => keysOn(tx, shelf)).catch(() => []);
    return [...this.#withWaiting(shelf, new Map(stored.map((key) => [key, null]))).keys()];
  }

  async everything(): Promise<Shelved[]> {
    const shelves = SHELF_NAMES.map(async (shelf) =>
      [...(await this.read(shelf)).values].map(([key, value]) => ({ shelf, key, value })),
    );
    return (await Promise.all(shelves)).flat();
  }

  async change(changes: Change[]): Promise<boolean> {
    const kept = this.#waiting.filter((old) => !changes.some((change) => replaces(change, old)));
    this.#waiting = [...kept, ...changes];
    for (const change of changes) {
      if ("clear" in change) dropTyped(change.shelf);
      else if ("value" in change) noteTyped(change.shelf, change.key, change.value);
    }
    const saved = await this.flush();
    for (const shelf of new Set(saved ? [] : changes.map((change) => change.shelf))) {
      this.#context.emit({ type: "shelf", shelf, keys: keysIn(changes, shelf) });
    }
    return saved;
  }

  /** Each write starts at once, not after the last, so that few are lost with a closing tab. */
  async flush(): Promise<boolean> {
    const changes = this.#waiting.filter((change) => !this.#writes.has(change));
    if (changes.length > 0) {
      const write = this.#write(changes);
      for (const change of changes) this.#writes.set(change, write);
    }
    return (await Promise.all(new Set(this.#writes.values()))).every(Boolean);
  }

  announce(shelf: ShelfName, keys?: string[]): void {
    this.#context.emit({ type: "shelf", shelf, keys });
    this.#context.tellTabs({ type: "shelf", shelf, keys });
  }

  #withWaiting(
    shelf: ShelfName,
    values: Map<string, unknown>,
    keys?: string[],
  ): Map<string, unknown> {
    for (const change of this.#waiting.filter((it) => it.shelf === shelf)) {
      if ("clear" in change) values.clear();
      else if (keys?.includes(change.key) === false) continue;
      else if ("value" in change) values.set(change.key, change.value);
      else values.set(change.key, change.update(values.get(change.key)));
    }
    return new Map([...values].filter(([, value]) => value !== undefined));
  }

  async #write(changes: Change[]): Promise<boolean> {
    const { database, emit } = this.#context;
    const wanted = (): Change[] => changes.filter((change) => this.#waiting.includes(change));
    try {
      await writeMakingRoom(database, (tx, again) => apply(tx, again ? wanted() : changes));
    } catch (error) {
      this.#failed = true;
      emit({ type: "not-saved", ...SUBJECT, trouble: troubleOf(error) });
      return false;
    } finally {
      for (const change of changes) this.#writes.delete(change);
    }
    const written = new Set(changes);
    // One that no longer waits has been replaced, and the note is the newer one's.
    for (const change of this.#waiting) {
      if (written.has(change) && "value" in change) dropTyped(change.shelf, change.key);
    }
    this.#waiting = this.#waiting.filter((change) => !written.has(change));
    if (this.#failed && this.#waiting.length === 0) {
      this.#failed = false;
      emit({ type: "saved", ...SUBJECT });
    }
    for (const shelf of new Set(changes.map((change) => change.shelf))) {
      this.announce(shelf, keysIn(changes, shelf));
    }
    return true;
  }
}

/** Undefined when the whole shelf is cleared. */
function keysIn(changes: Change[], shelf: ShelfName): string[] | undefined {
  const keys = changes.filter((change) => change.shelf === shelf).map(({ key }) => key);
  return keys.every((key) => key !== undefined) ? keys : undefined;
}
