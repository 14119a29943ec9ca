import { openStore } from "../storage/open-store.ts";

/** What this browser keeps: projects, their history, progress and lab runs. */
export const store = openStore();
