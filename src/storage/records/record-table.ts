import * as v from "valibot";
import { coalesce } from "../coalesce.ts";
import type { TabContext } from "../tab-context.ts";
import { StorageTrouble, troubleOf, type ReadTransaction } from "../database.ts";
import { writeMakingRoom } from "../projects/history.ts";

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
  store: "progress" | "labRuns" | "gameData";
  schema: v.GenericSchema<unknown, T>;
  empty(): T;
  /** The project id that events about this key carry. */
  projectId?(key: string): string;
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
    try {
      queue.seen = await this.#context.database.read((tx) => this.#read(tx, key));
    } catch (error) {
      if (troubleOf(error) === "damaged") this.#report(key, error);
    }
    return this.#current(queue);
  }

  async update(key: string, change: Change<T>): Promise<T> {
    const queue = this.#queue(key);
    // A change that throws is the caller's fault, and must not block those after it.
    change(this.#current(queue));
    queue.changes = [...queue.changes, change];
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

  /** Drops what memory holds for a key, and gives the function that puts it back. */
  evict(key: string): () => void {
    const queue = this.#queue(key);
    this.#queues.delete(key);
    return () => this.#queues.set(key, queue);
  }

  #current({ changes, seen }: Queue<T>): T {
    return changes.reduce((value, change) => change(value), structuredClone(seen));
  }

  async #read(tx: ReadTransaction, key: string): Promise<T> {
    const { store, schema, empty } = this.#options;
    const record: unknown = await tx.objectStore(store).get(key);
    if (record === undefined) return empty();
    const parsed = v.safeParse(schema, record);
    if (!parsed.success) throw new StorageTrouble("damaged");
    return parsed.output;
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
    try {
      queue.seen = await writeMakingRoom(this.#context.database, async (tx) => {
        queue.seen = await this.#read(tx, key);
        const value = this.#current({ ...queue, changes });
        await tx.objectStore(this.#options.store).put(value, key);
        return value;
      });
    } catch (error) {
      queue.failed = true;
      this.#report(key, error);
      return false;
    }
    // `set` may have emptied the queue meanwhile.
    if (queue.changes[0] === changes[0]) queue.changes = queue.changes.slice(changes.length);
    if (queue.failed) this.#context.emit({ type: "saved", id: this.#projectId(key) });
    queue.failed = false;
    this.#options.onWritten?.(key);
    return true;
  }

  #projectId(key: string): string {
    return this.#options.projectId?.(key) ?? key;
  }

  #report(key: string, error: unknown): void {
    this.#context.emit({ type: "not-saved", id: this.#projectId(key), trouble: troubleOf(error) });
  }
}
