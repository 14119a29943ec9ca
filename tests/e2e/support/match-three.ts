import type { Frame } from "playwright-core";

/** The first swap that lines up three, found as a player would: by trying each in the mind. */
function firstSwap(kinds: number[][]) {
  const lined = (grid: number[][]) =>
    grid.some((row, y) =>
      row.some(
        (kind, x) =>
          (kind === row[x + 1] && kind === row[x + 2]) ||
          (kind === grid[y + 1]?.[x] && kind === grid[y + 2]?.[x]),
      ),
    );
  for (let cell = 0; cell < 64; cell++) {
    const from = { x: cell % 8, y: Math.floor(cell / 8) };
    for (const to of [
      { ...from, x: from.x + 1 },
      { ...from, y: from.y + 1 },
    ]) {
      if (to.x > 7 || to.y > 7) continue;
      const grid = kinds.map((row) => [...row]);
      [grid[from.y][from.x], grid[to.y][to.x]] = [kinds[to.y][to.x], kinds[from.y][from.x]];
      if (lined(grid)) return [from, to];
    }
  }
  throw new Error("The board has no legal swap");
}

/** The two points of the game's screen to press, one after the other, to make a line. */
export async function legalSwap(frame: Frame): Promise<{ x: number; y: number }[]> {
  const kinds = await frame.evaluate<number[][]>(
    "gameExports.board.map((row) => row.map((gem) => gem.kind))",
  );
  const cells = JSON.stringify(firstSwap(kinds));
  return frame.evaluate(`${cells}.map(({ x, y }) => ({ ...gameExports.cellCenter(vec2(x, y)) }))`);
}
