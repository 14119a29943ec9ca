// Syntax errors that come of a word: one from Spanish or Python, a misspelt one, a name in pieces.

import { wordAt } from "../../lines.ts";
import { changeTo, say, type Advice } from "../advice.ts";
import { keywordFor, wrongKeyword } from "../keywords.ts";
import { NAME, type Surroundings } from "../surroundings.ts";

/** What follows each keyword, so that a name which only looks like one is left alone. */
const FOLLOWS: [keywords: RegExp, rest: RegExp][] = [
  [/^(?:if|else if|while|for|switch)$/, /^\s*\(.*\)\s*[{:\p{L}]|^ +[^=]+.*[{:]\s*$/u],
  [/^else$/, /^\s*(?:[{:]|if\b|$)/],
  [/^function$/, /^ +[\p{L}_$][\p{L}\d_$]*\s*\(/u],
  [/^(?:const|let)$/, /^ +[\p{L}_$][\p{L}\d_$]*\s*[=:;]/u],
  [/^(?:return|import|export)$/, /^ +[^=\s]/],
];
const FIRST_WORD = new RegExp(
  String.raw`(^\s*|[{};]\s*|\b(?:else|export)\s+)(sino si|si no(?=\s*[{:])|${NAME})`,
  "gu",
);

export function wrongFirstWord({ line, lineStart, offset }: Surroundings): Advice | undefined {
  for (const { 0: whole, 1: lead = "", 2: word = "", index } of line.matchAll(FIRST_WORD)) {
    const start = lineStart + index + lead.length;
    const keyword = keywordFor(word);
    if (keyword === undefined || start > offset) continue;
    const rest = line.slice(index + whole.length);
    if (FOLLOWS.some(([keywords, follows]) => keywords.test(keyword) && follows.test(rest)))
      return wrongKeyword(word, keyword, start);
  }
  return undefined;
}

const STARTS_VALUE = /^\s+[\p{L}\d_$("'!]/u;

export function wordForSign({ code, offset }: Surroundings): Advice | undefined {
  const word = wordAt(code, offset) ?? "";
  const sign = keywordFor(word) ?? "";
  const rest = code.slice(offset + word.length);
  if (/^(?:&&|\|\||[%*])$/.test(sign) && STARTS_VALUE.test(rest))
    return wrongKeyword(word, sign, offset);
  const [before, not] = /\b(not?) +$/i.exec(code.slice(Math.max(0, offset - 20), offset)) ?? [];
  if (before === undefined || not === undefined) return undefined;
  const start = offset - before.length;
  const advice = wrongKeyword(not, "!", start);
  // `!a > b` is not the opposite of `a > b`.
  const isAlone = /^[\p{L}\d_$.]+(?:\([^()]*\))?\s*(?:\)|&&|\|\||;)/u.test(code.slice(offset));
  return { ...advice, fix: isAlone ? changeTo("!", start, offset) : undefined };
}

const DECLARED_IN_PIECES = new RegExp(
  String.raw`\b(?:const|let|var|function)\s+(${NAME}(?:(?: +|-)[\p{L}\d_$]+)+)\s*(?:[=(:;]|$)`,
  "du",
);

export function nameInPieces({ line, lineStart, inside }: Surroundings): Advice | undefined {
  const match = DECLARED_IN_PIECES.exec(line);
  const [start, end] = match?.indices?.[1] ?? [];
  const written = match?.[1];
  if (start === undefined || end === undefined || !written || inside === "for") return undefined;
  const pieces = written.split(/[ -]+/);
  // `let speed 5` lacks its `=`.
  if (/ \d+$/.test(written) && !/[=(]$/.test(match[0])) return undefined;
  const joined =
    written === written.toUpperCase()
      ? pieces.join("_")
      : pieces.reduce((name, piece) => name + piece.charAt(0).toUpperCase() + piece.slice(1));
  const advice = say(
    `Un nombre no lleva espacios ni guiones. Escríbelo todo junto, aquí y donde lo uses: ${joined}`,
    `A name has no spaces and no hyphens. Write it as one word, here and wherever you use it: ${joined}`,
  );
  const fix = changeTo(joined, lineStart + start, lineStart + end);
  return { ...advice, offset: lineStart + start, length: end - start, fix };
}
