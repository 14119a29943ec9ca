// The language's own words, and what students write in their place.

import { closestName } from "../names.ts";
import { changeTo, say, type Advice } from "./advice.ts";

const KEYWORDS =
  "if else for while function return const let break switch import export true false null".split(
    " ",
  );

const pairs = (text: string): [string, string][] =>
  text
    .trim()
    .split(/\s*,\s*/)
    .map((pair) => pair.split(">") as [string, string]);

const PYTHON = new Map(pairs("and>&&, or>||, not>!, elif>else if, def>function, none>null"));
const SPANISH = new Map(
  pairs(`si>if, sino>else, si no>else, sino si>else if, mientras>while, para>for, funcion>function,
    definir>function, devolver>return, retornar>return, retorna>return, devuelve>return,
    constante>const, variable>let, sea>let, verdadero>true, cierto>true, falso>false, nulo>null,
    y>&&, o>||, no>!`),
);
const OTHERS = new Map(
  pairs(`elseif>else if, elsif>else if, func>function, fun>function, fn>function, void>function,
    int>let, float>let, double>let, string>let, bool>let, boolean>let, local>let, mod>%, x>*`),
);

export const withoutAccents = (word: string): string =>
  word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const letters = (word: string): string => [...word].sort().join("");

function misspelt(word: string): string | undefined {
  // One letter makes any short word into another.
  if (word.length <= 3) return KEYWORDS.find((keyword) => letters(keyword) === letters(word));
  return closestName(
    word,
    KEYWORDS.filter((keyword) => keyword.length > 3),
  );
}

/** The keyword or the sign that `word` stands for. */
export function keywordFor(word: string): string | undefined {
  if (KEYWORDS.includes(word)) return undefined;
  const plain = withoutAccents(word);
  const exact = KEYWORDS.find((keyword) => keyword === plain && !SPANISH.has(plain));
  return exact ?? PYTHON.get(plain) ?? SPANISH.get(plain) ?? OTHERS.get(plain) ?? misspelt(plain);
}

function reasonFor(word: string, keyword: string): Advice {
  const plain = withoutAccents(word);
  if (PYTHON.has(plain) || /^(?:True|False)$/.test(word)) {
    return say(
      `${word} es de Python. Aquí se escribe ${keyword}`,
      `${word} is Python. Here it is written ${keyword}`,
    );
  }
  if (SPANISH.has(plain)) {
    return say(
      `El código no entiende «${word}»: sus palabras están en inglés, o son signos. Aquí se escribe ${keyword}`,
      `Code does not understand the Spanish “${word}”. Here it is written ${keyword}`,
    );
  }
  if (plain === keyword) {
    return say(
      `Las mayúsculas cuentan: ${keyword} se escribe todo en minúsculas.`,
      `Capitals matter: ${keyword} is written all in small letters.`,
    );
  }
  return say(
    `El código no entiende «${word}» aquí. ¿Querías decir ${keyword}?`,
    `Code does not understand “${word}” here. Did you mean ${keyword}?`,
  );
}

/** For `word` at `start`, where `keyword` belongs. */
export function wrongKeyword(word: string, keyword: string, start: number): Advice {
  const fix = changeTo(keyword, start, start + word.length);
  return { ...reasonFor(word, keyword), offset: start, length: word.length, fix };
}
