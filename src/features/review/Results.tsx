import { useSignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { notifyFailure } from "../../app/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { Failure } from "../../ui/Failure.tsx";
import { t } from "../../ui/language.ts";
import { Select, type Option } from "../../ui/Select.tsx";
import { classList } from "../gradebook/records.ts";
import { TERM, TermTable } from "./book/TermTable.tsx";
import { downloadHandIns, downloadTerm } from "./csv/download.ts";
import { checkAgain } from "./queue.ts";
import {
  entriesInOrder,
  entriesOnPage,
  page,
  PAGE_ROWS,
  pageCount,
  shownClass,
  shownTopic,
  tables,
  tally,
  topics,
  wantedClass,
  wantedPage,
  wantedTopic,
} from "./table.ts";
import { TopicTable, UnreadableTable } from "./Tables.tsx";

/** How many pages are offered on each side of the one in view, besides the first and the last. */
const PAGES_AROUND = 3;

function Progress(): JSX.Element {
  const [total, pending] = [tally.total.value, tally.pending.value];
  const done = total - pending - tally.unchecked.value;
  const count = t({ es: `Revisadas: ${done} de ${total}`, en: `Reviewed: ${done} of ${total}` });
  return (
    <div class="row spacer" data-testid="review-progress" data-pending={pending} data-total={total}>
      <h2>{count}</h2>
      {pending > 0 && <progress max={total} value={done} aria-label={count} />}
      {/* Only the end is announced: thirty counts in a row would drown everything else. */}
      <span class="visually-hidden" role="status">
        {pending === 0 && count}
      </span>
    </div>
  );
}

function Pager(): JSX.Element | null {
  const [total, pages] = [entriesInOrder.value.length, pageCount.value];
  if (pages <= 1) return null;
  const offered = [...Array(pages).keys()].filter(
    (index) => index % (pages - 1) === 0 || Math.abs(index - page.value) <= PAGES_AROUND,
  );
  return (
    <nav class="row" aria-label={t({ es: "Páginas de la tabla", en: "Pages of the table" })}>
      <span class="muted">{t({ es: "Filas:", en: "Rows:" })}</span>
      {offered.map((index) => {
        const range = `${index * PAGE_ROWS + 1}–${Math.min(total, (index + 1) * PAGE_ROWS)}`;
        return (
          <Button
            key={index}
            label={{ es: range, en: range }}
            aria-pressed={index === page.value}
            onClick={() => (wantedPage.value = index)}
          />
        );
      })}
    </nav>
  );
}

function Filters({ showsTerm }: { showsTerm: Signal<boolean> }): JSX.Element {
  const all: Option = ["", t({ es: "Todas", en: "All" })];
  const narrowing = (wanted: Signal<string>) => (id: string) => {
    wanted.value = id;
    wantedPage.value = 0;
  };
  return (
    <div class="row review-filters">
      <Button
        label={{ es: "Entregas", en: "Hand-ins" }}
        aria-pressed={!showsTerm.value}
        onClick={() => (showsTerm.value = false)}
      />
      <Button
        label={TERM}
        aria-pressed={showsTerm.value}
        onClick={() => (showsTerm.value = true)}
      />
      {classList.value.length > 1 && (
        <Select
          label={{ es: "Clase", en: "Class" }}
          value={shownClass.value?.id ?? ""}
          options={[all, ...classList.value.map(({ id, name }): Option => [id, name])]}
          choose={narrowing(wantedClass)}
        />
      )}
      {topics.value.length > 1 && !showsTerm.value && (
        <Select
          label={{ es: "Tarea", en: "Assignment" }}
          value={shownTopic.value?.id ?? ""}
          options={[all, ...topics.value.map(({ id, title }): Option => [id, t(title)])]}
          choose={narrowing(wantedTopic)}
        />
      )}
    </div>
  );
}

function HandInTables(): JSX.Element {
  return (
    <>
      <Pager />
      {tables.value.map(({ topic, entries }) => {
        const shown = entries.filter((entry) => entriesOnPage.value.has(entry));
        if (shown.length === 0 && entries.length > 0) return null;
        if (topic === undefined) return <UnreadableTable key="" entries={shown} />;
        return <TopicTable key={topic.id} topic={topic} entries={entries} shown={shown} />;
      })}
    </>
  );
}

/** It hides itself. Preact keeps what a parent last drew of a child, which would be a whole table. */
export function Results(): JSX.Element | null {
  const showsTerm = useSignal(false);
  const busy = useSignal(false);
  const failure = tally.failure.value;
  if (tally.total.value === 0) return null;

  async function saveCsv(): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    await (showsTerm.value ? downloadTerm() : downloadHandIns()).catch(notifyFailure);
    busy.value = false;
  }

  return (
    <section class="review-results">
      <div class="row">
        <Progress />
        <Filters showsTerm={showsTerm} />
        <Button
          label={
            busy.value
              ? { es: "Preparando…", en: "Preparing…" }
              : { es: "Descargar CSV", en: "Download CSV" }
          }
          icon="download"
          data-testid="review-csv"
          onClick={saveCsv}
        />
      </div>
      {failure && <Failure reason={failure} retry={checkAgain} />}
      {showsTerm.value ? <TermTable /> : <HandInTables />}
    </section>
  );
}
