import { MAX_GAME_DATA_CHARS } from "../../project/game-data.ts";

const SAVE_EVERY_MS = 100;

/** Both storages throw at an opaque origin. This one keeps its entries through the page. */
export function installStorage(
  name: "localStorage" | "sessionStorage",
  initial: Record<string, string>,
  save: (entries: [string, string][]) => void,
): void {
  const entries = new Map(Object.entries(initial));
  const later = window.setTimeout.bind(window);
  let waiting = false;
  let unsaved = false;

  /** The first change goes at once, since a reload may follow it. The rest wait their turn. */
  function changed(): void {
    unsaved = waiting;
    if (waiting) return;
    waiting = true;
    save([...entries]);
    later(() => {
      waiting = false;
      if (unsaved) changed();
    }, SAVE_EVERY_MS);
  }

  const methods = {
    getItem: (key: string): string | null => entries.get(String(key)) ?? null,
    key: (index: number): string | null => [...entries.keys()][index] ?? null,
    setItem(item: string, content: unknown): void {
      const [key, value] = [String(item), String(content)];
      let length = key.length + value.length;
      for (const [other, text] of entries) if (other !== key) length += other.length + text.length;
      if (length > MAX_GAME_DATA_CHARS) {
        throw new RangeError(`setData: a game can keep ${MAX_GAME_DATA_CHARS} characters at most`);
      }
      entries.set(key, value);
      changed();
    },
    removeItem(key: string): void {
      entries.delete(String(key));
      changed();
    },
    clear(): void {
      entries.clear();
      changed();
    },
  };

  // Kaplay reads and writes entries as properties.
  const storage = new Proxy(methods, {
    get(target, key) {
      if (key === "length") return entries.size;
      return Object.hasOwn(target, key) ? Reflect.get(target, key) : entries.get(String(key));
    },
    set: (target, key, value) => (target.setItem(String(key), value), true),
    has: (target, key) => key in target || entries.has(String(key)),
    ownKeys: () => [...entries.keys()],
    getOwnPropertyDescriptor: (_, key) =>
      entries.has(String(key))
        ? { value: entries.get(String(key)), enumerable: true, configurable: true }
        : undefined,
    deleteProperty: (target, key) => (target.removeItem(String(key)), true),
  });
  Object.defineProperty(window, name, { value: storage });
}
