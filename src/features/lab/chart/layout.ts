// Where the chart's ticks and dots go.

const TICK_STEPS = [1, 2, 5, 10];
/** A dot would sooner move up or down than sideways, which changes what it seems to say. */
const SIDEWAYS_COST = 10;

/** About `count` round numbers, the first and last of which enclose all the values. */
export function axisTicks(values: number[], count: number): number[] {
  let [min, max] = values.length === 0 ? [0, 1] : [Math.min(...values), Math.max(...values)];
  if (max - min <= Math.abs(max) * 1e-9) {
    const room = Math.max(1, Math.abs(max) / 10);
    [min, max] = [min === 0 ? 0 : min - room, max + room];
  }
  const rough = (max - min) / count;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const round = unit * (TICK_STEPS.find((times) => unit * times >= rough) ?? 10);
  const step = values.length > 0 && values.every(Number.isInteger) ? Math.max(1, round) : round;
  const [first, last] = [Math.floor(min / step), Math.ceil(max / step)];
  return Array.from(
    { length: last - first + 1 },
    (_, at) => +((first + at) * step).toPrecision(12),
  );
}

export interface Swarm {
  /** The room that each dot takes, and the room that there is, in pixels. */
  cell: number;
  width: number;
  levels: number;
}

/** Puts each dot in the free cell nearest to its `x`, so that equal values stay countable. */
export function swarm(xs: number[], { cell, width, levels }: Swarm): { x: number; y: number }[] {
  const columns = Math.max(1, Math.floor(width / cell));
  const filled = new Array<number>(columns).fill(0);
  const centre = (column: number): number => (column + 0.5) * (width / columns);
  return xs.map((x) => {
    // Once every cell is taken, dots begin to cover each other.
    if (filled.every((count) => count >= levels)) filled.fill(0);
    const costs = filled.map((count, column) =>
      count >= levels ? Infinity : (Math.abs(centre(column) - x) / cell) * SIDEWAYS_COST + count,
    );
    const column = Math.max(0, costs.indexOf(Math.min(...costs)));
    const level = filled[column] ?? 0;
    filled[column] = level + 1;
    return { x: centre(column), y: (levels - level - 0.5) * cell };
  });
}
