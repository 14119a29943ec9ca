import type * as TS from "typescript";
import type { Localized } from "../../../project/language.ts";
import type { Problem } from "../../../project/problem.ts";

/** Code that compiles, and cannot be what the student meant. */
export interface Slip {
  /** What to underline. */
  at: TS.Node;
  /** A few words, where other problems have the compiler's message. */
  name: Localized;
  explanation: Localized;
  fix?: Problem["fix"];
}

export interface Context {
  checker: TS.TypeChecker;
  /** Every node of the project's code. */
  nodes: TS.Node[];
  /** Whether TypeScript objects to something in the node. Never, in JavaScript. */
  isRefused(node: TS.Node): boolean;
}

export type Finder = (node: TS.Node, context: Context) => Slip | undefined;

export function replacement(text: string, start: number, end: number): Problem["fix"] {
  const label = { es: `Cambiar por ${text}`, en: `Change to ${text}` };
  return { label, edits: [{ start, end, text }] };
}

export function insertion(text: string, at: number): Problem["fix"] {
  const label = { es: `Añadir ${text.trim()}`, en: `Add ${text.trim()}` };
  return { label, edits: [{ start: at, end: at, text }] };
}

/** The node's code, for a sentence. */
export function quote(node: TS.Node): string {
  const text = node.getText();
  return text.length > 40 || text.includes("\n") ? "…" : text;
}
