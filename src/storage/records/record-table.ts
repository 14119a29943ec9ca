import * as v from "valibot";
import { coalesce } from "../coalesce.ts";
import type { TabContext } from "../tab-context.ts";
import { troubleOf, type WriteTransaction } from "../database.ts";
import { writeMakingRoom } from "../projects/history.ts";
import { rawText } from "../projects/snapshot.ts";
import type { RecordKind } from "../store.ts";

type Change<T> = (value: T) => T;

interface Queue<T> {
  /** Not on disk yet. They are applied to whatever is stored when the write comes. */
  changes: Change<T>[];
  /** The stored value as last seen, for when storage stops answering. */
  seen: T;
  failed: boolean;
  flush(): Promise<boolean>;
}

export interface TableOptions<T> {
  store: RecordKind;
  schema: v.GenericSchema<unknown, T>;
  empty(): T;
  /** What can still be used of a record that does not fit the schema. */
  salvage(record: unknown): T;
  /** The value has changed, or some of it has been written. The two are equal once all is. */
  onChanged?(key: string, stored: T, current: T): void;
  onWritten?(key: string): void;
}

/** Small values by key, each changed in one step and kept in memory while storage fails. */
export class RecordTable<T> {
  readonly #queues = new Map<string, Queue<T>>();
  readonly #context: TabContext;
  readonly #options: TableOptions<T>;

  constructor(context: TabContext, options: TableOptions<T>) {
    this.#context = context;
    this.#options = options;
  }

  async get(key: string): Promise<T> {
    const queue = this.#queue(key);
    if (queue.changes.length > 0) await queue.flush();
    const { store, schema, empty } = this.#options;
    let record: unknown;
    try {
      record = await this.#context.database.read((tx) => tx.objectStore(store).get(key));
    } catch {
      return this.#current(queue);
    }
    const parsed = v.safeParse(schema, record === undefined ? empty() : record);
    // A write sets the damaged record aside.
    if (!parsed.success) return this.update(key, (value) => value);
    queue.seen = parsed.output;
    return this.#current(queue);
  }

  async update(key: string, change: Change<T>): Promise<T> {
    const queue = this.#queue(key);
    // A change that throws is the caller's fault, and must not block those after it.
    const changed = change(this.#current(queue));
    queue.changes = [...queue.changes, change];
    this.#options.onChanged?.(key, queue.seen, changed);
    await queue.flush();
    return this.#current(queue);
  }

  async set(key: string, value: T): Promise<void> {
    this.#queue(key).changes = [];
    await this.update(key, () => value);
  }

  async flush(): Promise<boolean> {
    const results = await Promise.all([...this.#queues.values()].map((queue) => queue.flush()));
    return results.every(Boolean);
  }

  /** Stored or not. */
  async keys(): Promise<string[]> {
    const stored = await this.#context.database
      .read((tx) => tx.objectStore(this.#options.store).getAllKeys())
      .catch(() => []);
    return [...new Set([...stored.map(String), ...this.#queues.keys()])];
  }

  /** Drops what memory holds for a key. */
  evict(key: string): void {
    this.#queues.delete(key);
  }

  #current({ changes, seen }: Queue<T>): T {
    return changes.reduce((value, change) => change(value), structuredClone(seen));
  }

  /** Gives the stored value and, if the record was damaged and has been set aside, its text. */
  async #readToWrite(tx: WriteTransaction, key: string): Promise<[T, string?]> {
    const { store, schema, empty, salvage } = this.#options;
    const record: unknown = await tx.objectStore(store).get(key);
    const parsed = v.safeParse(schema, record === undefined ? empty() : record);
    if (parsed.success) return [parsed.output];
    await tx.objectStore("setAside").add({ store, key, at: Date.now(), record });
    return [salvage(record), rawText(record)];
  }

  #queue(key: string): Queue<T> {
    const queue: Queue<T> = this.#queues.get(key) ?? {
      changes: [],
      seen: this.#options.empty(),
      failed: false,
      flush: coalesce(() => this.#write(key, queue)),
    };
    this.#queues.set(key, queue);
    return queue;
  }

  async #write(key: string, queue: Queue<T>): Promise<boolean> {
    const { changes } = queue;
    if (changes.length === 0) return true;
    const { database, emit } = this.#context;
    const what = this.#options.store;
    let setAside: string | undefined;
    try {
      queue.seen = await writeMakingRoom(database, async (tx) => {
        [queue.seen, setAside] = await this.#readToWrite(tx, key);
        const value = this.#current({ ...queue, changes });
        await tx.objectStore(what).put(value, key);
        return value;
      });
    } catch (error) {
      queue.failed = true;
      emit({ type: "not-saved", what, id: key, trouble: troubleOf(error) });
      return false;
    }
    // `set` may have emptied the queue meanwhile.
    if (queue.changes[0] === changes[0]) queue.changes = queue.changes.slice(changes.length);
    if (setAside !== undefined) emit({ type: "set-aside", what, raw: setAside });
    if (queue.failed) emit({ type: "saved", what, id: key });
    queue.failed = false;
    this.#options.onChanged?.(key, queue.seen, this.#current(queue));
    this.#options.onWritten?.(key);
    return true;
  }
}
