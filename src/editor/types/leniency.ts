// Types are an aid. This tells the complaints that are only about a type that nobody wrote, which
// JavaScript runs as it is, from those about a real slip.

import type * as TS from "typescript";
import { ENGINE, TYPESCRIPT_FOLDER } from "./libraries.ts";
import { declarationOf, descendants, isAssignment, isFunction, isGameObject } from "./nodes.ts";
import { isOwn, lastName, nodeAt, operatorOf, plainName } from "./nodes.ts";
import { ts } from "./program.ts";
import { isTested } from "./slips/conditions.ts";

type Complaint = TS.DiagnosticWithLocation;

/**
 * `new` on a plain function, `&` between booleans, a `var` made again, an override of another
 * shape, a list that is spread into a call, `resolve()` with no value, a `this` of another shape,
 * and an empty `if`, which has a slip of its own.
 */
const ALWAYS_RUNS = [2350, 2447, 2403, 2416, 2556, 2794, 2684, 1313];
const NO_PROPERTY = [2339, 2551];
const MISMATCH = [2322, 2345, 2353, 2559, 2561, 2739, 2740, 2741, 2769];
const ARITHMETIC = [2362, 2363];
const NEVER_EQUAL = [2367, 2678];
const ARGUMENT_COUNT = 2554;

