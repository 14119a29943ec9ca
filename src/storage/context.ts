import type { Database } from "./database.ts";
import type { StoreEvent } from "./store.ts";

/** What tabs tell each other. It only says where to look: the database is the truth. */
export type TabMessage =
  { type: "saved"; id: string } | { type: "progress"; template: string } | { type: "forgotten" };

/** What the parts of one tab's store share. */
export interface Context {
  database: Database;
  /** Names this tab in the records that it writes. */
  writer: string;
  emit(event: StoreEvent): void;
  tellTabs(message: TabMessage): void;
}

/** Runs `work` one at a time. Calls made during a run share the one run that follows it. */
export function coalesce<T>(work: () => Promise<T>): () => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | undefined;
  return () => {
    if (next) return next;
    next = last.then(() => {
      next = undefined;
      return work();
    });
    last = next.catch(() => {});
    return next;
  };
}
