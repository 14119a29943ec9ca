// Which runs' figures stand beside an exercise's answer. No other run takes their place unasked.

import { computed, signal } from "@preact/signals";
import { openedFrom } from "../../app/open-project.ts";
import type { LabFigure, LabRun } from "../../project/progress.ts";
import { keepFigures, progress } from "../course/progress.ts";
import { figureOf } from "./analysis/figures.ts";
import { askingExercise, comparedRuns, lab, metricIds } from "./runs.ts";

/** The runs that were last kept, so that their new names and other metrics can follow. */
const source = signal<{ exercise: string; runIds: string } | undefined>(undefined);

computed(() => openedFrom.value?.key).subscribe(() => (source.value = undefined));

const idsOf = (runs: LabRun[]): string => runs.map(({ id }) => id).join();

export function figuresKeptFor(exercise: string): LabFigure[] {
  return progress.value?.[exercise]?.figures ?? [];
}

/** Whether the chart shows the very runs whose figures the exercise has. */
export function isChartKeptFor(exercise: string): boolean {
  const runs = comparedRuns.value;
  if (source.value?.exercise === exercise) return source.value.runIds === idsOf(runs);
  // After a reload there are only the figures to go by.
  const kept = figuresKeptFor(exercise);
  const metric = lab.value?.metrics.find(({ id }) => id === kept[0]?.metric);
  if (metric === undefined) return false;
  const summary = (figures: LabFigure[]): string =>
    figures.map(({ label, games, mean }) => [label, games, mean]).join();
  const charted = runs.map((run) => figureOf(run, metric));
  return summary(charted) === summary(kept.filter((figure) => figure.metric === metric.id));
}

/** Keeps the charted runs' figures, for each metric that the student has looked at. */
export function keepChartFor(exercise: string): void {
  const runs = comparedRuns.peek();
  if (runs.length === 0) return;
  const before = isChartKeptFor(exercise) ? figuresKeptFor(exercise) : [];
  const wanted = [...metricIds.peek(), ...before.map(({ metric }) => metric)];
  const metrics = lab.peek()?.metrics.filter(({ id }) => wanted.includes(id)) ?? [];
  source.value = { exercise, runIds: idsOf(runs) };
  const figures = metrics.flatMap((metric) => runs.map((run) => figureOf(run, metric)));
  void keepFigures(exercise, figures);
}

/** The asking exercise takes the chart if it has no figures yet, or if these are its own runs. */
export function offerChart(): void {
  const id = askingExercise.peek()?.id;
  if (id === undefined) return;
  if (figuresKeptFor(id).length === 0 || isChartKeptFor(id)) keepChartFor(id);
}
