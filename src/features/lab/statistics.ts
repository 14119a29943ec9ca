// Means, their 95 % intervals, and whether two sets of games differ by more than luck.

/** How often an interval may miss, or luck may pass for a difference. */
export const RISK = 0.05;
const NORMAL_QUANTILE = 1.959963984540054;
/** Spreads this small, relative to the mean, are rounding errors. */
const ROUNDING = 1e-9;

/** With no games the mean is NaN. Under two, there is no interval. */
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

export function estimateMean(values: readonly number[]): Estimate {
  const [games, centre] = [values.length, mean(values)];
  if (games < 2) return { games, mean: centre, low: null, high: null };
  const reach = studentQuantile(games - 1) * standardError(values);
  return { games, mean: centre, low: centre - reach, high: centre + reach };
}

/** Wilson's interval, for values of 0 or 1. It keeps a width when every game is won. */
export function estimateShare(values: readonly number[]): Estimate {
  const [games, share] = [values.length, mean(values)];
  if (games < 2) return { games, mean: share, low: null, high: null };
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

/**
 * The p-value of the paired t-test. Differences that are all alike would make it certain on no
 * evidence, so those go to the sign test.
 */
export function pairedTest(differences: readonly number[]): number {
  if (differences.length < 2) return 1;
  const [centre, error] = [mean(differences), standardError(differences)];
  if (error <= Math.abs(centre) * ROUNDING) return signTest(differences);
  return studentTails(centre / error, differences.length - 1);
}
