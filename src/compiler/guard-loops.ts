import type { AnyNode, Function as FunctionNode, Identifier, Node, Statement } from "acorn";
import type { AncestorVisitors } from "acorn-walk";
import type MagicString from "magic-string";
import type { GuardedSite } from "../protocol/compiled.ts";
import type { FindOrigin } from "./origins.ts";

/** Calls that keep what they are given. */
const COLLECTING = new Set(["push", "unshift", "splice", "concat", "add", "set"]);

const LOOP = /^(?:For|ForIn|ForOf|While|DoWhile)Statement$/;

/** In a bundle so tangled, guarding a function is cheaper than finding out that it needs it. */
const MOST_NAMES_FOLLOWED = 500;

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

/** The name by which code calls a function or a method. A method's begins with a dot. */
function nameOf(fn: FunctionNode, parent: AnyNode | undefined): string | undefined {
  if (parent !== undefined && "key" in parent) {
    return parent.key.type === "Identifier" ? `.${parent.key.name}` : undefined;
  }
  const id = fn.id ?? (parent?.type === "VariableDeclarator" ? parent.id : undefined);
  return id?.type === "Identifier" ? id.name : undefined;
}

/** Whether a function leads back to itself, given the names that each function uses. */
function recurs(name: string, usedBy: Map<string, Set<string>>): boolean {
  const reached = new Set(usedBy.get(name));
  for (const other of reached) {
    if (other === name || reached.size > MOST_NAMES_FOLLOWED) return true;
    for (const next of usedBy.get(other) ?? []) reached.add(next);
  }
  return false;
}

/** Whether the value of an expression may be that of a call, with nothing left to do after it. */
function endsInCall(node: AnyNode | undefined): boolean {
  switch (node?.type) {
    case "ConditionalExpression":
      return endsInCall(node.consequent) || endsInCall(node.alternate);
    case "LogicalExpression":
      return endsInCall(node.right);
    case "SequenceExpression":
      return endsInCall(node.expressions.at(-1));
    case "ChainExpression":
      return endsInCall(node.expression);
    default:
      return node?.type === "CallExpression" || node?.type === "TaggedTemplateExpression";
  }
}

/**
 * Makes every loop report to the guard, and every function that could repeat for ever without one:
 * async functions, and one in each ring of functions that call each other.
 */
export function loopGuarder(
  output: MagicString,
  originOf: FindOrigin,
  prefix: string,
): LoopGuarder {
  const sites: GuardedSite[] = [];
  const growing = new Set<Node>();
  /** In the order of the walk, so those of the function that it is leaving come last. */
  const uses: { name: string; at: number }[] = [];
  const everUsed = new Set<string>();
  const usedBy = new Map<string, Set<string>>();

  function noteUse(name: string, at: number): void {
    uses.push({ name, at });
    everUsed.add(name);
  }

  /** True for the function that closes a ring, which the walk comes to last. */
  function closesRing(fn: FunctionNode, name: string | undefined): boolean {
    if (name === undefined) return false;
    const used = usedBy.get(name) ?? new Set();
    const first = uses.findLastIndex(({ at }) => at < fn.start) + 1;
    for (const use of uses.slice(first)) used.add(use.name);
    usedBy.set(name, used);
    return everUsed.has(name) && recurs(name, usedBy);
  }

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

  /**
   * Safari drops the caller of a call in last place from the stack. Endless recursion would then
   * never overflow, and an error would lose the student's line.
   */
  function keepOnStack(result: AnyNode | null | undefined): void {
    if (result && endsInCall(result) && originOf(result)) wrap(result, "[(", ")][0]");
  }

  function guardFunction(fn: FunctionNode, _: unknown, ancestors: Node[]): void {
    const parent = ancestors.at(-2) as AnyNode | undefined;
    keepOnStack(fn.body);
    if (!closesRing(fn, nameOf(fn, parent)) && !fn.async) return;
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
    noteUse: (node) => noteUse(node.name, node.start),
    visitors: {
      ForStatement: guardLoop,
      ForInStatement: guardLoop,
      ForOfStatement: guardLoop,
      WhileStatement: guardLoop,
      DoWhileStatement: guardLoop,
      Function: guardFunction,
      ReturnStatement: ({ argument }) => keepOnStack(argument),
      CallExpression(node, state, ancestors) {
        const { callee } = node;
        const method = callee.type === "MemberExpression" ? callee.property : undefined;
        if (method?.type === "Identifier") noteUse(`.${method.name}`, method.start);
        noteGrowth(node, state, ancestors);
      },
      AssignmentExpression: noteGrowth,
    },
  };
}