/** A text or a list that was kept in a variable, and so is no longer known to be one of a few. */
const FORGOTTEN_VALUE =
  /[Tt]ype 'string' is not assignable to (?:parameter of )?type '[^']*(?:"|Anchor|Align|Button|Line(?:Join|Cap)|TexFilter)|[Tt]ype '(?:number|any)\[\]' is not assignable to (?:parameter of )?type '(?:\[|RGB)|Target (?:requires|allows only) \d+ element\(s\) but source may/;
const VAGUE = /^(?:unknown|never|object|\{\}|(?:HTML)?Element|Event|EventTarget|UIEvent)$/;
const LIST_METHODS =
  /^(?:push|unshift|splice|fill|concat|includes|indexOf|set|add|has|get|reduce)$/;

/** Whether the student left its type to be guessed from its first value. */
function isUntyped(declaration: TS.Declaration | undefined): boolean {
  if (declaration === undefined || !isOwn(declaration)) return false;
  if (ts.isParameter(declaration) || ts.isVariableDeclaration(declaration))
    return declaration.type === undefined;
  if (ts.isPropertyDeclaration(declaration)) return declaration.type === undefined;
  return ts.isObjectLiteralElementLike(declaration) || ts.isBindingElement(declaration);
}

/** `grid` of `grid[y][x]`. */
function holderOf(node: TS.Node): TS.Node {
  return ts.isElementAccessExpression(node) ? holderOf(node.expression) : node;
}

function isWritten(access: TS.Node): boolean {
  const { parent } = access;
  const stores = /^(?:\?\?|\|\|)?=$/.test(operatorOf(parent));
  return stores && (parent as TS.BinaryExpression).left === access;
}

/** As in `a.x += 1` and `a.x = a.x + 1`, where the value is read only to go back in. */
function feedsItself(access: TS.Node): boolean {
  const change = ts.findAncestor(access.parent, (node) =>
    ts.isExpression(node) ? /^[-+*/]?=$/.test(operatorOf(node)) : "quit",
  ) as TS.BinaryExpression | undefined;
  return change?.left.getText() === access.getText();
}

/** The parameter is looked at before it is used, or never used: it may be left out. */
function isOptional(parameter: TS.ParameterDeclaration): boolean {
  const uses = descendants(parameter.parent).filter(
    (node) =>
      node !== parameter.name && ts.isIdentifier(node) && node.text === lastName(parameter.name),
  );
  const tests = ({ parent }: TS.Node): boolean =>
    /^(?:\|\||\?\?|&&|[!=]=)=?$/.test(operatorOf(parent)) ||
    ts.isIfStatement(parent) ||
    ts.isConditionalExpression(parent) ||
    ts.isTypeOfExpression(parent) ||
    ts.isOptionalChain(parent) ||
    parent.getText().startsWith("!");
  return parameter.type === undefined && (uses.length === 0 || uses.some(tests));
}

/** The complaints that are about real slips. They are of the whole project. */
export function realComplaints(
  all: Complaint[],
  files: TS.SourceFile[],
  checker: TS.TypeChecker,
): Complaint[] {
  if (all.length === 0) return all;
  const nodes = files.flatMap(descendants);
  const accesses = nodes.filter(ts.isPropertyAccessExpression);
  const typeOf = (node: TS.Node): TS.Type => checker.getTypeAtLocation(node);
  const nameOfType = (node: TS.Node): string => plainName(typeOf(node), checker);
  /** The variables and parameters that hold more than one kind of value. */
  const changing = new Set<TS.Node | undefined>();

  function isVague(node: TS.Node): boolean {
    const type = checker.getBaseTypeOfLiteralType(typeOf(node));
    const declaration = declarationOf(holderOf(node), checker);
    const isMixed = type.isUnion() && !(type.flags & ts.TypeFlags.Boolean);
    const isDeclared = declaration !== undefined && isOwn(declaration) && !isUntyped(declaration);
    return changing.has(declaration) || (isMixed && !isDeclared) || VAGUE.test(nameOfType(node));
  }

  /** Objects gain properties as a game runs, by assignment, by `use` and by `Object.assign`. */
  function mayBeGained(access: TS.PropertyAccessExpression, message: string): boolean {
    const name = access.name.text;
    const owner = typeOf(access.expression);
    // As in Scratch, where a sprite has an x of its own.
    const isPosition = isGameObject(owner) && /^[xy]$/.test(name);
    const isNew = (it: TS.PropertyAccessExpression): boolean =>
      it.name.text === name &&
      !typeOf(it.expression).getProperty(name) &&
      (!isPosition || isGameObject(typeOf(it.expression)));
    const namesakes = accesses.filter(isNew);
    if (isWritten(access)) {
      if (namesakes.some((it) => !isWritten(it) && !feedsItself(it))) return true;
      // Nothing reads it, so it was meant for something that the object already has.
      const meant = owner.getProperty(/Did you mean '(.+)'/.exec(message)?.[1] ?? "");
      const isMisspelt = meant !== undefined && !isFunction(checker.getTypeOfSymbol(meant));
      return !isMisspelt && !isPosition;
    }
    // An option of the student's own may be asked for before anything sets it.
    const isAskedFor = isTested(access) || /^(?:\?\?|\|\|)$/.test(operatorOf(access.parent));
    const literal = owner.getSymbol()?.declarations?.find(ts.isObjectLiteralExpression);
    if (isAskedFor && literal && !message.includes("Did you mean")) return true;
    const receiver = access.expression.getText();
    const extendsIt = (node: TS.Node): boolean =>
      ts.isElementAccessExpression(node)
        ? isWritten(node) && holderOf(node).getText() === receiver
        : ts.isCallExpression(node) &&
          (node.expression.getText() === `${receiver}.use` ||
            (lastName(node.expression) === "assign" && node.arguments[0]?.getText() === receiver));
    return namesakes.some(isWritten) || nodes.some(extendsIt);
  }

  /** Where the value around `blamed` goes, if no type was written for that place. */
  function untypedTarget(blamed: TS.Node): { target: TS.Node; value: TS.Node } | undefined {
    for (let node = blamed; !ts.isStatement(node) && node.parent; node = node.parent) {
      const { parent } = node;
      if (ts.isBinaryExpression(parent) && /^(?:\+|\?\?|\|\|)?=$/.test(operatorOf(parent))) {
        const target = declarationOf(holderOf(parent.left), checker);
        return target && isUntyped(target) ? { target, value: parent.right } : undefined;
      }
      if (!ts.isCallExpression(parent) && !ts.isNewExpression(parent)) continue;
      const callee = parent.expression;
      const index = parent.arguments?.findIndex((argument) => argument === node) ?? -1;
      const target =
        ts.isPropertyAccessExpression(callee) && LIST_METHODS.test(callee.name.text)
          ? !isGameObject(typeOf(callee.expression)) &&
            nameOfType(callee.expression) !== "Vec2" &&
            declarationOf(holderOf(callee.expression), checker)
          : checker.getResolvedSignature(parent)?.parameters[index]?.valueDeclaration;
      return target && isUntyped(target) ? { target, value: node } : undefined;
    }
    return undefined;
  }

  /** A number in quotes, a function that was not called, or one that gives nothing. */
  function isSuspect(value: TS.Node): boolean {
    if (ts.isStringLiteralLike(value)) return /^-?[\d.]+$/.test(value.text);
    const isName = ts.isIdentifier(value) || ts.isPropertyAccessExpression(value);
    return nameOfType(value) === "void" || (isName && isFunction(typeOf(value)));
  }

  /** The browser and the language turn a number into a text by themselves, and so does `text`. */
  function takesNumberAsText(blamed: TS.Node, message: string): boolean {
    if (!/'(?:number|boolean)' is not assignable to (?:parameter of )?type 'string'/.test(message))
      return false;
    const around = ts.findAncestor(
      blamed.parent,
      (it) => isAssignment(it) || ts.isCallExpression(it),
    );
    if (around === undefined) return false;
    const taker = isAssignment(around) ? around.left : (around as TS.CallExpression).expression;
    const home = declarationOf(taker, checker)?.getSourceFile().fileName ?? ENGINE;
    return home.startsWith(TYPESCRIPT_FOLDER) || /^(?:text|drawText)$/.test(lastName(taker));
  }

  /** `const MODE = "easy"` is not "hard" today, but the student may change it. */
  function comparesAlike(blamed: TS.Node): boolean {
    const sides = ts.isBinaryExpression(blamed)
      ? [blamed.left, blamed.right]
      : ts.isCaseClause(blamed.parent)
        ? [blamed, blamed.parent.parent.parent.expression]
        : [];
    if (sides.some((side) => isFunction(typeOf(side)))) return false;
    if (/^[!=]=$/.test(operatorOf(blamed)) || sides.some(isVague)) return true;
    const hasFewValues = (side: TS.Node): boolean => {
      const symbol = checker.getSymbolAtLocation(side);
      const type =
        symbol && !ts.isLiteralExpression(side) ? checker.getTypeOfSymbol(symbol) : typeOf(side);
      const isSetByType = symbol?.valueDeclaration && !isUntyped(symbol.valueDeclaration);
      return nameOfType(side) === "string" && (type.isUnion() || Boolean(isSetByType));
    };
    return new Set(sides.map(nameOfType)).size === 1 && !sides.some(hasFewValues);
  }

  function mayLeaveOut(blamed: TS.Node): boolean {
    const call = ts.findAncestor(
      blamed,
      (it) => ts.isCallExpression(it) || ts.isNewExpression(it),
    ) as TS.CallExpression | undefined;
    const declaration = call && checker.getResolvedSignature(call)?.declaration;
    if (!call || !declaration || !isOwn(declaration)) return false;
    const missing = declaration.parameters.slice(call.arguments?.length ?? 0);
    if (missing.length === 0) return /\barguments\b/.test(declaration.getText());
    return missing.every((it) => ts.isParameter(it) && (it.initializer ?? isOptional(it)));
  }

  const blamedBy = ({ file, start, length }: Complaint): TS.Node =>
    nodeAt(file, start, start + length);

  function changesKind(complaint: Complaint): boolean {
    const flow = MISMATCH.includes(complaint.code) && untypedTarget(blamedBy(complaint));
    if (!flow || isSuspect(flow.value)) return false;
    changing.add(flow.target);
    return true;
  }

  function runs(complaint: Complaint): boolean {
    const { code, messageText } = complaint;
    const message = ts.flattenDiagnosticMessageText(messageText, "\n");
    const blamed = blamedBy(complaint);
    const { parent } = blamed;
    if (ALWAYS_RUNS.includes(code)) return true;
    if (NO_PROPERTY.includes(code) && ts.isPropertyAccessExpression(parent))
      return isVague(parent.expression) || mayBeGained(parent, message);
    if (NEVER_EQUAL.includes(code)) return comparesAlike(blamed);
    if (code === ARGUMENT_COUNT) return mayLeaveOut(blamed);
    if (ARITHMETIC.includes(code) && /^(?:boolean|Date)$/.test(nameOfType(blamed))) return true;
    if (MISMATCH.includes(code)) {
      if (FORGOTTEN_VALUE.test(message) || takesNumberAsText(blamed, message)) return true;
      // These blame the place that the value goes to.
      if (isAssignment(parent)) return isVague(parent.right);
      if (ts.isPropertyAssignment(parent)) return isVague(parent.initializer);
      if (ts.isVariableDeclaration(parent))
        return parent.initializer !== undefined && isVague(parent.initializer);
    }
    // Any other code is about a value, or else about a name or the code's shape.
    const isAboutValue = [...MISMATCH, ...ARITHMETIC, 2349, 2356, 2365, 2488, 2538].includes(code);
    const values = ts.isBinaryExpression(blamed) ? [blamed.left, blamed.right] : [blamed];
    return isAboutValue && values.some(isVague);
  }

  return all.filter((complaint) => !changesKind(complaint)).filter((complaint) => !runs(complaint));
}
