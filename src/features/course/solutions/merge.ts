// Makes in the student's program the changes that lead from a base to a solution.

import { align, alignByName, likeness, pairUp } from "./align.ts";
import { withoutLooseEnds } from "./declarations.ts";
import { isDrawing, stamped } from "./drawings.ts";
import { codeOf, isMarker, shellOf, unitOf, type List, type Piece } from "./outline.ts";
import { mergeTokens } from "./tokens.ts";

/** Something that the student added (`now`), removed (`was`) or rewrote (both). */
export interface Change {
  /** The top-level piece that holds it. */
  unit: string;
  was?: Piece;
  now?: Piece;
  /** The solution changes the same piece, or adds to the same array or object. */
  rival?: boolean;
}

export interface Rules {
  /** Whether the change belongs to the attempt that the solution replaces. */
  isAttempt(change: Change): boolean;
  /** The symbols that levels have before the exercise. */
  usualSymbols: Set<string>;
  /** Whether a top-level piece that this file lacks should be put in it. */
  belongsHere(piece: Piece): boolean;
}

interface Three<Part> {
  base: Part;
  mine: Part;
  theirs: Part;
}

const EXPORT = /^export\s+/;

const same = (one: Piece, other: Piece): boolean => codeOf(one) === codeOf(other);
const shapeOf = ({ lists }: Piece): string => lists.map(({ kind }) => kind).join();

/** For a comment, or a layout: the solution's, unless the student has written their own. */
function either<Key extends string>(key: Key, three: Three<Record<Key, string>>): string {
  return three.mine[key] === three.base[key] ? three.theirs[key] : three.mine[key];
}

function mergeFrames(three: Three<Piece>, unit: string, rules: Rules): string {
  const [was, now, wanted] = [shellOf(three.base), shellOf(three.mine), shellOf(three.theirs)];
  if (same(now, was)) return same(wanted, was) ? either("frame", three) : wanted.frame;
  if (same(now, wanted)) return now.frame;
  const rival = !same(wanted, was);
  if (rules.isAttempt({ unit, was, now, rival })) return wanted.frame;
  return rival ? (mergeTokens(was.frame, now.frame, wanted.frame) ?? wanted.frame) : now.frame;
}

/** Where one side only adds an `else` to an `if`, the rest merges as usual and the branch goes after it. */
function withNewBranch(three: Three<Piece>, unit: string, rules: Rules): Piece | undefined {
  const { base, mine } = three;
  const side = shapeOf(mine) === shapeOf(base) ? "theirs" : "mine";
  const [{ frame, lists }, other] = [three[side], side === "mine" ? three.theirs : mine];
  if (!frame.startsWith(base.frame) || shapeOf(other) !== shapeOf(base)) return undefined;
  if (same(other, base) || rules.isAttempt({ unit, was: base, now: mine })) return undefined;
  const trunk = { ...three[side], frame: base.frame, lists: lists.slice(0, base.lists.length) };
  const piece = mergePieces({ ...three, [side]: trunk }, unit, rules);
  return {
    ...piece,
    frame: piece.frame + frame.slice(base.frame.length),
    lists: [...piece.lists, ...lists.slice(base.lists.length)],
  };
}

function mergePieces(three: Three<Piece>, unit: string, rules: Rules): Piece {
  const { base, mine, theirs } = three;
  if (EXPORT.test(mine.frame) && !EXPORT.test(base.frame)) {
    // Another file of the student's needs it, whatever becomes of the rest.
    const bare = { ...mine, frame: mine.frame.replace(EXPORT, "") };
    const piece = mergePieces({ base, mine: bare, theirs }, unit, rules);
    return { ...piece, frame: `export ${piece.frame.replace(EXPORT, "")}` };
  }
  const comments = {
    lead: either("lead", three),
    separator: either("separator", three),
    tail: either("tail", three),
  };
  if (isDrawing(mine) && isDrawing(theirs) && !same(mine, base)) {
    const goes = rules.isAttempt({ unit, was: base, now: mine });
    return { ...(goes ? theirs : stamped(mine, theirs, rules.usualSymbols)), ...comments };
  }
  if (shapeOf(mine) !== shapeOf(base) || shapeOf(theirs) !== shapeOf(base)) {
    const branched = base.kind === "IfStatement" && withNewBranch(three, unit, rules);
    if (branched) return branched;
    const stays = same(theirs, base) && !rules.isAttempt({ unit, was: base, now: mine });
    return { ...(stays ? mine : theirs), ...comments };
  }
  const lists = mine.lists.map((list, index) => {
    const [was = list, wanted = list] = [base.lists[index], theirs.lists[index]];
    return mergeLists({ base: was, mine: list, theirs: wanted }, rules, unit);
  });
  return { ...mine, ...comments, frame: mergeFrames(three, unit, rules), lists };
}

