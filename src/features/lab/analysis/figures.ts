// From the games of lab runs to the figures that are shown, kept and downloaded.

import type { Metric } from "../../../catalog/games.ts";
import type { Cell } from "../../../formats/csv.ts";
import type { Language, Localized } from "../../../project/language.ts";
import type { GameResult, LabFigure, LabRun } from "../../../project/progress.ts";
import { estimateMean, estimateShare, type Estimate } from "./statistics.ts";

/** More would only lengthen a hand-in's link. */
const KEPT_DIGITS = 5;

export const OUTCOMES: Record<GameResult["outcome"], Localized> = {
  finished: { es: "Terminó", en: "Finished" },
  crashed: { es: "Se detuvo por un error", en: "Crashed" },
  hung: { es: "Se colgó", en: "Hung" },
  endless: { es: "No terminó nunca", en: "Never ended" },
  stuck: { es: "El bot no pudo jugar", en: "The bot could not play" },
};

export function valueOf(game: GameResult, metric: string): number | undefined {
  const value = game.metrics[metric];
  return game.outcome === "finished" && Number.isFinite(value) ? value : undefined;
}

export function estimateOf(run: LabRun, metric: Metric): Estimate {
  const values = run.games.flatMap((game) => valueOf(game, metric.id) ?? []);
  return metric.kind === "share" ? estimateShare(values) : estimateMean(values);
}

export function figureOf(run: LabRun, metric: Metric): LabFigure {
  const { games, mean, low, high } = estimateOf(run, metric);
  const round = (value: number): number =>
    Math.abs(value) >= 10 ** KEPT_DIGITS ? Math.round(value) : +value.toPrecision(KEPT_DIGITS);
  const bounds = { low: low && round(low), high: high && round(high) };
  const played = run.games.length;
  return { label: run.label, metric: metric.id, games, played, mean: round(mean), ...bounds };
}

export interface Trouble {
  outcome: GameResult["outcome"];
  games: number;
  /** Each different reason once. */
  reasons: Localized[];
}

/** The games that did not finish, by how they ended. */
export function troublesOf(run: LabRun): Trouble[] {
  const troubles = new Map<string, Trouble>();
  for (const { outcome, reason } of run.games) {
    if (outcome === "finished") continue;
    const trouble = troubles.get(outcome) ?? { outcome, games: 0, reasons: [] };
    troubles.set(outcome, trouble);
    trouble.games += 1;
    if (reason && !trouble.reasons.some(({ en }) => en === reason.en)) trouble.reasons.push(reason);
  }
  return [...troubles.values()];
}

/** A row for every game. Headings and outcomes are ids, the same in every language. */
export function gameRows(runs: LabRun[], metrics: Metric[], language: Language): Cell[][] {
  const ids = metrics.map(({ id }) => id);
  const rows = runs.flatMap(({ label, games }) =>
    games.map((game) => [
      label,
      game.seed,
      game.outcome,
      ...ids.map((id) => valueOf(game, id)),
      +game.seconds.toFixed(2),
      game.reason?.[language],
    ]),
  );
  return [["run", "seed", "outcome", ...ids, "seconds", "reason"], ...rows];
}
