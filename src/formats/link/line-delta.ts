// Writes each text as runs of lines that came before it: in the starter, or in an earlier text.
// Deflate alone would pay for every 258 bytes of every copy, and forgets after 32 KB.

/** New text, or `count` earlier lines that begin `skip` lines after the end of the last copy. */
export type Piece = string | [skip: number, count: number];

/** A shorter run costs more to point at than deflate needs to repeat it. */
const SHORTEST_COPY = 60;
/** Keeps the search linear on texts with thousands of equal lines. */
const PLACES_TRIED = 24;

function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function toDeltas(starter: string, texts: string[]): Piece[][] {
  const known: string[] = [];
  const places = new Map<string, number[]>();
  let cursor = 0;

  function learn(lines: string[]): void {
    for (const line of lines) {
      const list = places.get(line) ?? [];
      places.set(line, list);
      list.push(known.push(line) - 1);
    }
  }

  function longestRun(lines: string[], at: number): { from: number; count: number; size: number } {
    let best = { from: 0, count: 0, size: 0 };
    const recent = places.get(lines[at]!)?.slice(-PLACES_TRIED).reverse() ?? [];
    for (const from of [cursor, cursor + 1, ...recent]) {
      let count = 0;
      let size = 0;
      while (at + count < lines.length && known[from + count] === lines[at + count]) {
        size += lines[at + count++]!.length;
      }
      if (size > best.size) best = { from, count, size };
    }
    return best;
  }

  learn(linesOf(starter));
  return texts.map((text) => {
    const lines = linesOf(text);
    const pieces: Piece[] = [];
    for (let at = 0; at < lines.length;) {
      const { from, count, size } = longestRun(lines, at);
      if (size >= SHORTEST_COPY) {
        pieces.push([from - cursor, count]);
        cursor = from + count;
        at += count;
      } else {
        const before = typeof pieces.at(-1) === "string" ? pieces.pop() : "";
        pieces.push(`${before}${lines.slice(at, (at += Math.max(1, count))).join("")}`);
      }
    }
    learn(lines);
    return pieces;
  });
}

/** Null as soon as the texts pass `limit` characters. Throws on a copy of lines that do not exist. */
export function fromDeltas(starter: string, deltas: Piece[][], limit: number): string[] | null {
  const known = linesOf(starter);
  const texts: string[] = [];
  let cursor = 0;
  let size = 0;
  for (const pieces of deltas) {
    let text = "";
    for (const piece of pieces) {
      if (typeof piece === "string") {
        text += piece;
      } else {
        const from = cursor + piece[0];
        cursor = from + piece[1];
        if (from < 0 || cursor <= from || cursor > known.length) throw new RangeError("No lines");
        text += known.slice(from, cursor).join("");
      }
      if (size + text.length > limit) return null;
    }
    size += text.length;
    texts.push(text);
    for (const line of linesOf(text)) known.push(line);
  }
  return texts;
}
