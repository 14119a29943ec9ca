import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { titleOf } from "../../app/title.ts";
import type { CourseExercise } from "../../catalog/exercises.ts";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/language.ts";
import { useTasks } from "../course/useTasks.ts";
import { showDetails } from "./details/Details.tsx";
import {
  columnsOf,
  nameOf,
  originOf,
  overall,
  plainName,
  ROW_WORDS,
  stateOf,
  STEP_WORDS,
  stepStates,
  type Row,
} from "./rows.ts";
import { State } from "./State.tsx";
import { order } from "./table.ts";

const NUMBER = { es: "N.º", en: "No." };

function Table({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="review-card review-table">
      <h3>{title}</h3>
      <div role="region" aria-label={title} tabIndex={0}>
        <table aria-label={title}>{children}</table>
      </div>
    </div>
  );
}

function exerciseCell(row: Row, exercise: CourseExercise): JSX.Element {
  const states = stepStates(row, exercise);
  const kind = overall(states);
  const passed = states.filter((state) => state === "pass").length;
  const count = t({ es: `${passed} de ${states.length}`, en: `${passed} of ${states.length}` });
  const counted = kind === "pass" || kind === "partial" || kind === "fail" || kind === "error";
  const steps = states.flatMap((state, step) => (state === kind ? step + 1 : [])).join(", ");
  return (
    <td key={exercise.id} data-exercise={exercise.id} data-state={kind}>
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

/** One handler for the whole table. The name's button is the way in by keyboard. */
function openRow({ target }: MouseEvent): void {
  const row = target instanceof Element ? target.closest("tr") : null;
  if (row === null || (getSelection()?.toString() && !(target as Element).closest("button")))
    return;
  row.querySelector("button")?.focus();
  showDetails(Number(row.dataset.id));
}

function StudentRow({ row, exercises }: { row: Row; exercises: CourseExercise[] }): JSX.Element {
  const state = stateOf(row);
  const whose = row.name === "" ? originOf(row.source) : plainName(row.source.sender ?? "");
  return (
    <tr data-testid="review-row" data-id={row.id} data-state={state}>
      <td>{row.id}</td>
      <th scope="row">
        <button type="button" dir="auto" translate={false}>
          {t(nameOf(row))}
        </button>
        {whose !== "" && <small dir="auto">{whose}</small>}
      </th>
      {exercises.map((exercise) => exerciseCell(row, exercise))}
      <td>
        <State kind={state} words={t(ROW_WORDS[state])} />
      </td>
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

export function GameTable(props: { template: string; rows: Row[] }): JSX.Element {
  const wanted = columnsOf(props.template, props.rows);
  // The same list from one result to the next, so that only the row that changed is drawn again.
  const exercises = useMemo(() => wanted, [wanted.map(({ id }) => id).join()]);
  const columns = useTasks(exercises).value;
  return (
    <Table title={titleOf({ name: "", template: props.template })}>
      <thead>
        <tr>
          <SortingHeadings />
          {exercises.map(({ id }) => (
            <th key={id} scope="col">
              {columns?.find(({ exercise }) => exercise.id === id)?.task.title ?? id}
            </th>
          ))}
          <th scope="col">{t({ es: "Código final", en: "Final code" })}</th>
        </tr>
      </thead>
      <tbody class="opens" onClick={openRow}>
        {props.rows.map((row) => (
          <StudentRow key={row.id} row={row} exercises={exercises} />
        ))}
      </tbody>
    </Table>
  );
}

export function UnreadableTable({ rows }: { rows: Row[] }): JSX.Element {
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
        {rows.map((row) => (
          <tr key={row.id} data-testid="review-row" data-id={row.id} data-state="unreadable">
            <td>{row.id}</td>
            <th scope="row">
              <span class="review-origin" dir="auto">
                {originOf(row.source) || t(nameOf(row))}
              </span>
              {"link" in row.source && <small>{`#${row.source.link.slice(0, 24)}…`}</small>}
            </th>
            <td class="review-reason">{row.failure && t(row.failure)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
