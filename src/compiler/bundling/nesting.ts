import { tokenizer } from "acorn";
import { placeAt, type Problem } from "../../project/problem.ts";
import { scan } from "../scan.ts";

/** The parsers call themselves for each level. Written code stays under 30. */
export const MAX_NESTING = 200;

type Bracket = { sign: string; offset: number };

function firstTooDeep(brackets: Iterable<Bracket>): number | undefined {
  let depth = 0;
  for (const { sign, offset } of brackets) {
    if (/[{([]$/.test(sign)) depth++;
    else if (/[})\]]/.test(sign)) depth = Math.max(0, depth - 1);
    if (depth > MAX_NESTING) return offset;
  }
  return undefined;
}

function* scanned(source: string): Iterable<Bracket> {
  for (const match of scan(source).code.matchAll(/[{}()[\]]/g)) {
    yield { sign: match[0], offset: match.index };
  }
}

function* tokenized(source: string): Iterable<Bracket> {
  for (const { type, start } of tokenizer(source, { ecmaVersion: "latest" })) {
    yield { sign: type.label, offset: start };
  }
}

/** The scan is quick, but a regular expression in minified code can fool it. */
function findTooDeep(source: string): number | undefined {
  const suspect = firstTooDeep(scanned(source));
  try {
    return suspect === undefined ? undefined : firstTooDeep(tokenized(source));
  } catch {
    return suspect;
  }
}

/** The first bracket of a file that is too many levels deep. */
export function nestingProblem(file: string, source: string): Problem | undefined {
  const index = findTooDeep(source);
  if (index === undefined) return undefined;
  return {
    kind: "build",
    message: `More than ${MAX_NESTING} levels of nested brackets`,
    place: placeAt(file, source, index),
    length: 1,
    explanation: {
      es: `Aquí hay demasiados paréntesis, corchetes o llaves abiertos a la vez: el máximo es ${MAX_NESTING}. Cierra los que falten, o reparte el código en varias funciones.`,
      en: `Too many brackets are open at once here: the limit is ${MAX_NESTING}. Close any that were left open, or split the code into several functions.`,
    },
  };
}
