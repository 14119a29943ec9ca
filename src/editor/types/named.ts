// What a word of the code is called in the reference.

import type * as TS from "typescript";
import type { Span } from "../text.ts";
import { declarationOf, descendants, isGameObject, isOwn, lastName } from "./nodes.ts";
import { ts } from "./program.ts";

export interface Named extends Span {
  name: string;
}

const OWNERS: [declaredIn: RegExp, prefix: string][] = [
  [/^KAPLAYCtx$/, ""],
  [/Comp$|^GameObjRaw$/, "."],
  [/^(?:Readonly)?Array(?:Constructor)?$|^RelativeIndexable$/, "Array."],
];

/** Vectors, maps and sounds have these too. */
const SHARED_METHODS = /^(?:add|sub|scale|angle|get|has|play|stop)$/;

function tokenAt(node: TS.Node, offset: number): TS.Node | undefined {
  const children = node.getChildren().filter((child) => !ts.isJSDoc(child));
  if (children.length === 0) return node;
  const holds = (child: TS.Node): boolean => child.getStart() <= offset && offset <= child.end;
  // Between a word and a sign, the word is meant.
  const tokens = children.filter(holds).flatMap((child) => tokenAt(child, offset) ?? []);
  return tokens.find((token) => /^\w/.test(token.getText())) ?? tokens.at(-1);
}

/** Among the parts of an object, as in `add([pos(), { vel: 3 }])`, or as a method of a class. */
function definesMember(file: TS.SourceFile, name: string): boolean {
  return descendants(file).some(
    (node) =>
      (ts.isMethodDeclaration(node) ||
        (ts.isObjectLiteralElementLike(node) &&
          ts.isArrayLiteralExpression(node.parent.parent) &&
          node.parent.parent.elements.some(ts.isCallExpression))) &&
      node.name !== undefined &&
      lastName(node.name) === name,
  );
}

function nameOfMember(
  access: TS.PropertyAccessExpression,
  checker: TS.TypeChecker,
): string | undefined {
  const { text } = access.name;
  const declaration = declarationOf(access.name, checker);
  if (declaration === undefined || ts.isIndexSignatureDeclaration(declaration)) {
    const owner = checker.getTypeAtLocation(access.expression);
    const isCalled = ts.isCallExpression(access.parent) && access.parent.expression === access;
    const isUntyped = (owner.flags & ts.TypeFlags.Any) !== 0;
    if (isUntyped && /^(?:pos|vel)$/.test(lastName(access.expression))) return `Vec2.${text}`;
    // A parameter with no type is most often a game object.
    const isObjects = text === "pos" || (isCalled && !SHARED_METHODS.test(text));
    const mayBeObject =
      isGameObject(owner) || (isUntyped && ts.isIdentifier(access.expression) && isObjects);
    return mayBeObject && !definesMember(access.getSourceFile(), text) ? `.${text}` : undefined;
  }
  if (isOwn(declaration)) return undefined;
  const home = ts.getNameOfDeclaration(declaration.parent as TS.Declaration)?.getText() ?? "";
  const prefix = OWNERS.find(([declaredIn]) => declaredIn.test(home))?.[1];
  return (prefix ?? `${home.replace(/Constructor$/, "")}.`) + text;
}

function nameOfToken(token: TS.Node, checker: TS.TypeChecker): string | undefined {
  const { parent } = token;
  const text = token.getText();
  if (ts.isIdentifier(token)) {
    if (ts.isPropertyAccessExpression(parent) && parent.name === token)
      return nameOfMember(parent, checker);
    if (text === "undefined") return text;
    const declaration = declarationOf(token, checker);
    if (declaration === undefined || isOwn(declaration)) return undefined;
    // An import may have been given another name.
    const declared = ts.getNameOfDeclaration(declaration)?.getText();
    return ts.isImportClause(parent) || declared === undefined ? text : declared;
  }
  if (ts.isTemplateLiteralToken(token)) return ts.isTemplateHead(token) ? "${}" : undefined;
  if (ts.isConditionalExpression(parent)) return "?:";
  if (text === "for" && ts.isForOfStatement(parent)) return "of";
  if (/^[a-z]+$/.test(text)) return ts.isLiteralExpression(token) ? undefined : text;
  // A sign that is typed all the time gets no tip: it would only be in the way.
  const isOperator =
    ts.isBinaryExpression(parent) ||
    ts.isPrefixUnaryExpression(parent) ||
    ts.isPostfixUnaryExpression(parent);
  const isPuzzling = /^(?:[!=]==?|[<>]=|&&|\|\||\?\?|!|%|\*\*|[-+*/]=|\+\+|--)$/.test(text);
  return (isOperator && isPuzzling) || text === "=>" || text === "..." ? text : undefined;
}

/** Undefined for a name of the student's own, even one that Kaplay also has. */
export function namedAt(
  file: TS.SourceFile,
  offset: number,
  checker: TS.TypeChecker,
): Named | undefined {
  const token = tokenAt(file, offset);
  const name = token?.parent && nameOfToken(token, checker);
  return token && name ? { name, start: token.getStart(), end: token.end } : undefined;
}
