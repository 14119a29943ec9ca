import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { isPending, stateOf } from "../../course/review-rows.ts";
import { notifyFailure } from "../../workbench/notices.ts";
import { downloadReview } from "../../workbench/review-export.ts";
import { clearReview } from "../../workbench/review-intake.ts";
import { checkAgain, groups, rows } from "../../workbench/review.ts";
import { t } from "../../workbench/settings.ts";
import { Button } from "../kit/Button.tsx";
import { Failure } from "../kit/lazy.tsx";
import { GameTable, UnreadableTable } from "./Tables.tsx";

/** A class fits on a page. A drawn row takes more memory than all that is kept of it. */
const PAGE_ROWS = 40;

function Progress(): JSX.Element {
  const total = rows.value.length;
  const pending = rows.value.filter(isPending).length;
  const done = total - pending - rows.value.filter((row) => stateOf(row) === "unchecked").length;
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

function Pager(props: { page: number; total: number; turn(to: number): void }): JSX.Element | null {
  const { page, total, turn } = props;
  const pages = Math.ceil(total / PAGE_ROWS);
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

export function Results(): JSX.Element {
  const wanted = useSignal(0);
  const all = groups.value.flatMap((group) => group.rows);
  const page = Math.min(wanted.value, Math.floor((all.length - 1) / PAGE_ROWS));
  const shown = new Set(all.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS));
  const failure = rows.value.find((row) => stateOf(row) === "unchecked")?.failure;

  function clear(): void {
    clearReview();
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
      <Pager page={page} total={all.length} turn={(to) => (wanted.value = to)} />
      {groups.value.map(({ template, rows }) => {
        const here = rows.filter((row) => shown.has(row));
        if (here.length === 0) return null;
        if (template === undefined) return <UnreadableTable key="" rows={here} />;
        return <GameTable key={template} template={template} rows={here} />;
      })}
    </section>
  );
}
