// From a class list as it is pasted or saved to its rows of cells.

import Papa from "papaparse";
import { MEGABYTE, shortName } from "../../project/limits.ts";
import { Refusal } from "../../project/refusal.ts";
import type { Entry } from "../entry.ts";
import { kindOf } from "../kinds.ts";
import { decodeText, looksBinary } from "../text.ts";
import { isZip, listZip } from "../zip/unzip.ts";

const MAX_LIST_MEGABYTES = 2;
/** A sheet's markup takes about ten times the room of its text. */
const MAX_SHEET_MEGABYTES = 10;
/** LibreOffice writes the empty rest of a row as one cell that is repeated a thousand times. */
const MAX_COLUMNS = 100;

/** Between two addressees of a mail: `Ana Gil <ana@example.org>, "Paz, Luis" <luis@example.org>`. */
const AFTER_ADDRESSEE = /(?<=@[\w.-]{1,99}>)[,;] ?(?=[^<\n]{0,99}<)/g;

export interface Cells {
  rows: string[][];
  /** A comma also stands between a surname and a name. */
  byComma: boolean;
}

function checkSize(bytes: number, megabytes: number): void {
  if (bytes <= megabytes * MEGABYTE) return;
  throw new Refusal({
    es: `Es demasiado grande para una lista de clase: pasa de ${megabytes} MB. Copia solo los nombres y pégalos.`,
    en: `This is too big for a class list: it is over ${megabytes} MB. Copy only the names and paste them.`,
  });
}

/** The one that most lines have. A comma gives way, because names have commas in them. */
function separatorOf(text: string): string {
  const lines = text
    .replace(/"[^"\n]*"/g, "x")
    .split("\n")
    .filter((line) => line.trim() !== "");
  const linesWith = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  const [best = ","] = ["\t", ";", "|"].sort((a, b) => linesWith(b) - linesWith(a));
  return linesWith(best) > 0 && 2 * linesWith(best) >= linesWith(",") ? best : ",";
}

export function cellsOfText(pasted: string): Cells {
  checkSize(pasted.length, MAX_LIST_MEGABYTES);
  const text = pasted
    .replace(/\r\n?/g, "\n")
    .replace(/^\uFEFF?(?:"?sep=."?\n)?/, "")
    .replace(AFTER_ADDRESSEE, "\n");
  const delimiter = separatorOf(text);
  const parse = (some: string, quoteChar = '"'): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(some, { delimiter, newline: "\n", quoteChar });
  const whole = parse(text);
  // One stray quotation mark would swallow all the lines after it.
  const rows = whole.errors.length === 0 ? whole.data : parse(text, "\0").data;
  return { rows, byComma: delimiter === "," };
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

function textIn(xml: string): string {
  return xml
    .replace(/<text:s\b[^<>]*>|<\/text:p>/g, " ")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(?:#(x[\da-f]{1,4}|\d{1,5})|(\w+));/gi, (all, code?: string, name?: string) =>
      code ? String.fromCharCode(Number(`0${code}`)) : (ENTITIES[name ?? ""] ?? all),
    );
}

/** The attributes and the contents of each element of a name that is never nested in itself. */
function elements(xml: string, name: string): { attributes: string; inner: string }[] {
  return xml
    .split(new RegExp(`<${name}(?=[\\s/>])`))
    .slice(1)
    .map((rest) => {
      const [start, end] = [rest.indexOf(">"), rest.indexOf(`</${name}>`)];
      return { attributes: rest.slice(0, start), inner: end < 0 ? "" : rest.slice(start + 1, end) };
    });
}

function excelRows(sheet: string, strings: string): string[][] {
  const shared = elements(strings, "si").map(({ inner }) => textIn(inner));
  return elements(sheet, "row").map((row) => {
    const cells: string[] = [];
    for (const { attributes, inner } of elements(row.inner, "c")) {
      const letters = /\br="([A-Z]+)/.exec(attributes)?.[1];
      const column = [...(letters ?? "")].reduce((sum, it) => sum * 26 + it.charCodeAt(0) - 64, 0);
      const value = textIn(elements(inner, "v")[0]?.inner ?? inner);
      const text = /\bt="s"/.test(attributes) ? (shared[Number(value)] ?? "") : value;
      if (column <= MAX_COLUMNS) cells[letters ? column - 1 : cells.length] = text;
    }
    return Array.from(cells, (cell) => cell ?? "");
  });
}

function libreOfficeRows(content: string): string[][] {
  const sheet = elements(content, "table:table")[0]?.inner ?? "";
  return elements(sheet, "table:table-row").map((row) =>
    elements(row.inner.replaceAll("covered-table-cell", "table-cell"), "table:table-cell")
      .slice(0, MAX_COLUMNS)
      .flatMap(({ attributes, inner }) => {
        const times = Number(/columns-repeated="(\d+)/.exec(attributes)?.[1] ?? 1);
        return Array<string>(Math.min(times, MAX_COLUMNS)).fill(textIn(inner));
      }),
  );
}

/** Of its first sheet. Undefined when the zip is no spreadsheet. */
async function sheetRows(bytes: Uint8Array): Promise<string[][] | undefined> {
  const entries = await listZip(bytes);
  async function read(path: string): Promise<string> {
    const entry = entries.find(({ name }) => name === path);
    checkSize(entry?.size ?? 0, MAX_SHEET_MEGABYTES);
    return entry ? decodeText(await entry.read()) : "";
  }
  const sheet = await read("xl/worksheets/sheet1.xml");
  if (sheet !== "") return excelRows(sheet, await read("xl/sharedStrings.xml"));
  const rows = libreOfficeRows(await read("content.xml"));
  return rows.length > 0 ? rows : undefined;
}

/** A file as if it had been copied and pasted. */
export async function textOfList(file: Entry): Promise<string> {
  checkSize(file.size, MAX_SHEET_MEGABYTES);
  const bytes = await file.read();
  const rows = isZip(bytes) ? await sheetRows(bytes) : undefined;
  if (rows !== undefined) {
    const filled = rows.filter((row) => row.some(Boolean));
    return Papa.unparse(filled, { delimiter: "\t", newline: "\n" });
  }
  const text = decodeText(bytes);
  const isMarkup = /^\s*(?:<[!?a-z]|\{\\rtf)/i.test(text);
  if (!isZip(bytes) && !isMarkup && kindOf(file.name) !== "pdf" && !looksBinary(text)) {
    checkSize(text.length, MAX_LIST_MEGABYTES);
    return text;
  }
  throw new Refusal({
    es: `Recreo no puede leer «${shortName(file.name)}» como lista. Lee CSV y texto en UTF-8, .xlsx y .ods. Ábrelo, copia los nombres y pégalos aquí.`,
    en: `Recreo cannot read “${shortName(file.name)}” as a list. It reads CSV and text in UTF-8, .xlsx and .ods. Open it, copy the names and paste them here.`,
  });
}
