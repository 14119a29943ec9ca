// Finds the sprites and sounds that are written in the code, as calls of the kit.

import type { SyntaxNode } from "@lezer/common";
import type { Beep } from "../../catalog/art.ts";
import type { Localized } from "../../project/language.ts";
import { itemsOf, syntaxOf } from "../syntax.ts";
import type { Span } from "../text.ts";
import { readBeep } from "./beeps.ts";
import { findMaps, type Cells, type MapSpot } from "./maps.ts";
import { readPixels } from "./pixels.ts";
import type { Spelled } from "./spelled.ts";

export type ArtKind = "sprite" | "sound" | "ready-made";

/** The kit's function for each kind. */
export const LOADERS: Record<ArtKind, string> = {
  sprite: "loadPixels",
  sound: "loadBeep",
  "ready-made": "loadReadyMade",
};

/** The word on the button that stands in the code. */
export function markOf(kind: ArtKind): Localized {
  return kind === "sound" ? { es: "Escuchar", en: "Listen" } : { es: "Dibujar", en: "Draw" };
}

export const EDIT_ART: Localized = {
  es: "Editar el sprite o el sonido",
  en: "Edit the sprite or the sound",
};

export interface ArtSpot extends Span {
  kind: ArtKind;
  /** Absent when it is not a plain string. */
  name?: Span & { text: string };
  /** Just after the function's name and its bracket. */
  markAt: number;
  /** Whether it has one of the two below. Text that cannot be read is never rewritten. */
  editable: boolean;
  frames?: Spelled<Cells[]>;
  beep?: Spelled<Beep>;
}

const KINDS = Object.keys(LOADERS) as ArtKind[];

function hasErrors(node: SyntaxNode): boolean {
  let found = false;
  node.cursor().iterate(({ type }) => void (found ||= type.isError));
  return found;
}

function readCall(text: string, call: SyntaxNode): ArtSpot | undefined {
  const [callee, list] = [call.firstChild, call.getChild("ArgList")];
  const called = callee?.name === "MemberExpression" ? callee.lastChild : callee;
  const kind = KINDS.find((one) => called && LOADERS[one] === text.slice(called.from, called.to));
  if (kind === undefined || list === null) return undefined;
  const [first, ...rest] = itemsOf(list);
  const plain = first && /^(["'`])([^\\$]*)\1$/.exec(text.slice(first.from, first.to))?.[2];
  const name = plain ? { start: first.from + 1, end: first.to - 1, text: plain } : undefined;
  const whole = first !== undefined && !hasErrors(list);
  const frames = whole && kind === "sprite" ? readPixels(text, rest) : undefined;
  const beep = whole && kind === "sound" ? readBeep(text, first, rest[0]) : undefined;
  const editable = (frames ?? beep) !== undefined;
  return {
    start: call.from,
    end: call.to,
    markAt: list.from + 1,
    kind,
    name,
    editable,
    frames,
    beep,
  };
}

/** The art that touches `span`, in the order of the text. */
export function findArt(text: string, span: Span = { start: 0, end: text.length }): ArtSpot[] {
  const found: ArtSpot[] = [];
  if (!KINDS.some((kind) => text.includes(LOADERS[kind]))) return found;
  syntaxOf(text).iterate({
    from: span.start,
    to: span.end,
    enter(reference) {
      const art = reference.name === "CallExpression" && readCall(text, reference.node);
      if (art) found.push(art);
    },
  });
  return found;
}

/** The maps that are not frames of a sprite, which has an editor of its own. */
export function findPlainMaps(text: string, span?: Span): MapSpot[] {
  const art = findArt(text, span);
  return findMaps(text, span).filter(
    (map) => !art.some(({ start, end }) => start < map.start && map.end <= end),
  );
}
