// Means, their 95 % intervals, and whether two sets of games differ by more than luck.

/** How often an interval may miss, or luck may pass for a difference. */
const RISK = 0.05;
/** Fewer games than this get no interval, and are compared with none. */
export const MIN_GAMES = 5;
const NORMAL_QUANTILE = 1.959963984540054;
/** Spreads this small, relative to the mean, are rounding errors. */
const ROUNDING = 1e-9;

/** With no games the mean is NaN. Under `MIN_GAMES`, there is no interval. */
export interface Estimate {
  games: number;
  mean: number;
  low: number | null;
  high: number | null;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function standardError(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

/** Whether the values are all the same, but for rounding errors. */
export function areAlike(values: readonly number[]): boolean {
  return Math.max(...values) - Math.min(...values) <= Math.abs(mean(values)) * ROUNDING;
}

/** The chance that Student's t is further from 0 than `t`: a finite series for whole `degrees`. */
export function studentTails(t: number, degrees: number): number {
  const angle = Math.atan(Math.abs(t) / Math.sqrt(degrees));
  const odd = degrees % 2 === 1;
  let term = odd ? Math.cos(angle) : 1;
  let sum = 0;
  for (let power = odd ? 1 : 0; power <= degrees - 2; power += 2) {
    sum += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  const series = Math.sin(angle) * sum;
  return Math.max(0, 1 - (odd ? (2 / Math.PI) * (angle + series) : series));
}

/** How many standard errors a 95 % interval reaches to each side. */
export function studentQuantile(degrees: number): number {
  let [low, high] = [0, 16];
  while (high - low > ROUNDING) {
    const middle = (low + high) / 2;
    if (studentTails(middle, degrees) > RISK) low = middle;
    else high = middle;
  }
  return high;
}

/**
 * Student's interval, cut at the lowest and the highest value. Students change the rules, so only
 * the games themselves show what is possible: never -1 lives lost, nor wave 9 of 8.
 */
export function estimateMean(values: readonly number[]): Estimate {
  const [games, centre] = [values.length, mean(values)];
  if (games < MIN_GAMES) return { games, mean: centre, low: null, high: null };
  const reach = studentQuantile(games - 1) * standardError(values);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const seen = (bound: number): number => Math.min(most, Math.max(least, bound));
  return { games, mean: centre, low: seen(centre - reach), high: seen(centre + reach) };
}

/** Wilson's interval, for values of 0 or 1. It keeps a width when every game is won. */
export function estimateShare(values: readonly number[]): Estimate {
  const [games, share] = [values.length, mean(values)];
  if (games < MIN_GAMES) return { games, mean: share, low: null, high: null };
  const weight = NORMAL_QUANTILE ** 2 / games;
  const centre = (share + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
  const [low, high] = [Math.max(0, centre - reach), Math.min(1, centre + reach)];
  return { games, mean: share, low, high };
}

/** The chance that coin tosses split at least as unevenly as the signs of these differences. */
export function signTest(differences: readonly number[]): number {
  const ups = differences.filter((difference) => difference > 0).length;
  const downs = differences.filter((difference) => difference < 0).length;
  let exactly = 0.5 ** (ups + downs);
  let tail = 0;
  for (let heads = 0; heads <= Math.min(ups, downs); heads++) {
    tail += exactly;
    exactly *= (ups + downs - heads) / (heads + 1);
  }
  return Math.min(1, 2 * tail);
}

/** The p-value of the paired t-test, for differences that are not all alike. */
export function pairedTest(differences: readonly number[]): number {
  return studentTails(mean(differences) / standardError(differences), differences.length - 1);
}

/** Holm's method: the findings that stand when all of them share one risk of being luck. */
export function clearOnes<Finding>(
  findings: Finding[],
  chanceOfLuck: (finding: Finding) => number,
): Finding[] {
  const ranked = findings
    .map((finding) => ({ finding, chance: chanceOfLuck(finding) }))
    .sort((a, b) => a.chance - b.chance);
  const doubtful = ranked.findIndex(({ chance }, rank) => chance >= RISK / (ranked.length - rank));
  return ranked.slice(0, doubtful < 0 ? undefined : doubtful).map(({ finding }) => finding);
}
