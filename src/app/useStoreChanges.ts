import { useEffect, useState } from "preact/hooks";
import { store } from "./store.ts";

/** A number that grows whenever the store has news: an input for `useLoaded`. */
export function useStoreChanges(): number {
  const [changes, setChanges] = useState(0);
  useEffect(() => store.subscribe(() => setChanges((count) => count + 1)), []);
  return changes;
}
