import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Metric } from "../../catalog/games.ts";
import type { Localized } from "../../project/language.ts";
import { Button } from "../../ui/Button.tsx";
import { openDialog } from "../../ui/open-dialog.ts";
import { t } from "../../ui/language.ts";
import { offerChart } from "./answer-figures.ts";
import { ExerciseBar } from "./ExerciseBar.tsx";
import { compareWithStarter, playCurrent } from "./plans.ts";
import {
  cancelLab,
  GAME_COUNTS,
  gameCount,
  isBusy,
  labStatus,
  omissions,
  warmUp,
} from "./playing.ts";
import { Results } from "./Results.tsx";
import { RunList } from "./RunList.tsx";
import {
  askingExercise,
  comparedPairs,
  comparedRuns,
  keptRuns,
  lab,
  metric,
  showMetric,
} from "./runs.ts";
import { conclude } from "./analysis/sentences.ts";
import { SWEEP, SweepDialog } from "./SweepDialog.tsx";
import "./lab.css";

/** While the lab is busy these keep the keyboard's place, which disabled buttons would lose. */
function Controls(): JSX.Element {
  const busy = isBusy();
  return (
    <div class="row">
      <Button
        label={{ es: "Medir mi código", en: "Measure my code" }}
        icon="robot"
        look={askingExercise.value ? "plain" : "primary"}
        id="lab-run"
        data-testid="lab-run"
        aria-disabled={busy}
        onClick={playCurrent}
      />
      <select
        aria-label={t({ es: "Partidas por prueba", en: "Games in a run" })}
        value={gameCount.value}
        onChange={(event) => (gameCount.value = +event.currentTarget.value)}
      >
        {GAME_COUNTS.map((count) => (
          <option key={count} value={count}>
            {t({ es: `${count} partidas`, en: `${count} games` })}
          </option>
        ))}
      </select>
      <Button
        label={{ es: "Comparar con el original", en: "Compare with the starter" }}
        aria-disabled={busy}
        onClick={compareWithStarter}
      />
      <Button
        label={SWEEP}
        aria-disabled={busy}
        aria-haspopup="dialog"
        onClick={() => busy || (openDialog.value = <SweepDialog />)}
      />
    </div>
  );
}

function Progress({ played, total }: { played: number; total: number }): JSX.Element {
  function cancel(): void {
    document.getElementById("lab-run")?.focus();
    cancelLab();
  }
  return (
    <div class="lab-progress">
      <progress
        aria-label={t({ es: "Partidas jugadas", en: "Games played" })}
        max={total || 1}
        value={played}
      />
      {total > 0 && <span>{t({ es: `${played} de ${total}`, en: `${played} of ${total}` })}</span>}
      <Button label={{ es: "Cancelar", en: "Cancel" }} onClick={cancel} />
    </div>
  );
}

function cancelled(played: number, total: number): Localized {
  if (played === 0) {
    return {
      es: "Cancelado antes de terminar ninguna partida.",
      en: "Cancelled before any game finished.",
    };
  }
  return {
    es: `Cancelado. Se conservan las partidas ya jugadas: ${played} de ${total}.`,
    en: `Cancelled. The games already played are kept: ${played} of ${total}.`,
  };
}

/** The live region is always there: screen readers announce only changes inside one. */
function Conclusion({ metric }: { metric: Metric }): JSX.Element {
  const [status, runs] = [labStatus.value, comparedRuns.value];
  const settled = runs.length > 0 && (status === undefined || status.kind === "cancelled");
  const comparison = settled ? conclude(comparedPairs.value, metric) : undefined;
  const games = runs.flatMap((run) => run.games);
  const lost = games.filter(({ outcome }) => outcome !== "finished").length;
  return (
    <div role="status" class={isBusy() ? "visually-hidden" : "lab-conclusion"}>
      {isBusy() && t({ es: "El bot está jugando.", en: "The bot is playing." })}
      {status?.kind === "failed" && <p class="lab-trouble">{t(status.reason)}</p>}
      {status?.kind === "cancelled" && <p>{t(cancelled(status.played, status.total))}</p>}
      {settled && omissions.value.map((reason) => <p key={reason.en}>{t(reason)}</p>)}
      {settled && lost > 0 && (
        <p class="lab-lost">
          {t({
            es: `Partidas sin terminar: ${lost} de ${games.length}.`,
            en: `Games that did not finish: ${lost} of ${games.length}.`,
          })}
        </p>
      )}
      {comparison && lost < games.length && (
        <p data-testid="lab-sentence" data-kind={comparison.kind}>
          {comparison.kind === "alone" && (
            <span class="visually-hidden">{t({ es: "Listo. ", en: "Done. " })}</span>
          )}
          {t(comparison.sentence)}
        </p>
      )}
    </div>
  );
}

export default function LabPanel(): JSX.Element | null {
  useEffect(warmUp, []);
  const [described, shown, status] = [lab.value, metric.value, labStatus.value];
  const [kept, runs] = [keptRuns.value, comparedRuns.value];
  if (described === undefined || shown === undefined) return null;
  const isNew = kept?.length === 0 && runs.length === 0;
  return (
    <div class="lab">
      <h2 class="visually-hidden">{t({ es: "Laboratorio", en: "Lab" })}</h2>
      {askingExercise.value && <ExerciseBar exercise={askingExercise.value} />}
      <Controls />
      <div class="lab-head">
        {runs.length > 0 && (
          <select
            aria-label={t({ es: "Medida", en: "Measure" })}
            value={shown.id}
            onChange={(event) => {
              showMetric(event.currentTarget.value);
              if (!isBusy()) offerChart();
            }}
          >
            {described.metrics.map(({ id, label }) => (
              <option key={id} value={id}>
                {t(label)}
              </option>
            ))}
          </select>
        )}
        {status?.kind === "playing" && <Progress {...status} />}
        <Conclusion metric={shown} />
      </div>
      {runs.length > 0 && <Results runs={runs} metric={shown} />}
      {kept !== undefined && kept.length > 0 && <RunList runs={kept} />}
      <section class="lab-about">
        <h3>
          {t(
            isNew
              ? { es: "Una sola partida puede ser suerte", en: "One game can be luck" }
              : { es: "Cómo se mide", en: "How it is measured" },
          )}
        </h3>
        <p>
          {t({
            es: "Aquí un bot juega muchas partidas de tu juego, muy rápido. Cada versión recibe el mismo azar, para que veas qué hace de verdad un cambio.",
            en: "Here a bot plays many games of your code, very fast. Every version gets the same random numbers, so you can see what a change really does.",
          })}
        </p>
        <p>{t(described.bot)}</p>
      </section>
    </div>
  );
}
