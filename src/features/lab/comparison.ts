// Whether the difference between runs is clear or could be luck, in one sentence.

import type { Metric } from "../../catalog/games.ts";
import type { Language, Localized } from "../../project/language.ts";
import type { LabRun } from "../../project/progress.ts";
import { estimateOf, valueOf } from "./figures.ts";
import { mean, pairedTest, RISK, signTest } from "./statistics.ts";

/** With fewer games than this in common, nothing is called clear. */
const MIN_GAMES = 5;

export interface Comparison {
  kind: "alone" | "too-few" | "same" | "luck" | "partly" | "clear";
  sentence: Localized;
}

/** Seed by seed, over the games that have the metric in both runs. */
function differences(a: LabRun, b: LabRun, metric: Metric): number[] {
  const others = new Map(b.games.map((game) => [game.seed, valueOf(game, metric.id)]));
  return a.games.flatMap((game) => {
    const [mine, theirs] = [valueOf(game, metric.id), others.get(game.seed)];
    return mine === undefined || theirs === undefined ? [] : mine - theirs;
  });
}

function names(runs: LabRun[]): Localized {
  const list = (language: Language, open: string, close: string): string =>
    new Intl.ListFormat(language).format(runs.map(({ label }) => open + label + close));
  return { es: list("es", "«", "»"), en: list("en", "“", "”") };
}

function lead(top: LabRun, beaten: LabRun[], close: LabRun[]): Comparison {
  const [first, below, near] = [names([top]), names(beaten), names(close)];
  if (close.length === 0) {
    const sentence = {
      es: `La diferencia es clara: el promedio de ${first.es} es más alto que el de ${below.es}.`,
      en: `The difference is clear: ${first.en} has a higher average than ${below.en}.`,
    };
    return { kind: "clear", sentence };
  }
  if (beaten.length === 0) {
    const sentence = {
      es: `La diferencia entre ${first.es} y ${near.es} podría ser suerte.`,
      en: `The difference between ${first.en} and ${near.en} could be luck.`,
    };
    const several = {
      es: `Las diferencias entre ${first.es} y las demás pruebas podrían ser suerte.`,
      en: `The differences between ${first.en} and the other runs could be luck.`,
    };
    return { kind: "luck", sentence: close.length === 1 ? sentence : several };
  }
  const sentence = {
    es: `El promedio de ${first.es} es claramente más alto que el de ${below.es}, pero su diferencia con ${near.es} podría ser suerte.`,
    en: `${first.en} has a clearly higher average than ${below.en}, but its difference from ${near.en} could be luck.`,
  };
  return { kind: "partly", sentence };
}

/** Sets the run with the highest mean against each of the others. */
export function compareRuns(runs: LabRun[], metric: Metric): Comparison {
  if (runs.length < 2) {
    const sentence = {
      es: "Cambia algo en el código y vuelve a jugar, para tener con qué comparar.",
      en: "Change something in the code and play again, to have something to compare.",
    };
    return { kind: "alone", sentence };
  }
  const [top, ...rest] = runs
    .map((run) => ({ run, ...estimateOf(run, metric) }))
    .filter(({ games }) => games >= MIN_GAMES)
    .sort((a, b) => b.mean - a.mean)
    .map(({ run }) => run);
  if (top === undefined || rest.length === 0) {
    const sentence = {
      es: `Faltan partidas para comparar: cada prueba necesita al menos ${MIN_GAMES} con esta medida.`,
      en: `Too few games to compare: each run needs at least ${MIN_GAMES} with this measure.`,
    };
    return { kind: "too-few", sentence };
  }

  const isSame = (run: LabRun): boolean => {
    const gaps = differences(top, run, metric);
    return gaps.length >= MIN_GAMES && gaps.every((gap) => gap === 0);
  };
  if (rest.every(isSame)) {
    const all = names(runs.filter((run) => run === top || rest.includes(run)));
    const sentence = {
      es: `No hay diferencia en estas partidas: ${all.es} dieron lo mismo en cada una.`,
      en: `No difference in these games: ${all.en} gave the same in each one.`,
    };
    return { kind: "same", sentence };
  }

  // Any pair could have come out furthest apart, so all the pairs share the risk.
  const risk = RISK / ((rest.length * (rest.length + 1)) / 2);
  const test = metric.kind === "share" ? signTest : pairedTest;
  const beaten = rest.filter((run) => {
    const gaps = differences(top, run, metric);
    return gaps.length >= MIN_GAMES && mean(gaps) > 0 && test(gaps) < risk;
  });
  const close = rest.filter((run) => !beaten.includes(run));
  return lead(top, beaten, close);
}
