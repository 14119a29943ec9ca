import { diffArrays } from "diff";
import { spacedTokens } from "./outline.ts";

/** Puts `items` in the place of the base's items from `start` up to `end`. */
export interface Splice {
  start: number;
  end: number;
  items: string[];
}

/** Space around an item is no difference. */
export function splicesBetween(base: string[], other: string[]): Splice[] {
  const splices: Splice[] = [];
  const rest = [...other];
  let at = 0;
  let open: Splice | undefined;
  const trimmed = (items: string[]): string[] => items.map((item) => item.trim());
  for (const { added, removed, count } of diffArrays(trimmed(base), trimmed(other))) {
    const items = removed ? [] : rest.splice(0, count);
    if (!added && !removed) open = undefined;
    else if (open === undefined) splices.push((open = { start: at, end: at, items: [] }));
    if (!added) at += count;
    if (open !== undefined) Object.assign(open, { end: at, items: [...open.items, ...items] });
  }
  return splices;
}

export function spliced(base: string[], splices: Splice[]): string[] {
  const items = [...base];
  const inOrder = [...splices].sort((a, b) => a.start - b.start || a.end - b.end);
  for (const { start, end, items: put } of inOrder.reverse())
    items.splice(start, end - start, ...put);
  return items;
}

/** Both changes to one statement, or undefined if they touch the same word. */
export function mergeTokens(base: string, mine: string, theirs: string): string | undefined {
  const tokens = spacedTokens(base);
  const wanted = splicesBetween(tokens, spacedTokens(theirs));
  const own = splicesBetween(tokens, spacedTokens(mine)).filter(
    (splice) => !wanted.some((other) => JSON.stringify(other) === JSON.stringify(splice)),
  );
  const clash = own.some((a) => wanted.some((b) => a.start < b.end && b.start < a.end));
  return clash ? undefined : spliced(tokens, [...own, ...wanted]).join("");
}
