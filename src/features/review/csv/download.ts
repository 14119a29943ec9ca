import { linkTo } from "../../../app/address.ts";
import { download } from "../../../app/download.ts";
import { titleOf } from "../../../app/title.ts";
import { loadTasks } from "../../../catalog/texts.ts";
import { browserRegion } from "../../../formats/csv-region.ts";
import { toCsv, type Cell } from "../../../formats/csv.ts";
import { encodeLink } from "../../../formats/link/link.ts";
import { worksIn } from "../../../formats/shared.ts";
import type { Localized } from "../../../project/language.ts";
import { language, t } from "../../../ui/language.ts";
import { comments, marks } from "../../gradebook/records.ts";
import { assignedSubjects, titlesFrom } from "../../hand-in/subjects.ts";
import { attendance, TO_CONFIRM } from "../book/class-summary.ts";
import type { Entry } from "../book/entries.ts";
import { termCsv } from "../book/term.ts";
import { term, termTopics } from "../book/TermTable.tsx";
import type { Topic } from "../book/topics.ts";
import { prepareFeedback } from "../feedback.ts";
import { createPauses } from "../intake/pauses.ts";
import { openSource } from "../intake/sources.ts";
import { STEP_WORDS } from "../rows.ts";
import { shownStudents, tables } from "../table.ts";
import {
  columnOf,
  csvHeading,
  csvLine,
  csvSubjects,
  missingLine,
  type Particulars,
} from "./lines.ts";

function save(name: Localized, lines: Cell[][]): void {
  download(t(name), toCsv(lines, browserRegion()), "text/csv;charset=utf-8");
}

async function particularsOf({ row }: Entry, topic: Topic | undefined): Promise<Particulars> {
  const mark = marks.all.peek().get(row.key)?.trim() ?? "";
  const comment = comments.all.peek().get(row.key) ?? "";
  // One stored copy that cannot be read costs only its own answers.
  const works =
    row.kind === "unreadable" ? [] : await openSource(row.source).then(worksIn, () => []);
  const feedback = (mark || comment) && (await prepareFeedback(row, works, topic, linkTo("")));
  return {
    game: [...new Set(row.parts.map(({ template }) => titleOf({ name: "", template })))].join(", "),
    assignment: topic ? t(topic.title) : "",
    asked: topic?.assignment && assignedSubjects(topic.assignment.items),
    progress: Object.fromEntries(works.flatMap(({ progress }) => Object.entries(progress))),
    ...{ mark, comment },
    link: feedback && linkTo(await encodeLink(feedback(mark, comment).link)),
  };
}

/** What the table shows, on all its pages, with the replaced hand-ins and the missing students. */
export async function downloadHandIns(): Promise<void> {
  const code = language.peek();
  const shown = tables.peek();
  const withOlder = (some: Entry[]): Entry[] => some.flatMap((entry) => [entry, ...entry.older]);
  const subjects = csvSubjects(
    shown.flatMap((it) => withOlder(it.entries)).map(({ row }) => row),
    shown.flatMap(({ topic }) => topic?.assignment?.items ?? []),
  );
  const titles = titlesFrom(
    await loadTasks(
      subjects.flatMap((it) => it.exercise ?? []),
      code,
    ),
  );
  const columns = subjects.map((subject) => columnOf(subject, titles));
  const heading = csvHeading(columns, code);
  const lines = [heading];
  const pause = createPauses();
  for (const { topic, entries } of shown) {
    for (const entry of withOlder(entries)) {
      lines.push(csvLine(entry, await particularsOf(entry, topic), columns, code));
      await pause();
    }
    if (topic === undefined) continue;
    const { missing, unsure } = attendance(entries, shownStudents.peek());
    for (const student of missing) {
      const state = unsure.includes(student) ? TO_CONFIRM : STEP_WORDS.absent;
      lines.push(missingLine(student, t(topic.title), heading, t(state)));
    }
  }
  save({ es: "recreo-entregas.csv", en: "recreo-hand-ins.csv" }, lines);
}

export async function downloadTerm(): Promise<void> {
  const lines = termCsv(term.peek(), termTopics.peek(), language.peek());
  save({ es: "recreo-notas.csv", en: "recreo-marks.csv" }, lines);
}
