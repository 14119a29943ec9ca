export type Literal = number | string | boolean;

const digits = (digit: string): string => `${digit}+(?:_${digit}+)*`;
const DIGITS = digits("\\d");
const WHOLE = `(?:0|[1-9](?:_?${DIGITS})?)`;
const DECIMAL = `(?:${WHOLE}(?:\\.(?:${DIGITS})?)?|\\.${DIGITS})(?:e[+-]?${DIGITS})?`;
const OTHER_BASES = `0x${digits("[\\da-f]")}|0o${digits("[0-7]")}|0b${digits("[01]")}`;
const NUMBER = new RegExp(`([+-]?)[ \\t]*(${OTHER_BASES}|${DECIMAL})(?![\\w$.])`, "iy");
const BOOLEAN = /(?:true|false)(?![\w$])/y;
const ESCAPE =
  /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|u\{([\da-fA-F]+)\}|(0(?!\d)|[^\dxu\r\n\u2028\u2029]))/y;
const ESCAPED: Record<string, string> = {
  0: "\0",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

interface Found {
  value: Literal;
  end: number;
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function readString(text: string, start: number): Found | null {
  const quote = text[start];
  let value = "";
  for (let at = start + 1; at < text.length;) {
    const character = text.charAt(at);
    if (character === quote) return { value, end: at + 1 };
    if (character === "\n" || character === "\r") return null;
    if (quote === "`" && text.startsWith("${", at)) return null;
    if (character !== "\\") {
      value += character;
      at += 1;
      continue;
    }
    const escape = matchAt(ESCAPE, text, at);
    if (escape === null) return null;
    const [whole, byte, unit, point, letter] = escape;
    if (letter === undefined) {
      const code = parseInt(byte ?? unit ?? point ?? "", 16);
      if (code > 0x10ffff) return null;
      value += String.fromCodePoint(code);
    } else {
      value += ESCAPED[letter] ?? letter;
    }
    at += whole.length;
  }
  return null;
}

/** The finite number, one-line string or boolean written at `start`, and where it ends. */
export function readLiteral(text: string, start: number): Found | null {
  if (/["'`]/.test(text.charAt(start))) return readString(text, start);
  const word = matchAt(BOOLEAN, text, start)?.[0];
  if (word !== undefined) return { value: word === "true", end: start + word.length };
  const number = matchAt(NUMBER, text, start);
  if (number === null) return null;
  const size = Number(number[2]?.replaceAll("_", ""));
  if (!Number.isFinite(size)) return null;
  return { value: number[1] === "-" ? -size : size, end: start + number[0].length };
}
