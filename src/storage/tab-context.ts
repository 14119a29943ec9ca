import type { Database } from "./database.ts";
import type { Journal } from "./journal/journal.ts";
import type { ShelfEvent, StoreEvent } from "./store.ts";

/** What tabs tell each other. It only says where to look: the database is the truth. */
export type TabMessage =
  | { type: "saved"; id: string }
  | { type: "progress"; template: string }
  | ShelfEvent
  | { type: "forgotten" };

/** What the parts of one tab's store share. */
export interface TabContext {
  database: Database;
  journal: Journal;
  /** Names this tab in the records that it writes. */
  writer: string;
  emit(event: StoreEvent): void;
  tellTabs(message: TabMessage): void;
}
