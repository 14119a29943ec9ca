// A browser profile in Node. Its tabs run the real commands and the real store, over one
// IndexedDB and one localStorage. Time passes only when a test says so.

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { loadPage } from "./bundle.ts";

const START = Date.UTC(2027, 0, 11, 9);
/** More turns than any chain of promises and messages takes between two transactions. */
const QUIET_TURNS = 6;

export async function turns(count: number) {
  for (let turn = 0; turn < count; turn++) await new Promise(setImmediate);
}

export interface TabOptions {
  /** False for a tab that hears nothing from the others, as when the browser has frozen it. */
  hears?: boolean;
  /** Stands in for the browser's own. */
  globals?: Record<string, unknown>;
}

export type Profile = ReturnType<typeof createProfile>;
export type Tab = ReturnType<Profile["launch"]>;

export function createProfile() {
  const indexedDB = new IDBFactory();
  const local: Record<string, string> = {};
  const running = new Set<IDBTransaction>();
  const channels = new Set<EventTarget>();
  const timers = new Set<{ due: number; every?: number; run(): void }>();
  const faults = {
    /** The name of the error that a write to this store meets, if any. */
    write: (() => undefined) as (store: string) => string | undefined,
  };
  let now = START;
  let random = 1;

  /** Until all that is under way has finished, or waits for time to pass. */
  async function settle() {
    for (let quiet = 0; quiet < QUIET_TURNS; quiet = running.size > 0 ? 0 : quiet + 1)
      await turns(1);
  }

  async function pass(ms: number) {
    const end = now + ms;
    for (;;) {
      await settle();
      const [next] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
      if (next === undefined) break;
      now = Math.max(now, next.due);
      if (next.every === undefined) timers.delete(next);
      else next.due = now + next.every;
      next.run();
    }
    now = Math.max(now, end);
  }

  function watch(tx: IDBTransaction) {
    running.add(tx);
    for (const end of ["complete", "abort"]) tx.addEventListener(end, () => running.delete(tx));
    for (const name of Array.from(tx.objectStoreNames)) {
      const store = tx.objectStore(name);
      for (const method of ["put", "add"] as const) {
        const write = store[method].bind(store);
        store[method] = (value, key) => {
          const fault = faults.write(name);
          if (fault !== undefined) throw new DOMException("The write failed", fault);
          return write(value, key);
        };
      }
    }
    return tx;
  }

  /** A page that has loaded its code, and has not followed its address yet. */
  function launch(address = "", { hears = true, globals }: TabOptions = {}) {
    const location = new URL(address, "http://classroom.test/");
    const events = new EventTarget();
    const connections: IDBDatabase[] = [];
    let closed = false;

    const timer = (repeats: boolean) => (run: () => void, ms: number) => {
      const entry = { due: now + ms, every: repeats ? ms : undefined, run: () => closed || run() };
      timers.add(entry);
      return entry;
    };
    const go = (_state: unknown, _title: string, to: string | URL) =>
      void (location.href = new URL(to, location).href);
    const methods: Record<string | symbol, unknown> = {
      getItem: (key: string) => local[key] ?? null,
      setItem: (key: string, value: string) => closed || (local[key] = value),
      removeItem: (key: string) => closed || delete local[key],
    };

    const page = loadPage({
      indexedDB: {
        deleteDatabase: (name: string) => indexedDB.deleteDatabase(name),
        open(name: string, version: number) {
          if (closed) throw new DOMException("The tab is closed", "InvalidStateError");
          const request = indexedDB.open(name, version);
          request.addEventListener("success", () => {
            const db = request.result;
            const begin = db.transaction.bind(db);
            db.transaction = (stores, mode) => watch(begin(stores, mode));
            connections.push(db);
            if (closed) db.close();
          });
          return request;
        },
      },
      localStorage: new Proxy(local, { get: (_, name) => methods[name] }),
      sessionStorage: {},
      BroadcastChannel: class extends EventTarget {
        constructor() {
          super();
          if (hears) channels.add(this);
        }
        postMessage(data: unknown) {
          for (const other of closed ? [] : channels) {
            if (other !== this)
              setImmediate(() => other.dispatchEvent(new MessageEvent("message", { data })));
          }
        }
      },
      location: Object.assign(location, { replace() {}, reload() {} }),
      top: { location },
      history: { pushState: go, replaceState: go },
      navigator: { vendor: "Google Inc." },
      addEventListener: events.addEventListener.bind(events),
      dispatchEvent: events.dispatchEvent.bind(events),
      PopStateEvent: Event,
      setTimeout: timer(false),
      setInterval: timer(true),
      clearInterval: (entry: any) => timers.delete(entry),
      Date: class extends Date {
        static now = () => ++now;
      },
      crypto: {
        getRandomValues: (bytes: Uint8Array) =>
          bytes.map(() => (random = (random * 48271) % 0x7fffffff)),
      },
      ...globals,
    });

    return {
      ...page,
      location,
      isClosed: () => closed,
      /** Whether the browser would ask before it closed this tab. */
      holdsOn: () => !events.dispatchEvent(new Event("beforeunload", { cancelable: true })),
      /** At once, as browsers do: a transaction that has not been told to commit is undone. */
      close() {
        closed = true;
        for (const db of connections) db.close();
        for (const tx of [...running].filter(({ db }) => connections.includes(db))) {
          try {
            tx.abort();
          } catch {
            // It is committing.
          }
        }
      },
    };
  }

  async function open(address = "", options?: TabOptions) {
    const tab = launch(address, options);
    tab.watchSaving();
    tab.startRouter();
    await arrived(tab);
    return tab;
  }

  async function arrived(tab: Tab) {
    while (tab.view.value.kind === "workbench" && tab.project.value === undefined) await turns(1);
  }

  function reload(tab: Tab, options?: TabOptions) {
    tab.close();
    return open(tab.location.href, options);
  }

  /** Runs one request on the database, behind the back of every tab. */
  function raw(name: string, request: (store: IDBObjectStore) => IDBRequest): Promise<any> {
    return new Promise((resolve) => {
      const opening = indexedDB.open("recreo");
      opening.onsuccess = () => {
        const tx = opening.result.transaction(name, "readwrite");
        const made = request(tx.objectStore(name));
        tx.oncomplete = () => resolve(made.result);
        opening.result.close();
      };
    });
  }

  return { indexedDB, local, faults, launch, open, arrived, reload, settle, pass, raw };
}
