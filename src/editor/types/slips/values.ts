// Slips in numbers, texts, lists and variables.

import type * as TS from "typescript";
import { isSlipFor } from "../key-names.ts";
import { declarationOf, descendants, isAssignment, isKaplays, lastName } from "../nodes.ts";
import { isGameObject, operatorOf, plainName } from "../nodes.ts";
import { ts } from "../program.ts";
import { insertion, quote, replacement, type Finder, type Slip } from "./slip.ts";

/** Whether `second` starts with the digits that follow the comma of a number such as `3,5`. */
function followsDecimalComma(second: TS.Node): boolean {
  const start = second.getStart();
  return /^\d,\d/.test(second.getSourceFile().text.slice(start - 2, start + 1));
}

function decimalComma(second: TS.Node): Slip {
  const [{ text }, comma] = [second.getSourceFile(), second.getStart() - 1];
  const whole = /\d+$/.exec(text.slice(Math.max(0, comma - 20), comma))?.[0] ?? "";
  const decimals = /^\d+/.exec(second.getText())?.[0] ?? "";
  const number = `${whole}.${decimals}`;
  return {
    at: second,
    name: { es: "Coma decimal", en: "Decimal comma" },
    explanation: {
      es: `La coma separa dos valores: aquí, ${whole} y ${decimals}. En el código, los decimales se escriben con punto: ${number}`,
      en: `A comma separates two values: here, ${whole} and ${decimals}. In code, decimals are written with a point: ${number}`,
    },
    fix: replacement(number, comma - whole.length, comma + 1 + decimals.length),
  };
}

const commaInNumber: Finder = (node, { isRefused }) => {
  if (ts.isBinaryExpression(node) && operatorOf(node) === ",") {
    const isIndex = ts.isElementAccessExpression(node.parent);
    return !isIndex && followsDecimalComma(node.right) ? decimalComma(node.right) : undefined;
  }
  if (!ts.isCallExpression(node)) return undefined;
  // `pos(3,5)` is two numbers. It takes a call that is refused to tell that they are one.
  const [second, another] = node.arguments.filter(followsDecimalComma);
  if (second === undefined || another !== undefined) return undefined;
  const rest = node.arguments.slice(node.arguments.indexOf(second));
  const isExtra =
    rest.some((it) => !ts.isFunctionLike(it) && isRefused(it)) || isRefused(node.expression);
  const isLikely = /^(?:\d|\d5|0\d+)\b/.test(second.getText());
  const isTimer = /^(?:wait|loop)$/.test(lastName(node.expression)) && node.arguments[1] === second;
  return isTimer || (isExtra && isLikely) ? decimalComma(second) : undefined;
};

