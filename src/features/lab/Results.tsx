import type { JSX } from "preact";
import type { Metric } from "../../catalog/games.ts";
import type { LabRun } from "../../project/progress.ts";
import { language, t } from "../../ui/language.ts";
import { Words } from "../../ui/Words.tsx";
import { formatValue } from "../course/figure-text.ts";
import { Figures } from "../course/Figures.tsx";
import { template } from "../course/progress.ts";
import { offerChart } from "./answer-figures.ts";
import { Chart, Legend } from "./chart/Chart.tsx";
import { estimateOf, figureOf, OUTCOMES, troublesOf } from "./analysis/figures.ts";
import { Pairs } from "./Pairs.tsx";
import { isBusy, labStatus } from "./playing.ts";
import { lab, liveRuns, metric as shownMetric, selectedRun, showMetric } from "./runs.ts";

const MAX_REASONS = 3;

/** Every game that is in no average, and why. */
function LeftOut({ run, metric }: { run: LabRun; metric: Metric }): JSX.Element {
  const all = run.games.length;
  const finished = run.games.filter(({ outcome }) => outcome === "finished").length;
  const blank = finished - estimateOf(run, metric).games;
  return (
    <>
      {troublesOf(run).map(({ outcome, games, reasons }) => (
        <div key={outcome} class="lab-trouble" data-testid="lab-trouble" data-outcome={outcome}>
          <p>
            <strong>
              <span aria-hidden="true">✕ </span>
              {t(OUTCOMES[outcome])}:
            </strong>{" "}
            {t({
              es: `${games} de ${all} partidas de «${run.label}», que no entran en el promedio.`,
              en: `${games} of ${all} games of “${run.label}”, which are not in the average.`,
            })}
          </p>
          {reasons.slice(0, MAX_REASONS).map((reason) => (
            <p key={reason.en}>
              <Words text={reason} />
            </p>
          ))}
          {reasons.length > MAX_REASONS && (
            <p>
              {t({
                es: `Otras causas: ${reasons.length - MAX_REASONS}. El CSV tiene la de cada partida.`,
                en: `Other reasons: ${reasons.length - MAX_REASONS}. The CSV has that of each game.`,
              })}
            </p>
          )}
        </div>
      ))}
      {blank > 0 && (
        <p class="lab-legend">
          {t({
            es: `○ Sin esta medida: ${blank} de ${all} partidas de «${run.label}», que no entran en el promedio.`,
            en: `○ Without this figure: ${blank} of ${all} games of “${run.label}”, which are not in the average.`,
          })}
        </p>
      )}
    </>
  );
}

/** Only final figures: nothing shows while the lab is at work or has failed to start. */
function Averages(): JSX.Element | null {
  const run = selectedRun.value;
  const kind = labStatus.value?.kind;
  if (!run || liveRuns.value.length > 0 || kind === "playing" || kind === "failed") return null;
  return (
    <section>
      <h3>{t({ es: `Promedios de «${run.label}»`, en: `Averages of “${run.label}”` })}</h3>
      <div class="lab-averages">
        {lab.value?.metrics.map((metric) => {
          const { games, mean } = estimateOf(run, metric);
          return (
            <button
              key={metric.id}
              type="button"
              aria-pressed={metric === shownMetric.value}
              data-testid="lab-metric"
              data-metric={metric.id}
              data-value={games > 0 ? mean : undefined}
              onClick={() => {
                showMetric(metric.id);
                offerChart();
              }}
            >
              <strong>{formatValue(mean, metric.kind, language.value)}</strong>{" "}
              <small>{t(metric.label)}</small>
            </button>
          );
        })}
      </div>
    </section>
  );
}

export function Results({ runs, metric }: { runs: LabRun[]; metric: Metric }): JSX.Element {
  return (
    <>
      <Chart {...{ runs, metric }} />
      <div class="visually-hidden">
        <Figures
          template={template.value ?? ""}
          figures={runs.map((run) => figureOf(run, metric))}
        />
      </div>
      <Legend />
      {!isBusy() && <Pairs metric={metric} />}
      {runs.map((run) => (
        <LeftOut key={run.id} {...{ run, metric }} />
      ))}
      <Averages />
    </>
  );
}
