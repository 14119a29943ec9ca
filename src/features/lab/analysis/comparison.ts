// Whether each two runs differ clearly, or by no more than luck might bring.

import type { Metric } from "../../../catalog/games.ts";
import type { LabRun } from "../../../project/progress.ts";
import { valueOf } from "./figures.ts";
import { areAlike, clearOnes, mean, MIN_GAMES, pairedTest, signTest } from "./statistics.ts";

export interface Side {
  run: LabRun;
  /** The metric in each game that both runs have it in, in the same order on both sides. */
  values: number[];
}

export interface Pair {
  kind: "clear" | "luck" | "same" | "too-few";
  /** By their means over the games that they share. */
  higher: Side;
  lower: Side;
}

function sidesOf(a: LabRun, b: LabRun, metric: Metric): Omit<Pair, "kind"> {
  const others = new Map(b.games.map((game) => [game.seed, valueOf(game, metric.id)]));
  const first: Side = { run: a, values: [] };
  const second: Side = { run: b, values: [] };
  for (const game of a.games) {
    const [mine, theirs] = [valueOf(game, metric.id), others.get(game.seed)];
    if (mine === undefined || theirs === undefined) continue;
    first.values.push(mine);
    second.values.push(theirs);
  }
  return mean(second.values) > mean(first.values)
    ? { higher: second, lower: first }
    : { higher: first, lower: second };
}

/** The chance of differences as one-sided as these between runs that are really alike. */
function chanceOfLuck(differences: number[], metric: Metric): number {
  // The very same gap in five games or more is luck less than once in 250 times.
  if (areAlike(differences)) return differences[0] === 0 ? 1 : 0;
  return metric.kind === "share" ? signTest(differences) : pairedTest(differences);
}

/** Every two runs, in the order of the chart, compared seed by seed. */
export function comparePairs(runs: LabRun[], metric: Metric): Pair[] {
  const pairs = runs.flatMap((a, at) => runs.slice(at + 1).map((b) => sidesOf(a, b, metric)));
  const differences = pairs.map(({ higher, lower }) =>
    higher.values.map((value, game) => value - (lower.values[game] ?? value)),
  );
  const judged = differences.filter(({ length }) => length >= MIN_GAMES);
  const clear = clearOnes(judged, (gaps) => chanceOfLuck(gaps, metric));
  return pairs.map((pair, at) => {
    const gaps = differences[at] ?? [];
    if (!judged.includes(gaps)) return { ...pair, kind: "too-few" };
    if (gaps.every((gap) => gap === 0)) return { ...pair, kind: "same" };
    return { ...pair, kind: clear.includes(gaps) ? "clear" : "luck" };
  });
}
