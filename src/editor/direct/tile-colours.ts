// The colour that a game gives each character of a level, read from the code that builds it.

import type { SyntaxNode } from "@lezer/common";
import { PIXEL_COLORS } from "../../catalog/art.ts";
import { itemsOf, syntaxOf } from "../syntax.ts";
import { findArt } from "./art.ts";
import { findColours, fromHex, type Rgb } from "./colours.ts";

/** Kaplay's own constants. */
const NAMED: Partial<Record<string, Rgb>> = {
  RED: [255, 0, 0],
  GREEN: [0, 255, 0],
  BLUE: [0, 0, 255],
  YELLOW: [255, 255, 0],
  MAGENTA: [255, 0, 255],
  CYAN: [0, 255, 255],
  WHITE: [255, 255, 255],
  BLACK: [0, 0, 0],
};
/** How many calls and constants are followed from the line that names a character. */
const MAX_DEPTH = 4;

function nodesIn(root: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  root.cursor().iterate(({ node }) => void nodes.push(node));
  return nodes;
}

/** The colour that most of each sprite's pixels have, by its name. */
function spriteColours(text: string): Map<string, Rgb> {
  const colours = new Map<string, Rgb>();
  for (const { name, frames } of findArt(text)) {
    const letters = frames?.value[0]?.flat() ?? [];
    const count = (letter: string): number => letters.filter((other) => other === letter).length;
    const [commonest] = Object.entries(PIXEL_COLORS).sort(([a], [b]) => count(b) - count(a));
    if (name && commonest && count(commonest[0]) > 0)
      colours.set(name.text, fromHex(commonest[1].slice(1)));
  }
  return colours;
}

/** The code that runs for a character, given a place where it is named. */
function branchAt(mention: SyntaxNode): SyntaxNode[] {
  const { parent } = mention;
  if (parent?.name === "Property") return parent.from === mention.from ? [parent] : [];
  if (parent?.name === "CaseLabel") {
    const statements: SyntaxNode[] = [];
    for (let next = parent.nextSibling; next !== null; next = next.nextSibling) {
      if (!next.name.endsWith("Label")) statements.push(next);
      else if (statements.length > 0) break;
    }
    return statements;
  }
  for (let node = mention; node.parent && node.name !== "Block"; node = node.parent) {
    const owner = node.parent.name;
    if (["IfStatement", "ForStatement"].includes(owner) && node.nextSibling)
      return [node.nextSibling];
    if (owner === "ConditionalExpression" && node.nextSibling?.nextSibling)
      return [node.nextSibling.nextSibling];
  }
  return [];
}

export interface TileColours {
  /** Undefined where the code does not say. */
  of(character: string): Rgb | undefined;
  background?: Rgb;
}

export function readTileColours(text: string): TileColours {
  const source = (node: SyntaxNode | null): string => (node ? text.slice(node.from, node.to) : "");
  const all = nodesIn(syntaxOf(text).topNode);
  const literals = new Map(findColours(text).map(({ start, rgb }) => [start, rgb]));
  const sprites = spriteColours(text);
  const declared = new Map(
    all
      .filter(({ name }) => name === "VariableDefinition")
      .filter(({ parent }) => /^(Script|ExportDeclaration)$/.test(parent?.parent?.name ?? ""))
      .map((node) => [source(node), node.parent]),
  );

  function colourAt(node: SyntaxNode): Rgb | undefined {
    const inside = source(node).slice(1, -1);
    const named = node.name === "String" ? sprites.get(inside) : NAMED[source(node)];
    return literals.get(node.from) ?? (Array.isArray(named) ? named : undefined);
  }

  /** In `COLORS[hits - 1]`, the colour for a digit. Past the end of the list, its last. */
  function listedAt(node: SyntaxNode, digit: number): Rgb | undefined {
    const list = declared.get(source(node.firstChild))?.getChild("ArrayExpression");
    if (node.name !== "MemberExpression" || node.getChild("[") === null || !list) return undefined;
    const colours = itemsOf(list).map(colourAt);
    const index = /-\s*1\b/.test(source(node)) ? digit - 1 : digit;
    return colours[Math.min(index, colours.length - 1)];
  }

  /** What a piece of code leads to: what it names, and the calls that take a variable that it sets. */
  function onwardFrom(node: SyntaxNode): SyntaxNode[] {
    if (node.name !== "VariableName") return [];
    const isSet = node.parent?.name === "AssignmentExpression" && node.prevSibling === null;
    if (!isSet) return [declared.get(source(node))].flatMap((found) => found ?? []);
    const passes = (list: SyntaxNode): boolean =>
      list.name === "ArgList" &&
      itemsOf(list).some((item) => source(item).split(".")[0] === source(node));
    return declared.has(source(node)) ? all.filter(passes) : [];
  }

  /** The nearest colour wins: a brick that is added and then painted grey is grey. */
  function search(from: SyntaxNode[], digit: number): Rgb | undefined {
    let reached = from;
    for (let depth = 0; depth <= MAX_DEPTH; depth++) {
      const nodes = [...new Map(reached.map((node) => [node.from, node])).values()].flatMap(
        nodesIn,
      );
      const listed = nodes.map((node) => listedAt(node, digit)).find(Boolean);
      const found = listed ?? nodes.map(colourAt).find(Boolean);
      if (found !== undefined) return found;
      reached = nodes.flatMap(onwardFrom);
    }
    return undefined;
  }

  function names(node: SyntaxNode, character: string): boolean {
    const spelled = source(node);
    if (node.name === "RegExp") return /^\/\\?(.)\+?\/\w*$/u.exec(spelled)?.[1] === character;
    if (node.name === "String") return spelled.slice(1, -1) === character;
    return node.parent?.name === "Property" && spelled === character;
  }

  /** `Number(symbol)` in the test of an `if`: the branch for every digit but 0. */
  const forDigits = all
    .filter((node) => node.name === "VariableName" && /^(Number|parseInt)$/.test(source(node)))
    .flatMap(branchAt);
  const background = all.find(
    (node) => node.name === "Property" && /^background\b/.test(source(node)),
  );

  return {
    background: background && search([background], NaN),
    of(character) {
      const digit = /\d/.test(character) ? Number(character) : NaN;
      const own = all.filter((node) => names(node, character)).flatMap(branchAt);
      return search(own, digit) ?? (digit > 0 ? search(forDigits, digit) : undefined);
    },
  };
}
