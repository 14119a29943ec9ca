import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { notifyFailure } from "../../app/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { Failure } from "../../ui/Failure.tsx";
import { t } from "../../ui/language.ts";
import { downloadReview } from "./csv/download.ts";
import { clearReview } from "./intake/adding.ts";
import { checkAgain } from "./queue.ts";
import { PAGE_ROWS, pageCount, tablesOn, tally } from "./table.ts";
import { GameTable, UnreadableTable } from "./Tables.tsx";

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

function Pager({ page, turn }: { page: number; turn(to: number): void }): JSX.Element | null {
  const [total, pages] = [tally.total.value, pageCount.value];
  if (pages <= 1) return null;
  return (
    <nav class="row" aria-label={t({ es: "Páginas de la tabla", en: "Pages of the table" })}>
      <span class="muted">{t({ es: "Filas:", en: "Rows:" })}</span>
      {Array.from({ length: pages }, (_, index) => {
        const range = `${index * PAGE_ROWS + 1}–${Math.min(total, (index + 1) * PAGE_ROWS)}`;
        const label = { es: range, en: range };
        return (
          <Button
            key={index}
            label={label}
            aria-pressed={index === page}
            onClick={() => turn(index)}
          />
        );
      })}
    </nav>
  );
}

/** It hides itself. Preact keeps what a parent last drew of a child, which would be a whole table. */
export function Results(): JSX.Element | null {
  const wanted = useSignal(0);
  const page = useComputed(() => Math.min(wanted.value, pageCount.value - 1));
  const tables = useMemo(() => tablesOn(page), [page]);
  const failure = tally.failure.value;
  if (pageCount.value === 0) return null;

  function clear(): void {
    clearReview();
    wanted.value = 0;
    document.querySelector<HTMLElement>(".review-intake textarea")?.focus();
  }

  return (
    <section class="review-results">
      <div class="row">
        <Progress />
        <Button
          label={{ es: "Descargar CSV", en: "Download CSV" }}
          icon="download"
          data-testid="review-csv"
          onClick={() => downloadReview().catch(notifyFailure)}
        />
        <Button label={{ es: "Vaciar", en: "Clear" }} icon="trash" onClick={clear} />
      </div>
      {failure && <Failure reason={failure} retry={checkAgain} />}
      <Pager page={page.value} turn={(to) => (wanted.value = to)} />
      {tables.value.map(({ template, rows }) =>
        template === undefined ? (
          <UnreadableTable key="" rows={rows} />
        ) : (
          <GameTable key={template} template={template} rows={rows} />
        ),
      )}
    </section>
  );
}
