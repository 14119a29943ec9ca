// Browsers, and versions of one, disagree in the last digit of a sine or a logarithm, and a
// bouncing ball turns that into another game. These use only arithmetic, which is the same
// everywhere, and are as exact as the built-in ones to within a few last digits.

const native = Object.defineProperties({}, Object.getOwnPropertyDescriptors(Math)) as Math;
const { abs, round, sqrt, PI, SQRT2, LN2 } = Math;

/** A constant as a sum, whose first part is short enough to be multiplied exactly. */
const HALF_PI = [1.5707963267341256, 6.077100506506192e-11] as const;
const LOG_OF_2 = [0.6931471803691238, 1.9082149292705877e-10] as const;

/** Zero, infinity and NaN have exact answers, and extremes do not come up in games. */
const ordinary = (x: number, limit = 1e100): boolean => abs(x) > 1e-100 && abs(x) < limit;

/** The function that sums `coefficient(n) * x ** n` over its first terms. */
function series(terms: number, coefficient: (n: number) => number): (x: number) => number {
  const highestFirst = Float64Array.from({ length: terms }, (_, i) => coefficient(terms - 1 - i));
  return (x) => {
    let sum = 0;
    for (let i = 0; i < terms; i++) sum = sum * x + (highestFirst[i] ?? 0);
    return sum;
  };
}

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
const alternate = (n: number): number => (n % 2 === 0 ? 1 : -1);

const sineSeries = series(9, (n) => -alternate(n) / factorial(2 * n + 3));
const cosineSeries = series(10, (n) => alternate(n) / factorial(2 * n));
const arctangentSeries = series(22, (n) => alternate(n) / (2 * n + 1));
const exponentialSeries = series(15, (n) => 1 / factorial(n));
const logarithmSeries = series(12, (n) => 2 / (2 * n + 1));

/** The sine of `x` plus so many quarter turns. */
function turnedSine(x: number, quarters: number): number {
  const whole = round(x / (PI / 2));
  const rest = x - whole * HALF_PI[0] - whole * HALF_PI[1];
  const square = rest * rest;
  const quadrant = (whole + quarters) & 3;
  const value = quadrant & 1 ? cosineSeries(square) : rest + rest * square * sineSeries(square);
  return quadrant & 2 ? -value : value;
}

function arctangent(x: number): number {
  if (x < 0) return -arctangent(-x);
  if (x > 1) return PI / 2 - arctangent(1 / x);
  if (x <= SQRT2 - 1) return x * arctangentSeries(x * x);
  const turned = (x - 1) / (x + 1);
  return PI / 4 + turned * arctangentSeries(turned * turned);
}

function atan2(y: number, x: number): number {
  if (!ordinary(y) || !ordinary(x)) return native.atan2(y, x);
  return arctangent(y / x) + (x > 0 ? 0 : y > 0 ? PI : -PI);
}

function exp(x: number): number {
  if (!ordinary(x, 700)) return native.exp(x);
  const doublings = round(x / LN2);
  return exponentialSeries(x - doublings * LOG_OF_2[0] - doublings * LOG_OF_2[1]) * 2 ** doublings;
}

function log(x: number): number {
  if (!ordinary(x) || x < 0) return native.log(x);
  const doublings = round(native.log2(x));
  const rest = x / 2 ** doublings;
  const ratio = (rest - 1) / (rest + 1);
  const small = ratio * logarithmSeries(ratio * ratio) + doublings * LOG_OF_2[1];
  return doublings * LOG_OF_2[0] + small;
}

function hypot(...sides: number[]): number {
  const squares = sides.reduce((sum, side) => sum + side * side, 0);
  return ordinary(squares) ? sqrt(squares) : native.hypot(...sides);
}

const WIDEST_ANGLE = 1e6;

export const PORTABLE_MATH = {
  sin: (x) => (ordinary(x, WIDEST_ANGLE) ? turnedSine(x, 0) : native.sin(x)),
  cos: (x) => (ordinary(x, WIDEST_ANGLE) ? turnedSine(x, 1) : native.cos(x)),
  tan: (x) => (ordinary(x, WIDEST_ANGLE) ? turnedSine(x, 0) / turnedSine(x, 1) : native.tan(x)),
  asin: (x) => atan2(x, sqrt((1 - x) * (1 + Number(x)))),
  acos: (x) => atan2(sqrt((1 - x) * (1 + Number(x))), x),
  atan: (x) => atan2(x, 1),
  atan2,
  exp,
  log,
  hypot,
} satisfies Partial<Math>;
