import type { ComponentChildren, JSX } from "preact";
import { notifyFailure } from "../../app/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/language.ts";
import { comments, marks } from "../gradebook/records.ts";
import { useTitles, type Subject } from "../hand-in/subjects.ts";
import { TO_CONFIRM } from "./book/class-summary.ts";
import { ClassSummary } from "./book/ClassSummary.tsx";
import { latestMark, olderPassedMore, type Entry } from "./book/entries.ts";
import type { Topic } from "./book/topics.ts";
import { MARK } from "./details/Marking.tsx";
import { openRow } from "./details/Details.tsx";
import { removeRow } from "./keeping.ts";
import {
  nameOf,
  originOf,
  overall,
  plainName,
  ROW_WORDS,
  stateOf,
  STEP_WORDS,
  stepStates,
  subjectsOf,
  type Row,
} from "./rows.ts";
import { State } from "./State.tsx";
import { order } from "./table.ts";

const NUMBER = { es: "N.º", en: "No." };
const FINAL_CODE = { es: "Código final", en: "Final code" };

interface TableProps {
  title: string;
  summary?: JSX.Element;
  children: ComponentChildren;
}

function Table({ title, summary, children }: TableProps): JSX.Element {
  return (
    <div class="review-card review-table">
      <h3 dir="auto">{title}</h3>
      {summary}
      <div role="region" aria-label={title} tabIndex={0}>
        <table aria-label={title}>{children}</table>
      </div>
    </div>
  );
}

function exerciseCell(row: Row, subject: Subject, title: string): JSX.Element {
  const states = stepStates(row, subject);
  const kind = overall(states);
  const passed = states.filter((state) => state === "pass").length;
  const count = t({ es: `${passed} de ${states.length}`, en: `${passed} of ${states.length}` });
  const counted = kind === "pass" || kind === "partial" || kind === "fail" || kind === "error";
  const steps = subject.steps
    .flatMap((step, at) => (states[at] === kind ? step + 1 : []))
    .join(", ");
  return (
    <td key={subject.id} data-exercise={subject.id} data-state={kind} data-label={title}>
      {kind === "absent" ? (
        <span role="img" aria-label={t(STEP_WORDS.absent)}>
          –
        </span>
      ) : (
        <State kind={kind} words={counted ? count : t(STEP_WORDS[kind])} />
      )}
      {(kind === "fail" || kind === "error") && (
        <small>{`${t(STEP_WORDS[kind])}: ${t({ es: "paso", en: "step" })} ${steps}`}</small>
      )}
    </td>
  );
}

function MarkCell({ entry }: { entry: Entry }): JSX.Element {
  const { mark, isOlder } = latestMark(entry, marks.all.value);
  return (
    <td data-label={t(MARK)} class="review-mark-cell">
      {isOlder ? <small>{t({ es: `Antes: ${mark}`, en: `Before: ${mark}` })}</small> : mark}
      {comments.all.value.has(entry.row.key) && (
        <span role="img" aria-label={t({ es: "Con comentario", en: "Has a comment" })}>
          <Icon name="edit" />
        </span>
      )}
    </td>
  );
}

