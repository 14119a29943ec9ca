// Explanations of esbuild's messages.

import { endOfCodeBefore } from "../../scan.ts";
import { AWAIT_OUTSIDE_ASYNC, declaredTwice, firstAdvice, removal, say } from "../advice.ts";
import type { Advice, Rule, Spot } from "../advice.ts";
import { constantAssigned, storesInsteadOfComparing } from "../constants.ts";
import { KIT_NAMES } from "../engine-names.ts";
import { openerOf, surroundingsOf, type Surroundings } from "../surroundings.ts";
import {
  listsRunTogether,
  neverOpened,
  unclosedTemplate,
  unclosedText,
  valuesRunTogether,
} from "./gaps.ts";
import { adviseOnOddCharacter } from "./odd-characters.ts";
import { blockForFunction, wrongShape } from "./shapes.ts";
import { nameInPieces, wordForSign, wrongFirstWord } from "./words.ts";

const earlyCloser = (_: Spot, closer: string): Advice =>
  say(
    `Justo antes de este ${closer} hay algo a medias: falta un valor, o sobra un signo.`,
    `Something just before this ${closer} is unfinished: a value is missing, or a sign is one too many.`,
  );

function strayElse({ code, offset }: Surroundings): Advice {
  const end = endOfCodeBefore(code, offset);
  const block = code[end - 1] === "}" ? openerOf(code, end - 1) : 0;
  const semicolon = endOfCodeBefore(code, block) - 1;
  if (code[semicolon] !== ";" || code[endOfCodeBefore(code, semicolon) - 1] !== ")") {
    return say(
      "Este else no tiene su if. Debe ir justo después de la } del if, sin un ; en medio.",
      "This else has no if. It must come right after the if's }, with no ; in between.",
    );
  }
  const advice = say(
    "Este ; termina el if antes de tiempo, y su else se queda solo. Quita el ;.",
    "This ; ends the if too early, and leaves its else alone. Take the ; away.",
  );
  return { ...advice, offset: semicolon, length: 1, fix: removal(";", semicolon) };
}

function missingExport(_: Spot, file: string, name: string): Advice {
  if (file === "../common") {
    const names = KIT_NAMES.join(", ");
    return say(
      `El kit no tiene ${name}. Tiene ${names}.`,
      `The kit has no ${name}. It has ${names}.`,
    );
  }
  if (file.startsWith("kaplay") && !file.includes(".")) {
    return say(
      `${name} no se importa: las funciones de Kaplay existen solas después de llamar a kaplay(). Quítalo del import.`,
      `${name} is not imported: Kaplay's functions are simply there once kaplay() has been called. Take it out of the import.`,
    );
  }
  if (name === "default") {
    return say(
      `${file} no tiene export default. Pon entre llaves los nombres que importas: import { … }.`,
      `${file} has no export default. Put the names that you import in braces: import { … }.`,
    );
  }
  return say(
    `${file} no exporta ${name}. Revisa el nombre, y que allí lleve export delante.`,
    `${file} does not export ${name}. Check the name, and that it has export in front of it there.`,
  );
}

const SYNTAX = /^(?:Expected|Unexpected|Syntax error|Unterminated)/;

/** These also come of a line that is misread. */
const MISREAD =
  /^(?:Expected|Unexpected|Syntax error|Unterminated|The constant|Invalid|".+" is a reserved)/;

