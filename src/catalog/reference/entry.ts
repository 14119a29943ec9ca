import type { Language, Localized } from "../../project/language.ts";

/** One thing that a student can look up. docs/reference.md says how to write one. */
export interface Entry {
  /**
   * The names that lead to it, with spaces between them. The first is its own. `add` is a global or
   * a keyword, `.move` belongs to a game object, and `Vec2.dist` to another kind of value.
   */
  names: string;
  title: Localized;
  /** Code goes in backticks. */
  text: Localized;
  /** What a student who needs it would search for, with commas between, the likeliest first. */
  wishes: Localized;
  /** In the notation of `drawScratch`. */
  scratch?: Localized;
  /** What the example answers to: names of keys, `"click"` or `"pointer"`. */
  input?: string[];
  /** `«Hola|Hello»` stands for a word in each language. */
  example: string;
}

export interface Topic {
  title: Localized;
  entries: Entry[];
}

export const namesOf = ({ names }: Entry): string[] => names.split(" ");

export const idOf = (entry: Entry): string => namesOf(entry)[0] ?? "";

/** A name as code has it: a list's `Array.push` is `.push`. */
export function writtenName(name: string): string {
  return name.replace(/^Debug\./, "debug.").replace(/^(?!Math|Vec2\.from)[A-Z]\w*\./, ".");
}

/** Its name, or all of its signs. */
export function headingOf(entry: Entry): string {
  const id = idOf(entry);
  const signs = namesOf(entry).filter((name) => !/\w/.test(name));
  return /\w/.test(id) ? writtenName(id) : signs.slice(0, 4).join(" ");
}

export function exampleOf({ example }: Entry, language: Language): string {
  return example.trim().replace(/«(.*?)\|(.*?)»/g, language === "es" ? "$1" : "$2");
}

const SET_UP = `kaplay({
  width: 640,
  height: 360,
  letterbox: true,
  background: [24, 28, 44],
  font: "sans-serif",
});`;

/** The example as a whole game. */
export function programOf(entry: Entry, language: Language): string {
  const example = exampleOf(entry, language);
  return example.includes("kaplay(") ? example : `${SET_UP}\n${example}`;
}
