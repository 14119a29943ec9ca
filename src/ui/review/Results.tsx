import type { JSX } from "preact";
import { isPending, stateOf } from "../../course/review-rows.ts";
import { titleOf } from "../../workbench/catalog.ts";
import { notifyFailure } from "../../workbench/notices.ts";
import { downloadReview } from "../../workbench/review-export.ts";
import { clearReview } from "../../workbench/review-intake.ts";
import { checkAgain, groups, rows } from "../../workbench/review.ts";
import { t } from "../../workbench/settings.ts";
import { Button } from "../kit/Button.tsx";
import { Failure } from "../kit/lazy.tsx";
import { GameTable, UnreadableTable } from "./Tables.tsx";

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

export function Results(): JSX.Element {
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
      {groups.value.map(({ template, rows }) =>
        template === undefined ? (
          <UnreadableTable key="" rows={rows} />
        ) : (
          <GameTable
            key={template}
            title={titleOf({ name: "", template })}
            {...{ template, rows }}
          />
        ),
      )}
    </section>
  );
}