const listsWithoutComma: Finder = (node) => {
  if (!ts.isElementAccessExpression(node) || !ts.isArrayLiteralExpression(node.expression))
    return undefined;
  const isItem =
    ts.isArrayLiteralExpression(node.parent) || ts.isElementAccessExpression(node.parent);
  const { end } = node.expression;
  const startsLine = /^[^[]*\n/.test(node.getSourceFile().text.slice(end, node.end));
  if (!isItem || !(startsLine || operatorOf(node.argumentExpression) === ",")) return undefined;
  return {
    at: node.expression.getLastToken() ?? node,
    name: { es: "Falta una coma", en: "Missing comma" },
    explanation: {
      es: "Falta una coma entre esta lista y la siguiente.",
      en: "A comma is missing between this list and the next.",
    },
    fix: insertion(",", end),
  };
};

const swappedSigns: Finder = (node) => {
  if (!isAssignment(node)) return undefined;
  const start = node.operatorToken.getStart();
  const [, sign] = /^=([-+]) /.exec(node.getSourceFile().text.slice(start, start + 3)) ?? [];
  if (sign === undefined) return undefined;
  const [es, en] = sign === "+" ? ["sumar", "add"] : ["restar", "subtract"];
  return {
    at: node.operatorToken,
    name: { es: `=${sign} al revés`, en: `=${sign} back to front` },
    explanation: {
      es: `=${sign} no sirve para ${es}: guarda un valor nuevo. Para ${es} se escribe ${sign}=.`,
      en: `=${sign} does not ${en}: it stores a new value. To ${en}, write ${sign}=.`,
    },
    fix: replacement(`${sign}=`, start, start + 2),
  };
};

const resultUnused: Finder = (node, { checker }) => {
  if (!ts.isExpressionStatement(node.parent)) return undefined;
  const name = { es: "Resultado sin usar", en: "Result not used" };
  if (ts.isBinaryExpression(node) && /^===?$/.test(operatorOf(node))) {
    const sign = node.operatorToken;
    const explanation = {
      es: `${sign.getText()} solo compara, así que esta línea no cambia nada. Para guardar un valor se usa un solo =.`,
      en: `${sign.getText()} only compares, so this line changes nothing. To store a value, use a single =.`,
    };
    return { at: sign, name, explanation, fix: replacement("=", sign.getStart(), sign.end) };
  }
  const callee = ts.isCallExpression(node) ? node.expression : undefined;
  const vector =
    callee &&
    ts.isPropertyAccessExpression(callee) &&
    /^(?:add|sub|scale|unit)$/.test(callee.name.text) &&
    plainName(checker.getTypeAtLocation(callee.expression), checker) === "Vec2"
      ? callee.expression
      : undefined;
  const isSum = ts.isBinaryExpression(node) && /^[-+*/]$/.test(operatorOf(node));
  const changed = isSum ? node.left : vector;
  if (!changed || ts.isCallExpression(changed) || ts.isBinaryExpression(changed)) return undefined;
  const whole = `${quote(changed)} = ${quote(node)}`;
  const explanation = {
    es: `Esto calcula un resultado, pero no lo guarda, así que nada cambia. Escribe ${whole}`,
    en: `This works out a result, but does not store it, so nothing changes. Write ${whole}`,
  };
  return { at: node, name, explanation };
};

const caretAsPower: Finder = (node) => {
  if (!ts.isBinaryExpression(node) || operatorOf(node) !== "^") return undefined;
  // In `a ^ 2 + b ^ 2`, the sum is taken first.
  if (!/^2\b(?!\.)/.test(node.right.getText())) return undefined;
  const sign = node.operatorToken;
  return {
    at: sign,
    name: { es: "^ como potencia", en: "^ as a power" },
    explanation: {
      es: "^ no eleva al cuadrado: opera con los bits del número. La potencia se escribe **.",
      en: "^ does not square a number: it works on its bits. A power is written **.",
    },
    fix: replacement("**", sign.getStart(), sign.end),
  };
};

const templateInQuotes: Finder = (node, { nodes }) => {
  if (!ts.isStringLiteral(node) || node.text.includes("`")) return undefined;
  const name = /\$\{\s*([\p{L}_]\w*)[^}]*\}/u.exec(node.text)?.[1];
  if (!name || !nodes.some((it) => ts.isIdentifier(it) && it.text === name)) return undefined;
  const edits = [node.getStart(), node.end - 1].map((start) => ({
    start,
    end: start + 1,
    text: "`",
  }));
  return {
    at: node,
    name: { es: "${…} entre comillas normales", en: "${…} in ordinary quotes" },
    explanation: {
      es: "Entre comillas normales, ${…} sale tal cual. Para que muestre el valor, el texto va entre acentos graves: `…`.",
      en: "In ordinary quotes, ${…} comes out as it is written. To show the value, put the text in backticks: `…`.",
    },
    fix: { label: { es: "Usar acentos graves", en: "Use backticks" }, edits },
  };
};

const countsFromNothing: Finder = (node, { checker, nodes }) => {
  if (!ts.isVariableDeclaration(node) || node.initializer || !ts.isIdentifier(node.name))
    return undefined;
  if (!ts.isVariableStatement(node.parent.parent)) return undefined;
  const { text } = node.name;
  const uses = nodes.filter(
    (it) => it !== node.name && lastName(it) === text && declarationOf(it, checker) === node,
  );
  const counts = ({ parent }: TS.Node): boolean =>
    ts.isPostfixUnaryExpression(parent) || /^[-+*/]=?$/.test(operatorOf(parent));
  const mayStore = (use: TS.Node): boolean => {
    const { parent } = use;
    const change = ts.findAncestor(parent, (it) => /^(?:\?\?|\|\|)?=$/.test(operatorOf(it)));
    if (!change || !ts.isBinaryExpression(change)) return ts.isIterationStatement(parent, false);
    const [target, value] = [descendants(change.left), descendants(change.right)];
    return target.includes(use) && !uses.some((it) => value.includes(it) && counts(it));
  };
  if (!uses.some(counts) || uses.some(mayStore)) return undefined;
  return {
    at: node.name,
    name: { es: "Variable sin valor inicial", en: "Variable with no first value" },
    explanation: {
      es: `${text} empieza sin valor, así que las cuentas que hagas con ella dan NaN («no es un número»). Dale uno: let ${text} = 0.`,
      en: `${text} starts with no value, so sums with it give NaN (“not a number”). Give it one: let ${text} = 0.`,
    },
  };
};

