import { diffArrays } from "diff";
import { codeOf, isMarker, tokensOf, type Piece } from "./outline.ts";

const ALIKE = 0.5;

/** All numbers count as one word: `pos(1, 2)` is still there as `pos(30, 40)`. */
function wordsAmong(tokens: string[]): Set<string> {
  const words = tokens.filter((token) => /\w/.test(token));
  return new Set(words.map((word) => (/^\d/.test(word) ? "0" : word)));
}

function shared(one: string[], other: string[]): number {
  const [a, b] = [wordsAmong(one), wordsAmong(other)];
  if (a.size + b.size === 0) return 1;
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size);
}

/** From 0 to 1. The frame counts by itself, so a block is known however much was put in it. */
export function likeness(one: Piece, other: Piece): number {
  if (one.kind !== other.kind || isMarker(one)) return 0;
  const frames = shared(tokensOf(one.frame), tokensOf(other.frame));
  return (frames + shared(codeOf(one).split(" "), codeOf(other).split(" "))) / 2;
}

/** Pairs the most alike first. `score` is 0 for two that cannot be a pair. */
export function pairUp(
  these: Piece[],
  those: Piece[],
  score: (one: Piece, other: Piece) => number,
): Map<Piece, Piece> {
  const pairs = new Map<Piece, Piece>();
  const taken = new Set<Piece>();
  const scored = these.flatMap((one) =>
    those.map((other) => ({ one, other, score: score(one, other) })),
  );
  for (const { one, other, score } of scored.sort((a, b) => b.score - a.score)) {
    if (score < ALIKE || pairs.has(one) || taken.has(other)) continue;
    pairs.set(one, other);
    taken.add(other);
  }
  return pairs;
}

const keyOf = (piece: Piece): string => piece.name ?? codeOf(piece);

/** For each of `changed`, the piece of `base` that it was. One that is new, or has moved, has none. */
export function align(base: Piece[], changed: Piece[]): Map<Piece, Piece> {
  const origins = new Map<Piece, Piece>();
  const [olds, news] = [[...base], [...changed]];
  let [gone, come]: [Piece[], Piece[]] = [[], []];

  function closeGap(): void {
    const pairs = pairUp(come, gone, (now, was) => {
      const moved = base.some((other) => codeOf(other) === codeOf(now));
      return now.name !== was.name || moved ? 0 : likeness(now, was);
    });
    for (const [now, was] of pairs) origins.set(now, was);
    [gone, come] = [[], []];
  }

  for (const { added, removed, count } of diffArrays(base.map(keyOf), changed.map(keyOf))) {
    const [were, are] = [added ? [] : olds.splice(0, count), removed ? [] : news.splice(0, count)];
    if (added || removed) {
      [gone, come] = [gone.concat(were), come.concat(are)];
    } else {
      closeGap();
      are.forEach((now, index) => origins.set(now, were[index] ?? now));
    }
  }
  closeGap();
  return origins;
}

/** Like `align`, for a list whose order matters little: what has a name is found wherever it is. */
export function alignByName(base: Piece[], changed: Piece[]): Map<Piece, Piece> {
  const origins = align(base, changed);
  const found = new Set(origins.values());
  const moved = pairUp(
    changed.filter((piece) => !origins.has(piece)),
    base.filter((piece) => !found.has(piece)),
    (now, was) => (now.name !== was.name || isMarker(now) ? 0 : now.name ? 1 : likeness(now, was)),
  );
  return new Map([...origins, ...moved]);
}
