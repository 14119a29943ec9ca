// What stands around a spot of code that may not parse.

import { scan } from "../scan.ts";
import type { Spot } from "./advice.ts";

export interface Surroundings extends Spot {
  /** The source without its comments and with its texts blanked. */
  code: string;
  lineStart: number;
  /** The spot's line of `code`. */
  line: string;
  /** What the innermost open bracket begins. */
  inside: "condition" | "for" | "call" | "group" | "list" | "object" | "block";
  /** The offset of that bracket, or -1. */
  opener: number;
  /** The name just before it. */
  callee: string;
}

export const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;

export function openerOf(code: string, offset: number): number {
  for (let at = offset - 1, depth = 0; at >= 0; at--) {
    if (")]}".includes(code.charAt(at))) depth++;
    else if ("([{".includes(code.charAt(at)) && depth-- === 0) return at;
  }
  return -1;
}

function kindOf(code: string, opener: number, callee: string): Surroundings["inside"] {
  const before = code.slice(Math.max(0, opener - 40), Math.max(0, opener));
  if (code[opener] === "[") return "list";
  if (code[opener] !== "(") return /(?:[=(,:[?]|\breturn)\s*$/.test(before) ? "object" : "block";
  if (callee === "if" || callee === "while") return "condition";
  if (callee === "for") return "for";
  if (callee !== "" && callee !== "return") return "call";
  // Parentheses inside a condition are part of it.
  return surroundingsIn(code, opener).inside === "condition" ? "condition" : "group";
}

function surroundingsIn(code: string, offset: number): Omit<Surroundings, "source"> {
  const lineStart = code.slice(0, offset).lastIndexOf("\n") + 1;
  const line = /^.*/.exec(code.slice(lineStart))?.[0] ?? "";
  const opener = openerOf(code, offset);
  const before = code.slice(Math.max(0, opener - 60), Math.max(0, opener));
  const callee = /([\p{L}\d_$]*)\s*$/u.exec(before)?.[1] ?? "";
  return { offset, code, lineStart, line, opener, callee, inside: kindOf(code, opener, callee) };
}

export function surroundingsOf({ source, offset }: Spot): Surroundings {
  return { source, ...surroundingsIn(scan(source).code, offset) };
}

export function lineNumberAt(source: string, offset: number): number {
  return source.slice(0, offset).split("\n").length;
}
