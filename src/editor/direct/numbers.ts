import type { SyntaxNode } from "@lezer/common";
import type { TextEdit } from "../../project/problem.ts";
import { syntaxOf } from "../syntax.ts";
import type { Span } from "../text.ts";

/** A number in code, with its minus sign. */
export interface NumberSpot extends Span {
  /** The edit that moves it by so many of its own steps, in the form that it was written in. */
  stepped(steps: number): TextEdit;
}

const RADIXES: Partial<Record<string, number>> = { x: 16, o: 8, b: 2 };
const WITH_RADIX = /^0([xob])([\da-f_]+)(n?)$/i;
const DECIMAL = /^([\d_]*)(?:\.([\d_]*))?(e[+-]?[\d_]+|n)?$/i;

/** A number as a whole count of its last digit, so that stepping it is exact. */
interface Digits {
  units: bigint;
  step: bigint;
  print(units: bigint): string;
}

function readDigits(literal: string): Digits | undefined {
  const based = WITH_RADIX.exec(literal.replaceAll("_", ""));
  if (based !== null) {
    const [, letter = "", digits = "", suffix] = based;
    const print = (units: bigint): string => {
      const text = units.toString(RADIXES[letter.toLowerCase()]).padStart(digits.length, "0");
      return `0${letter}${/[A-F]/.test(digits) ? text.toUpperCase() : text}${suffix}`;
    };
    return { units: BigInt(`0${letter}${digits}`), step: 1n, print };
  }
  const decimal = DECIMAL.exec(literal.replaceAll("_", ""));
  if (decimal === null) return undefined;
  const [, whole = "", fraction = "", suffix = ""] = decimal;
  return {
    units: BigInt(whole + fraction),
    // Nobody tunes 5000 milliseconds one at a time.
    step: fraction === "" ? 10n ** BigInt(Math.max(0, whole.length - 3)) : 1n,
    print(units) {
      const text = units.toString().padStart(fraction.length + 1, "0");
      const point = text.length - fraction.length;
      const head = text.slice(0, point);
      const grouped = literal.includes("_")
        ? BigInt(head).toLocaleString("en").replaceAll(",", "_")
        : head;
      return grouped + (fraction === "" ? "" : `.${text.slice(point)}`) + suffix;
    },
  };
}

/** `-2 ** 3` does not parse, and `-2..toFixed()` is another value. */
function needsBrackets(text: string, node: SyntaxNode): boolean {
  const next = node.nextSibling;
  return next !== null && [".", "?.", "**"].includes(text.slice(next.from, next.to));
}

function spotOf(text: string, node: SyntaxNode): NumberSpot | undefined {
  const isKey = node.parent?.name === "Property" && node.prevSibling === null;
  if (node.name !== "Number" || isKey) return undefined;
  const digits = readDigits(text.slice(node.from, node.to));
  if (digits === undefined) return undefined;
  const signed = ["UnaryExpression", "LiteralType"].includes(node.parent?.name ?? "");
  const sign = signed ? node.prevSibling : null;
  const negative = sign !== null && text.slice(sign.from, node.from).trim() === "-";
  const span = { start: negative ? sign.from : node.from, end: node.to };
  const before = text.charAt(span.start - 1);
  return {
    ...span,
    stepped(steps) {
      if (steps === 0) return { ...span, text: text.slice(span.start, span.end) };
      const units = (negative ? -digits.units : digits.units) + BigInt(steps) * digits.step;
      let written = units < 0n ? `-${digits.print(-units)}` : digits.print(units);
      const wouldLosePoint = text[span.end] === "." && !written.includes(".");
      if (needsBrackets(text, node) && (units < 0n || wouldLosePoint)) written = `(${written})`;
      // `a--1` and `return0` would be other tokens.
      const joins = written.startsWith("-") ? before === "-" : /[\w$]/.test(before);
      return { ...span, text: joins ? ` ${written}` : written };
    },
  };
}

/** The numbers that touch `span`. Digits in comments, strings and names are not numbers. */
export function findNumbers(text: string, { start, end }: Span): NumberSpot[] {
  const found: NumberSpot[] = [];
  syntaxOf(text).iterate({
    from: start,
    // One further, for a caret before a minus sign.
    to: end + 1,
    enter(node) {
      const spot = node.name === "Number" ? spotOf(text, node.node) : undefined;
      if (spot !== undefined && spot.start <= end) found.push(spot);
    },
  });
  return found;
}

export function numberAt(text: string, offset: number): NumberSpot | undefined {
  return findNumbers(text, { start: offset, end: offset })[0];
}
