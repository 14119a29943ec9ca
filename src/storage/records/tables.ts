import * as v from "valibot";
import type { LabRun, Progress } from "../../project/progress.ts";
import { LabRunSchema, ProgressSchema } from "../../project/schemas.ts";
import type { TabContext } from "../tab-context.ts";
import { RecordTable } from "./record-table.ts";
import { draftId } from "../store.ts";

type GameData = Record<string, string>;

/** Valibot's record drops keys such as `constructor`, which a game is free to use. */
export const GameDataSchema = v.custom<GameData>(
  (data) =>
    typeof data === "object" &&
    data !== null &&
    !Array.isArray(data) &&
    Object.values(data).every((value) => typeof value === "string"),
);

export interface RecordTables {
  progress: RecordTable<Progress>;
  labRuns: RecordTable<LabRun[]>;
  gameData: RecordTable<GameData>;
}

export function openTables(context: TabContext): RecordTables {
  return {
    progress: new RecordTable(context, {
      store: "progress",
      schema: ProgressSchema,
      empty: () => ({}),
      projectId: draftId,
      onWritten: (template) => context.tellTabs({ type: "progress", template }),
    }),
    labRuns: new RecordTable(context, {
      store: "labRuns",
      schema: v.array(LabRunSchema),
      empty: () => [],
    }),
    gameData: new RecordTable(context, {
      store: "gameData",
      schema: GameDataSchema,
      empty: () => ({}),
    }),
  };
}
