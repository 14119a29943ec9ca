// Text is measured by a table, not by the machine's fonts: a game that places things by the
// width of a text must play out the same everywhere.

/** Advance widths of a common sans-serif, in thousandths of the size. */
const WIDTHS: [number, string][] = [
  [222, "ijl'"],
  [278, " !,./:;I[\\]ft|·"],
  [333, '()-`r{}"*¡'],
  [500, "Jcksvxyz^"],
  [584, "+<=>~×"],
  [611, "FTZ¿"],
  [667, "&ABEKPSVXY"],
  [722, "CDHNRUw"],
  [778, "GOQ"],
  [833, "Mm"],
  [889, "%"],
  [1000, "@W…—"],
];
const USUAL_WIDTH = 556;
const MONOSPACE_WIDTH = 600;
/** Arrows, symbols and emoji come after this code point, and are about square. */
const FIRST_SYMBOL = 0x2190;

function thousandths(character: string, font: string): number {
  if (character < " ") return 0;
  if ((character.codePointAt(0) ?? 0) >= FIRST_SYMBOL) return 1000;
  if (font.includes("monospace")) return MONOSPACE_WIDTH;
  const unaccented = character === "í" ? "I" : character.normalize("NFD").charAt(0);
  return WIDTHS.find(([, characters]) => characters.includes(unaccented))?.[0] ?? USUAL_WIDTH;
}

export type Measures = Pick<
  TextMetrics,
  "width" | "actualBoundingBoxAscent" | "actualBoundingBoxDescent"
>;

/** As a 2D canvas would measure `text` in a CSS `font`, hanging from the top. */
export function measure(text: string, font: string): Measures {
  const size = Number(/([\d.]+)px/.exec(font)?.[1] ?? 10);
  const total = [...text].reduce((sum, character) => sum + thousandths(character, font), 0);
  return {
    width: (total * size) / 1000,
    actualBoundingBoxAscent: 0,
    actualBoundingBoxDescent: size,
  };
}
