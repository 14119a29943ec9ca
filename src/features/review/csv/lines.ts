// The review as a spreadsheet: a line for each hand-in, and columns for each exercise.

import type { Item } from "../../../formats/assignment.ts";
import type { Cell } from "../../../formats/csv.ts";
import type { Language, Localized } from "../../../project/language.ts";
import type { Progress } from "../../../project/progress.ts";
import { numberOf } from "../../gradebook/marks.ts";
import type { Student } from "../../gradebook/students.ts";
import { answerOf, questionsOf } from "../../hand-in/hand-in.ts";
import {
  assignedSubjects,
  wholeExercise,
  type Subject,
  type Titles,
} from "../../hand-in/subjects.ts";
import { listedName, type Entry } from "../book/entries.ts";
import {
  originOf,
  ROW_WORDS,
  stateOf,
  STEP_WORDS,
  stepStates,
  subjectsOf,
  type Row,
} from "../rows.ts";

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

const LAST_HEADINGS: Localized[] = [
  { es: "Observaciones", en: "Notes" },
  { es: "Clase", en: "Class" },
  { es: "Tarea", en: "Assignment" },
  { es: "Fecha", en: "Date" },
  { es: "Sustituida", en: "Replaced" },
  { es: "Nota", en: "Mark" },
  { es: "Comentario", en: "Comment" },
  { es: "Enlace de la corrección", en: "Feedback link" },
];

export interface Column {
  subject: Subject;
  title: string;
  /** The steps that ask one. */
  questions: number[];
}

/** What is read for a line besides its row. */
export interface Particulars {
  game: string;
  assignment: string;
  /** What its assignment asks for. */
  asked?: Subject[];
  progress: Progress;
  mark: string;
  comment: string;
  link: string;
}

/** Whole exercises: those that were assigned, even if nobody began them, and then any others. */
export function csvSubjects(rows: Row[], assigned: Item[]): Subject[] {
  const asked = assignedSubjects(assigned).map((it) =>
    it.exercise ? wholeExercise(it.exercise) : it,
  );
  return [...asked, ...subjectsOf(rows).filter(({ id }) => !asked.some((it) => it.id === id))];
}

export function columnOf(subject: Subject, { titleOf, taskOf }: Titles): Column {
  const task = taskOf(subject);
  return { subject, title: titleOf(subject), questions: task ? questionsOf(task) : [] };
}

export function csvHeading(columns: Column[], language: Language): Cell[] {
  const words = {
    es: { passed: "pasos superados", step: "paso", answer: "respuesta" },
    en: { passed: "steps passed", step: "step", answer: "answer" },
  }[language];
  return [
    ...HEADINGS.map((heading) => heading[language]),
    ...columns.flatMap(({ subject, title, questions }) => [
      `${title}: ${words.passed}`,
      ...subject.steps.map((step) => `${title}: ${words.step} ${step + 1}`),
      ...questions.map((step) => `${title}: ${words.answer} ${step + 1}`),
    ]),
    ...LAST_HEADINGS.map((heading) => heading[language]),
  ];
}

function notesOf(row: Row, columns: Column[], language: Language): string {
  const steps = row.claims.flatMap(({ exercise, step, outcome }) => {
    if (outcome === undefined || outcome.kind === "pass" || row.kind === "game") return [];
    const title = columns.find(({ subject }) => subject.id === exercise)?.title;
    return [`${title} (${step + 1}): ${outcome.message[language]}`];
  });
  const general = [row.failure, ...row.trials.map(({ message }) => message)];
  return [...general.flatMap((text) => text?.[language] ?? []), ...steps]
    .join("\n")
    .slice(0, MAX_CELL_LENGTH);
}

export function csvLine(
  entry: Entry,
  { game, assignment, asked, progress, mark, comment, link }: Particulars,
  columns: Column[],
  language: Language,
): Cell[] {
  const { row, student, replacedBy } = entry;
  const exercises = columns.flatMap(({ subject, questions }): Cell[] => {
    const isOfItsGame = row.parts.some(({ template }) => template === subject.exercise?.template);
    const isIn = row.exercises.includes(subject.id);
    const due = asked
      ? asked.find(({ id }) => id === subject.id)?.steps
      : isOfItsGame || isIn
        ? subject.steps
        : undefined;
    const states = stepStates(row, subject);
    const cells = [
      states.filter((state) => state === "pass").length,
      // A step that was not asked for is not missing.
      ...states.map((state, step) =>
        state === "absent" && !due?.includes(step) ? null : STEP_WORDS[state][language],
      ),
      ...questions.map((step) => answerOf(progress[subject.id], step).slice(0, MAX_CELL_LENGTH)),
    ];
    return due || isIn ? cells : cells.map(() => null);
  });
  const passed = row.claims.filter(({ outcome, tried }) => !tried && outcome?.kind === "pass");
  const date =
    row.at &&
    new Date(row.at).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return [
    row.id,
    listedName(entry),
    originOf(row),
    game,
    ROW_WORDS[stateOf(row)][language],
    row.kind === "unreadable" ? null : passed.length,
    ...exercises,
    notesOf(row, columns, language),
    ...[student?.className, assignment, date],
    replacedBy && { es: "Sí", en: "Yes" }[language],
    ...[numberOf(mark) ?? mark, comment, link],
  ];
}

export function missingLine(
  student: Student,
  assignment: string,
  heading: Cell[],
  state: string,
): Cell[] {
  const line: Cell[] = heading.map(() => null);
  line.splice(1, 4, student.name, null, null, state);
  line.splice(1 - LAST_HEADINGS.length, 2, student.className, assignment);
  return line;
}
