import { parseFile } from "../project/constants.ts";
import type { Localized } from "../project/language.ts";
import { applyEdits, placeAt, type Problem, type TextEdit } from "../project/problem.ts";
import { offsetOf } from "./lines.ts";
import { endOfCodeBefore, scan } from "./scan.ts";

const BRACKETS: Record<string, { closer: string; name: Localized }> = {
  "{": { closer: "}", name: { es: "La llave", en: "The brace" } },
  "(": { closer: ")", name: { es: "El paréntesis", en: "The parenthesis" } },
  "[": { closer: "]", name: { es: "El corchete", en: "The square bracket" } },
};
/** Each guess costs a parse of the file. */
const MAX_GUESSES = 8;
/** What is left of a line such as `});` or `} else {` that has lost its first bracket. */
const FOLLOWS_CLOSER = /^ ?(?:[)\],;]|(?:else|catch|finally)\b)/;

interface Opener {
  offset: number;
  closer: string;
  /** The indentation of the line on which its statement begins. */
  indent: string;
  endsLine: boolean;
  /** Whether a later line has been indented under it. */
  hasBody: boolean;
  suspected: boolean;
}

interface Guess {
  opener: Opener;
  edit: TextEdit;
}

const insert = (at: number, text: string): TextEdit => ({ start: at, end: at, text });
const widthOf = (indent: string): number => indent.replaceAll("\t", "  ").length;

/** Closes `opener` ahead of the line at `lineStart`, the first that is not indented under it. */
function closeAhead(opener: Opener, source: string, code: string, lineStart: number): TextEdit {
  const end = endOfCodeBefore(code, lineStart);
  if (!opener.endsLine) {
    const isBlock = opener.closer === "}" && code[end - 1] === ";";
    if (isBlock) return insert(end, " }");
    return insert(/[,;]/.test(code.charAt(end - 1)) ? end - 1 : end, opener.closer);
  }
  const rest = code.slice(lineStart + opener.indent.length);
  if (code.startsWith(opener.indent, lineStart) && FOLLOWS_CLOSER.test(rest)) {
    return insert(lineStart + opener.indent.length, opener.closer + (/^\w/.test(rest) ? " " : ""));
  }
  // After the last line's comment, if it has one.
  const lineEnd = end + source.slice(end).search(/\r?\n|$/);
  const newline = source.includes("\r\n") ? "\r\n" : "\n";
  return insert(lineEnd, newline + opener.indent + opener.closer);
}

/** The brackets that the indentation says should have been closed, then the one left open. */
function findSuspects(source: string, code: string): { guesses: Guess[]; leftOpen?: Opener } {
  const open: Opener[] = [];
  const guesses: Guess[] = [];

  function judgeLine(lineStart: number, indent: string, text: string): void {
    const opener = open.at(-1);
    if (opener === undefined || opener.suspected) return;
    const leftover = indent === `${opener.indent} ` && FOLLOWS_CLOSER.test(text);
    const depth = leftover ? 0 : widthOf(indent) - widthOf(opener.indent);
    if (depth > 0) opener.hasBody = true;
    if (depth > 0 || (depth === 0 && text.startsWith(opener.closer))) return;
    // Code written without indentation says nothing about where its blocks end.
    if (opener.endsLine && !opener.hasBody) return;
    opener.suspected = true;
    if (guesses.length < MAX_GUESSES) {
      guesses.push({ opener, edit: closeAhead(opener, source, code, lineStart) });
    }
  }

  for (const { 0: line, index: lineStart } of code.matchAll(/^.*/gm)) {
    const text = line.trim();
    if (text === "") continue;
    let indent = /^[ \t]*/.exec(source.slice(lineStart, lineStart + line.length))?.[0] ?? "";
    const lastColumn = line.trimEnd().length - 1;
    judgeLine(lineStart, indent, text);
    for (const { 0: bracket, index } of line.matchAll(/[{}()[\]]/g)) {
      const closer = BRACKETS[bracket]?.closer;
      if (closer !== undefined) {
        const state = { endsLine: index === lastColumn, hasBody: false, suspected: false };
        open.push({ offset: lineStart + index, closer, indent, ...state });
        continue;
      }
      const opener = open.pop();
      if (opener?.closer !== bracket) return { guesses, leftOpen: opener };
      if (widthOf(opener.indent) < widthOf(indent)) indent = opener.indent;
    }
  }
  judgeLine(code.length, "", "");
  return { guesses, leftOpen: open.at(-1) };
}

/**
 * A parser misses a closing bracket far from where it was lost, often at the end of the file.
 * This moves such a problem to the bracket that stayed open, and offers to close it.
 */
export function blameUnclosed(problem: Problem, source: string): Problem {
  if (!problem.place || !/^(?:Expected|Unexpected) /.test(problem.message)) return problem;
  const { file } = problem.place;
  const { code, strings } = scan(source);
  // A text that is left open swallows the brackets after it.
  if (strings.some(({ closed }) => !closed)) return problem;
  const noticed = offsetOf(source, problem.place);
  const count = (character: string): number => code.split(character).length;
  const isShort = ({ offset, closer }: Opener): boolean =>
    offset < noticed && count(code.charAt(offset)) > count(closer);

  const { guesses, leftOpen } = findSuspects(source, code);
  const likely = guesses.filter(({ opener }) => isShort(opener));
  const fallback = leftOpen && isShort(leftOpen) ? leftOpen : undefined;
  if (fallback && !fallback.endsLine) {
    likely.push({
      opener: fallback,
      edit: insert(endOfCodeBefore(code, noticed), fallback.closer),
    });
  }
  const mended = likely.find(({ edit }) => parseFile(file, applyEdits(source, [edit])));
  const opener = mended?.opener ?? likely[0]?.opener ?? fallback;
  const bracket = opener && BRACKETS[code.charAt(opener.offset)];
  if (!opener || !bracket) return problem;

  const { closer, name } = bracket;
  const opening = code.charAt(opener.offset);
  const edit = mended?.edit;
  const line = edit && placeAt(file, source, edit.start).line;
  const after = edit?.text.includes("\n");
  const where = {
    es: line ? ` ${after ? "después de" : "en"} la línea ${line}` : "",
    en: line ? ` ${after ? "after" : "on"} line ${line}` : "",
  };
  return {
    ...problem,
    place: placeAt(file, source, opener.offset),
    length: 1,
    explanation: {
      es: `${name.es} ${opening} que se abre aquí nunca se cierra. Falta ${closer}${where.es}.`,
      en: `${name.en} ${opening} that opens here is never closed. A ${closer} is missing${where.en}.`,
    },
    ...(edit && { fix: { label: { es: `Añadir ${closer}`, en: `Add ${closer}` }, edits: [edit] } }),
  };
}
