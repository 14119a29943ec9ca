// Sets up positions on a student's real board and plays them by clicks, with no luck involved.

import { fail, type Game, type Point, type Start } from "../play.ts";
import {
  boardOf,
  cellsOf,
  centerOf,
  enterGame,
  gemAt,
  gemsOf,
  isBusy,
  legalSwaps,
  linesThrough,
  swapped,
  type Gem,
  type Grid,
  type Swap,
} from "./board.ts";

export interface Line {
  kind: number;
  cells: Point[];
}

/** A swap, and the lines that there are once it has been made. */
export interface Move {
  swap: Swap;
  lines: Line[];
}

const MIN_SIZE = 6;
const MIN_KINDS = 4;
const MOVE_SECONDS = 60;
const MAX_REPAINTS = 1000;

export function across(x: number, y: number, length: number): Point[] {
  return Array.from({ length }, (_, i) => ({ x: x + i, y }));
}

export function down(x: number, y: number, length: number): Point[] {
  return Array.from({ length }, (_, i) => ({ x, y: y + i }));
}

/** Completes a line by bringing in its middle gem: from above, or from the left into a column. */
export function moveFor(kind: number, cells: Point[]): Move {
  const gap = cells[Math.floor(cells.length / 2)];
  const from = cells[0].y === gap.y ? { x: gap.x, y: gap.y - 1 } : { x: gap.x - 1, y: gap.y };
  return { swap: [from, gap], lines: [{ kind, cells }] };
}

export class Table {
  /** The kinds that the game has dealt so far, in order. */
  kinds: number[] = [];
  private readonly sceneArgs: unknown[];

  private constructor(readonly game: Game) {
    this.sceneArgs = [...game.sceneArgs];
  }

  static async open(start: Start): Promise<Table> {
    const game = await start();
    await enterGame(game);
    const table = new Table(game);
    // One deal can miss a kind by chance.
    for (let deal = 0; deal < 4; deal++) await table.restart();
    return table;
  }

  get board(): Grid {
    return boardOf(this.game);
  }

  get lastRow(): number {
    return this.board.length - 1;
  }

  get isOver(): boolean {
    return this.game.scene !== "game";
  }

  async restart(): Promise<void> {
    await this.game.go("game", ...this.sceneArgs);
    await this.settle();
    const dealt = gemsOf(this.board).map((gem) => gem.kind);
    this.kinds = [...new Set([...this.kinds, ...dealt])].sort((a, b) => a - b);
  }

  /** Clicks both cells and waits for the move to end, calling `eachFrame` meanwhile. */
  async click(swap: Swap, eachFrame?: () => void): Promise<void> {
    for (const cell of swap) await this.game.click(centerOf(this.game, cell));
    await this.settle(eachFrame);
  }

  /**
   * Sets up a move and plays it. The only cascades are those given, one line a round.
   * Returns the gems that left the board, by the cell that each had just after the swap.
   */
  async play(move: Move, cascades: Line[] = []): Promise<Point[]> {
    this.arrange(move.lines, move.swap);
    const afterSwap = swapped(this.board, move.swap);
    const pending = [...cascades];
    let known = new Set(gemsOf(afterSwap));
    await this.click(move.swap, () => {
      const gems = gemsOf(this.board);
      const refilled = gems.length === known.size && gems.some((gem) => !known.has(gem));
      if (!refilled) return;
      known = new Set(gems);
      this.arrange(pending.splice(0, 1));
    });
    const left = new Set<Gem | null>(gemsOf(this.board));
    return cellsOf(afterSwap).filter((cell) => !left.has(gemAt(afterSwap, cell)));
  }

  /** As `play`, for a move that the game has to take. */
  async clear(move: Move, cascades: Line[] = []): Promise<Point[]> {
    const gone = await this.play(move, cascades);
    if (gone.length > 0) return gone;
    return fail({
      es: "Un intercambio que forma una línea no quitó ninguna gema; la línea debería desaparecer.",
      en: "A swap that makes a line cleared no gems; the line should go.",
    });
  }

  /** Changes kinds until the board, after `swap` if one is given, has these lines and no other. */
  arrange(lines: Line[], swap?: Swap): void {
    this.needRoom();
    const before = this.board;
    const after = swap ? swapped(before, swap) : before;
    const fixed = new Set<Gem | null>(gemsOf(before).filter((gem) => gem.special));
    for (const { kind, cells } of lines) {
      for (const gem of cells.map((cell) => gemAt(after, cell))) {
        if (gem) gem.kind = kind;
        fixed.add(gem);
      }
    }
    const free = gemsOf(before).filter((gem) => !fixed.has(gem));
    for (let repaint = 0; repaint < MAX_REPAINTS; repaint++) {
      const lined = new Set([...linedGems(before), ...linedGems(after)]);
      const wrong = free.filter((gem) => lined.has(gem));
      // With no swap left, the game would deal the position away.
      if (wrong.length === 0 && legalSwaps(before).length > 0) return;
      for (const gem of wrong.length > 0 ? wrong : free) {
        gem.kind = this.kinds[Math.floor(this.game.random() * this.kinds.length)];
      }
    }
    fail({
      es: "La comprobación cambia el `kind` de las gemas para preparar jugadas, y no lo consiguió.",
      en: "The check changes the gems' `kind` to set up moves, and that did not work.",
    });
  }

  private needRoom(): void {
    const size = Math.min(this.board.length, ...this.board.map((row) => row.length));
    const kinds = this.kinds.length;
    if (size >= MIN_SIZE && kinds >= MIN_KINDS) return;
    fail({
      es: `El tablero tiene ${size} casillas de lado y ${kinds} tipos de gema; la comprobación necesita al menos ${MIN_SIZE} y ${MIN_KINDS}.`,
      en: `The board is ${size} cells wide and has ${kinds} kinds of gem; the check needs at least ${MIN_SIZE} and ${MIN_KINDS}.`,
    });
  }

  private async settle(eachFrame?: () => void): Promise<void> {
    const settled = await this.game.until(() => {
      eachFrame?.();
      return !isBusy(this.game);
    }, MOVE_SECONDS);
    if (!settled) {
      fail({
        es: `Tras ${MOVE_SECONDS} segundos, \`busy\` sigue en \`true\`; la jugada debería haber terminado.`,
        en: `After ${MOVE_SECONDS} seconds, \`busy\` is still \`true\`; the move should have ended.`,
      });
    }
  }
}

function linedGems(grid: Grid): (Gem | null)[] {
  return cellsOf(grid)
    .filter((cell) => linesThrough(grid, cell).length > 0)
    .map((cell) => gemAt(grid, cell));
}
