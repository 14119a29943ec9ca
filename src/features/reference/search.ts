import { namesOf, writtenName, type Entry } from "../../catalog/reference/entry.ts";
import { ENTRIES } from "../../catalog/reference/reference.ts";
import { closestName } from "../../compiler/names.ts";
import { LANGUAGES, type Language } from "../../project/language.ts";
import { stemOf, tellingWords, wordsOf } from "./words.ts";

const MOST_WORDS = 12;
/** A result this far below the best is noise. */
const WEAKEST_SHARE = 0.2;

/** How much a word counts, by where the entry has it. */
const WEIGHT = { firstWish: 10, name: 8, otherName: 6, title: 5, scratch: 3, text: 1 };
const OTHER_LANGUAGE = 0.8;

/** A few words that lead to an entry. */
interface Clue {
  words: string[];
  stems: string[];
  weight: number;
  /** Its words mean something only together, as in "health bar". */
  isPhrase: boolean;
}

function cluesOf(entry: Entry, language: Language): Clue[] {
  const clue = (words: string[], weight: number, isPhrase = false): Clue => ({
    ...{ words, weight, isPhrase },
    stems: words.map(stemOf),
  });
  const names = namesOf(entry).map((name, index) =>
    clue(wordsOf(name).slice(-1), index === 0 ? WEIGHT.name : WEIGHT.otherName),
  );
  const wishes = LANGUAGES.flatMap((spoken) =>
    entry.wishes[spoken].split(", ").map((wish, index) => {
      const weight = Math.max(WEIGHT.firstWish - index / 2, WEIGHT.otherName + 1);
      return clue(tellingWords(wish), weight * (spoken === language ? 1 : OTHER_LANGUAGE), true);
    }),
  );
  return [
    ...names,
    ...wishes,
    clue(wordsOf(entry.title[language]), WEIGHT.title),
    clue(
      wordsOf(entry.scratch?.[language].replace(/[a-z]{3,}(?: hat)?: /g, "") ?? ""),
      WEIGHT.scratch,
    ),
    clue(wordsOf(entry.text[language]), WEIGHT.text),
  ];
}

const clues: Partial<Record<Language, Map<Entry, Clue[]>>> = {};

/** From 0 to 1: the word itself, another form of it, or its beginning, as it is being typed. */
function likeness(typed: string, stem: string, { words, stems }: Clue): number {
  if (words.includes(typed)) return 1;
  if (stems.includes(stem)) return 0.85;
  return typed.length > 1 && words.some((word) => word.startsWith(typed)) ? 0.5 : 0;
}

function scoreOf(typed: string[], entryClues: Clue[]): number {
  const stems = typed.map(stemOf);
  const best = typed.map(() => 0);
  for (const clue of entryClues) {
    const found = typed.map((word, at) => likeness(word, stems[at] ?? "", clue));
    const count = found.filter(Boolean).length;
    const isWhole = count >= clue.words.length;
    const share = !clue.isPhrase ? 1 : !isWhole ? 0.5 : count > 1 ? 1.3 : 1;
    found.forEach((it, at) => (best[at] = Math.max(best[at] ?? 0, it * share * clue.weight)));
  }
  // What is to be done comes first in a sentence, and what it is done to comes after.
  return best.reduce((sum, score, at) => sum + score * (at === 0 ? 1 : 0.8), 0);
}

/** A word that nothing has is taken for a misspelling of the nearest one. */
function corrected(word: string, all: Clue[]): string {
  const stem = stemOf(word);
  if (all.some((clue) => likeness(word, stem, clue) > 0) || word.length < 5) return word;
  const known = all.filter(({ weight }) => weight > WEIGHT.scratch).flatMap(({ words }) => words);
  return (
    closestName(
      word,
      known.filter((other) => other[0] === word[0]),
    ) ?? word
  );
}

/** What a student wants to do, or a name or a sign from the code. The best comes first. */
export function search(query: string, language: Language): Entry[] {
  const index = (clues[language] ??= new Map(ENTRIES.map((it) => [it, cluesOf(it, language)])));
  const all = [...index.values()].flat();
  const typed = tellingWords(query)
    .slice(0, MOST_WORDS)
    .map((word) => corrected(word, all));
  const scored = [...index]
    .map(([entry, entryClues]) => ({ entry, score: scoreOf(typed, entryClues) }))
    .sort((a, b) => b.score - a.score);
  const weakest = (scored[0]?.score ?? 0) * WEAKEST_SHARE;
  const found = scored.filter(({ score }) => score > weakest).map(({ entry }) => entry);

  const code = query.trim().replace(/\(.*/, "");
  // A plain word is weighed against the wishes: "move" and "loop" are each two things.
  const isCode = /[^a-z]/.test(code.slice(1)) || !/^\p{L}/u.test(code) || code !== query.trim();
  const named = ENTRIES.filter(
    (entry) => isCode && namesOf(entry).some((name) => writtenName(name) === code),
  );
  return [...new Set([...named, ...found])];
}
