// The review as a spreadsheet: a line for each hand-in, and columns for each exercise.

import type { ExerciseWithTask } from "../../../catalog/texts.ts";
import type { Cell } from "../../../formats/csv.ts";
import type { Language, Localized } from "../../../project/language.ts";
import type { Progress } from "../../../project/progress.ts";
import { answerOf, questionsOf } from "../../hand-in/hand-in.ts";
import { originOf, ROW_WORDS, stateOf, STEP_WORDS, stepStates, type Row } from "../rows.ts";

/** Excel's cells hold 32,767 characters, and it spills the rest over the next lines. */
const MAX_CELL_LENGTH = 32_000;

const HEADINGS: Localized[] = [
  { es: "N.º", en: "No." },
  { es: "Nombre", en: "Name" },
  { es: "Origen", en: "Source" },
  { es: "Juego", en: "Game" },
  { es: "Código final", en: "Final code" },
  { es: "Pasos superados", en: "Steps passed" },
];

export function csvHeading(columns: ExerciseWithTask[], language: Language): Cell[] {
  const words = {
    es: { passed: "pasos superados", step: "paso", answer: "respuesta", notes: "Observaciones" },
    en: { passed: "steps passed", step: "step", answer: "answer", notes: "Notes" },
  }[language];
  return [
    ...HEADINGS.map((heading) => heading[language]),
    ...columns.flatMap(({ exercise, task }) => [
      `${task.title}: ${words.passed}`,
      ...exercise.steps.map((_, step) => `${task.title}: ${words.step} ${step + 1}`),
      ...questionsOf(task).map((step) => `${task.title}: ${words.answer} ${step + 1}`),
    ]),
    words.notes,
  ];
}

function notesOf(row: Row, columns: ExerciseWithTask[], language: Language): string {
  const steps = row.claims.flatMap(({ exercise, step, mark }) => {
    if (mark === undefined || mark.kind === "pass" || row.kind === "game") return [];
    const title = columns.find((column) => column.exercise.id === exercise)?.task.title;
    return [`${title} (${step + 1}): ${mark.message[language]}`];
  });
  const general = [row.failure, row.trial?.message].flatMap((text) => text?.[language] ?? []);
  return [...general, ...steps].join("\n").slice(0, MAX_CELL_LENGTH);
}

export function csvLine(
  row: Row,
  { game, progress }: { game: string; progress: Progress },
  columns: ExerciseWithTask[],
  language: Language,
): Cell[] {
  const exercises = columns.flatMap(({ exercise, task }): Cell[] => {
    const states = stepStates(row, exercise);
    const cells = [
      states.filter((state) => state === "pass").length,
      ...states.map((state) => STEP_WORDS[state][language]),
      ...questionsOf(task).map((step) =>
        answerOf(progress[exercise.id], step).slice(0, MAX_CELL_LENGTH),
      ),
    ];
    return exercise.template === row.template ? cells : cells.map(() => null);
  });
  const passed = row.claims.filter(({ mark }) => mark?.kind === "pass").length;
  return [
    row.id,
    row.name,
    originOf(row.source),
    game,
    ROW_WORDS[stateOf(row)][language],
    row.kind === "unreadable" ? null : passed,
    ...exercises,
    notesOf(row, columns, language),
  ];
}