const RULES: Rule<Surroundings>[] = [
  [MISREAD, ({ source, offset }) => adviseOnOddCharacter(source, offset)],
  [SYNTAX, unclosedTemplate],
  [SYNTAX, unclosedText],
  [SYNTAX, blockForFunction],
  [/^Invalid assignment target|^Cannot assign to import/, storesInsteadOfComparing],
  [MISREAD, wrongFirstWord],
  [SYNTAX, wordForSign],
  [MISREAD, nameInPieces],
  [MISREAD, wrongShape],
  [/^(?:Expected|Unexpected|Top-level return)/, neverOpened],
  [/^Unexpected "\]"/, listsRunTogether],
  [/^Cannot assign to "(.+)" because it is a constant/, constantAssigned],
  [
    /^The symbol "(.+)" has already been declared/,
    (around, name) =>
      nameInPieces(around) ??
      (around.inside === "for" ? wrongShape(around) : undefined) ??
      declaredTwice(name),
  ],
  [
    /^"(\w+)" is a reserved word/,
    (_, word) =>
      say(
        `${word} es una palabra del lenguaje, y no puede ser un nombre. Puede que tras ella falte el nombre de tu variable.`,
        `${word} belongs to the language, and cannot be a name. Your variable's name may be missing after it.`,
      ),
  ],
  [/^"await" can only be used/, () => AWAIT_OUTSIDE_ASYNC],
  [/^No matching export in "(.+)" for import "(.+)"/, missingExport],
  [
    /^Import "(.+)" will always be undefined because the file "(.+)"/,
    (spot, name, file) => missingExport(spot, file, name),
  ],
  [
    /^Cannot assign to import "(.+)"/,
    (_, name) =>
      say(
        `${name} viene de otro archivo, y solo ese archivo puede cambiarlo. Exporta desde allí una función que lo cambie.`,
        `${name} comes from another file, and only that file can change it. Export a function from there that changes it.`,
      ),
  ],
  [
    /^The constant "(.+)" must be initialized/,
    (_, name) =>
      say(
        `Una constante necesita su valor desde el principio: const ${name} = …. Si se lo darás después, usa let.`,
        `A constant needs its value from the start: const ${name} = …. If you will give it one later, use let.`,
      ),
  ],
  [
    /^Expected "\*\/"/,
    () =>
      say(
        "Un comentario que empieza con /* nunca se cierra con */.",
        "A comment that starts with /* is never closed with */.",
      ),
  ],
  [
    /^Expected "\(" but/,
    () =>
      say(
        "Aquí falta abrir un paréntesis. Las condiciones y los parámetros van entre paréntesis: if (vidas > 0) { … }.",
        "An opening parenthesis is missing here. Conditions and parameters go in parentheses: if (lives > 0) { … }.",
      ),
  ],
  [/^Expected "[)\]};]" but found (?:"[\p{L}\d_$'`{]|"\\?"|')/u, valuesRunTogether],
  [
    /^Expected "([)\]}])" but found "[;)\]}]"/,
    (_, closer) =>
      say(
        `Aquí tocaba una coma o ${closer}. Revisa que cada ( [ { se cierre con su pareja, y que no haya un ; dentro de una lista.`,
        `A comma or a ${closer} was due here. Check that each ( [ { is closed by its own partner, and that there is no ; inside a list.`,
      ),
  ],
  [/^(?:Unexpected|Expected ";" but found) "([)\]}])"/, earlyCloser],
  [/^Unexpected "else"/, strayElse],
  [
    /^Invalid assignment target/,
    () =>
      say(
        "A la izquierda de = va la variable, y a la derecha, su valor. Para comparar dos valores se usa ===.",
        "The variable goes on the left of =, and its value on the right. To compare two values, use ===.",
      ),
  ],
  [
    /^Top-level return|^Cannot use "(?:break|continue)" here/,
    () =>
      say(
        "return solo vale dentro de una función; break y continue, dentro de un bucle. Revisa si una } se cerró demasiado pronto.",
        "return only works inside a function; break and continue, inside a loop. Check whether a } came too early.",
      ),
  ],
  [
    /^Legacy octal literals/,
    () =>
      say(
        "Un número entero no puede empezar por 0. Quita los ceros de delante.",
        "A whole number cannot start with 0. Take away the zeros in front.",
      ),
  ],
  [
    /^Expected identifier but found "\d/,
    () =>
      say(
        "Aquí tocaba un nombre, y un nombre no empieza por una cifra. Si es un decimal, se escribe con punto: 1.5.",
        "A name was due here, and a name cannot start with a digit. If this is a decimal, write it with a point: 1.5.",
      ),
  ],
  [
    /^Syntax error "\p{L}"/u,
    () =>
      say(
        "Hay letras pegadas a un número. Los números van sin unidades, y para multiplicar se usa *.",
        "There are letters stuck to a number. Numbers have no units, and * is needed to multiply.",
      ),
  ],
  [
    /end of file/,
    () =>
      say(
        "El archivo se acaba con una instrucción a medias.",
        "The file ends in the middle of a statement.",
      ),
  ],
  [
    /^Expected ";" but/,
    () =>
      say(
        "Aquí hay dos cosas seguidas sin nada que las una. Puede faltar un operador o una coma, o haber una palabra mal escrita. Los nombres no llevan espacios.",
        "Two things follow each other here with nothing to join them. An operator or a comma may be missing, or a word misspelt. Names have no spaces.",
      ),
  ],
  [
    SYNTAX,
    () =>
      say(
        "El código no se entiende a partir de aquí. Mira justo antes: suele faltar o sobrar un valor o un signo.",
        "The code stops making sense here. Look just before it: usually a value or a sign is missing, or is one too many.",
      ),
  ],
];

export const adviseOnSyntax = (message: string, spot: Spot): Advice | undefined =>
  firstAdvice(RULES, message, surroundingsOf(spot));
