import type { AnyNode, Function as FunctionNode, Identifier, Node, Statement } from "acorn";
import type { AncestorVisitors } from "acorn-walk";
import type MagicString from "magic-string";
import type { GuardedSite } from "../protocol/compiled.ts";
import type { FindOrigin } from "./origins.ts";

/** Calls that keep what they are given. */
const COLLECTING = new Set(["push", "unshift", "splice", "concat", "add", "set"]);

const LOOP = /^(?:For|ForIn|ForOf|While|DoWhile)Statement$/;

type Loop = Node & { body: Statement };

interface LoopGuarder {
  sites: GuardedSite[];
  visitors: AncestorVisitors<unknown>;
  /** To be told of every read of a variable, during the same walk. */
  noteUse(node: Identifier): void;
}

/** Whether the node seems to keep something new: `list.push(a)`, `list[i] = {}`, `text += "."`. */
function collects(node: AnyNode): boolean {
  if (node.type === "CallExpression") {
    const callee = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
    return callee.type === "Identifier" && COLLECTING.has(callee.name);
  }
  if (node.type !== "AssignmentExpression") return false;
  const { operator, right } = node;
  if (right.type === "Literal") return operator === "+=" && typeof right.value === "string";
  return /^(?:Object|Array|New)Expression$/.test(right.type);
}

function nameOf(fn: FunctionNode, parent: AnyNode | undefined): string | undefined {
  const id = fn.id ?? (parent?.type === "VariableDeclarator" ? parent.id : undefined);
  return id?.type === "Identifier" ? id.name : undefined;
}

/**
 * Makes every loop report to the guard, and every function that could repeat for ever without one:
 * async functions and those that name themselves.
 */
export function loopGuarder(
  output: MagicString,
  originOf: FindOrigin,
  prefix: string,
): LoopGuarder {
  const sites: GuardedSite[] = [];
  const growing = new Set<Node>();
  /** Where each name was last used. Inside a function, that is after the function's start. */
  const lastUse = new Map<string, number>();

  function tickFor(node: Node, entered: string): string | undefined {
    const place = originOf(node)?.place;
    if (place === undefined) return undefined;
    const site = `${prefix}sites[${sites.push({ ...place, grows: growing.has(node) }) - 1}]`;
    return `--${prefix}guard.fuel < 0 && ${prefix}guard.check(${site}, ${entered})`;
  }

  // The walk takes children first, so what is added later goes around what was added before.
  function wrap(node: Node, before: string, after: string): void {
    output.prependRight(node.start, before).appendLeft(node.end, after);
  }

  function guardLoop(loop: Loop, _: unknown, ancestors: Node[]): void {
    const entered = `${prefix}entered`;
    const tick = tickFor(loop, entered);
    if (tick === undefined) return;
    // The tick comes before any `try` in the body, which therefore cannot catch the stop.
    wrap(loop.body, `{ ${tick}; `, " }");
    // `continue label` needs the label to stay right on the loop.
    let outermost: Node = loop;
    for (let up = ancestors.length - 2; ancestors[up]?.type === "LabeledStatement"; up--) {
      outermost = ancestors[up] ?? outermost;
    }
    wrap(outermost, `{ const ${entered} = ${prefix}guard.turns; `, " }");
  }

  function guardFunction(fn: FunctionNode, _: unknown, ancestors: Node[]): void {
    const parent = ancestors.at(-2) as AnyNode | undefined;
    const namesItself = (lastUse.get(nameOf(fn, parent) ?? "") ?? -1) >= fn.body.start;
    if (!fn.async && !namesItself) return;
    const tick = tickFor(originOf(fn) ? fn : fn.body, `${prefix}guard.turns`);
    if (tick === undefined) return;
    if (fn.body.type === "BlockStatement") output.appendLeft(fn.body.start + 1, ` ${tick};`);
    else wrap(fn.body, `(${tick}, `, ")");
  }

  function noteGrowth(node: AnyNode, _: unknown, ancestors: Node[]): void {
    const loop = collects(node) ? ancestors.findLast(({ type }) => LOOP.test(type)) : undefined;
    if (loop !== undefined) growing.add(loop);
  }

  return {
    sites,
    noteUse: (node) => lastUse.set(node.name, node.start),
    visitors: {
      ForStatement: guardLoop,
      ForInStatement: guardLoop,
      ForOfStatement: guardLoop,
      WhileStatement: guardLoop,
      DoWhileStatement: guardLoop,
      Function: guardFunction,
      CallExpression: noteGrowth,
      AssignmentExpression: noteGrowth,
    },
  };
}
