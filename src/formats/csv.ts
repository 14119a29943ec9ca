export type Cell = string | number | null | undefined;

/** What a spreadsheet would run as a formula, in full-width forms too. */
const FORMULA = /^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]/u;
/** A class number. A spreadsheet shows it as it was typed. */
const SMALL_INTEGER = /^(0|[1-9]\d{0,8})$/;
const TRUTH = /^(true|false|verdadero|falso)$/i;

/** The words that can be part of a number, a time or a date: `1E5`, `3 pm`, `Julio 2`. */
function wordsOfValues(): Set<string> {
  const months = ["es", "en"].flatMap((language) => {
    const { format } = new Intl.DateTimeFormat(language, { month: "long" });
    const names = Array.from({ length: 12 }, (_, month) => format(new Date(2000, month, 15)));
    return names.flatMap((name) => [name.toLowerCase(), name.toLowerCase().slice(0, 3)]);
  });
  return new Set(["e", "t", "am", "pm", "sept", ...months]);
}

/** Whether a spreadsheet could take it for a value and rewrite it, as it does `2/3` or `007`. */
function looksLikeValue(text: string, valueWords: Set<string>): boolean {
  if (TRUTH.test(text.trim())) return true;
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return /\d/.test(text) && !SMALL_INTEGER.test(text) && words.every((it) => valueWords.has(it));
}

/**
 * A table as CSV text that starts with a byte-order mark, without which Excel garbles accents.
 * `language` may name a region: `es` writes `1,5;2`, while `es-MX` and `en` write `1.5,2`,
 * as the spreadsheets there expect.
 */
export function toCsv(rows: readonly (readonly Cell[])[], language: string): string {
  const decimalComma = (1.5).toLocaleString(language).includes(",");
  const valueWords = wordsOfValues();

  function write(cell: Cell): string {
    if (typeof cell === "string") {
      const text = FORMULA.test(cell) || looksLikeValue(cell, valueWords) ? `'${cell}` : cell;
      return /[",;\t\r\n]|^ | $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
    }
    if (!Number.isFinite(cell)) return "";
    return decimalComma ? String(cell).replace(".", ",") : String(cell);
  }

  const lines = rows.map((row) => `${row.map(write).join(decimalComma ? ";" : ",")}\r\n`);
  return `\uFEFF${lines.join("")}`;
}
