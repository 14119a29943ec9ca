/** The offset at which each line starts, with lines ended as JavaScript and esbuild end them. */
export function lineStarts(text: string): number[] {
  const ends = text.matchAll(/\r\n|[\n\r\u2028\u2029]/g);
  return [0, ...Array.from(ends, (end) => end.index + end[0].length)];
}

/** The offset of a line and column that count from 1, kept within that line. */
export function offsetOf(text: string, place: { line: number; column: number }): number {
  let start = 0;
  for (let line = 1; line < place.line; line++) {
    const end = text.indexOf("\n", start);
    if (end === -1) return text.length;
    start = end + 1;
  }
  const end = text.indexOf("\n", start);
  return Math.min(start + Math.max(0, place.column - 1), end === -1 ? text.length : end);
}

/** The name or number that starts at `offset`. */
export function wordAt(text: string, offset: number): string | undefined {
  return /^[\p{L}\d_$]+/u.exec(text.slice(offset))?.[0];
}
