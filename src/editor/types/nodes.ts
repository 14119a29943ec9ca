// Small questions about TypeScript's syntax trees and types.

import type * as TS from "typescript";
import { ENGINE, GLOBALS, LIBRARIES } from "./libraries.ts";
import { ts } from "./program.ts";

export function descendants(node: TS.Node): TS.Node[] {
  const all = [node];
  for (const next of all) next.forEachChild((child) => void all.push(child));
  return all;
}

/** The innermost node that holds the whole span. */
export function nodeAt(root: TS.Node, start: number, end: number): TS.Node {
  const inner = root.forEachChild((child) =>
    child.getStart() <= start && end <= child.end ? child : undefined,
  );
  return inner ? nodeAt(inner, start, end) : root;
}

/** `jump` of `jump`, of `player.jump` and of `"jump"`. */
export function lastName(node: TS.Node): string {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  return ts.isIdentifier(node) || ts.isStringLiteralLike(node) ? node.text : "";
}

export function operatorOf(node: TS.Node): string {
  return ts.isBinaryExpression(node) ? node.operatorToken.getText() : "";
}

export function isAssignment(node: TS.Node): node is TS.BinaryExpression {
  return operatorOf(node) === "=";
}

export function declarationOf(node: TS.Node, checker: TS.TypeChecker): TS.Declaration | undefined {
  const symbol = checker.getSymbolAtLocation(node);
  const isImport = symbol !== undefined && symbol.flags & ts.SymbolFlags.Alias;
  return (isImport ? checker.getAliasedSymbol(symbol) : symbol)?.declarations?.[0];
}

/** It is in one of the project's files. */
export function isOwn(node: TS.Node): boolean {
  return !LIBRARIES.has(node.getSourceFile().fileName);
}

export function isKaplays(node: TS.Node, checker: TS.TypeChecker): boolean {
  const home = declarationOf(node, checker)?.getSourceFile().fileName;
  return home === GLOBALS || home === ENGINE;
}

export function isGameObject(type: TS.Type): boolean {
  return type.getProperty("isAncestorOf") !== undefined;
}

export function isFunction(type: TS.Type): boolean {
  return type.getNonNullableType().getCallSignatures().length > 0;
}

/** `number` for `3`, and so on. */
export function plainName(type: TS.Type, checker: TS.TypeChecker): string {
  return checker.typeToString(checker.getBaseTypeOfLiteralType(type));
}
