import type { Language } from "../../project/language.ts";
import { element } from "../shell.ts";
import { onDrag } from "./controls.ts";
import type { Cells } from "./maps.ts";

export interface Cell {
  x: number;
  y: number;
}

interface GridOptions {
  language: Language;
  /** Gives an element the look and the spoken name of a character. */
  dress(tile: HTMLElement, character: string): void;
  /** `first` begins a stroke. Without a character, the brush paints. */
  paint(cells: Cell[], first: boolean, character?: string): void;
}

const ARROWS: Partial<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  Home: { x: -Infinity, y: 0 },
  End: { x: Infinity, y: 0 },
};

/** A quick drag reports few points: these are the cells between two of them. */
function cellsBetween(from: Cell, to: Cell): Cell[] {
  const count = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: count + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / count),
    y: Math.round(from.y + ((to.y - from.y) * step) / count),
  }));
}

/** The painter's cells, for the pointer and the keyboard. */
export function createGrid({ language, dress, paint }: GridOptions): {
  element: HTMLElement;
  show(cells: Cells): void;
  focus(): void;
} {
  const grid = element("div", {
    className: "painter-grid",
    role: "grid",
    translate: false,
    ariaLabel: { es: "Mapa", en: "Map" }[language],
  });
  let shown: Cells = [];
  let tiles: HTMLElement[][] = [];
  let cursor: Cell = { x: 0, y: 0 };
  let pointer = cursor;

  const columns = (): number => shown[0]?.length ?? 0;
  const atCursor = (): HTMLElement | undefined => tiles[cursor.y]?.[cursor.x];

  function moveCursor({ x, y }: Cell): void {
    atCursor()?.setAttribute("tabindex", "-1");
    cursor = {
      x: Math.max(0, Math.min(x, columns() - 1)),
      y: Math.max(0, Math.min(y, shown.length - 1)),
    };
    atCursor()?.setAttribute("tabindex", "0");
  }

  onDrag(grid, ({ clientX, clientY }, first) => {
    const { left, top, width, height } = grid.getBoundingClientRect();
    const here = {
      x: Math.floor(((clientX - left) / width) * columns()),
      y: Math.floor(((clientY - top) / height) * shown.length),
    };
    paint(cellsBetween(first ? here : pointer, here), first);
    moveCursor((pointer = here));
    atCursor()?.focus({ preventScroll: true });
  });

  grid.addEventListener("keydown", (event) => {
    const { key } = event;
    const [arrow, from] = [ARROWS[key], cursor];
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (arrow !== undefined) {
      moveCursor({ x: from.x + arrow.x, y: from.y + arrow.y });
      atCursor()?.focus();
      if (event.shiftKey) paint(cellsBetween(from, cursor), !event.repeat);
    } else if (key === " " || key === "Enter") {
      paint([cursor], true);
    } else if ([...key].length === 1 && !isShortcut) {
      paint([cursor], true, key);
    } else {
      return;
    }
    event.preventDefault();
  });

  return {
    element: grid,
    focus: () => atCursor()?.focus(),
    show(cells) {
      const hadFocus = grid.contains(document.activeElement);
      if (cells.length !== shown.length || cells[0]?.length !== columns()) {
        tiles = cells.map((row) =>
          row.map(() => element("div", { role: "gridcell", tabIndex: -1 })),
        );
        grid.replaceChildren(...tiles.map((row) => element("div", { role: "row" }, ...row)));
        shown = [];
      }
      tiles.forEach((row, y) =>
        row.forEach((tile, x) => {
          const character = cells[y]?.[x] ?? "";
          if (character !== shown[y]?.[x]) dress(tile, character);
        }),
      );
      shown = cells;
      grid.style.setProperty("--columns", String(columns()));
      moveCursor(cursor);
      if (hadFocus) atCursor()?.focus({ preventScroll: true });
    },
  };
}
