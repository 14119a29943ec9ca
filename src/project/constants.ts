import { tsPlugin } from "@sveltejs/acorn-typescript";
import { Parser, type Comment, type Node, type Program, type VariableDeclaration } from "acorn";
import { readLiteral, type Literal } from "./literal.ts";
import { extensionOf } from "./paths.ts";

export type { Literal };

/** A top-level `const` whose value is one literal, such as `60`, `-0.5`, `"hi"` or `true`. */
export interface Constant {
  file: string;
  name: string;
  value: Literal;
  /** Offsets of the literal in its file, the sign included. */
  start: number;
  end: number;
  /** The comment beside it or just above it, without its markers. Empty if there is none. */
  comment: string;
}

export interface ParsedFile {
  file: string;
  source: string;
  tree: Program;
  comments: Comment[];
}

/**
 * The TypeScript plugin parses by trial and error, at every `<` for one, and acorn counts lines from
 * the top of the file for each error. Without the count, time grows in step with the file's size.
 */
class QuickToFail extends Parser {
  raise(pos: number, message: string): never {
    throw Object.assign(new SyntaxError(message), { pos });
  }

  raiseRecoverable(pos: number, message: string): never {
    throw Object.assign(new SyntaxError(message), { pos });
  }
}

const TypeScriptParser = QuickToFail.extend(tsPlugin());

/** Null when the file does not parse. */
export function parseFile(file: string, source: string): ParsedFile | null {
  const parser = extensionOf(file).endsWith("js") ? Parser : TypeScriptParser;
  const comments: Comment[] = [];
  try {
    const tree = parser.parse(source, {
      ecmaVersion: "latest",
      sourceType: "module",
      locations: true,
      onComment: comments,
    });
    return { file, source, tree, comments };
  } catch {
    return null;
  }
}

/** Comments that speak to a tool, not to the reader. */
const DIRECTIVE = /^\s*(?:#(?:end)?region\b|@ts-|prettier-ignore|eslint-)/;

function wordsOf(comment: Comment): string {
  const lines = comment.value.split("\n");
  const bare = comment.type === "Block" ? lines.map((line) => line.replace(/^\s*\*+/, "")) : lines;
  return bare.join(" ").replace(/\s+/g, " ").trim();
}

/** Finds the comment for a node by line, so that many constants cost no more each than few. */
function commentFinder({ source, comments }: ParsedFile): (node: Node) => string {
  const beside = new Map<number, Comment>();
  const aloneUpTo = new Map<number, Comment>();
  for (const comment of comments) {
    if (!comment.loc || DIRECTIVE.test(comment.value)) continue;
    const before = source.slice(comment.start - comment.loc.start.column, comment.start);
    if (before.trim() === "") aloneUpTo.set(comment.loc.end.line, comment);
    else beside.set(comment.loc.start.line, comment);
  }
  return ({ loc }) => {
    if (!loc) return "";
    const trailing = beside.get(loc.end.line);
    if (trailing !== undefined) return wordsOf(trailing);
    const above: string[] = [];
    let comment = aloneUpTo.get(loc.start.line - 1);
    while (comment?.loc) {
      above.push(wordsOf(comment));
      comment = comment.type === "Line" ? aloneUpTo.get(comment.loc.start.line - 1) : undefined;
    }
    return above.reverse().join(" ").trim();
  };
}

/** `5 as const` and `5 satisfies Speed` are still the literal 5. */
function withoutTypes(node: Node): Node {
  const isTyped = node.type === "TSAsExpression" || node.type === "TSSatisfiesExpression";
  return isTyped ? withoutTypes((node as Node & { expression: Node }).expression) : node;
}

export function constantsOf(parsed: ParsedFile): Constant[] {
  const { file, source, tree } = parsed;
  const commentFor = commentFinder(parsed);
  const constants: Constant[] = [];
  for (const statement of tree.body) {
    const inner = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (inner?.type !== "VariableDeclaration" || inner.kind !== "const") continue;
    if ((inner as VariableDeclaration & { declare?: boolean }).declare) continue;
    for (const declarator of inner.declarations) {
      if (declarator.id.type !== "Identifier" || !declarator.init) continue;
      const { start, end } = withoutTypes(declarator.init);
      const literal = readLiteral(source, start);
      if (literal?.end !== end) continue;
      const comment = commentFor(declarator);
      constants.push({ file, name: declarator.id.name, value: literal.value, start, end, comment });
    }
  }
  return constants;
}

/** In the order of the source. Empty when the file does not parse. */
export function findConstants(file: string, source: string): Constant[] {
  const parsed = parseFile(file, source);
  return parsed === null ? [] : constantsOf(parsed);
}