const TAKES_TAG = /^(?:get|is|destroyAll|on(?:Collide\w*|Click|Update|Hover\w*))$/;

function isTagLookup({ parent }: TS.Node): boolean {
  return ts.isCallExpression(parent) && TAKES_TAG.test(lastName(parent.expression));
}

const misspeltTag: Finder = (node, { checker, nodes }) => {
  if (!ts.isStringLiteral(node) || !isTagLookup(node)) return undefined;
  const callee = (node.parent as TS.CallExpression).expression;
  if (!isKaplays(callee, checker) && !lastName(callee).startsWith("onCollide")) return undefined;
  const given = nodes.filter(ts.isStringLiteralLike).filter((it) => !isTagLookup(it));
  if (given.some(({ text }) => text === node.text)) return undefined;
  const written = node.text.toLowerCase();
  const meant = given.find(({ text, parent }) => {
    const tag = text.toLowerCase();
    if (!ts.isArrayLiteralExpression(parent) || !parent.elements.some(ts.isCallExpression))
      return false;
    // "wall" is not a slip for "ball", nor "enemy2" for "enemy1".
    const isNear = tag.length > 3 && tag[0] === written[0] && !/\d/.test(tag + written);
    return tag === written || (isNear && isSlipFor(written, tag));
  });
  if (meant === undefined) return undefined;
  const [wrong, right] = [JSON.stringify(node.text), JSON.stringify(meant.text)];
  return {
    at: node,
    name: { es: "Etiqueta desconocida", en: "Unknown tag" },
    explanation: {
      es: `Ningún objeto lleva la etiqueta ${wrong}. ¿Querías decir ${right}?`,
      en: `No object has the tag ${wrong}. Did you mean ${right}?`,
    },
    fix: replacement(right, node.getStart(), node.end),
  };
};

/** Whether it names the object that a tag's event hands over; its type allows any property. */
function isTagged(node: TS.Node, checker: TS.TypeChecker): boolean {
  const parameter = ts.isIdentifier(node) ? declarationOf(node, checker) : undefined;
  if (!parameter || !ts.isParameter(parameter) || !isTagLookup(parameter.parent)) return false;
  const [tag] = (parameter.parent.parent as TS.CallExpression).arguments;
  return tag !== undefined && ts.isStringLiteral(tag);
}

/** As in Scratch, where a sprite has an x of its own. */
const positionWithoutPos: Finder = (node, { checker, nodes }) => {
  if (!ts.isPropertyAccessExpression(node) || !/^[xy]$/.test(node.name.text)) return undefined;
  if (!isTagged(node.expression, checker)) return undefined;
  const axis = node.name.text;
  const isObject = (it: TS.Node): boolean =>
    isTagged(it, checker) || isGameObject(checker.getTypeAtLocation(it));
  const namesakes = nodes
    .filter(ts.isPropertyAccessExpression)
    .filter((it) => it.name.text === axis && isObject(it.expression));
  const isStored = (it: TS.Node): boolean => isAssignment(it.parent) && it.parent.left === it;
  const isGiven = (it: TS.Node): boolean =>
    ts.isObjectLiteralExpression(it) &&
    ts.isArrayLiteralExpression(it.parent) &&
    it.properties.some(({ name }) => name && lastName(name) === axis);
  // An x of the student's own gets a value before anything reads it.
  const isOwnValue = namesakes.some(
    (store) => isStored(store) && namesakes.some((it) => !isStored(it) && it.pos > store.pos),
  );
  if (isOwnValue || nodes.some(isGiven)) return undefined;
  const whole = `${quote(node.expression)}.pos.${axis}`;
  return {
    at: node.name,
    name: { es: "Posición sin pos", en: "Position without pos" },
    explanation: {
      es: `Un objeto del juego guarda su posición en pos. Escribe ${whole} en vez de ${quote(node)}.`,
      en: `A game object keeps its position in pos. Write ${whole} in place of ${quote(node)}.`,
    },
    fix: replacement(whole, node.getStart(), node.end),
  };
};

export const VALUE_SLIPS = [
  listsWithoutComma,
  commaInNumber,
  swappedSigns,
  resultUnused,
  caretAsPower,
  templateInQuotes,
  countsFromNothing,
  misspeltTag,
  positionWithoutPos,
];
