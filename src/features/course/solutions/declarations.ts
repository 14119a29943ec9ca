// The top-level names of a merged program: none missing, and none left over.

import { likeness, pairUp } from "./align.ts";
import { codeOf, piecesIn, remembering, type List, type Piece } from "./outline.ts";

const NAME = /(\.\s*)?[\p{L}_$][\p{L}\d_$]*/gu;
const RENAMED = 0.7;

/** The variables that a piece mentions, in its template strings too. Properties are left out. */
export const namesIn = remembering((piece: Piece): string[] => {
  const code = codeOf(piece)
    .replace(/`[^`]*`/g, (template) =>
      (template.match(/\$\{[^}]*/g) ?? []).join(" ").replaceAll("${", ""),
    )
    .replace(/"[^"]*"|'[^']*'|\. \. \./g, "");
  const keys = piecesIn(piece).filter(
    ({ kind, frame }) => kind.startsWith("Property") && frame.includes(":"),
  );
  const names: string[] = code.match(NAME)?.filter((name) => !name.startsWith(".")) ?? [];
  for (const { name = "" } of keys) if (names.includes(name)) names.splice(names.indexOf(name), 1);
  return names;
});

export function declaredIn({ items }: List): Set<string> {
  const imported = items.filter(({ kind }) => kind === "ImportDeclaration").flatMap(namesIn);
  return new Set([...imported, ...items.flatMap(({ name }) => name ?? [])]);
}

function usedIn({ items }: Pick<List, "items">): Set<string> {
  return new Set(
    items.flatMap((piece) => {
      const inner = piecesIn(piece).filter(({ kind }) => kind.endsWith("Declaration"));
      return namesIn(piece).filter((name) => !inner.some((local) => local.name === name));
    }),
  );
}

/** Brings back from `sources`, the first that has it, each declaration that is used and missing. */
export function withMissing(program: List, sources: List[]): List {
  const [declared, used] = [declaredIn(program), usedIn(program)];
  for (const { items } of sources) {
    const missing = items.find(({ name = "" }) => used.has(name) && !declared.has(name));
    if (missing === undefined) continue;
    const earlier = items.slice(0, items.indexOf(missing)).map(({ name }) => name);
    const places = earlier.map((name) =>
      program.items.findIndex((one) => name && one.name === name),
    );
    const at = (places.filter((place) => place >= 0).at(-1) ?? -1) + 1;
    const fuller = [...program.items.slice(0, at), missing, ...program.items.slice(at)];
    return withMissing({ ...program, items: fuller }, sources);
  }
  return program;
}

/** Removes the student's helpers that only their replaced attempt used, unless one of `keep` has them. */
export function withoutOrphans(program: List, mine: List, keep: List[]): List {
  const [usedBefore, used] = [usedIn(mine), usedIn(program)];
  const wanted = new Set(keep.flatMap((other) => [...declaredIn(other)]));
  const items = program.items.filter(
    ({ name = "", kind }) =>
      used.has(name) || !usedBefore.has(name) || wanted.has(name) || kind === "ExportDeclaration",
  );
  const settled = items.length === program.items.length;
  return settled ? program : withoutOrphans({ ...program, items }, mine, keep);
}

/** In a block, removes those of the student's `own` lines whose variable, or its last use, has gone. */
export function withoutLooseEnds(items: Piece[], before: Piece[], own: Piece[]): Piece[] {
  const gone = before.filter(({ name }) => name && !items.some((piece) => piece.name === name));
  const isUsed = (piece: Piece, among: Piece[]): boolean =>
    among.some((other) => other !== piece && namesIn(other).includes(piece.name ?? ""));
  const isLoose = (piece: Piece): boolean =>
    gone.some((variable) => isUsed(variable, [piece])) ||
    (isUsed(piece, before) && !isUsed(piece, items));
  const rest = items.filter((piece) => !own.includes(piece) || !isLoose(piece));
  return rest.length === items.length ? items : withoutLooseEnds(rest, before, own);
}

/** Rewrites a text of the course with the names that the student gave its top-level declarations. */
export function renamer(base: List, solution: List, mine: List): (text: string) => string {
  const strangers = (program: List, ...others: List[]): Piece[] => {
    const known = new Set(others.flatMap(({ items }) => items.flatMap(namesIn)));
    return program.items.filter(({ name = "" }) => /^[\p{L}_$]/u.test(name) && !known.has(name));
  };
  const pairs = pairUp(strangers(base, mine), strangers(mine, base, solution), (was, now) => {
    const score = likeness(was, {
      ...now,
      frame: now.frame.replace(now.name ?? "", was.name ?? ""),
    });
    return score >= RENAMED ? score : 0;
  });
  const names = new Map([...pairs].map(([was, now]) => [was.name, now.name]));
  if (names.size === 0) return (text) => text;
  return (text) =>
    text.replace(/"[^"\n]*"|\/\/.*|\.{0,3}[\p{L}_$][\p{L}\d_$]*/gu, (word) =>
      word.startsWith("...")
        ? `...${names.get(word.slice(3)) ?? word.slice(3)}`
        : (names.get(word) ?? word),
    );
}
