// The store's shelves as features use them, and the notice for when they cannot be saved.

import { batch, signal, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import type { Change, ShelfName } from "../storage/shelves/shelves.ts";
import type { SaveTrouble } from "../storage/store.ts";
import type { Localized } from "../project/language.ts";
import { downloadBackupAction } from "./keeping/backup-download.ts";
import { dismiss, notify } from "./notices.ts";
import { store } from "./store.ts";

const NOT_SAVED = "shelves-not-saved";

const CAUSES: Partial<Record<SaveTrouble, Localized>> = {
  full: { es: "no queda espacio en el navegador", en: "the browser's storage is full" },
  "newer-release": {
    es: "hay una versión más nueva de Recreo",
    en: "there is a newer release of Recreo",
  },
};
const BLOCKED = {
  es: "este navegador no permite guardar datos",
  en: "this browser does not allow storage",
};

let warned = false;

store.subscribe((event) => {
  if (event.type === "saved" && event.what === "shelves") {
    warned = false;
    dismiss(NOT_SAVED);
  }
  if (event.type !== "not-saved" || event.what !== "shelves" || warned) return;
  warned = true;
  const { es, en } = CAUSES[event.trouble] ?? BLOCKED;
  const text = {
    es: `Esto no se está guardando: ${es}. Descarga una copia de seguridad antes de cerrar.`,
    en: `This is not being saved: ${en}. Download a backup before you close.`,
  };
  notify({ id: NOT_SAVED, tone: "warning", text, actions: [downloadBackupAction] });
});

/** All or nothing. Says whether the changes are on disk; if not, they wait in memory. */
export async function changeShelves(changes: Change[]): Promise<boolean> {
  return (await store.shelves()).change(changes);
}

export interface Shelf {
  keys(): Promise<string[]>;
  get(key: string): Promise<unknown>;
  put(key: string, value: unknown): Promise<boolean>;
  remove(key: string): Promise<boolean>;
  /** Hears of changes by any tab. Returns the way to stop. */
  watch(listener: (keys: string[] | undefined) => void): () => void;
}

/** For large records, which are read one at a time. */
export function shelf(name: ShelfName): Shelf {
  return {
    keys: async () => (await store.shelves()).keys(name),
    get: async (key) => (await (await store.shelves()).read(name, [key])).values.get(key),
    put: (key, value) => changeShelves([{ shelf: name, key, value }]),
    remove: (key) => changeShelves([{ shelf: name, key, value: undefined }]),
    watch: (listener) =>
      store.subscribe((it) => it.type === "shelf" && it.shelf === name && listener(it.keys)),
  };
}

export interface Mirror<Value> {
  /** Empty until `load` has finished. */
  all: ReadonlySignal<ReadonlyMap<string, Value>>;
  /** The keys of records that cannot be read. They are left as they are, and go into a backup. */
  damaged: ReadonlySignal<string[]>;
  /** Reads the shelf once, and then follows every tab's changes. False if storage did not answer. */
  load(): Promise<boolean>;
  /** It shows at once. Undefined removes the record. */
  set(key: string, value: Value | undefined): Promise<boolean>;
  /** It shows once it is stored. `change` may run again, on what is stored by then. */
  update(key: string, change: (value: Value | undefined) => Value | undefined): Promise<boolean>;
}

/** For small records, which are all in view at once. */
export function mirror<Value>(
  name: ShelfName,
  schema: v.GenericSchema<unknown, Value>,
): Mirror<Value> {
  const all = signal<ReadonlyMap<string, Value>>(new Map());
  const damaged = signal<string[]>([]);
  let loading: Promise<boolean> | undefined;
  let everStored = false;

  async function read(keys?: string[]): Promise<boolean> {
    const { values, failed } = await (await store.shelves()).read(name, keys);
    everStored ||= !failed;
    // What storage fails to give again is not gone.
    const known = keys ?? [...all.peek().keys(), ...damaged.peek()];
    const asked = new Set(failed && everStored ? values.keys() : known);
    const sound = new Map([...all.peek()].filter(([key]) => !asked.has(key)));
    const unsound = damaged.peek().filter((key) => !asked.has(key));
    for (const [key, value] of values) {
      const parsed = v.safeParse(schema, value);
      if (parsed.success) sound.set(key, parsed.output);
      else unsound.push(key);
    }
    batch(() => {
      all.value = sound;
      if (unsound.join() !== damaged.peek().join()) damaged.value = unsound;
    });
    return !failed;
  }

  function load(): Promise<boolean> {
    if (loading === undefined) shelf(name).watch((keys) => void read(keys));
    return (loading ??= read());
  }

  function show(key: string, value: Value | undefined): void {
    const next = new Map(all.peek());
    if (value === undefined) next.delete(key);
    else next.set(key, value);
    all.value = next;
  }

  return {
    all,
    damaged,
    load,
    set(key, value) {
      show(key, value);
      return changeShelves([{ shelf: name, key, value }]);
    },
    update(key, change) {
      function update(stored: unknown): unknown {
        const parsed = v.safeParse(v.optional(schema), stored);
        return parsed.success ? change(parsed.output) : stored;
      }
      return changeShelves([{ shelf: name, key, update }]);
    },
  };
}

export const UNDO_NOTICE = "shelf-undo";

export function offerUndo(text: Localized, undo: () => unknown): void {
  const id = UNDO_NOTICE;
  function run(): void {
    dismiss(id);
    undo();
  }
  notify({ id, tone: "info", text, actions: [{ label: { es: "Deshacer", en: "Undo" }, run }] });
}

export function removeWithUndo<Value>(from: Mirror<Value>, key: string, text: Localized): void {
  const removed = from.all.peek().get(key);
  void from.set(key, undefined);
  offerUndo(text, () => from.update(key, (since) => since ?? removed));
}
