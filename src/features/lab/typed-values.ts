// The numbers that a student types into a sweep.

import { Refusal } from "../../project/refusal.ts";

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const THOUSANDS_OR_DECIMALS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** Reads a decimal point as code does, and a decimal comma too. Throws a `Refusal`. */
export function readNumber(typed: string): number {
  const text = typed.trim().replace("−", "-");
  const pointed = text.replace(",", ".");
  if (THOUSANDS_OR_DECIMALS.test(text)) {
    const whole = text.replace(",", "");
    throw new Refusal({
      es: `«${text}» se puede leer de dos maneras. Escríbelo como en el código: ${whole} o ${+pointed}.`,
      en: `“${text}” can be read in two ways. Write it as in code: ${whole} or ${+pointed}.`,
    });
  }
  if (NUMBER.test(pointed) && Number.isFinite(+pointed)) return +pointed;
  throw new Refusal({
    es: `«${text}» no es un número. Escribe uno solo en cada casilla, como en el código: 20 o 0.5.`,
    en: `“${text}” is not a number. Write just one in each box, as in code: 20 or 0.5.`,
  });
}
