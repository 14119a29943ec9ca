import type { JSX } from "preact";
import { descriptionOf } from "../../catalog/descriptions.ts";
import type { LabFigure } from "../../project/progress.ts";
import { language, t } from "../../ui/language.ts";
import { formatInterval, formatValue, possibleInterval } from "./figure-text.ts";
import "./figures.css";

/** A hand-in's figures can be anything: these keep it from filling the page. */
const MAX_ROWS = 120;
const MAX_TEXT = 80;

function gamesCounted({ games, played = games }: LabFigure): string {
  const [counted, all] = [games, played].map((n) => formatValue(n, undefined, language.value));
  return games === played
    ? `${all}`
    : t({ es: `${counted} de ${all}`, en: `${counted} of ${all}` });
}

function MetricTable(props: { template: string; id: string; rows: LabFigure[] }): JSX.Element {
  const metric = descriptionOf(props.template)?.lab?.metrics.find(({ id }) => id === props.id);
  const kind = metric?.kind;
  const interval = (figure: LabFigure): string =>
    formatInterval(possibleInterval(figure, props.template, kind), kind, language.value);
  return (
    <table>
      <caption>{metric ? t(metric.label) : props.id.slice(0, MAX_TEXT)}</caption>
      <thead>
        <tr>
          <th scope="col">{t({ es: "Prueba", en: "Run" })}</th>
          <th scope="col">{t({ es: "Promedio", en: "Average" })}</th>
          <th scope="col">{t({ es: "Intervalo del 95 %", en: "95% interval" })}</th>
          <th scope="col">{t({ es: "Partidas", en: "Games" })}</th>
        </tr>
      </thead>
      <tbody>
        {props.rows.map((figure, index) => (
          <tr key={index}>
            <th scope="row">{figure.label.slice(0, MAX_TEXT).trim() || "–"}</th>
            <td>{formatValue(figure.mean, kind, language.value)}</td>
            <td>{interval(figure) || "–"}</td>
            <td>{gamesCounted(figure)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A small table for each metric. */
export function Figures(props: { template: string; figures: LabFigure[] }): JSX.Element {
  const shown = props.figures.slice(0, MAX_ROWS);
  const more = props.figures.length - shown.length;
  return (
    <div class="figures" data-testid="figures">
      {[...new Set(shown.map(({ metric }) => metric))].map((id) => (
        <MetricTable
          key={id}
          id={id}
          template={props.template}
          rows={shown.filter(({ metric }) => metric === id)}
        />
      ))}
      {more > 0 && <p class="muted">{t({ es: `Y ${more} más.`, en: `And ${more} more.` })}</p>}
    </div>
  );
}
