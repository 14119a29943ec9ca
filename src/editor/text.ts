import type { Problem, TextEdit } from "../project/problem.ts";

/** From offset `start` up to offset `end`. */
export interface Span {
  start: number;
  end: number;
}

export function toLf(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

function isLowSurrogate(text: string, offset: number): boolean {
  return (text.charCodeAt(offset) & 0xfc00) === 0xdc00;
}

/** One edit that leaves the common start and end alone, and with them the caret and the folds. */
export function difference(before: string, after: string): TextEdit {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start++;
  if (start > 0 && isLowSurrogate(before, start)) start--;
  let tail = 0;
  while (tail < shortest - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (tail > 0 && isLowSurrogate(before, before.length - tail)) tail--;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}

export function lineAround(text: string, offset: number): Span {
  const end = text.indexOf("\n", offset);
  return {
    start: offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1,
    end: end < 0 ? text.length : end,
  };
}

/** The white space that begins the line around `offset`. */
export function indentAt(text: string, offset: number): string {
  const line = lineAround(text, offset);
  return /^[ \t]*/.exec(text.slice(line.start, line.end))?.[0] ?? "";
}

/** A place past the end of its line, or of the text, stops there. */
export function offsetAt(text: string, place: { line: number; column: number }): number {
  let line = lineAround(text, 0);
  for (let number = 1; number < place.line && line.end < text.length; number++) {
    line = lineAround(text, line.end + 1);
  }
  return Math.min(line.start + Math.max(0, place.column - 1), line.end);
}

/** What to underline: the problem's own length, else the word at its place, else one character. */
export function underlined(text: string, problem: Problem): Span {
  const start = offsetAt(text, problem.place ?? { line: 1, column: 1 });
  if (problem.length) return { start, end: Math.min(start + problem.length, text.length) };
  const line = lineAround(text, start);
  const word = /^(\s*)([\p{L}\p{N}_$]+|\S)/u.exec(text.slice(start, line.end));
  if (word === null) return { start: Math.max(line.start, start - 1), end: start };
  return { start: start + (word[1]?.length ?? 0), end: start + word[0].length };
}

/** The span around `offset`, or else the closest to it. */
export function nearest<Spot extends Span>(spots: Spot[], offset: number): Spot | undefined {
  const distance = ({ start, end }: Span): number => Math.max(start - offset, offset - end, 0);
  return [...spots].sort((a, b) => distance(a) - distance(b))[0];
}
