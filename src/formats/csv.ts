import Papa from "papaparse";
import { csvStyleOf, type Region } from "./csv-region.ts";

export type Cell = string | number | null | undefined;

/** What a spreadsheet would run as a formula, in full-width forms too. */
const FORMULA = /^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]/u;
/** A class number. A spreadsheet shows it as it was typed. */
const SMALL_INTEGER = /^(0|[1-9]\d{0,8})$/;

/** A spreadsheet rewrites digits with no word beside them: `2/3` becomes a date, `007` a 7. */
function asText(text: string): string {
  const wordless = /\d/.test(text) && !/\p{L}/u.test(text) && !SMALL_INTEGER.test(text);
  return wordless || FORMULA.test(text) ? `'${text}` : text;
}

/** A table as CSV text that starts with a byte-order mark, without which Excel garbles accents. */
export function toCsv(rows: readonly (readonly Cell[])[], region: Region): string {
  const { separator, decimal } = csvStyleOf(region);

  // Papa's own `escapeFormulae` would take the number `-1,5` for a formula.
  function write(cell: Cell): string {
    if (typeof cell === "string") return asText(cell);
    if (!Number.isFinite(cell)) return "";
    return String(cell).replace(".", decimal);
  }

  const table = Papa.unparse(
    rows.map((row) => row.map(write)),
    // A spreadsheet that expects another separator must not find the start of a formula either.
    { delimiter: separator, quotes: (text: string) => /[;\t]|,\D/.test(text) },
  );
  return `\uFEFF${table}\r\n`;
}
