import type { Language } from "./language.ts";

/**
 * A number as prose and tables write it. Spanish has a decimal comma and nothing between the
 * thousands, where a point would look like the decimal point of code.
 */
export function formatNumber(value: number, language: Language, maximumFractionDigits = 2): string {
  const useGrouping = language === "en";
  const text = value.toLocaleString(language, { maximumFractionDigits, useGrouping });
  return text === "-0" ? "0" : text;
}
