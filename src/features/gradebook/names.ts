// Which student of a list a typed name stands for.

import { plainWords } from "../../formats/class-list/words.ts";

export interface Named {
  name: string;
}

export interface Match<Student> {
  /** Set when there is no doubt. */
  student?: Student;
  /** Whom to ask about otherwise, likeliest first. */
  candidates: Student[];
}

const MAX_CANDIDATES = 4;
const MAX_WORDS = 12;
const PARTICLES = new Set("de del la las los y i da das do dos van von der".split(" "));
/** Letters that Unicode does not take for a plain one with an accent. */
const LETTERS: Record<string, string> = {
  ß: "ss",
  ø: "o",
  ł: "l",
  đ: "d",
  æ: "ae",
  œ: "oe",
  ı: "i",
};

function wordsOf(name: string): string[] {
  const plain = plainWords(name.replace(/\bM\.?ª/gi, "Maria ").replace(/['’`´]|\p{Cf}/gu, ""));
  const words = plain.replace(/[ßøłđæœı]/g, (letter) => LETTERS[letter] ?? letter).split(" ");
  const telling = words.filter((word) => word !== "" && !PARTICLES.has(word));
  return telling.length > 0 ? telling : words.filter(Boolean);
}

const keyOf = (words: string[]): string => [...words].sort().join(" ");

/** The same for a name in any order and case, with or without accents. */
export function nameKey(name: string): string {
  return keyOf(wordsOf(name)) || name.trim();
}

/** One letter wrong, missing or extra, or two swapped. */
function isSlip(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < 3 || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const rest = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && rest(2, 2);
  return rest(1, 1) || rest(0, 1) || rest(1, 0) || swapped;
}

/** From 0 to 1. An initial counts for little, and a number for all or nothing. */
function likeness(typed: string, listed: string): number {
  if (typed === listed) return 1;
  if (/\d/.test(typed + listed)) return 0;
  if (isSlip(typed, listed)) return 0.8;
  if (!listed.startsWith(typed) && !typed.startsWith(listed)) return 0;
  return Math.min(typed.length, listed.length) >= 3 ? 0.7 : 0.4;
}

/** How alike each typed word is to the best listed word that is still free. */
function likenesses(typed: string[], listed: string[]): number[] {
  const free = [...listed];
  const exactFirst = [...typed].sort(
    (a, b) => Number(listed.includes(b)) - Number(listed.includes(a)),
  );
  return exactFirst.map((word) => {
    const scores = free.map((other) => likeness(word, other));
    const best = Math.max(0, ...scores);
    if (best > 0) free.splice(scores.indexOf(best), 1);
    return best;
  });
}

/** "Ana García López" and "García López, Ana" are turns of one order; "López García, Ana" is not. */
function isTurnOf(a: string[], b: string[]): boolean {
  return ` ${[...a, ...a].join(" ")} `.includes(` ${b.join(" ")} `);
}

export interface Matcher<Student> {
  match(typed: string): Match<Student>;
  /** Those whose name is somewhere in a text, such as a folder's or a sender's. */
  namedIn(text: string): Student[];
}

export function createMatcher<Student extends Named>(students: Student[]): Matcher<Student> {
  const listed = students.map((student) => {
    // What is in brackets only tells two students of one name apart.
    const name = student.name.replace(/\(.*\)/, "");
    const words = wordsOf(name).slice(0, MAX_WORDS);
    return { student, words, key: keyOf(words), halves: name.split(",").map(wordsOf) };
  });
  const known = new Map<string, Match<Student>>();

  function byLikeness(typed: string[]): Match<Student> {
    const scored = listed.flatMap(({ student, words, halves }) => {
      // Students add their class or their number: "Ana García 3ºB".
      const own = words.some((word) => /\d/.test(word)) ? typed : withoutClass(typed);
      const scores = likenesses(own, words);
      const total = scores.reduce((sum, score) => sum + score, 0);
      const covered = own.length > 0 && scores.every((score) => score > 0);
      const runTogether = own.length === 1 && words.filter((it) => own[0]?.includes(it)).length > 1;
      // Surnames alone could be a sister's, and given names alone anybody's.
      const hasBoth = halves.every((half) => half.some((word) => own.includes(word)));
      const whole = own.length > 1 && total === own.length && hasBoth;
      const isClose = (covered && total >= 0.7) || total >= 1.7 || runTogether;
      return isClose ? [{ student, total, covered, whole }] : [];
    });
    scored.sort((a, b) => Number(b.covered) - Number(a.covered) || b.total - a.total);
    const [best, next] = scored;
    if (best?.whole && !next?.covered) return { student: best.student, candidates: [] };
    return { candidates: scored.slice(0, MAX_CANDIDATES).map(({ student }) => student) };
  }

  function find(name: string): Match<Student> {
    const typed = wordsOf(name).slice(0, MAX_WORDS);
    if (typed.length === 0) return { candidates: [] };
    const key = keyOf(typed);
    const same = listed.filter((it) => it.key === key);
    if (same.length === 0) return byLikeness(typed);
    const [only, other] =
      same.length > 1 ? same.filter(({ words }) => isTurnOf(words, typed)) : same;
    if (only && !other) return { student: only.student, candidates: [] };
    return { candidates: same.map(({ student }) => student) };
  }

  return {
    match(typed) {
      const match = known.get(typed) ?? find(typed);
      known.set(typed, match);
      return match;
    },
    namedIn(text) {
      const around = new Set(wordsOf(text));
      const counts = listed.map(({ words }) => words.filter((word) => around.has(word)).length);
      const most = Math.max(2, ...counts);
      return students.filter((_, at) => counts[at] === most).slice(0, MAX_CANDIDATES);
    },
  };
}

/** Without the words that have a digit, and the letter or the "ESO" that follows one. */
function withoutClass(words: string[]): string[] {
  let inClass = false;
  return words.filter((word) => {
    inClass = /\d/.test(word) || (inClass && /^(?:.|eso|bach|bachillerato)$/.test(word));
    return !inClass;
  });
}
