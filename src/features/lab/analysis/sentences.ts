// What the comparisons say, in sentences that a student can put into an answer.

import type { Metric } from "../../../catalog/games.ts";
import type { Language, Localized } from "../../../project/language.ts";
import type { LabRun } from "../../../project/progress.ts";
import { formatApart } from "../../course/figure-text.ts";
import type { Pair } from "./comparison.ts";
import { estimateOf } from "./figures.ts";
import { areAlike, mean, MIN_GAMES } from "./statistics.ts";

export interface Conclusion {
  kind: Pair["kind"] | "alone" | "partly";
  sentence: Localized;
}

function inBoth(write: (language: Language) => string): Localized {
  return { es: write("es"), en: write("en") };
}

function list(items: string[], language: Language): string {
  return new Intl.ListFormat(language).format(items);
}

function quoted({ label }: LabRun, language: Language): string {
  return language === "es" ? `«${label}»` : `“${label}”`;
}

export function namesOf(runs: LabRun[]): Localized {
  return inBoth((language) =>
    list(
      runs.map((run) => quoted(run, language)),
      language,
    ),
  );
}

function finding({ kind, higher, lower }: Pair, metric: Metric, language: Language): Localized {
  const [a, b] = [quoted(higher.run, language), quoted(lower.run, language)];
  const [x, y] = formatApart([mean(higher.values), mean(lower.values)], metric.kind, language);
  const what = metric.label[language].replace(/^./, (first) => first.toLowerCase());
  const games = higher.values.length;
  const share = metric.kind === "share";
  const figure = share ? { es: "porcentaje", en: "percentage" } : { es: "promedio", en: "average" };
  if (kind === "too-few") {
    return {
      es: `No se puede comparar ${a} con ${b}: hacen falta ${MIN_GAMES} partidas con esta medida en las dos pruebas, y hay ${games}.`,
      en: `${a} and ${b} cannot be compared: it takes ${MIN_GAMES} games with this measure in both runs, and they have ${games}.`,
    };
  }
  if (kind === "same") {
    return {
      es: `No hay diferencia en ${what}: ${a} y ${b} dieron lo mismo en cada una de las ${games} partidas.`,
      en: `There is no difference in ${what}: ${a} and ${b} gave the same in each of the ${games} games.`,
    };
  }
  if (kind === "luck" && x === y) {
    return {
      es: `No se ve una diferencia en ${what}: ${a} y ${b} tienen el mismo ${figure.es}, ${x}.`,
      en: `No difference shows in ${what}: ${a} and ${b} have the same ${figure.en}, ${x}.`,
    };
  }
  if (kind === "clear" && !share && areAlike(higher.values) && areAlike(lower.values)) {
    return {
      es: `La diferencia en ${what} es clara: ${a} dio ${x} en cada partida, y ${b} dio ${y}.`,
      en: `The difference in ${what} is clear: ${a} gave ${x} in every game, and ${b} gave ${y}.`,
    };
  }
  const lead = {
    es: `${a} tiene un ${figure.es} más alto que ${b} en ${what}, ${x} frente a ${y}`,
    en: `${a} has a higher ${figure.en} than ${b} for ${what}, ${x} against ${y}`,
  };
  return kind === "clear"
    ? { es: `La diferencia es clara: ${lead.es}.`, en: `The difference is clear: ${lead.en}.` }
    : { es: `${lead.es}, pero podría ser suerte.`, en: `${lead.en}, but that could be luck.` };
}

export function sentenceOf(pair: Pair, metric: Metric): Localized {
  const games = pair.higher.values.length;
  // Then the figures here are not those of the chart.
  const partial = [pair.higher, pair.lower].some(
    ({ run }) => estimateOf(run, metric).games > games,
  );
  const note = {
    es: ` Solo cuentan las ${games} partidas que tienen esta medida en las dos pruebas.`,
    en: ` Only the ${games} games that have this measure in both runs count.`,
  };
  const noted = partial && pair.kind !== "too-few";
  return inBoth(
    (language) => finding(pair, metric, language)[language] + (noted ? note[language] : ""),
  );
}

const TALLIES: Record<Pair["kind"], (count: number) => Localized> = {
  clear: (n) => ({ es: `en ${n} la diferencia es clara`, en: `in ${n} the difference is clear` }),
  luck: (n) => ({ es: `en ${n} podría ser suerte`, en: `in ${n} it could be luck` }),
  same: (n) => ({ es: `en ${n} no hay diferencia`, en: `in ${n} there is no difference` }),
  "too-few": (n) => ({ es: `en ${n} faltan partidas`, en: `in ${n} there are too few games` }),
};

/** One pair's sentence, or a count of what several pairs say. */
export function conclude(pairs: Pair[], metric: Metric): Conclusion {
  const [first] = pairs;
  if (first === undefined) {
    const sentence = {
      es: "Cambia algo en el código y vuelve a medir, para tener con qué comparar.",
      en: "Change something in the code and measure again, to have something to compare.",
    };
    return { kind: "alone", sentence };
  }
  if (pairs.length === 1) return { kind: first.kind, sentence: sentenceOf(first, metric) };

  const tallies = Object.entries(TALLIES).flatMap(([kind, tally]) => {
    const count = pairs.filter((pair) => pair.kind === kind).length;
    return count > 0 ? tally(count) : [];
  });
  const counts = inBoth((language) =>
    list(
      tallies.map((tally) => tally[language]),
      language,
    ),
  );
  const sentence = {
    es: `Hay ${pairs.length} pares de pruebas, comparados bajo el gráfico: ${counts.es}.`,
    en: `There are ${pairs.length} pairs of runs, compared under the chart: ${counts.en}.`,
  };
  return { kind: tallies.length === 1 ? first.kind : "partly", sentence };
}
