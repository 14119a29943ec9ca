// Explanations of esbuild's messages.

import { endOfCodeBefore, scan } from "../scan.ts";
import {
  addition,
  AWAIT_OUTSIDE_ASYNC,
  changeTo,
  constantAssigned,
  declaredTwice,
  firstAdvice,
  say,
  type Advice,
  type Rule,
  type Spot,
} from "./advice.ts";
import { KIT_NAMES } from "./engine-names.ts";
import { adviseOnOddCharacter } from "./odd-characters.ts";

const PYTHON = new Map(
  Object.entries({ and: "&&", or: "||", not: "!", elif: "else if", def: "function", "#": "//" }),
);

function fromPython({ source, offset }: Spot): Advice | undefined {
  const lineStart = source.slice(0, offset).lastIndexOf("\n") + 1;
  const line = scan(source).code.slice(lineStart).split("\n", 1)[0] ?? "";
  const word = /(?<![\w$.])(?:(?:and|or|not|def)(?= +[\w("'!])|elif\b|#(?= ))/.exec(line);
  const plain = word && PYTHON.get(word[0]);
  if (!word || !plain || lineStart + word.index > offset) return undefined;
  const start = lineStart + word.index;
  return {
    ...say(
      `${word[0]} es de Python. Aquí se escribe ${plain}`,
      `${word[0]} is Python. Here it is written ${plain}`,
    ),
    offset: start,
    length: word[0].length,
    fix: changeTo(plain, start, start + word[0].length),
  };
}

function unclosedText({ source, offset }: Spot): Advice | undefined {
  const open = scan(source).strings.find(({ closed }) => !closed);
  if (open === undefined || open.start > offset) return undefined;
  const opening = source.charAt(open.start);
  const quote = opening === "}" ? "`" : opening;
  const advice = say(
    `A este texto le falta la comilla de cierre ${quote}. Un texto empieza y termina con la misma comilla.`,
    `This text is missing its closing quote ${quote}. A text starts and ends with the same quote.`,
  );
  const spot = { offset: open.start, length: 1 };
  if (quote === "`") return { ...advice, ...spot };
  // The brackets and punctuation that end the line are code, not part of the text.
  const end = open.start + 1 + open.text.search(/["']?[\s)\]},;]{0,20}$/);
  const fix = /["']/.test(source.charAt(end))
    ? changeTo(quote, end, end + 1)
    : addition(quote, end);
  return { ...advice, ...spot, fix };
}

function missingComma({ source, offset }: Spot): Advice {
  const end = endOfCodeBefore(scan(source).code, offset);
  return {
    ...say(
      "Parece que aquí falta una coma. Los elementos de una lista, de un objeto o de una llamada se separan con comas.",
      "A comma seems to be missing here. The items of a list, an object or a call are separated by commas.",
    ),
    offset: Math.max(0, end - 1),
    length: 1,
    fix: addition(",", end),
  };
}

const extraCloser = (_: Spot, closer: string): Advice =>
  say(
    `Este ${closer} no cierra nada: o sobra, o falta abrirlo más arriba, o justo antes hay algo a medias.`,
    `This ${closer} closes nothing: it is one too many, its opening is missing further up, or something just before it is unfinished.`,
  );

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

const RULES: Rule<Spot>[] = [
  [SYNTAX, ({ source, offset }) => adviseOnOddCharacter(source, offset)],
  [SYNTAX, unclosedText],
  [SYNTAX, fromPython],
  [/^Cannot assign to "(.+)" because it is a constant/, constantAssigned],
  [/^The symbol "(.+)" has already been declared/, (_, name) => declaredTwice(name)],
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
  [/^Expected "[)\]}]" but found (?:"[\p{L}\d_$'`{]|"\\?"|')/u, missingComma],
  [
    /^Expected "([)\]}])" but found "[;)\]}]"/,
    (_, closer) =>
      say(
        `Aquí tocaba una coma o ${closer}. Revisa que cada ( [ { se cierre con su pareja, y que no haya un ; dentro de una lista.`,
        `A comma or a ${closer} was due here. Check that each ( [ { is closed by its own partner, and that there is no ; inside a list.`,
      ),
  ],
  [/^(?:Unexpected|Expected ";" but found) "([)\]}])"/, extraCloser],
  [
    /^Unexpected "else"/,
    () =>
      say(
        "Este else no tiene su if. Debe ir justo después de la } del if, sin un ; en medio.",
        "This else has no if. It must come right after the if's }, with no ; in between.",
      ),
  ],
  [
    /^Invalid assignment target/,
    () =>
      say(
        "A la izquierda de = tiene que ir una variable. Para comparar dos valores se usa ===.",
        "What is left of = has to be a variable. To compare two values, use ===.",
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
  firstAdvice(RULES, message, spot);
