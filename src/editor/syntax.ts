import { TreeFragment, type SyntaxNode, type Tree } from "@lezer/common";
import { parser } from "@lezer/javascript";
import { difference } from "./text.ts";

const typescript = parser.configure({ dialect: "ts" });
let last: { text: string; tree: Tree } | undefined;

/** A tree even for half-typed code. Only what changed since the last call is parsed again. */
export function syntaxOf(text: string): Tree {
  if (last?.text === text) return last.tree;
  let fragments: readonly TreeFragment[] = [];
  if (last !== undefined) {
    const { start, end, text: inserted } = difference(last.text, text);
    const change = { fromA: start, toA: end, fromB: start, toB: start + inserted.length };
    fragments = TreeFragment.applyChanges(TreeFragment.addTree(last.tree), [change]);
  }
  last = { text, tree: typescript.parse(text, fragments) };
  return last.tree;
}

export function isComment(node: { name: string }): boolean {
  return node.name === "LineComment" || node.name === "BlockComment";
}

/** The items of an array or of a list of arguments. */
export function itemsOf(list: SyntaxNode): SyntaxNode[] {
  const items: SyntaxNode[] = [];
  for (let child = list.firstChild; child !== null; child = child.nextSibling) {
    if (!["[", "]", "(", ")", ","].includes(child.name) && !isComment(child)) items.push(child);
  }
  return items;
}
