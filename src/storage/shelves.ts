import * as v from "valibot";
import type { LabRun, Progress } from "../project/progress.ts";
import { LabRunSchema, ProgressSchema } from "../project/schemas.ts";
import type { Context } from "./context.ts";
import { Shelf } from "./shelf.ts";
import { draftId } from "./store.ts";

export const MAX_LAB_RUNS = 20;
export const MAX_LAB_CHARS = 8_000_000;

type GameData = Record<string, string>;

/** Valibot's record drops keys such as `constructor`, which a game is free to use. */
export const GameDataSchema = v.custom<GameData>(
  (data) =>
    typeof data === "object" &&
    data !== null &&
    !Array.isArray(data) &&
    Object.values(data).every((value) => typeof value === "string"),
);

export interface Shelves {
  progress: Shelf<Progress>;
  labRuns: Shelf<LabRun[]>;
  gameData: Shelf<GameData>;
}

export function openShelves(context: Context): Shelves {
  return {
    progress: new Shelf(context, {
      store: "progress",
      schema: ProgressSchema,
      empty: () => ({}),
      projectId: draftId,
      onWritten: (template) => context.tellTabs({ type: "progress", template }),
    }),
    labRuns: new Shelf(context, {
      store: "labRuns",
      schema: v.array(LabRunSchema),
      empty: () => [],
    }),
    gameData: new Shelf(context, { store: "gameData", schema: GameDataSchema, empty: () => ({}) }),
  };
}

/** Newest first, bounded. A run in `added` replaces one with its id. */
export function withLabRuns(runs: LabRun[], added: LabRun[]): LabRun[] {
  const others = runs.filter((run) => !added.some(({ id }) => id === run.id));
  let chars = 0;
  return [...added, ...others]
    .sort((a, b) => b.at - a.at)
    .slice(0, MAX_LAB_RUNS)
    .filter((run, index) => (chars += JSON.stringify(run).length) <= MAX_LAB_CHARS || index === 0);
}
