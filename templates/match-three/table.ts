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
  layoutOf,
  legalSwaps,
  linedCells,
  swapped,
  type Gem,
  type Grid,
  type Swap,
} from "./board.ts";

export interface Line {
  kind: number;
  cells: Point[];
}

interface Run {
  kind: number;
  length: number;
}

/** A swap, and the lines that there are once it has been made. */
export interface Move {
  swap: Swap;
  lines: Line[];
}

export interface PlayOptions {
  /** Lines that fall into place after the move, one a round. There are no others. */
  cascades?: Line[];
  /** Lays out the board when the last gems have fallen in. Nothing touches it after that. */
  leave?: () => void;
  /** Drags the first gem onto the second, if the game lets it. */
  drag?: boolean;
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

/** Completes a line by bringing in its middle gem: from above or the left, where there is room. */
export function moveFor(kind: number, cells: Point[]): Move {
  const gap = cells[Math.floor(cells.length / 2)];
  const beside = (place: number): number => (place > 0 ? place - 1 : 1);
  const from = cells[0].y === gap.y ? { ...gap, y: beside(gap.y) } : { ...gap, x: beside(gap.x) };
  return { swap: [from, gap], lines: [{ kind, cells }] };
}

/** One swap that makes two lines of different kinds, one above the other, from the left edge. */
export function twoLines(y: number, lower: Run, upper: Run): Move {
  const lineOf = ({ kind, length }: Run, row: number): Line => ({
    kind,
    cells: across(0, row, length),
  });
  const swap: Swap = [
    { x: 1, y: y - 1 },
    { x: 1, y },
  ];
  return { swap, lines: [lineOf(lower, y), lineOf(upper, y - 1)] };
}

/** One swap that makes a T: a line across, and a line of three down from its second gem. */
export function teeFor(kind: number, length = 3): Move {
  const swap: Swap = [
    { x: 2, y: 0 },
    { x: 2, y: 1 },
  ];
  return { swap, lines: [{ kind, cells: [...across(1, 1, length), ...down(2, 2, 2)] }] };
}

/** A menu that waits for another key than Space is no concern of an exercise. */
export async function leaveMenu(game: Game): Promise<void> {
  await enterGame(game).catch(() => game.go("game"));
}

export class Table {
  /** The kinds that the game has dealt so far, in order. */
  kinds: number[] = [];
  private readonly sceneArgs: unknown[];

  private constructor(
    readonly game: Game,
    private readonly minSize: number,
  ) {
    this.sceneArgs = [...game.sceneArgs];
  }

  static async open(start: Start, minSize = MIN_SIZE): Promise<Table> {
    const game = await start();
    await leaveMenu(game);
    const table = new Table(game, minSize);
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

  get lastColumn(): number {
    return this.board[0].length - 1;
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
   * Sets up a move and plays it. Returns the gems that left the board, by the cell that each had
   * just after the swap.
   */
  async play(move: Move, { cascades = [], leave, drag }: PlayOptions = {}): Promise<Point[]> {
    const { game } = this;
    this.arrange(move.lines, move.swap);
    const afterSwap = swapped(this.board, move.swap);
    const pending = [...cascades];
    let known = new Set(gemsOf(afterSwap));
    let laidOut = false;
    const steerRefill = (): void => {
      if (laidOut) return;
      const gems = gemsOf(this.board);
      const refilled = gems.length === known.size && gems.some((gem) => !known.has(gem));
      if (!refilled) return;
      known = new Set(gems);
      laidOut = pending.length === 0 && leave !== undefined;
      if (laidOut) leave?.();
      else this.arrange(pending.splice(0, 1));
    };
    if (drag) await game.drag(centerOf(game, move.swap[0]), centerOf(game, move.swap[1]));
    if (drag && isBusy(game)) await this.settle(steerRefill);
    else await this.click(move.swap, steerRefill);
    const left = new Set<Gem | null>(gemsOf(this.board));
    return cellsOf(afterSwap).filter((cell) => !left.has(gemAt(afterSwap, cell)));
  }

  /** As `play`, for a move that the game has to take. */
  async clear(move: Move, options?: PlayOptions): Promise<Point[]> {
    const gone = await this.play(move, options);
    if (gone.length > 0) return gone;
    if (this.isOver) {
      fail({
        es: "La partida terminó nada más hacer un intercambio, antes de quitar su línea. Cada jugada, también la última, debe acabar con todas sus cascadas.",
        en: "The game ended as soon as a swap was made, before its line was cleared. Every move, the last one too, should play out with all its cascades.",
      });
    }
    return fail({
      es: "Un intercambio que forma una línea no quitó ninguna gema; la línea debería desaparecer.",
      en: "A swap that makes a line cleared no gems; the line should go.",
    });
  }

  /** Tries a swap that makes a pair but no line. Says whether the game took it. */
  async takesUselessSwap(swap: Swap): Promise<boolean> {
    this.prepareUselessSwap(swap);
    const before = layoutOf(this.board);
    await this.click(swap);
    return layoutOf(this.board) !== before;
  }

  prepareUselessSwap(swap: Swap): void {
    const [a, b] = swap;
    const beyond = { x: 2 * b.x - a.x, y: 2 * b.y - a.y };
    const [one, other] = this.kinds;
    const lines = [
      { kind: one, cells: [a] },
      { kind: other, cells: [b, beyond] },
    ];
    this.arrange(lines, swap);
  }

  /** For a check that has more to see in this game. */
  needGameOn(): void {
    if (!this.isOver) return;
    fail({
      es: "La partida terminó tras muy pocas jugadas, y la comprobación necesita seguir jugando. Mira si `TARGET` o `MOVES` son demasiado bajos.",
      en: "The game ended after very few moves, and the check needs to play on. See whether `TARGET` or `MOVES` is too low.",
    });
  }

  /** Gives each gem the kind that its cell asks for. */
  paint(kindAt: (cell: Point) => number): void {
    const { board } = this;
    for (const cell of cellsOf(board)) {
      const gem = gemAt(board, cell);
      if (gem) gem.kind = kindAt(cell);
    }
  }

  /** Four kinds in a repeating square leave no swap. A fifth, in `cells`, can add exactly one. */
  paintAllBut(cells: Point[]): void {
    this.needRoom();
    const { kinds } = this;
    this.paint(({ x, y }) => {
      const planted = cells.some((cell) => cell.x === x && cell.y === y);
      return kinds[planted ? 4 % kinds.length : (x % 2) + 2 * (y % 2)];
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
    if (size >= this.minSize && kinds >= MIN_KINDS) return;
    fail({
      es: `El tablero tiene ${size} casillas de lado y ${kinds} tipos de gema; la comprobación necesita al menos ${this.minSize} y ${MIN_KINDS}.`,
      en: `The board is ${size} cells wide and has ${kinds} kinds of gem; the check needs at least ${this.minSize} and ${MIN_KINDS}.`,
    });
  }

  /** Waits until the game takes clicks again, calling `eachFrame` meanwhile. */
  async settle(eachFrame?: () => void): Promise<void> {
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
  return linedCells(grid).map((cell) => gemAt(grid, cell));
}