/** What helps to tell whose it is, and what else there is to know of it. */
function notesOn(entry: Entry): string {
  const { row, student, doubt, older, topic } = entry;
  const s = older.length === 1 ? "" : "es";
  return [
    student && student.name !== row.name && row.name,
    row.name === "" ? originOf(row) : plainName(row.sender ?? ""),
    topic.startsWith("game:") && !row.parts[0]?.hunt && row.parts[0]?.name,
    older.length > 0 && t({ es: `${older.length} anterior${s}`, en: `${older.length} older` }),
    olderPassedMore(entry) && t({ es: "antes superaba más pasos", en: "passed more steps before" }),
    doubt && t(TO_CONFIRM).toLowerCase(),
    !row.kept && t({ es: "sin guardar", en: "not kept" }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function studentRow(
  entry: Entry,
  subjects: Subject[],
  titleOf: (it: Subject) => string,
): JSX.Element {
  const { row, student } = entry;
  const [state, notes] = [stateOf(row), notesOn(entry)];
  return (
    <tr
      key={row.key}
      data-testid="review-row"
      data-id={row.id}
      data-key={row.key}
      data-state={state}
    >
      <td>{row.id}</td>
      <th scope="row" translate={false}>
        <button type="button" dir="auto">
          {student?.name ?? t(nameOf(row))}
        </button>
        {notes !== "" && <small dir="auto">{notes}</small>}
      </th>
      {subjects.map((subject) => exerciseCell(row, subject, titleOf(subject)))}
      <td data-label={t(FINAL_CODE)}>
        <State kind={state} words={t(ROW_WORDS[state])} />
      </td>
      <MarkCell entry={entry} />
    </tr>
  );
}

function SortingHeadings(): JSX.Element {
  const now = order.value;
  return (
    <>
      <th scope="col" aria-sort={now === "arrival" ? "ascending" : undefined}>
        <button type="button" onClick={() => (order.value = "arrival")}>
          {t(NUMBER)}
        </button>
      </th>
      <th scope="col" aria-sort={now === "arrival" ? undefined : now}>
        <button
          type="button"
          title={t({ es: "Ordenar por nombre", en: "Sort by name" })}
          onClick={() => (order.value = now === "ascending" ? "descending" : "ascending")}
        >
          {t({ es: "Nombre", en: "Name" })}
          <Icon name={now === "arrival" ? "sort" : now === "ascending" ? "up" : "down"} />
        </button>
      </th>
    </>
  );
}

/** `shown` are those of the `entries` that are on this page. */
export function TopicTable(props: { topic: Topic; entries: Entry[]; shown: Entry[] }): JSX.Element {
  const { topic, entries, shown } = props;
  const subjects = subjectsOf(
    entries.map(({ row }) => row),
    topic.assignment,
  );
  const { titleOf } = useTitles(subjects);
  return (
    <Table
      title={t(topic.title)}
      summary={<ClassSummary entries={entries} subjects={subjects} titleOf={titleOf} />}
    >
      <thead>
        <tr>
          <SortingHeadings />
          {subjects.map((subject) => (
            <th key={subject.id} scope="col">
              {titleOf(subject)}
            </th>
          ))}
          <th scope="col">{t(FINAL_CODE)}</th>
          <th scope="col">{t(MARK)}</th>
        </tr>
      </thead>
      <tbody class="opens" onClick={openRow}>
        {shown.map((entry) => studentRow(entry, subjects, titleOf))}
      </tbody>
    </Table>
  );
}

export function UnreadableTable({ entries }: { entries: Entry[] }): JSX.Element {
  return (
    <Table title={t({ es: "No se pudieron leer", en: "Could not be read" })}>
      <thead>
        <tr>
          <th scope="col">{t(NUMBER)}</th>
          <th scope="col">{t({ es: "Origen", en: "Source" })}</th>
          <th scope="col">{t({ es: "Qué pasa", en: "What is wrong" })}</th>
        </tr>
      </thead>
      <tbody>
        {entries.map(({ row }) => (
          <tr key={row.key} data-testid="review-row" data-id={row.id} data-state="unreadable">
            <td>{row.id}</td>
            <th scope="row">
              <span class="review-origin" dir="auto">
                {originOf(row) || t(nameOf(row))}
              </span>
              {row.linkStart && <small>{`#${row.linkStart}…`}</small>}
            </th>
            <td class="review-reason">
              <div>
                {row.failure && t(row.failure)}
                <Button
                  label={{ es: "Quitar", en: "Remove" }}
                  icon="trash"
                  look="quiet"
                  showLabel="never"
                  onClick={() => removeRow(row).catch(notifyFailure)}
                />
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
