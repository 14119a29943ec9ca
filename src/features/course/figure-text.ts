import type { Metric } from "../../catalog/games.ts";
import type { Language } from "../../project/language.ts";
import { formatNumber } from "../../project/numbers.ts";
import type { LabFigure } from "../../project/progress.ts";

type Interval = Pick<LabFigure, "low" | "high">;

/** What the first starters allow, for figures that were kept without their games' own range. */
const STARTER_RANGES: Record<string, [number, number]> = {
  "block-breaker lives-lost": [0, 3],
  "tower-defense lives-lost": [0, 10],
  "tower-defense wave-reached": [1, 8],
};

/** About three digits, and `extraDigits` more. */
export function formatValue(
  value: number | null | undefined,
  kind: Metric["kind"],
  language: Language,
  extraDigits = 0,
): string {
  if (typeof value !== "number" || !Number.isFinite(value)) return "–";
  if (kind === "share") {
    return value.toLocaleString(language, { style: "percent", maximumFractionDigits: extraDigits });
  }
  const size = Math.abs(value);
  if (size >= 1e9) return value.toLocaleString(language, { notation: "scientific" });
  return formatNumber(value, language, (size >= 100 ? 0 : size >= 10 ? 1 : 2) + extraDigits);
}

/** Two values, with as many digits as it takes to tell them apart. */
export function formatApart(
  values: [number, number],
  kind: Metric["kind"],
  language: Language,
): string[] {
  const withDigits = (extra: number): string[] =>
    values.map((value) => formatValue(value, kind, language, extra));
  return [0, 1, 2, 3].map(withDigits).find(([a, b]) => a !== b) ?? withDigits(0);
}

/** Empty when there is no interval. */
export function formatInterval(
  { low, high }: Interval,
  kind: Metric["kind"],
  language: Language,
): string {
  if (low === null || high === null) return "";
  // "24 to 24" would promise that no later game can differ.
  if (low === high) return { es: "igual en todas", en: "same in all" }[language];
  const [from, to] = formatApart([low, high], kind, language);
  return { es: `${from} a ${to}`, en: `${from} to ${to}` }[language];
}

function possibleRange(figure: LabFigure, template: string, kind: Metric["kind"]): number[] {
  if (kind === "share") return [0, 1];
  if (figure.played !== undefined) return [];
  return STARTER_RANGES[`${template} ${figure.metric}`] ?? [0, Infinity];
}

/** A kept figure's interval, less what cannot happen. A mean past a limit shows other rules. */
export function possibleInterval(
  figure: LabFigure,
  template: string,
  kind: Metric["kind"],
): Interval {
  const { mean, low, high } = figure;
  if (low === null || high === null) return figure;
  const [least = -Infinity, most = Infinity] = possibleRange(figure, template, kind);
  return {
    low: mean >= least ? Math.max(low, least) : low,
    high: mean <= most ? Math.min(high, most) : high,
  };
}
