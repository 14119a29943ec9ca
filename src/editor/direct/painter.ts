import type { Language, Localized } from "../../project/language.ts";
import { closeDialog } from "../../ui/open-dialog.ts";
import { element } from "../shell.ts";
import { toHex, type Rgb } from "./colours.ts";
import { button } from "./controls.ts";
import { showDirectEditor } from "./dialog.tsx";
import { blankOf, resized, type Cells, type MapSpot } from "./maps.ts";
import { createGrid } from "./painter-grid.ts";
import { beginRewrite, type Target } from "./rewrite.ts";
import { readTileColours, type TileColours } from "./tile-colours.ts";
import "./painter.css";

export const PAINT: Localized = { es: "Pintar", en: "Paint" };
export const PAINT_MAP: Localized = { es: "Pintar el mapa", en: "Paint the map" };

const HELP: Localized = {
  es: "Elige un carácter y arrastra. Con el teclado: flechas para moverte y Espacio para pintar.",
  en: "Pick a character and drag. By keyboard: arrows to move, Space to paint.",
};

/** For characters with no colour in the code. Hues a golden angle apart stay distinct. */
const HUE_STEP = 137.5;

interface Palette {
  element: HTMLElement;
  brush(): string;
  /** Makes it the brush, and adds it if it is new. */
  choose(character: string): void;
  dress(tile: HTMLElement, character: string): void;
}

/** Black or white, whichever contrasts more with the colour, by WCAG's luminance. */
function inkOn(rgb: Rgb): string {
  const [red = 0, green = 0, blue = 0] = rgb.map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
}

function createPalette(
  language: Language,
  characters: string[],
  blank: string,
  colours: TileColours,
): Palette {
  const list = element("div", {
    role: "radiogroup",
    translate: false,
    ariaLabel: { es: "Pincel", en: "Brush" }[language],
  });
  const radios = new Map<string, HTMLInputElement>();
  const inGame = new Map<string, Rgb | undefined>();
  const nameOf = (character: string): string =>
    character === " " ? { es: "espacio", en: "space" }[language] : character;

  function dress(tile: HTMLElement, character: string): void {
    tile.className = character === blank ? "painter-tile painter-blank" : "painter-tile";
    tile.style.setProperty("--hue", String([...radios.keys()].indexOf(character) * HUE_STEP + 60));
    const rgb = inGame.get(character);
    tile.style.background = rgb ? `#${toHex(rgb)}` : "";
    tile.style.color = rgb ? inkOn(rgb) : "";
    tile.textContent = character;
    if (tile.role === "gridcell") tile.ariaLabel = nameOf(character);
  }

  function add(character: string): HTMLInputElement {
    const radio = element("input", {
      type: "radio",
      name: "brush",
      value: character,
      ariaLabel: nameOf(character),
    });
    const tile = element("span", { ariaHidden: "true" });
    radios.set(character, radio);
    inGame.set(character, character === blank ? colours.background : colours.of(character));
    dress(tile, character);
    list.append(element("label", { title: nameOf(character) }, radio, tile));
    return radio;
  }

  function choose(character: string): void {
    (radios.get(character) ?? add(character)).checked = true;
  }

  const other = element("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  function takeOther(): void {
    const character = [...other.value.normalize("NFC")].at(-1);
    if (character !== undefined) choose(character);
    other.value = "";
  }
  // A dead key's accent is not yet the character.
  other.addEventListener("input", (event) => (event as InputEvent).isComposing || takeOther());
  other.addEventListener("compositionend", takeOther);

  new Set([blank, ...characters]).forEach(add);
  choose(characters.find((character) => character !== blank) ?? blank);
  return {
    element: element(
      "div",
      { className: "painter-palette" },
      list,
      element(
        "label",
        { className: "painter-other" },
        { es: "Otro", en: "Another" }[language],
        other,
      ),
    ),
    brush: () => [...radios.values()].find((radio) => radio.checked)?.value ?? blank,
    choose,
    dress,
  };
}

export function openPainter(target: Target, spot: MapSpot, anchor: DOMRect): void {
  const { language } = target;
  const rewrite = beginRewrite(target);
  const characters = spot.characters();
  const blank = blankOf(spot.cells, characters);
  const palette = createPalette(language, characters, blank, readTileColours(target.text() ?? ""));
  /** The map before each stroke. */
  const earlier: Cells[] = [];
  let cells = spot.cells;
  let beforeStroke = cells;

  function change(next: Cells): void {
    cells = next;
    show();
    if (!rewrite(spot.written(cells))) closeDialog();
  }

  const grid = createGrid({
    language,
    dress: palette.dress,
    paint(stroke, first, character) {
      if (character !== undefined) palette.choose(character);
      if (first) beforeStroke = cells;
      const brush = palette.brush();
      const fresh = stroke.filter(({ x, y }) => (cells[y]?.[x] ?? brush) !== brush);
      if (fresh.length === 0) return;
      if (beforeStroke === cells) earlier.push(cells);
      const next = cells.map((row) => [...row]);
      for (const { x, y } of fresh) next[y]?.splice(x, 1, brush);
      change(next);
    },
  });

  function resize(moreRows: number, moreColumns: number): void {
    const [rows, columns] = [cells.length + moreRows, (cells[0]?.length ?? 0) + moreColumns];
    if (rows < 1 || columns < 1) return;
    earlier.push(cells);
    change(resized(cells, rows, columns, blank));
  }

  const [rowCount, columnCount] = [element("output"), element("output")];
  const sizes = element(
    "div",
    { className: "painter-sizes" },
    element(
      "div",
      {},
      { es: "Filas", en: "Rows" }[language],
      button(
        "−",
        () => resize(-1, 0),
        { es: "Quitar la última fila", en: "Remove the last row" }[language],
      ),
      rowCount,
      button("+", () => resize(1, 0), { es: "Añadir una fila", en: "Add a row" }[language]),
    ),
    element(
      "div",
      {},
      { es: "Columnas", en: "Columns" }[language],
      button(
        "−",
        () => resize(0, -1),
        { es: "Quitar la última columna", en: "Remove the last column" }[language],
      ),
      columnCount,
      button("+", () => resize(0, 1), { es: "Añadir una columna", en: "Add a column" }[language]),
    ),
  );
  const undo = button({ es: "Deshacer", en: "Undo" }[language], () =>
    change(earlier.pop() ?? cells),
  );

  // A finger on the grid paints, so a map too big for the screen needs a way to be moved.
  const scroller = element("div", { className: "painter-scroller" }, grid.element);
  const move = button({ es: "Mover", en: "Move" }[language], () => {
    move.ariaPressed = String(scroller.classList.toggle("painter-moving"));
  });
  Object.assign(move, { className: "painter-move", ariaPressed: "false" });
  const overflow = new ResizeObserver(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = scroller;
    const fits = scrollWidth <= clientWidth && scrollHeight <= clientHeight;
    move.hidden = fits && move.ariaPressed === "false";
  });
  overflow.observe(grid.element);
  overflow.observe(scroller);

  function show(): void {
    grid.show(cells);
    rowCount.value = String(cells.length);
    columnCount.value = String(cells[0]?.length);
    undo.ariaDisabled = String(earlier.length === 0);
  }

  show();
  showDirectEditor(target, {
    className: "painter",
    title: PAINT_MAP,
    content: [element("p", {}, HELP[language]), palette.element, sizes, scroller],
    actions: [move, undo],
    anchor,
    onKeyDown(event) {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key.toLowerCase() !== "z")
        return;
      event.preventDefault();
      undo.click();
    },
    focus: grid.focus,
  });
}
