// Syntax errors where something is left out: a quote, a comma, a sign, an opening bracket.

import { endOfCodeBefore, scan } from "../../scan.ts";
import { addition, changeTo, say, type Advice } from "../advice.ts";
import { lineNumberAt, openerOf, type Surroundings } from "../surroundings.ts";
import { DECIMAL_POINT, NAME_NEEDS_COLON } from "./shapes.ts";

const QUOTE_ASTRAY = say(
  "En esta línea falta o sobra una comilla. Cada texto empieza y termina con la misma, y no puede llevarla dentro.",
  "A quote is missing on this line, or is one too many. Each text starts and ends with the same quote, and cannot have it inside.",
);

const lacksQuote = (quote: string): Advice =>
  say(
    `A este texto le falta la comilla de cierre ${quote}. Un texto empieza y termina con la misma comilla.`,
    `This text is missing its closing quote ${quote}. A text starts and ends with the same quote.`,
  );

/** It runs on to the next backtick, however far that is. */
export function unclosedTemplate({ source, offset }: Surroundings): Advice | undefined {
  if (source.split("`").length % 2 === 1) return undefined;
  const open = scan(source).strings.find(
    ({ start, text, closed }) =>
      /[`}]/.test(source.charAt(start)) &&
      start <= offset &&
      (!closed || /^.*[;,)]\r?\n/.test(text)),
  );
  return open && { ...lacksQuote("`"), offset: open.start, length: 1 };
}

const SHOWS_TEXT = /^(?:text|log|alert)$/;

export function unclosedText(around: Surroundings): Advice | undefined {
  const { source, offset, lineStart, line, callee } = around;
  // An apostrophe in a comment of Python's.
  if (/^[^"']*#/.test(line)) return undefined;
  const { strings } = scan(source);
  const onLine = strings.filter(
    ({ start }) => start >= lineStart && start < lineStart + line.length,
  );
  const apostrophe = onLine.find(({ start }) => /^\d'\d/.test(source.slice(start - 1, start + 2)));
  if (apostrophe !== undefined) {
    const { start } = apostrophe;
    return {
      explanation: DECIMAL_POINT,
      offset: start,
      length: 1,
      fix: changeTo(".", start, start + 1),
    };
  }
  // A text that ends where a word begins, or begins where one ends, is what lies between two.
  const isInsideOut = onLine.some(
    ({ start, end, closed }) =>
      /["']/.test(source.charAt(start)) &&
      (/[\p{L}\d]/u.test(source.charAt(start - 1)) ||
        (closed && /\p{L}/u.test(source.charAt(end)))),
  );
  const open = strings.find(({ closed, start }) => !closed && start < lineStart + line.length);
  if (isInsideOut && (open !== undefined || onLine.length > 1)) return QUOTE_ASTRAY;
  if (open === undefined) return undefined;
  if (open.start > offset) return QUOTE_ASTRAY;
  const quote = source.charAt(open.start).replace("}", "`");
  const advice = lacksQuote(quote);
  const spot = { offset: open.start, length: 1 };
  if (quote === "`") return { ...advice, ...spot };
  // What follows a name and its comma is code, and so are the brackets that end the line.
  const word = SHOWS_TEXT.test(callee)
    ? /^[^()'"]+(?=\),)/
    : /^[\w-]+(?=['"]?(?:,\s*(?:\(|\w+\))|\)))/;
  const name = word.exec(open.text)?.[0];
  const length = name?.length ?? open.text.search(/["']?[\s)\]},;]{0,20}$/);
  if (/[()[\]{}+]|=>|\/\//.test(open.text.slice(0, length))) return { ...advice, ...spot };
  const end = open.start + 1 + length;
  const fix = /["']/.test(source.charAt(end))
    ? changeTo(quote, end, end + 1)
    : addition(quote, end);
  return { ...advice, ...spot, fix };
}

const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

interface Line {
  start: number;
  indent: number;
  text: string;
}

function linesOf(code: string): Line[] {
  return [...code.matchAll(/^([ \t]*)(\S.*)/gm)].map(({ 1: indent = "", 2: text = "", index }) => ({
    start: index + indent.length,
    indent: indent.length,
    text: text.trimEnd(),
  }));
}

/**
 * A parser notices a lost opening bracket at the end of the outermost block. The indentation tells
 * which closing one is alone, and the line that should have opened it.
 */
export function neverOpened({ code, offset }: Surroundings): Advice | undefined {
  const count = (character: string): number => code.split(character).length;
  // A } that comes before its { leaves the counts even.
  const comesFirst = code[offset] === "}" && openerOf(code, offset) < 0;
  const closer = comesFirst
    ? "}"
    : Object.keys(OPENERS).find((it) => count(it) > count(OPENERS[it] ?? ""));
  const opening = OPENERS[closer ?? ""];
  if (closer === undefined || opening === undefined) return undefined;
  const lines = linesOf(code);
  const lineAt = (at: number): Line | undefined => lines.findLast(({ start }) => start <= at);
  const alone = [...code.matchAll(new RegExp(`\\${closer}`, "g"))].find(({ index }) => {
    const opener = openerOf(code, index);
    if (code[opener] !== opening) return true;
    // A condition of several lines begins where its parenthesis does.
    const head = code[opener - 2] === ")" ? openerOf(code, opener - 2) : opener;
    const [line, first] = [lineAt(index), lineAt(head)];
    return line?.start === index && first !== undefined && line.indent > first.indent;
  })?.index;
  const line = alone === undefined ? undefined : lineAt(alone);
  if (alone === undefined || line === undefined) return undefined;

  const above = lines.filter(({ start }) => start < line.start);
  const head = above.findLast(({ indent }) => indent <= line.indent);
  const endsBlock = /^[)\]}]*$/.test(code.slice(line.start, alone)) && head !== above.at(-1);
  if (head && endsBlock && head.indent === line.indent && !/[;}]$/.test(head.text)) {
    const end = head.start + head.text.length;
    const number = lineNumberAt(code, alone);
    const advice = say(
      `En esta línea falta abrir ${opening}. Su pareja, ${closer}, está en la línea ${number}.`,
      `An opening ${opening} is missing on this line. Its partner, ${closer}, is on line ${number}.`,
    );
    const isAtEnd = closer !== ")" && !/[[{]$/.test(head.text);
    const fix = isAtEnd
      ? addition(/[([]$/.test(head.text) ? opening : ` ${opening}`, end)
      : undefined;
    return { ...advice, offset: end - 1, length: 1, fix };
  }
  // Whatever stopped the parser before this line is another mistake.
  if (offset < line.start) return undefined;
  const advice = say(
    `Este ${closer} no cierra nada: o sobra, o antes falta abrir ${opening}.`,
    `This ${closer} closes nothing: it is one too many, or an opening ${opening} is missing before it.`,
  );
  return { ...advice, offset: alone, length: 1 };
}

function missingComma(end: number): Advice {
  const advice = say(
    "Parece que aquí falta una coma. Los elementos de una lista, de un objeto o de una llamada se separan con comas.",
    "A comma seems to be missing here. The items of a list, an object or a call are separated by commas.",
  );
  return { ...advice, offset: Math.max(0, end - 1), length: 1, fix: addition(",", end) };
}

/** `[…] […]` reads as picking an item, until the second list's last comma. */
export function listsRunTogether({ code, opener, inside }: Surroundings): Advice | undefined {
  const end = endOfCodeBefore(code, opener);
  const isApart = inside === "list" && code[end - 1] === "]" && end < opener;
  return isApart ? missingComma(end) : undefined;
}

/** Two values with nothing between them. A comma makes nearly any of these compile. */
export function valuesRunTogether(around: Surroundings): Advice | undefined {
  const { code, offset, inside, callee } = around;
  const end = endOfCodeBefore(code, offset);
  const [before, after] = [code.slice(Math.max(0, end - 60), end), code.slice(offset)];
  const inSeries = inside === "call" || inside === "list" || inside === "object";
  if (code.slice(end, offset).includes("\n")) return inSeries ? missingComma(end) : undefined;
  const startsProperty = inside === "object" && /^[\p{L}\d_$"']+\s*:/u.test(after);
  if (startsProperty) return missingComma(end);

  const touchesText = /["'`]$/.test(before) || /^["'`]/.test(after);
  const isName = /(?:^|[{,])\s*[\p{L}\d_$]+$/u.test(before);
  if (inside === "object" && isName) {
    return { explanation: NAME_NEEDS_COLON };
  }
  const joins =
    inside === "call" ? SHOWS_TEXT.test(callee) : inside === "object" || inside === "block";
  if (
    touchesText &&
    joins &&
    !after.startsWith("{") &&
    !/^\s*[\p{L}.]+$/u.test(before.split("\n").at(-1) ?? "")
  ) {
    const advice = say(
      "Para unir un texto con otro valor hace falta un + entre los dos.",
      "To join a text and another value, a + is needed between the two.",
    );
    return { ...advice, fix: addition(" +", end) };
  }
  const twoWords = /\p{L}$/u.test(before) && /^\p{L}/u.test(after);
  if (twoWords && inSeries) {
    return say(
      "Aquí hay dos palabras seguidas. Si son un texto, va entre comillas. Si son un nombre, va sin espacios. Si son dos valores, falta una coma.",
      "Two words follow each other here. If they are a text, it goes in quotes. If they are a name, it has no spaces. If they are two values, a comma is missing.",
    );
  }
  const hasUnit = /\d$/.test(before) && /^\p{L}+\s*[,;)\]}]/u.test(after);
  if (hasUnit) {
    return say(
      "Aquí hay una palabra suelta tras un número. Los números van sin unidades; si son dos valores, entre ellos falta una coma o un signo.",
      "A word stands loose after a number here. Numbers have no units; if these are two values, a comma or a sign is missing between them.",
    );
  }
  if (inside === "condition") {
    return say(
      "En esta condición hay dos cosas seguidas sin nada que las una. Puede faltar un signo como ===, > o &&. Los nombres no llevan espacios.",
      "Two things follow each other in this condition with nothing to join them. A sign such as ===, > or && may be missing. Names have no spaces.",
    );
  }
  return inSeries ? missingComma(end) : undefined;
}
