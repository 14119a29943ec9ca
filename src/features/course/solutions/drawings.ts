// Levels that are drawn as text. A student's own is theirs, whatever else a solution replaces.

import { piecesIn, type List, type Piece } from "./outline.ts";

/** The rows of a drawing, with their quotes. Undefined for any other piece. */
function rowsOf({ lists }: Piece): Piece[] | undefined {
  const [list, another] = lists;
  if (list?.kind !== "ArrayExpression" || another !== undefined) return undefined;
  const isRow = ({ kind, lead }: Piece): boolean => kind === "String" && lead.includes("\n");
  return list.items.length > 1 && list.items.every(isRow) ? list.items : undefined;
}

export function isDrawing(piece: Piece): boolean {
  return rowsOf(piece) !== undefined;
}

export function symbolsIn({ items }: Pick<List, "items">): Set<string> {
  const rows = items.flatMap(piecesIn).flatMap((piece) => rowsOf(piece) ?? []);
  return new Set(rows.flatMap(({ frame }) => [...frame.slice(1, -1)]));
}

/** `mine`, with the cells of `theirs` whose symbol is not `usual` and which it does not use yet. */
export function stamped(mine: Piece, theirs: Piece, usual: Set<string>): Piece {
  const [list, stamps] = [mine.lists[0], rowsOf(theirs)];
  if (list === undefined || stamps === undefined) return mine;
  const known = new Set([...usual, ...symbolsIn({ items: [mine] })]);
  // A level stands on its last row, so the two are laid bottom to bottom.
  const offset = stamps.length - list.items.length;
  const items = list.items.map((row, y) => {
    const stamp = [...(stamps[y + offset]?.frame.slice(1, -1) ?? "")];
    const cells = [...row.frame.slice(1, -1)].map((cell, x) => {
      const symbol = stamp[x];
      return symbol === undefined || known.has(symbol) ? cell : symbol;
    });
    return { ...row, frame: row.frame.charAt(0) + cells.join("") + row.frame.charAt(0) };
  });
  return { ...mine, lists: [{ ...list, items }] };
}
