// A program as nested lists of statements, items and properties. It prints back as it was read.

import type { SyntaxNode } from "@lezer/common";
import { isComment, syntaxOf } from "../../../editor/syntax.ts";

/** One entry of a list. */
export interface Piece {
  kind: string;
  /** What it declares: a variable, a function, a type, a property or an imported module. */
  name?: string;
  /** The space and the comments before it. */
  lead: string;
  /** Its text, with a `HOLE` for the inside of each of its lists. */
  frame: string;
  lists: List[];
  separator: string;
  /** The comment after it, on its line. */
  tail: string;
}

export interface List {
  kind: string;
  items: Piece[];
  /** The space and the comments after the last item. */
  close: string;
}

const HOLE = "\u{E000}";
const WITH_COMMAS = ["ArrayExpression", "ObjectExpression", "ImportGroup"];
const LISTS = [...WITH_COMMAS, "Block", "ObjectType"];
const PUNCTUATION = ["{", "}", "[", "]", ",", ";"];
const NAMES = ["VariableDefinition", "TypeDefinition", "PropertyDefinition"];
const REGION_MARKER = /^\/\/\s*#(end)?region/;
const TOKEN = /\s*(?:\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\.|(?!\1)[^\\])*\1|[\p{L}\d_$]+|\S)/gu;

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child !== null; child = child.nextSibling) children.push(child);
  return children;
}

function listsIn(node: SyntaxNode): SyntaxNode[] {
  return LISTS.includes(node.name) ? [node] : childrenOf(node).flatMap(listsIn);
}

function declaredBy(node: SyntaxNode): SyntaxNode | undefined {
  if (node.name === "ImportDeclaration") return node.getChild("String") ?? undefined;
  if (node.name === "ExportDeclaration") return childrenOf(node).map(declaredBy).find(Boolean);
  const declares = /Declaration|^Property/.test(node.name);
  return declares ? childrenOf(node).find(({ name }) => NAMES.includes(name)) : undefined;
}

function readPiece(text: string, node: SyntaxNode, start: number, lead: string): Piece {
  let [frame, at] = ["", start];
  const lists = listsIn(node).map((list) => {
    frame += text.slice(at, list.from + 1) + HOLE;
    at = list.to - 1;
    return readList(text, list, list.from + 1, at);
  });
  frame += text.slice(at, node.to);
  const declared = declaredBy(node);
  const name = declared && text.slice(declared.from, declared.to);
  return { kind: node.name, name, lead, frame, lists, separator: "", tail: "" };
}

function readList(text: string, node: SyntaxNode, start: number, end: number): List {
  const items: Piece[] = [];
  let at = start;
  for (const child of childrenOf(node)) {
    const marker = isComment(child) && REGION_MARKER.test(text.slice(child.from, child.to));
    const skipped = [...PUNCTUATION, "Spread"].includes(child.name) || isComment(child);
    if ((skipped && !marker) || child.from < at) continue;
    const from = child.prevSibling?.name === "Spread" ? child.prevSibling.from : child.from;
    const piece = readPiece(text, child, from, text.slice(at, from));
    const [, separator = "", tail = ""] =
      /^(\s*[,;])?([ \t]*\/\/.*)?/.exec(text.slice(child.to, end)) ?? [];
    items.push({ ...piece, separator, tail });
    at = child.to + separator.length + tail.length;
  }
  return { kind: node.name, items, close: text.slice(at, end) };
}

/** Every merge reads all the solutions of the game again. */
const outlines = new Map<string, List>();
const MAX_OUTLINES = 200;

export function outlineOf(text: string): List {
  const outline = outlines.get(text) ?? readList(text, syntaxOf(text).topNode, 0, text.length);
  if (outlines.size >= MAX_OUTLINES) outlines.clear();
  outlines.set(text, outline);
  return outline;
}

export function textOf({ frame, lists }: Piece): string {
  return frame
    .split(HOLE)
    .map((part, index) => part + (lists[index] ? print(lists[index]) : ""))
    .join("");
}

export function print({ kind, items, close }: List): string {
  let [text, inComment] = ["", false];
  const spaced = (space: string): string =>
    inComment && !space.includes("\n") ? `\n${space}` : space;
  for (const [index, item] of items.entries()) {
    const needsComma = WITH_COMMAS.includes(kind) && index < items.length - 1 && !isMarker(item);
    text += spaced(item.lead) + textOf(item) + (item.separator || (needsComma ? "," : ""));
    text += item.tail;
    inComment = item.tail !== "" || isMarker(item);
  }
  return text + (kind === "Script" ? close : spaced(close));
}

/** `// #region` and `// #endregion` are pieces, so that they stay when a neighbour goes. */
export function isMarker({ kind }: Piece): boolean {
  return kind === "LineComment";
}

/** Words, strings, comments and signs, each with the space before it. */
export function spacedTokens(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** What is left of a text without its layout and its comments. */
export function tokensOf(text: string): string[] {
  const tokens = spacedTokens(text)
    .map((token) => token.trim())
    .filter((token) => !/^(\/[/*]|,$)/.test(token));
  // The semicolon of `if (a); {` is no layout.
  return tokens.filter((token, index) => token !== ";" || tokens[index + 1] === "{");
}

/** Pieces and lists never change, so what is worked out from one holds. */
export function remembering<Key extends object, Value>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? workOut(key);
    known.set(key, value);
    return value;
  };
}

/** Equal for two pieces that differ only in layout and comments. */
export const codeOf = remembering((piece: Piece): string =>
  isMarker(piece) ? piece.frame : tokensOf(textOf(piece)).join(" "),
);

/** The piece without what its lists hold. */
export const shellOf = remembering((piece: Piece): Piece => ({ ...piece, lists: [] }));

/** The piece and all the pieces inside it. */
export function piecesIn(piece: Piece): Piece[] {
  return [piece, ...piece.lists.flatMap(({ items }) => items.flatMap(piecesIn))];
}

/** Names a top-level piece, whatever it holds: `hitBrick`, or `scene ( "game"`. */
export function unitOf(piece: Piece): string {
  return piece.name ?? tokensOf(piece.frame).slice(0, 3).join(" ");
}

export function syntaxErrors(text: string): number {
  let count = 0;
  syntaxOf(text).iterate({ enter: ({ type }) => void (type.isError && count++) });
  return count;
}
