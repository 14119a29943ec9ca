import { openDB, unwrap, type IDBPDatabase, type IDBPTransaction } from "idb";
import type { SaveTrouble } from "./store.ts";

export const DATABASE = "recreo";

type Upgrade = IDBPTransaction<unknown, string[], "versionchange">;

/** Entry n takes schema n to n + 1. Released entries never change, and each has a fixture. */
const MIGRATIONS: ((upgrade: Upgrade) => void | Promise<void>)[] = [
  ({ db }) => {
    for (const name of ["projects", "assets", "progress", "labRuns", "gameData"]) {
      db.createObjectStore(name);
    }
    db.createObjectStore("versions", { autoIncrement: true }).createIndex("project", "project");
  },
  ({ db }) => {
    for (const name of ["bin", "binContents", "journal"]) db.createObjectStore(name);
    db.createObjectStore("setAside", { autoIncrement: true });
  },
  ({ db }) => void db.createObjectStore("shelves"),
];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** The journal is left out, so that a note never waits for a save. */
const STORES = [
  ...["projects", "assets", "versions", "progress", "labRuns", "gameData"],
  ...["bin", "binContents", "setAside", "shelves"],
];

/** Records come out untyped: each is validated where it is read. */
export type ReadTransaction = IDBPTransaction<unknown, string[], "readonly" | "readwrite">;
export type WriteTransaction = IDBPTransaction<unknown, string[], "readwrite">;

export class StorageTrouble extends Error {
  readonly trouble: SaveTrouble;

  constructor(trouble: SaveTrouble) {
    super(`Storage is ${trouble}`);
    this.trouble = trouble;
  }
}

export function troubleOf(error: unknown): SaveTrouble {
  if (error instanceof StorageTrouble) return error.trouble;
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  return name === "VersionError" ? "newer-release" : "unavailable";
}

const TICK_MS = 250;
const OPEN_TICKS = 16;
const WORK_TICKS = 40;

/** Counts ticks, not time, so that a page busy starting up is not taken for dead storage. */
export function orGiveUp<T>(promise: Promise<T>, ticks = WORK_TICKS): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => {
      if (--ticks > 0) return;
      clearInterval(timer);
      reject(new StorageTrouble("unavailable"));
    }, TICK_MS);
    void promise.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

async function migrate(upgrade: Upgrade, from: number): Promise<void> {
  upgrade.done.catch(() => {}); // `openDB` reports the failure.
  try {
    for (const migration of MIGRATIONS.slice(from)) await migration(upgrade);
  } catch {
    upgrade.abort();
  }
}

async function complete<Tx extends IDBPTransaction<unknown, string[], IDBTransactionMode>, T>(
  tx: Tx,
  work: (tx: Tx) => Promise<T>,
): Promise<T> {
  try {
    const [result] = await Promise.all([work(tx), tx.done]);
    return result;
  } catch (error) {
    // Requests that were under way only say "aborted"; the transaction knows why.
    const cause = tx.error ?? error;
    try {
      tx.abort();
    } catch {
      // It has ended already.
    }
    throw cause;
  }
}

/** The connection to IndexedDB. Whatever the browser does, its methods settle. */
export class Database {
  #opening: Promise<IDBPDatabase> | undefined;
  #open: IDBDatabase | undefined;
  #closedFor: SaveTrouble | undefined;
  readonly #onDeleted: () => void;

  constructor(onDeleted: () => void) {
    this.#onDeleted = onDeleted;
    this.#connection().catch(() => {});
  }

  async read<T>(work: (tx: ReadTransaction) => Promise<T>): Promise<T> {
    return orGiveUp(complete(await this.#begin(STORES, "readonly"), work));
  }

  /** All or nothing. */
  async write<T>(work: (tx: WriteTransaction) => Promise<T>): Promise<T> {
    return orGiveUp(complete(await this.#begin(STORES, "readwrite"), work));
  }

  async useJournal<Mode extends "readonly" | "readwrite", T>(
    mode: Mode,
    work: (tx: IDBPTransaction<unknown, string[], Mode>) => Promise<T>,
  ): Promise<T> {
    return orGiveUp(complete(await this.#begin(["journal"], mode), work));
  }

  /** The browser finishes this write even if the page never runs again. */
  writeJournalAtOnce(request: (store: IDBObjectStore) => void): void {
    try {
      const tx = this.#open?.transaction("journal", "readwrite");
      if (tx === undefined) return;
      request(tx.objectStore("journal"));
      tx.commit();
    } catch {
      // The save that follows meets the same trouble, and reports it.
    }
  }

  /** For good. */
  close(reason: SaveTrouble): void {
    this.#closedFor = reason;
    this.#open = undefined;
    this.#opening?.then((db) => db.close()).catch(() => {});
  }

  async #begin<Mode extends IDBTransactionMode>(
    stores: string[],
    mode: Mode,
  ): Promise<IDBPTransaction<unknown, string[], Mode>> {
    const db = await this.#connection();
    if (this.#closedFor) throw new StorageTrouble(this.#closedFor);
    try {
      return db.transaction(stores, mode);
    } catch {
      // Safari drops the connections of a tab in the background without a word.
      db.close();
      this.#opening = undefined;
      return (await this.#connection()).transaction(stores, mode);
    }
  }

  async #connection(): Promise<IDBPDatabase> {
    if (this.#closedFor) throw new StorageTrouble(this.#closedFor);
    if (this.#opening) return this.#opening;
    const opened = openDB(DATABASE, SCHEMA_VERSION, {
      upgrade: (_db, from, _to, upgrade) => void migrate(upgrade, from),
      blocking: (_from, to) => {
        this.close(to === null ? "unavailable" : "newer-release");
        if (to === null) this.#onDeleted();
      },
      terminated: () => (this.#opening = undefined),
    });
    // While the browser has not answered, callers fail at once. A late answer still counts.
    this.#opening = orGiveUp(opened, OPEN_TICKS);
    opened.then(
      (db) => {
        this.#opening = opened;
        if (this.#closedFor) db.close();
        else this.#open = unwrap(db);
      },
      () => (this.#opening = undefined),
    );
    return this.#opening;
  }
}
