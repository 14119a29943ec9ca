// Brings the forms of a word together, in Spanish and English at once: "mueve", "moviendo" and
// "moves" all become "mov". It need not be good grammar, only the same for the query and the entry.

const PRONOUN = /(ar|er|ir|ndo|^.{4,}[ae])(?:se|me|te|l[aeo]s?){1,2}$/;
const ENDING =
  /^(.{3,}?)(?:[ai]mientos?|aciones|acion|ando|iendo|[ai]d[ao]s?|[aei]mos|aban?|[aei]ran?|aron|ieron|[aei]r|[ae]n|ing|ed|est|ies|[aeo]s?|s|y)$/;

/** In small letters and without accents. `onKeyDown` stays one word. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function stemOf(word: string): string {
  return (
    word
      .replace(PRONOUN, "$1")
      // "choque" and "chocar", "recoja" and "recoger", "avance" and "avanzar".
      .replace(/qu(?=e)/, "c")
      .replace(ENDING, "$1")
      .replace(/j$/, "g")
      .replace(/z$/, "c")
      // "mueve" and "mover", "pierde" and "perder", "destruye" and "destruir", "bigger" and "big".
      .replace(/ue(?=.)/, "o")
      .replace(/ie(?=.)/, "e")
      .replace(/uy$/, "u")
      .replace(/(..)(.)\2$/, "$1$2")
  );
}

/** The words of a question that say nothing of what is asked. */
const FILLER = new Set(
  wordsOf(`a al algo como con cosa cual cuando de del el ella en es esta este hace hacer hacerlo hacerla
    hago haga la las le lo los mas me mi mis muy necesito no o para por puede puedo que quiero se sea
    si su sus tu un una uno unos unas y yo jugador enemigo personaje objeto objetos juego muneco
    an and are be can do does for get go how i if in is it its make makes me more my need not of on or
    something that the thing this to want what when with player enemy character object objects game`),
);

/** All of them, where the query has no other: "if", "para". */
export function tellingWords(text: string): string[] {
  const words = wordsOf(text);
  const telling = words.filter((word) => !FILLER.has(word));
  return telling.length > 0 ? telling : words;
}
