import type { SyntaxNode } from "@lezer/common";
import type { TextEdit } from "../../project/problem.ts";
import { itemsOf, syntaxOf } from "../syntax.ts";
import { lineAround, type Span } from "../text.ts";

/** Characters by row and column. */
export type Cells = string[][];

/** An array of strings of one length. */
export interface MapSpot extends Span {
  cells: Cells;
  /** False for what reads as a list of words, such as `["left", "down"]`. */
  looksDrawn: boolean;
  /** Its own characters, those of the maps beside it, and the keys of `addLevel`'s `tiles`. */
  characters(): string[];
  /** Rows and columns come and go at the end. Quotes, escapes and comments stay. */
  written(cells: Cells): TextEdit[];
}

interface Row extends Span {
  quote: string;
  cells: string[];
  /** Each cell as the code spells it. */
  spellings: string[];
}

const SPELLING =
  /\\u\{[\da-f]{1,5}\}|\\ud[89ab][\da-f]{2}\\u[\da-f]{4}|\\u[\da-f]{4}|\\x[\da-f]{2}|\\?[^]/giu;
const ESCAPES: Partial<Record<string, string>> = {
  n: "\n",
  r: "\r",
  t: "\t",
  b: "\b",
  f: "\f",
  v: "\v",
  0: "\0",
};
/** What may follow a row that has its line to itself. */
const ROW_ENDING = /^\s*(,?)\s*(\/\/.*)?$/;

function meaningOf(spelling: string): string {
  if (!spelling.startsWith("\\")) return spelling;
  const codes = /^\\[ux]./.test(spelling) ? spelling.match(/[\da-f]+/gi) : null;
  if (codes !== null) return String.fromCodePoint(...codes.map((code) => parseInt(code, 16)));
  return ESCAPES[spelling.slice(1)] ?? spelling.slice(1);
}

function readRow(text: string, node: SyntaxNode): Row | undefined {
  const plain = node.name === "TemplateString" && node.getChild("Interpolation") === null;
  if (node.name !== "String" && !plain) return undefined;
  const [quote, inside] = [text.charAt(node.from), text.slice(node.from + 1, node.to - 1)];
  const spellings: string[] = inside.match(SPELLING) ?? [];
  const closed = text[node.to - 1] === quote && spellings.at(-1) !== "\\";
  if (!closed || inside.includes("\n")) return undefined;
  return { start: node.from, end: node.to, quote, spellings, cells: spellings.map(meaningOf) };
}

function readRows(text: string, array: SyntaxNode): Row[] | undefined {
  if (array.lastChild?.name !== "]") return undefined;
  const rows: Row[] = [];
  for (const item of itemsOf(array)) {
    const row = readRow(text, item);
    if (!row?.cells.length || row.cells.length !== (rows[0] ?? row).cells.length) return undefined;
    rows.push(row);
  }
  return rows.length > 0 ? rows : undefined;
}

function printRow(cells: string[], { quote, spellings, cells: before }: Row): string {
  const spelled = cells.map((cell, column) => {
    const opensCode = quote === "`" && cell === "$" && cells[column + 1] === "{";
    if (opensCode) return "\\$";
    const known = spellings[before[column] === cell ? column : before.indexOf(cell)];
    // `\0` would take a digit after it as its own.
    if (known !== undefined && cell !== "\0") return known;
    if (cell === quote || cell === "\\") return `\\${cell}`;
    return cell < " " ? `\\x${cell.charCodeAt(0).toString(16).padStart(2, "0")}` : cell;
  });
  return quote + spelled.join("") + quote;
}

function layoutOf(text: string, row: Row): { line: Span; indent?: string; comma?: boolean } {
  const line = lineAround(text, row.start);
  const lead = text.slice(line.start, row.start);
  if (lead.trim() !== "") return { line };
  const ending = ROW_ENDING.exec(text.slice(row.end, line.end));
  return { line, indent: lead, comma: ending === null ? undefined : ending[1] === "," };
}

function addedRows(text: string, last: Row, added: Cells): TextEdit {
  const { line, indent, comma } = layoutOf(text, last);
  const gap = indent === undefined ? " " : `\n${indent}`;
  const printed = added.map((cells) => gap + printRow(cells, last)).join(",");
  if (comma === undefined) return { start: last.end, end: last.end, text: `,${printed}` };
  const ending = text.slice(last.end, line.end);
  return {
    start: last.end,
    end: line.end,
    text: comma ? `${ending}${printed},` : `,${ending}${printed}`,
  };
}

