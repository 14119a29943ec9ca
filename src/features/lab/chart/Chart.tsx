import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { textSize } from "../../../app/settings.ts";
import type { Metric } from "../../../catalog/games.ts";
import type { LabRun } from "../../../project/progress.ts";
import { language, t } from "../../../ui/language.ts";
import { formatInterval, formatValue } from "../../course/figure-text.ts";
import { estimateOf, valueOf } from "../analysis/figures.ts";
import { selectedId, selectedRun } from "../runs.ts";
import { Dots, type Scale } from "./Dots.tsx";
import { axisTicks } from "./layout.ts";
import "./chart.css";

/** In pixels at the usual text size. */
const MARGIN = 20;
const TICK_ROOM = 70;

function Row({ run, metric, scale }: { run: LabRun; metric: Metric; scale: Scale }): JSX.Element {
  const estimate = estimateOf(run, metric);
  const [counted, games] = [estimate.games, run.games.length];
  const s = games === 1 ? "" : "s";
  const of =
    counted === games ? { es: "", en: "" } : { es: `${counted} de `, en: `${counted} of ` };
  return (
    <div class="lab-row" data-testid="lab-row">
      <button
        type="button"
        class="lab-row-name"
        title={run.label}
        aria-pressed={run.id === selectedRun.value?.id}
        onClick={() => (selectedId.value = run.id)}
      >
        <strong>{run.label}</strong>
        <small>{t({ es: `${of.es}${games} partida${s}`, en: `${of.en}${games} game${s}` })}</small>
      </button>
      <Dots {...{ run, metric, scale, estimate }} />
      <p class="lab-row-mean" aria-hidden="true">
        <strong>{formatValue(estimate.mean, metric.kind, language.value)}</strong>
        <small>{formatInterval(estimate, metric.kind, language.value)}</small>
      </p>
    </div>
  );
}

export function Chart({ runs, metric }: { runs: LabRun[]; metric: Metric }): JSX.Element {
  const axis = useRef<HTMLDivElement>(null);
  const width = useSignal(0);
  useLayoutEffect(() => {
    // A hidden panel has no width: the last one stands.
    const measure = (): void => void (width.value = axis.current?.clientWidth || width.peek());
    const observer = new ResizeObserver(measure);
    if (axis.current) observer.observe(axis.current);
    measure();
    return () => observer.disconnect();
  }, []);

  const zoom = textSize.value / 100;
  const values = runs.flatMap(({ games }) => games.flatMap((g) => valueOf(g, metric.id) ?? []));
  const count = Math.max(2, Math.floor(width.value / (TICK_ROOM * zoom)));
  const ticks = metric.kind === "share" ? [0, 0.5, 1] : axisTicks(values, count);
  const [min = 0, max = 1] = [ticks[0], ticks.at(-1)];
  const margin = MARGIN * zoom;
  const x = (value: number): number => {
    const at = margin + ((value - min) / (max - min)) * (width.value - 2 * margin);
    return Math.min(width.value, Math.max(0, at));
  };
  const scale = { x, ticks, zoom, width: width.value };

  return (
    <div class="lab-chart">
      {runs.map((run) => (
        <Row key={run.id} {...{ run, metric, scale }} />
      ))}
      <div class="lab-axis" ref={axis} aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick} style={{ left: `${x(tick)}px` }}>
            {formatValue(tick, metric.kind, language.value)}
          </span>
        ))}
      </div>
    </div>
  );
}

export function Legend(): JSX.Element {
  return (
    <p class="lab-legend">
      <span>
        <svg viewBox="0 0 8 12" aria-hidden="true">
          <circle class="lab-dot" cx="4" cy="6" r="3.5" />
        </svg>
        {t({ es: "Una partida: púlsala para verla", en: "One game: click it to watch" })}
      </span>
      <span>
        <svg viewBox="0 0 26 12" aria-hidden="true">
          <path class="lab-interval" d="M0 6h26" />
          <path class="lab-mean" d="M13 0v12" />
        </svg>
        {t({
          es: "El promedio, y dónde podría quedar con muchas más partidas (95 %)",
          en: "The average, and where many more games might put it (95%)",
        })}
      </span>
    </p>
  );
}
