// Tells code from strings and comments in text that may not parse, which no parser will do.

export interface QuotedText {
  /** The offset of the opening quote, and the one just after the closing quote. */
  start: number;
  end: number;
  /** As written, between the quotes. Each stretch of a template counts as one text. */
  text: string;
  closed: boolean;
}

export interface Scan {
  /** The source at the same offsets, with comments blanked and what is quoted filled with `_`. */
  code: string;
  strings: QuotedText[];
}

/** What word processors put in place of each quote. */
export const CURLY_QUOTES = { '"': "“”„«»", "'": "‘’´" } as const;

const OPENING = /\/[/*]?|["'`{}“”„«»‘’´]/g;
const REGEX = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+\//y;
const BEFORE_REGEX = /(?:^|[(,=:[!&|?{;>]|\b(?:return|typeof|case))\s*$/;

function endOfLine(source: string, from: number): number {
  const end = source.indexOf("\n", from);
  if (end === -1) return source.length;
  return source[end - 1] === "\r" ? end - 1 : end;
}

/** The first offset from which `isEnd` holds, passing over escaped characters; or -1. */
function seek(
  source: string,
  from: number,
  oneLine: boolean,
  isEnd: (at: number) => boolean,
): number {
  for (let at = from; at < source.length && !(oneLine && source[at] === "\n"); at++) {
    if (source[at] === "\\") at += source.startsWith("\r\n", at + 1) ? 2 : 1;
    else if (isEnd(at)) return at;
  }
  return -1;
}

/** Where a quotation ends. Pasted text may have either of its quotes curly, or both. */
function closingQuote(source: string, start: number): number {
  const opening = source.charAt(start);
  const straight = `"${CURLY_QUOTES['"']}`.includes(opening) ? '"' : "'";
  const nextStraight = (): number => seek(source, start + 1, true, (at) => source[at] === straight);
  const isCurly = (at: number): boolean =>
    // The apostrophe of "it’s" ends nothing.
    CURLY_QUOTES[straight].includes(source.charAt(at)) && !/\p{L}/u.test(source.charAt(at + 1));
  const nextCurly = (): number => seek(source, start + 1, true, isCurly);
  const [first, second] =
    opening === straight ? [nextStraight, nextCurly] : [nextCurly, nextStraight];
  const found = first();
  return found === -1 ? second() : found;
}

export function scan(source: string): Scan {
  const strings: QuotedText[] = [];
  const pieces: string[] = [];
  /** For each open brace, whether it is the `${` of a template. */
  const braces: boolean[] = [];
  let copied = 0;

  function hide(start: number, end: number, filler: string): void {
    pieces.push(source.slice(copied, start), source.slice(start, end).replace(/[^\r\n]/g, filler));
    copied = end;
  }

  function quoted(start: number, close: number, end: number): number {
    strings.push({ start, end, text: source.slice(start + 1, close), closed: close < end });
    hide(start + 1, close, "_");
    return end;
  }

  function template(start: number): number {
    const isEnd = (at: number): boolean => source[at] === "`" || source.startsWith("${", at);
    const close = seek(source, start + 1, false, isEnd);
    if (close === -1) return quoted(start, source.length, source.length);
    if (source[close] === "`") return quoted(start, close, close + 1);
    braces.push(true);
    return quoted(start, close, close + 2);
  }

  /** Passes over what starts at `start`, and gives the offset at which code goes on. */
  function pass(token: string, start: number): number {
    if (token === "//" || token === "/*") {
      const close = token === "/*" ? source.indexOf("*/", start + 2) : -1;
      const unclosedEnd = token === "//" ? endOfLine(source, start) : source.length;
      hide(start, close === -1 ? unclosedEnd : close + 2, " ");
      return copied;
    }
    if (token === "/") {
      REGEX.lastIndex = start;
      const before = source.slice(Math.max(0, start - 40), start);
      if (!BEFORE_REGEX.test(before) || !REGEX.test(source)) return start + 1;
      hide(start + 1, REGEX.lastIndex - 1, "_");
      return REGEX.lastIndex;
    }
    if (token === "`" || (token === "}" && braces.pop())) return template(start);
    if (token === "{") braces.push(false);
    if (token === "{" || token === "}") return start + 1;
    const close = closingQuote(source, start);
    if (close !== -1) return quoted(start, close, close + 1);
    return quoted(start, endOfLine(source, start), endOfLine(source, start));
  }

  OPENING.lastIndex = 0;
  for (let match; (match = OPENING.exec(source));) OPENING.lastIndex = pass(match[0], match.index);
  return { code: pieces.join("") + source.slice(copied), strings };
}

/** The offset just after the last code that comes before `offset`. */
export function endOfCodeBefore(code: string, offset: number): number {
  return code.slice(0, offset).trimEnd().length;
}
