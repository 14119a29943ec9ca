// Finds the key names that Kaplay never reports. They are strings like any other, so neither the
// types nor the engine object to them.

import type * as TS from "typescript";
import type { Problem } from "../../project/problem.ts";
import { codeMeant, keyMeant } from "./key-names.ts";
import { descendants, lastName } from "./nodes.ts";
import { nameOf, ts, type Program } from "./program.ts";

const TAKES_KEYS =
  /^(?:onKey(?:Down|Press|PressRepeat|Release)|isKey(?:Down|Pressed|PressedRepeat|Released))$/;
/** Constants that name constants are followed this far. */
const MOST_STEPS = 6;

interface Use {
  node: TS.Node;
  meant(written: string): string | undefined;
}

/** The name of a function or a method that the node defines. */
function definedBy(node: TS.Node): string {
  const holdsFunction =
    (ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node)) &&
    ts.isFunctionLike(node.initializer);
  const name = holdsFunction || ts.isFunctionLike(node) ? node.name : undefined;
  return name === undefined ? "" : lastName(name);
}

/** What a handler compares its key with: `(key) => key === "a"`, or the cases of a `switch`. */
function comparedWithKey(handler: TS.Node, checker: TS.TypeChecker): TS.Node[] {
  const parameter = ts.isFunctionLike(handler) ? handler.parameters[0] : undefined;
  const isKey = (node: TS.Node): boolean =>
    ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.valueDeclaration === parameter;
  return (parameter === undefined ? [] : descendants(handler)).flatMap((node): TS.Node[] => {
    if (ts.isCaseClause(node)) return isKey(node.parent.parent.expression) ? [node.expression] : [];
    if (!ts.isBinaryExpression(node) || !/^[!=]==?$/.test(node.operatorToken.getText())) return [];
    return isKey(node.left) ? [node.right] : isKey(node.right) ? [node.left] : [];
  });
}

/** What a variable or a property was given. For an item of a list, the list. */
function valueGiven(declaration: TS.Declaration | undefined): TS.Node | undefined {
  if (declaration === undefined) return undefined;
  if (ts.isPropertyAssignment(declaration)) return declaration.initializer;
  const around = declaration.parent.parent;
  if (ts.isVariableDeclaration(declaration)) {
    return ts.isForOfStatement(around) ? around.expression : declaration.initializer;
  }
  const callee = around && ts.isCallExpression(around) ? around.expression : undefined;
  const isItem = callee && ts.isPropertyAccessExpression(callee) && ts.isParameter(declaration);
  return isItem && /^(?:forEach|some|every)$/.test(callee.name.text)
    ? callee.expression
    : undefined;
}

function literalsOf(node: TS.Node, checker: TS.TypeChecker, steps = 0): TS.StringLiteralLike[] {
  if (ts.isStringLiteralLike(node)) return [node];
  const follow = (next: TS.Node | undefined): TS.StringLiteralLike[] =>
    next === undefined || steps >= MOST_STEPS ? [] : literalsOf(next, checker, steps + 1);
  if (ts.isArrayLiteralExpression(node)) return node.elements.flatMap(follow);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(follow);
  if (ts.isAsExpression(node) || ts.isSpreadElement(node)) return follow(node.expression);
  if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return [];
  const symbol = checker.getSymbolAtLocation(node);
  const isImport = symbol !== undefined && symbol.flags & ts.SymbolFlags.Alias;
  return follow(
    valueGiven((isImport ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration),
  );
}

/** Whether an object is an argument of one of the functions that take buttons or `debugKey`. */
function isEngineOption(node: TS.Node): boolean {
  for (let at = node; !ts.isSourceFile(at) && !ts.isFunctionLike(at); at = at.parent) {
    if (ts.isCallExpression(at))
      return /^(?:kaplay|kaboom|setButton)$/.test(lastName(at.expression));
    if (ts.isVariableDeclaration(at)) return /button|bot[oó]n|opt|config/i.test(lastName(at.name));
  }
  return false;
}

function deadKey(literal: TS.StringLiteralLike, meant: string, file: string): Problem {
  const start = literal.getStart();
  const { line, character } = literal.getSourceFile().getLineAndCharacterOfPosition(start);
  const [wrong, right] = [JSON.stringify(literal.text), JSON.stringify(meant)];
  return {
    kind: "type",
    message: `Kaplay has no key ${wrong}`,
    place: { file, line: line + 1, column: character + 1 },
    length: literal.end - start,
    explanation: {
      es: `Kaplay no llama ${wrong} a ninguna tecla, así que esto nunca se activa. Aquí esa tecla se escribe ${right}.`,
      en: `Kaplay calls no key ${wrong}, so this never fires. Here that key is written ${right}.`,
    },
    fix: {
      label: { es: `Cambiar por ${right}`, en: `Change to ${right}` },
      edits: [{ start, end: literal.end, text: right }],
    },
  };
}

/** In JavaScript too. */
export function deadKeys(program: Program): Problem[] {
  const compiled = program.service.getProgram();
  if (compiled === undefined) return [];
  const checker = compiled.getTypeChecker();
  const nodes = program
    .paths()
    .flatMap((path) => compiled.getSourceFile(nameOf(path)) ?? [])
    .filter(({ text }) => /Key|keyboard/.test(text))
    .flatMap(descendants);
  const ownFunctions = new Set(nodes.map(definedBy));

  /** A game may have an `isKeyDown` of its own, over the browser's events. */
  function takesKeys(callee: TS.Node): boolean {
    const name = lastName(callee);
    if (!TAKES_KEYS.test(name)) return false;
    const home = checker.getSymbolAtLocation(callee)?.valueDeclaration?.getSourceFile().fileName;
    return !ownFunctions.has(name) || (home !== undefined && program.pathOf(home) === undefined);
  }

  const uses = nodes.flatMap((node): Use[] => {
    if (ts.isCallExpression(node) && takesKeys(node.expression)) {
      const compared = node.arguments.flatMap((argument) => comparedWithKey(argument, checker));
      return [...node.arguments.slice(0, 1), ...compared].map((it) => ({
        node: it,
        meant: keyMeant,
      }));
    }
    const option = ts.isPropertyAssignment(node) ? lastName(node.name) : "";
    if (!/^(?:keyboard|keyboardCode|debugKey)$/.test(option) || !isEngineOption(node)) return [];
    const { initializer } = node as TS.PropertyAssignment;
    return [{ node: initializer, meant: option === "keyboardCode" ? codeMeant : keyMeant }];
  });

  const problems = new Map<TS.Node, Problem>();
  for (const use of uses) {
    for (const literal of literalsOf(use.node, checker)) {
      const [meant, file] = [
        use.meant(literal.text),
        program.pathOf(literal.getSourceFile().fileName),
      ];
      if (meant !== undefined && file) problems.set(literal, deadKey(literal, meant, file));
    }
  }
  return [...problems].sort(([a], [b]) => a.pos - b.pos).map(([, problem]) => problem);
}
