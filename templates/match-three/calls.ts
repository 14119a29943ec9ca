// Calls the functions that a student exports, which may return anything.

import { fail, type Game, type Point } from "../play.ts";
import type { Text } from "../template.ts";
import { isPoint, layoutOf, type Grid } from "./board.ts";

/** Calls `name(grid, ...args)`, which must leave the grid alone. `where` opens any message. */
export function callOnGrid(
  game: Game,
  name: string,
  grid: Grid,
  args: unknown[],
  where: Text,
): unknown {
  const exported = game.exported<unknown>(name);
  if (typeof exported !== "function") {
    fail({
      es: `\`${name}\` se exporta, pero no es una función.`,
      en: `\`${name}\` is exported, but it is not a function.`,
    });
  }
  const before = layoutOf(grid);
  const result: unknown = exported(grid, ...args);
  if (layoutOf(grid) === before) return result;
  return fail({
    es: `${where.es}, \`${name}\` cambió el tablero; debería dejarlo como estaba.`,
    en: `${where.en}, \`${name}\` changed the board; it should leave it as it was.`,
  });
}

export function isCells(value: unknown): value is Point[] {
  return Array.isArray(value) && Array.from(value).every(isPoint);
}

/** A short form of any value, for a message. */
export function shown(value: unknown): string {
  try {
    const text = JSON.stringify(value) ?? String(value);
    return `\`${text.length > 60 ? `${text.slice(0, 60)}…` : text}\``;
  } catch {
    return `\`${typeof value}\``;
  }
}
