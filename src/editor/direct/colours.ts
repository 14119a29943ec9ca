import type { SyntaxNode } from "@lezer/common";
import type { TextEdit } from "../../project/problem.ts";
import { itemsOf, syntaxOf } from "../syntax.ts";
import type { Span } from "../text.ts";

export type Rgb = [red: number, green: number, blue: number];

export interface ColourSpot extends Span {
  rgb: Rgb;
  /** Changes the digits and nothing else. */
  written(rgb: Rgb): TextEdit[];
}

const TAKES_COLOUR = ["rgb", "color", "Color", "setBackground", "fromHex"];
const NAMES_COLOUR = /colou?r|rgb|background|tint|palet|fondo|fromArray/i;

export function toHex(rgb: Rgb): string {
  return rgb.map((channel) => channel.toString(16).padStart(2, "0")).join("");
}

export function fromHex(hex: string): Rgb {
  const value = parseInt(hex, 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function source(text: string, node: SyntaxNode | null | undefined): string {
  return node ? text.slice(node.from, node.to) : "";
}

function channelsSpot(
  text: string,
  whole: SyntaxNode,
  items: SyntaxNode[],
): ColourSpot | undefined {
  const digits = items.map((item) => (item.name === "Number" ? source(text, item) : ""));
  if (items.length !== 3 || !digits.every((d) => /^\d{1,3}$/.test(d) && Number(d) <= 255))
    return undefined;
  return {
    start: whole.from,
    end: whole.to,
    rgb: digits.map(Number) as Rgb,
    written: (rgb) =>
      items.map((item, index) => ({ start: item.from, end: item.to, text: String(rgb[index]) })),
  };
}

/** `"#ff8800"` or `0xff8800`: either way, the digits begin two characters in. */
function hexSpot(text: string, whole: SyntaxNode, literal: SyntaxNode): ColourSpot | undefined {
  const pattern = literal.name === "String" ? /^.#([\da-f]{6})["']$/i : /^0x([\da-f]{6})$/i;
  const digits =
    literal.to - literal.from > 9 ? undefined : pattern.exec(source(text, literal))?.[1];
  if (digits === undefined) return undefined;
  const cased = (hex: string): string => (/[A-F]/.test(digits) ? hex.toUpperCase() : hex);
  return {
    start: whole.from,
    end: whole.to,
    rgb: fromHex(digits),
    written: (rgb) => [{ start: literal.from + 2, end: literal.from + 8, text: cased(toHex(rgb)) }],
  };
}

/** Whether a property, variable or function that holds the array has a colour's name. */
function isNamedAsColour(text: string, array: SyntaxNode): boolean {
  for (let node = array.parent; node !== null && node.name !== "Block"; node = node.parent) {
    const named = ["Property", "CallExpression", "AssignmentExpression"].includes(node.name);
    const name = named
      ? node.firstChild
      : node.name === "VariableDeclaration"
        ? node.getChild("VariableDefinition")
        : null;
    if (NAMES_COLOUR.test(source(text, name))) return true;
  }
  return false;
}

function tripleSpot(text: string, array: SyntaxNode): ColourSpot | undefined {
  const spot = channelsSpot(text, array, itemsOf(array));
  // With no name to go by, `[1, 2, 3]` is a list and `[255, 90, 0]` a colour.
  return spot && (Math.max(...spot.rgb) > 127 || isNamedAsColour(text, array)) ? spot : undefined;
}

function callSpot(text: string, call: SyntaxNode): ColourSpot | undefined {
  const list = call.getChild("ArgList");
  const callee = list?.prevSibling;
  const name = source(text, callee?.name === "MemberExpression" ? callee.lastChild : callee);
  if (list === null || !TAKES_COLOUR.includes(name)) return undefined;
  const items = itemsOf(list);
  if (items[0] === undefined) return undefined;
  if (items[0].name !== "ArrayExpression") {
    return channelsSpot(text, call, items.slice(0, 3)) ?? hexSpot(text, call, items[0]);
  }
  return channelsSpot(text, call, itemsOf(items[0]));
}

function spotOf(text: string, node: SyntaxNode): ColourSpot | undefined {
  if (node.name === "String") return hexSpot(text, node, node);
  return node.name === "ArrayExpression" ? tripleSpot(text, node) : callSpot(text, node);
}

/** The colours that touch `span`. */
export function findColours(
  text: string,
  span: Span = { start: 0, end: text.length },
): ColourSpot[] {
  const found: ColourSpot[] = [];
  syntaxOf(text).iterate({
    from: span.start,
    to: span.end,
    enter(node) {
      if (!["CallExpression", "NewExpression", "ArrayExpression", "String"].includes(node.name))
        return true;
      const spot = spotOf(text, node.node);
      if (spot !== undefined) found.push(spot);
      return spot === undefined;
    },
  });
  return found;
}
