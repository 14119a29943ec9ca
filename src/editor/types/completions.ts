import type * as TS from "typescript";
import type { Span } from "../text.ts";
import { GLOBALS, TYPESCRIPT_FOLDER } from "./libraries.ts";
import { nameOf, ts, type Program } from "./program.ts";

export type CompletionKind = "function" | "variable" | "property" | "type" | "keyword" | "text";

export interface Completion {
  name: string;
  kind: CompletionKind;
  /** Lower comes first. */
  order: string;
  deprecated: boolean;
  /** What it replaces, when that is not the word at the caret. */
  span?: Span;
}

/** Of the browser's thousand globals, those that a game has use for. The rest still type-check. */
const BROWSER_GLOBALS = new Set(
  `console document window navigator performance structuredClone setTimeout clearTimeout
   setInterval clearInterval requestAnimationFrame`.split(/\s+/),
);

const KINDS: Partial<Record<string, CompletionKind>> = {
  function: "function",
  "local function": "function",
  method: "function",
  property: "property",
  getter: "property",
  setter: "property",
  class: "type",
  interface: "type",
  type: "type",
  enum: "type",
  keyword: "keyword",
  string: "text",
};

function homeOf(entry: TS.CompletionEntry): string {
  return entry.symbol?.declarations?.[0]?.getSourceFile().fileName ?? "";
}

function isNoise({ name, symbol }: TS.CompletionEntry, home: string): boolean {
  if (home === GLOBALS) return name.startsWith("_");
  const isMember = ((symbol?.flags ?? 0) & ts.SymbolFlags.ClassMember) !== 0;
  return home.startsWith(`${TYPESCRIPT_FOLDER}lib.dom`) && !isMember && !BROWSER_GLOBALS.has(name);
}

export function completions(program: Program, path: string, offset: number): Completion[] {
  const found = program.service.getCompletionsAtPosition(nameOf(path), offset, {
    includeSymbol: true,
  });
  const checker = program.service.getProgram()?.getTypeChecker();
  return (found?.entries ?? []).flatMap((entry) => {
    const home = homeOf(entry);
    // In JavaScript, "warnings" are any word of the file.
    if (entry.kind === "warning" || isNoise(entry, home)) return [];
    const { name, symbol, replacementSpan: span } = entry;
    const callable =
      home === GLOBALS && symbol && checker?.getTypeOfSymbol(symbol).getCallSignatures().length;
    return {
      name,
      kind: callable ? "function" : (KINDS[entry.kind] ?? "variable"),
      order: entry.sortText + (home.startsWith(TYPESCRIPT_FOLDER) ? "1" : "0"),
      deprecated: entry.kindModifiers?.includes("deprecated") ?? false,
      span: span && { start: span.start, end: span.start + span.length },
    };
  });
}