/** 1 for what cannot stand twice, and less for what only looks like a try at the same thing. */
function twinship(mine: Piece, theirs: Piece): number {
  if (mine.name !== theirs.name) return 0;
  if (mine.name !== undefined || same(mine, theirs)) return isMarker(mine) ? 0.9 : 1;
  return isDrawing(mine) && isDrawing(theirs) ? 0.5 : 0.99 * likeness(mine, theirs);
}

/** `within` is the top-level piece that holds the lists. Without it, they are the programs. */
export function mergeLists(three: Three<List>, rules: Rules, within?: string): List {
  const { base, mine, theirs } = three;
  const unit = (piece: Piece): string => within ?? unitOf(piece);
  const ordered = mine.kind === "Block" || mine.kind === "ArrayExpression";
  const myOrigins = (ordered ? align : alignByName)(base.items, mine.items);
  const theirOrigins = align(base.items, theirs.items);
  const inSolution = new Map([...theirOrigins].map(([now, was]) => [was, now]));
  const added = theirs.items.filter((piece) => !theirOrigins.has(piece));
  const reshaped = added.length > 0 || inSolution.size < base.items.length;
  const rival = reshaped && !["Block", "Script"].includes(mine.kind);
  const ownPieces = mine.items.filter((piece) => !myOrigins.has(piece));
  const twins = pairUp(ownPieces, added, twinship);

  /** Each piece of the result, with the piece of the solution that it stands for. */
  const merged: { piece: Piece; standsFor?: Piece }[] = [];
  const dropped: Piece[] = [];
  for (const now of mine.items) {
    const was = myOrigins.get(now);
    const wanted = was && inSolution.get(was);
    const twin = twins.get(now);
    if (was !== undefined) {
      const piece =
        wanted && mergePieces({ base: was, mine: now, theirs: wanted }, unit(was), rules);
      if (piece) merged.push({ piece, standsFor: wanted });
    } else if (twin !== undefined && isDrawing(now) && isDrawing(twin)) {
      if (rules.isAttempt({ unit: unit(now), now, rival: true })) continue;
      merged.push({ piece: stamped(now, twin, rules.usualSymbols), standsFor: twin });
    } else if (twin !== undefined && same(now, twin) && !ordered) {
      merged.push({ piece: now, standsFor: twin });
    } else if (
      (twin !== undefined && twinship(now, twin) === 1) ||
      rules.isAttempt({ unit: unit(now), now, rival: rival || twin !== undefined })
    ) {
      dropped.push(now);
    } else {
      merged.push({ piece: now });
    }
  }

  const holds = (pieces: Piece[], piece: Piece): boolean =>
    pieces.some((other) => codeOf(other).includes(codeOf(piece)));
  const kept = ownPieces.filter((piece) => !dropped.includes(piece));

  function isMissing(wanted: Piece): boolean {
    if (within === undefined && !rules.belongsHere(wanted)) return false;
    const was = theirOrigins.get(wanted);
    // The student has removed this one, or put it inside something of their own.
    if (was === undefined || !same(was, wanted) || holds(dropped, was)) return true;
    return !holds(kept, was) && rules.isAttempt({ unit: unit(was), was, rival });
  }

  let at = 0;
  for (const wanted of theirs.items) {
    const found = merged.findIndex(({ standsFor }) => standsFor === wanted);
    if (found >= 0) {
      at = found + 1;
    } else if (isMissing(wanted)) {
      // After the student's own items of an array, whose places may be written elsewhere.
      while (mine.kind === "ArrayExpression" && merged[at] && !merged[at]?.standsFor) at++;
      merged.splice(at++, 0, { piece: wanted, standsFor: wanted });
    }
  }
  const items = merged.map(({ piece }) => piece);
  return {
    ...mine,
    items: mine.kind === "Block" ? withoutLooseEnds(items, mine.items, kept) : items,
    close: either("close", three),
  };
}
