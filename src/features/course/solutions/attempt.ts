// Tells a student's attempt at a step from the rest of their work.

import { declaredIn, namesIn } from "./declarations.ts";
import { isDrawing } from "./drawings.ts";
import type { Change } from "./merge.ts";
import { codeOf, isMarker, piecesIn, remembering, shellOf, tokensOf, unitOf } from "./outline.ts";
import type { List, Piece } from "./outline.ts";

/** How much is taken for the attempt. Each takes in those before it. */
const REACHES = [
  // What is about the step's topic, and changes to the rules where the solution makes its own.
  "related",
  // Changes to the rules in what uses those places, or is used by them.
  "neighbours",
  // Changes to the rules anywhere.
  "rules",
  // Decoration and values too, where the solution makes its changes.
  "same-functions",
  // All but values and levels.
  "all-code",
  "values",
  "levels",
] as const;
export type Reach = (typeof REACHES)[number];

/** A program before and after a solution. */
export interface Solved {
  base: List;
  solution: List;
}

export interface Evidence extends Solved {
  mine: List;
  /** The game's other exercises. */
  others: Solved[];
  /** Code that passed other steps. */
  passed: List[];
  /** False in the step that asks for a level, where the student's level is the attempt. */
  keepsOwnLevel: boolean;
}

const factOf = (unit: string, piece: Piece): string => `${unit}\n${codeOf(piece)}`;

/** Every piece of a program, whole and as a shell, with the top-level piece that holds it. */
const factsOf = remembering(({ items }: List): Set<string> => {
  const facts = items.flatMap((top) =>
    piecesIn(top).flatMap((piece) =>
      [piece, shellOf(piece)].map((one) => factOf(unitOf(top), one)),
    ),
  );
  return new Set(facts);
});

/** `addSteelBrick` is add, steel and brick. A string of one sign, such as "#", is a word too. */
function wordsOf(code: string): string[] {
  const words = code.match(/"[^\s"]"|\p{Lu}{3,}(?!\p{Ll})|\p{L}\p{Ll}{2,}/gu) ?? [];
  return words.map((word) => word.toLowerCase().replace(/s$/, ""));
}

export const wordsIn = remembering(
  ({ items }: List): Set<string> =>
    new Set(items.filter((piece) => !isMarker(piece)).flatMap((top) => wordsOf(codeOf(top)))),
);

/** The words of a program's own names and tags. */
const coinedIn = remembering((program: List): string[] => {
  const named = program.items.flatMap(piecesIn).filter(({ kind }) => kind === "PropertyType");
  const own = [...declaredIn(program), ...named.flatMap(({ name }) => name ?? [])];
  const code = program.items.map(codeOf).join(" ");
  // `chance` is Kaplay's, even where a constant is called CAPSULE_CHANCE.
  const called = code.match(/[\w$]+(?= \()/g)?.filter((name) => !own.includes(name)) ?? [];
  const tags = code.match(/"[^"]*"/g)?.filter((text) => !text.includes(" ")) ?? [];
  return [...new Set([...own, ...tags].flatMap(wordsOf))].filter((word) => !called.includes(word));
});

/** The words that a solution brings in, such as "capsule". */
export function topicOf({ base, solution }: Solved): Set<string> {
  return new Set(coinedIn(solution).filter((word) => !wordsIn(base).has(word)));
}

/** The top-level pieces that a solution adds, changes or removes. */
export function unitsOf({ base, solution }: Solved): Set<string> {
  const differing = (one: List, other: List): string[] =>
    one.items.filter((top) => !factsOf(other).has(factOf(unitOf(top), top))).map(unitOf);
  return new Set([...differing(base, solution), ...differing(solution, base)]);
}

/** How much of what `solution` adds to `base` the program has, from 0 to 1. NaN if it adds nothing. */
export function shareOf(program: List, base: List, solution: List): number {
  const added = solution.items
    .flatMap((top) => piecesIn(top).map((piece) => factOf(unitOf(top), shellOf(piece))))
    .filter((fact) => !factsOf(base).has(fact));
  return added.filter((fact) => factsOf(program).has(fact)).length / added.length;
}

function onlyValuesDiffer(was: Piece, now: Piece): boolean {
  const masked = (piece: Piece): string =>
    tokensOf(codeOf(piece))
      .join(" ")
      .replace(/"[^"]*"|`[^`]*`|(- )?\b\d+( \. \d+)?|\b(true|false)\b/g, "0");
  return masked(was) === masked(now);
}

/** Sparks and sounds only call things. An attempt at a rule also sets something, or leaves early. */
function steers(piece: Piece): boolean {
  const locals = [...codeOf(piece).matchAll(/\b(?:const|let) (\S+)/g)].map(([, name]) => name);
  const set = [
    ...codeOf(piece).matchAll(/([\w$]+)(?: \. [\w$]+| \[[^\]]*\])*(?: [-+*/])? =(?! [=>])/g),
  ];
  const setsOthers = set.some(([, name = ""]) => !locals.includes(name));
  return setsOthers || /\b(return|continue|break)\b/.test(codeOf(piece));
}

