import * as v from "valibot";
import type { LabRun, Progress } from "../../project/progress.ts";
import { LabRunSchema, ProgressSchema } from "../../project/schemas.ts";
import { ANSWER_NOTES, changedAnswers } from "../journal/answers.ts";
import { nextSerial } from "../journal/journal.ts";
import type { TabContext } from "../tab-context.ts";
import { RecordTable } from "./record-table.ts";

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

const AnyRecord = v.fallback(v.record(v.string(), v.unknown()), {});
const AnyList = v.fallback(v.array(v.unknown()), []);

/** Every pass, hint and answer that is still sound. */
function salvageProgress(record: unknown): Progress {
  const isStep = (step: unknown): boolean => v.is(ProgressSchema, { any: { steps: [step] } });
  const soundFields = (step: unknown): object =>
    Object.fromEntries(
      Object.entries(v.parse(AnyRecord, step)).filter(([name, value]) => isStep({ [name]: value })),
    );
  const exercises = Object.entries(v.parse(AnyRecord, record)).flatMap(([id, exercise]) => {
    if (v.is(ProgressSchema, { any: exercise })) return [[id, exercise]];
    const steps = v.parse(AnyList, v.parse(AnyRecord, exercise).steps).map(soundFields);
    return steps.length > 0 ? [[id, { steps }]] : [];
  });
  return v.parse(ProgressSchema, Object.fromEntries(exercises));
}

export function openTables(context: TabContext): RecordTables {
  const { journal, writer, tellTabs } = context;
  return {
    progress: new RecordTable(context, {
      store: "progress",
      schema: ProgressSchema,
      empty: () => ({}),
      salvage: salvageProgress,
      onChanged(template, stored, current) {
        const answers = changedAnswers(stored, current);
        const note = { writer, serial: nextSerial(), template, answers };
        if (answers.length > 0) journal.write(ANSWER_NOTES, note);
        else journal.drop(ANSWER_NOTES, note);
      },
      onWritten: (template) => tellTabs({ type: "progress", template }),
    }),
    labRuns: new RecordTable(context, {
      store: "labRuns",
      schema: v.array(LabRunSchema),
      empty: () => [],
      salvage: (record) =>
        v
          .parse(AnyList, record)
          .flatMap((run) => (v.is(LabRunSchema, run) ? [v.parse(LabRunSchema, run)] : [])),
    }),
    gameData: new RecordTable(context, {
      store: "gameData",
      schema: GameDataSchema,
      empty: () => ({}),
      salvage: () => ({}),
    }),
  };
}
