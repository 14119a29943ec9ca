const MAX_LISTED = 12;
const MAX_COMPARED = 100;

/** Edits from one word to another, where swapping two neighbours is one edit. */
function distance(a: string, b: string): number {
  let twoUp: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  const cell = (row: number[], column: number): number => row[column] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        cell(above, j) + 1,
        cell(row, j - 1) + 1,
        cell(above, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? cell(twoUp, j - 2) + 1 : Infinity,
      );
    }
    [twoUp, above] = [above, row];
  }
  return cell(above, b.length);
}

/** The name that `wrong` is most likely a slip for, if any is close enough. */
export function closestName(wrong: string, names: Iterable<string>): string | undefined {
  if (wrong.length > MAX_COMPARED) return undefined;
  let best: string | undefined;
  let limit = Math.min(3, Math.floor(wrong.length / 3));
  for (const name of names) {
    if (name === wrong || Math.abs(name.length - wrong.length) > limit) continue;
    const edits = distance(wrong.toLowerCase(), name.toLowerCase());
    if (edits > limit) continue;
    best = name;
    limit = edits - 1;
  }
  return best;
}

/** `"a", "b", "c"`, cut short when there are many. */
export function listNames(names: string[]): string {
  const listed = names.slice(0, MAX_LISTED).map((name) => `"${name}"`);
  return listed.join(", ") + (names.length > MAX_LISTED ? ", …" : "");
}
