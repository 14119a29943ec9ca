import type { JSX } from "preact";
import type { LabFigure } from "../../project/progress.ts";

export function Figures(props: { template: string; figures: LabFigure[] }): JSX.Element {
  return <p data-template={props.template}>{props.figures.length}</p>;
}
