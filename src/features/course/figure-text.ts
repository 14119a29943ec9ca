import type { Metric } from "../../catalog/games.ts";
import type { Language } from "../../project/language.ts";
import type { LabFigure } from "../../project/progress.ts";

export function formatValue(
  value: number | null | undefined,
  kind: Metric["kind"],
  language: Language,
): string {
  if (typeof value !== "number" || !Number.isFinite(value)) return "–";
  if (kind === "share") return value.toLocaleString(language, { style: "percent" });
  const size = Math.abs(value);
  if (size >= 1e9) return value.toLocaleString(language, { notation: "scientific" });
  const maximumFractionDigits = size >= 100 ? 0 : size >= 10 ? 1 : 2;
  // A bound just below zero would read "-0".
  return (size < 0.005 ? 0 : value).toLocaleString(language, { maximumFractionDigits });
}

/** Empty when there is no interval. */
export function formatInterval(
  { low, high }: Pick<LabFigure, "low" | "high">,
  kind: Metric["kind"],
  language: Language,
): string {
  if (low === null || high === null) return "";
  const [from, to] = [low, high].map((bound) => formatValue(bound, kind, language));
  return { es: `${from} a ${to}`, en: `${from} to ${to}` }[language];
}
