// Slips in an `if`, a loop and a comparison.

import type * as TS from "typescript";
import { descendants, isAssignment, lastName, operatorOf, plainName } from "../nodes.ts";
import { ts } from "../program.ts";
import { quote, replacement, type Finder } from "./slip.ts";

const TAKES_TEST = /^(?:find|findLast|findIndex|filter|some|every)$/;

function answersYesOrNo({ parent, name, type }: TS.SignatureDeclaration): boolean {
  if (ts.isCallExpression(parent)) return TAKES_TEST.test(lastName(parent.expression));
  const isQuestion = /^(?:is|has|can|es|esta|hay|puede|tiene)[A-Z]/.test(name?.getText() ?? "");
  return isQuestion || type?.kind === ts.SyntaxKind.BooleanKeyword;
}

/** Whether the node's value is taken as a yes or a no. */
export function isTested(node: TS.Node): boolean {
  const { parent } = node;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent))
    return parent.expression === node;
  if (ts.isForStatement(parent) || ts.isConditionalExpression(parent))
    return parent.condition === node;
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ts.SyntaxKind.ExclamationToken;
  if (ts.isArrowFunction(parent) || ts.isReturnStatement(parent)) {
    const owner = ts.findAncestor(parent, ts.isFunctionLike);
    return owner !== undefined && answersYesOrNo(owner);
  }
  const passesOn = ts.isParenthesizedExpression(parent) || /^(?:&&|\|\|)$/.test(operatorOf(parent));
  return passesOn && isTested(parent);
}

const storesInTest: Finder = (node, { checker }) => {
  if (!isAssignment(node) || !isTested(node)) return undefined;
  const { left, right, operatorToken: sign } = node;
  // `while ((next = queue.pop()))` stores and tests on purpose.
  const isPlain = /^(?:number|string|boolean)$/.test(
    plainName(checker.getTypeAtLocation(right), checker),
  );
  const inIf = ts.findAncestor(node, ts.isStatement)?.kind === ts.SyntaxKind.IfStatement;
  const isWrapped = ts.isParenthesizedExpression(node.parent);
  const fetches =
    descendants(right).some(ts.isCallExpression) || ts.isElementAccessExpression(right);
  if (fetches ? isWrapped || !inIf || !isPlain : isWrapped && !inIf && !isPlain) return undefined;
  const name = { es: "= en una condición", en: "= in a condition" };
  if (node.getSourceFile().text.startsWith("=! ", sign.getStart())) {
    const explanation = {
      es: "=! guarda un valor, no compara. «Es distinto de» se escribe !==.",
      en: "=! stores a value, and does not compare. “Is not equal to” is written !==.",
    };
    return { at: sign, name, explanation, fix: replacement("!==", sign.getStart(), sign.end + 1) };
  }
  const explanation = {
    es: `Un solo = guarda un valor en ${quote(left)}. Para comparar se usa ===.`,
    en: `A single = stores a value in ${quote(left)}. To compare, use ===.`,
  };
  return { at: sign, name, explanation, fix: replacement("===", sign.getStart(), sign.end) };
};

const arrowInTest: Finder = (node) => {
  if (!ts.isArrowFunction(node) || !isTested(node)) return undefined;
  const arrow = node.equalsGreaterThanToken;
  return {
    at: arrow,
    name: { es: "=> en una condición", en: "=> in a condition" },
    explanation: {
      es: "=> crea una función, así que esta condición se cumple siempre. «Mayor o igual» se escribe >=.",
      en: "=> makes a function, so this condition always holds. “Greater or equal” is written >=.",
    },
    fix: replacement(">=", arrow.getStart(), arrow.end),
  };
};

const earlySemicolon: Finder = (node) => {
  const { parent } = node;
  if (!ts.isEmptyStatement(node)) return undefined;
  if (!ts.isIfStatement(parent) && !ts.isIterationStatement(parent, false)) return undefined;
  const isIf = ts.isIfStatement(parent);
  // `if (…); else …` is empty on purpose.
  if (isIf && parent.elseStatement && parent.elseStatement !== node) return undefined;
  // A loop may do all its work between its parentheses.
  if (!isIf && !/^\s*\{/.test(node.getSourceFile().text.slice(node.end))) return undefined;
  const word = isIf && parent.elseStatement === node ? "else" : parent.getFirstToken()?.getText();
  return {
    at: node,
    name: { es: `${word} vacío`, en: `Empty ${word}` },
    explanation: {
      es: `Este ; termina el ${word} antes de tiempo, así que lo que sigue ya no depende de él. Quita el ;.`,
      en: `This ; ends the ${word} too early, so what follows no longer depends on it. Take the ; away.`,
    },
    fix: {
      label: { es: "Quitar el ;", en: "Remove the ;" },
      edits: [{ start: node.getStart(), end: node.end, text: "" }],
    },
  };
};

const elseWithTest: Finder = (node) => {
  const branch = ts.isIfStatement(node) ? node.elseStatement : undefined;
  if (!branch || !ts.isExpressionStatement(branch)) return undefined;
  const opensBlock = /^\s*\{/.test(node.getSourceFile().text.slice(branch.end));
  if (!ts.isParenthesizedExpression(branch.expression) || !opensBlock) return undefined;
  return {
    at: branch,
    name: { es: "else con condición", en: "else with a condition" },
    explanation: {
      es: "else no lleva condición. Para probar otra, escribe else if (…).",
      en: "else takes no condition. To try another one, write else if (…).",
    },
  };
};

const isOrder = (node: TS.Node): node is TS.BinaryExpression => /^[<>]=?$/.test(operatorOf(node));

const chainedComparison: Finder = (node) => {
  if (!isOrder(node) || !isOrder(node.left)) return undefined;
  const both = `${quote(node.left)} && ${quote(node.left.right)} ${operatorOf(node)} ${quote(node.right)}`;
  return {
    at: node,
    name: { es: "Comparaciones encadenadas", en: "Chained comparisons" },
    explanation: {
      es: `Las comparaciones no se pueden encadenar. Haz dos y únelas con &&: ${both}`,
      en: `Comparisons cannot be chained. Make two, and join them with &&: ${both}`,
    },
  };
};

const halfComparison: Finder = (node) => {
  if (!ts.isBinaryExpression(node) || !/^(?:\|\||&&)$/.test(operatorOf(node))) return undefined;
  const { left, right } = node;
  const isLiteral = ts.isStringLiteral(right) || ts.isNumericLiteral(right);
  if (!isLiteral || !ts.isBinaryExpression(left) || !/^[!=]==?$/.test(operatorOf(left)))
    return undefined;
  if (!isTested(node)) return undefined;
  const whole = `${quote(left)} ${operatorOf(node)} ${quote(left.left)} ${operatorOf(left)} ${quote(right)}`;
  return {
    at: right,
    name: { es: "Comparación a medias", en: "Half a comparison" },
    explanation: {
      es: `${quote(right)} no se compara con nada. Cada lado de ${operatorOf(node)} necesita su comparación entera: ${whole}`,
      en: `${quote(right)} is compared with nothing. Each side of ${operatorOf(node)} needs its whole comparison: ${whole}`,
    },
  };
};

export const CONDITION_SLIPS = [
  storesInTest,
  arrowInTest,
  earlySemicolon,
  elseWithTest,
  chainedComparison,
  halfComparison,
];
