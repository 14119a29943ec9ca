// What the open game keeps with `setData`. A shared game keeps it for the visit only.

import { openedFrom } from "../../app/open-project.ts";
import { store } from "../../app/store.ts";
import { MAX_GAME_DATA_CHARS } from "../../project/game-data.ts";

let data: Record<string, string> = {};

export async function loadGameData(): Promise<void> {
  const open = openedFrom.peek();
  data = {};
  if (open?.id === undefined) return;
  const loaded = await store.gameData(open.id);
  if (openedFrom.peek()?.key === open.key) data = loaded;
}

export function gameData(): Record<string, string> {
  return data;
}

export function keepGameData(entries: [string, string][]): void {
  // The frame checks this too, but its word is a stranger's.
  if (entries.flat().reduce((sum, text) => sum + text.length, 0) > MAX_GAME_DATA_CHARS) return;
  data = Object.fromEntries(entries);
  const id = openedFrom.peek()?.id;
  if (id !== undefined) void store.saveGameData(id, data);
}