function removedRows(text: string, kept: Row, last: Row): TextEdit {
  const [from, to] = [layoutOf(text, kept), layoutOf(text, last)];
  // Whole lines, where there are such: each row's comment then stays or goes with it.
  return from.comma && to.comma !== undefined
    ? { start: from.line.end, end: to.line.end, text: "" }
    : { start: kept.end, end: last.end, text: "" };
}

function write(text: string, rows: Row[], cells: Cells): TextEdit[] {
  const kept = rows.slice(0, cells.length);
  const edits = kept.map((row, y) => ({
    start: row.start,
    end: row.end,
    text: printRow(cells[y] ?? [], row),
  }));
  const [lastKept, last] = [kept.at(-1), rows.at(-1)];
  if (lastKept === undefined || last === undefined) return [];
  if (cells.length > rows.length) edits.push(addedRows(text, last, cells.slice(rows.length)));
  if (cells.length < rows.length) edits.push(removedRows(text, lastKept, last));
  return edits;
}

function tileKeys(text: string, options: SyntaxNode): string[] {
  const keyOf = (property: SyntaxNode): string => {
    const key = property.firstChild ?? property;
    return readRow(text, key)?.cells.join("") ?? text.slice(key.from, key.to);
  };
  const tiles = options.getChildren("Property").find((property) => keyOf(property) === "tiles");
  const keys = tiles?.getChild("ObjectExpression")?.getChildren("Property").map(keyOf) ?? [];
  return keys.filter((key) => [...key].length === 1);
}

function charactersAround(text: string, array: SyntaxNode): string[] {
  const beside = array.parent === null ? [array] : itemsOf(array.parent);
  const found = beside.flatMap((node) => {
    if (node.name === "ObjectExpression") return tileKeys(text, node);
    const rows = node.name === "ArrayExpression" ? readRows(text, node) : undefined;
    return rows?.flatMap((row) => row.cells) ?? [];
  });
  return [...new Set(found)].sort();
}

function looksDrawn(text: string, rows: Row[]): boolean {
  const lines = rows.map((row) => row.cells.join(""));
  if (lines.every((line) => /^#[\da-f]{6}$/i.test(line))) return false;
  const stacked = rows.length > 1 && rows.every((row) => layoutOf(text, row).indent !== undefined);
  if (stacked) return true;
  const all = rows.flatMap((row) => row.cells);
  // Words have many letters, each used a few times; a drawing has few, used often.
  const kinds = new Set(all).size;
  const hasWords = lines.some((line) => /\p{Ll}{2}/u.test(line));
  return hasWords
    ? kinds <= 8 && kinds * 3 <= all.length
    : all.length >= 4 && all.length > rows.length;
}

/** Undefined for an array that is not all strings of one length. */
export function readMap(text: string, array: SyntaxNode): MapSpot | undefined {
  const rows = array.name === "ArrayExpression" ? readRows(text, array) : undefined;
  if (rows === undefined) return undefined;
  return {
    start: array.from,
    end: array.to,
    cells: rows.map((row) => row.cells),
    looksDrawn: looksDrawn(text, rows),
    characters: () => charactersAround(text, array),
    written: (changed) => write(text, rows, changed),
  };
}

/** The maps that touch `span`. */
export function findMaps(text: string, span: Span = { start: 0, end: text.length }): MapSpot[] {
  const found: MapSpot[] = [];
  syntaxOf(text).iterate({
    from: span.start,
    to: span.end,
    enter(reference) {
      const map = reference.name === "ArrayExpression" && readMap(text, reference.node);
      if (map) found.push(map);
    },
  });
  return found;
}

/** What an empty cell holds: the usual blank that the map has, else a space. */
export function blankOf(cells: Cells, characters: string[]): string {
  const all = cells.flat();
  const usual = [" ", ".", "_", "0"];
  const known =
    usual.find((blank) => all.includes(blank)) ?? usual.find((blank) => characters.includes(blank));
  return known ?? " ";
}

export function resized(cells: Cells, rows: number, columns: number, blank: string): Cells {
  return Array.from({ length: rows }, (_row, y) =>
    Array.from({ length: columns }, (_cell, x) => cells[y]?.[x] ?? blank),
  );
}