/** The topic, and the names of the student's own declarations that are about it. */
function spread(topic: Set<string>, { mine, base }: Evidence): (piece: Piece) => boolean {
  const usual = declaredIn(base);
  const own = mine.items.filter(({ name }) => name !== undefined && !usual.has(name));
  const says = (piece: Piece): boolean => wordsOf(codeOf(piece)).some((word) => topic.has(word));
  const names = own.filter(says).map(({ name }) => name);
  return (piece) => says(piece) || namesIn(piece).some((name) => names.includes(name));
}

function neighboursOf(touched: Set<string>, { mine }: Evidence): Set<string> {
  const used = mine.items.filter((top) => touched.has(unitOf(top))).flatMap(namesIn);
  const users = mine.items.filter((top) => namesIn(top).some((name) => touched.has(name)));
  return new Set([...used, ...users.map(unitOf)]);
}

export function attemptFinder(evidence: Evidence, reach: Reach): (change: Change) => boolean {
  const { others, passed, keepsOwnLevel } = evidence;
  const reaches = (least: Reach): boolean => REACHES.indexOf(reach) >= REACHES.indexOf(least);
  const touched = unitsOf(evidence);
  const neighbours = neighboursOf(touched, evidence);
  const onTopic = spread(topicOf(evidence), evidence);
  const onOtherTopic = spread(new Set(others.flatMap((other) => [...topicOf(other)])), evidence);

  return ({ unit, was, now, rival = false }) => {
    const piece = now ?? was;
    if (piece === undefined || now?.kind === "ImportDeclaration") return false;
    const isIn = (program: List): boolean =>
      factsOf(program).has(factOf(unit, piece)) === (now !== undefined);
    if (isMarker(piece) || others.some(({ base, solution }) => isIn(solution) && !isIn(base)))
      return false;
    if (now !== undefined && isDrawing(now))
      return reaches("levels") || (was === undefined && rival && !keepsOwnLevel);
    if (reaches("values")) return true;

    const here = touched.has(unit);
    const vouched = passed.some(isIn);
    if (was && now && onlyValuesDiffer(was, now))
      return !vouched && (rival || (here && reaches("same-functions")));
    if (now && onTopic(now)) return here || !vouched || reaches("all-code");
    if (vouched || (now && onOtherTopic(now))) return false;
    if (reaches(here ? "same-functions" : "all-code")) return true;
    // A new function or variable changes no rule by itself: it goes with the lines that use it.
    const declares = was === undefined && piece.name === unit;
    const changesRules = rival || was !== undefined || (!declares && steers(piece));
    return changesRules && (here || reaches(neighbours.has(unit) ? "neighbours" : "rules"));
  };
}
