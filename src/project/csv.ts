export type Cell = string | number | null | undefined;

/** What a spreadsheet would run as a formula, in full-width forms too. */
const FORMULA = /^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]/u;
/** What it would turn into a date (`2/3`) or strip of its zeros (`007`). */
const MISREAD = /^(\d{1,2}[/-]\d{1,2}|0\d+)$/;

/**
 * A table as CSV text that starts with a byte-order mark, without which Excel garbles accents.
 * `language` may name a region: `es` writes `1,5;2`, while `es-MX` and `en` write `1.5,2`,
 * as the spreadsheets there expect.
 */
export function toCsv(rows: readonly (readonly Cell[])[], language: string): string {
  const decimalComma = (1.5).toLocaleString(language).includes(",");

  function write(cell: Cell): string {
    if (typeof cell === "string") {
      const text = FORMULA.test(cell) || MISREAD.test(cell) ? `'${cell}` : cell;
      return /[",;\t\r\n]|^ | $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
    }
    if (!Number.isFinite(cell)) return "";
    return decimalComma ? String(cell).replace(".", ",") : String(cell);
  }

  const lines = rows.map((row) => `${row.map(write).join(decimalComma ? ";" : ",")}\r\n`);
  return `\uFEFF${lines.join("")}`;
}
