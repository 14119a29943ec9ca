// A mark is kept as the teacher typed it. Those that are numbers can be averaged.

/** Takes `8,5`, `8.5` and `8'5`. Undefined for a mark in words or letters. */
export function numberOf(mark: string): number | undefined {
  const plain = mark.trim().replace(/[,'’´]/, ".");
  return /^(?:\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

/** To two decimals. Undefined when no mark is a number. */
export function averageOf(marks: string[]): number | undefined {
  const numbers = marks.flatMap((mark) => numberOf(mark) ?? []);
  if (numbers.length === 0) return undefined;
  return Math.round((100 * numbers.reduce((sum, it) => sum + it, 0)) / numbers.length) / 100;
}
