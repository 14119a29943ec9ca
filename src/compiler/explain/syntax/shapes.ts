// Syntax errors that are told by the shape of their line: signs in the wrong order, and the forms
// of Scratch, Python and maths. They are tried only on a line that does not compile.

import type { Localized } from "../../../project/language.ts";
import { changeTo, type Advice } from "../advice.ts";
import { openerOf, type Surroundings } from "../surroundings.ts";

interface Shape {
  /** Its first group is what to underline. */
  pattern: RegExp;
  inside?: Surroundings["inside"][];
  es: string;
  en: string;
  /** What takes the place of the first group, where nothing else can be meant. */
  to?: string;
}

export const NAME_NEEDS_COLON: Localized = {
  es: "Dentro de un objeto, cada nombre lleva dos puntos y su valor: { size: 20 }.",
  en: "Inside an object, each name is followed by a colon and its value: { size: 20 }.",
};

export const DECIMAL_POINT: Localized = {
  es: "En el código, los decimales se escriben con punto: 1.5",
  en: "In code, decimals are written with a point: 1.5",
};

const NEEDS_FUNCTION: Localized = {
  es: "Lo que debe pasar va en una función, dentro de los paréntesis: (…, () => { … });",
  en: "What should happen goes in a function, inside the parentheses: (…, () => { … });",
};

const SHAPES: Shape[] = [
  {
    pattern: /[(,=:]\s*(#[\da-f]{3,6})\b/di,
    es: 'Un color escrito con # es un texto, y va entre comillas: "#ff8000".',
    en: 'A colour written with # is a text, and goes in quotes: "#ff8000".',
  },
  {
    pattern: /(?:^|;)\s*(\/)\s*\p{L}[^/]*$/du,
    es: "Un comentario empieza con dos barras: //",
    en: "A comment starts with two slashes: //",
    to: "//",
  },
  {
    pattern: /[-+*/]( +)=[^=>]/d,
    es: "Los signos +=, -=, *= y /= se escriben sin espacio en medio.",
    en: "The signs +=, -=, *= and /= are written with no space inside.",
  },
  {
    pattern: /(?:&&|\|\|)\s*([<>]=?|[!=]==?)/d,
    es: "Cada lado de && o de || necesita su comparación entera: x > 3 && x < 10.",
    en: "Each side of && or || needs its whole comparison: x > 3 && x < 10.",
  },
  {
    pattern: /[(,]\s*(=>)/d,
    es: "Antes de la flecha van los paréntesis de la función, aunque estén vacíos: () =>",
    en: "The function's parentheses go before the arrow, even if they are empty: () =>",
    to: "() =>",
  },
  {
    pattern: /\bfunction\s+[\p{L}\d_$]+\s*\((?:[^()=:]*,)?\s*([\d"'])/du,
    es: "Al crear una función, entre sus paréntesis van nombres. Los valores se le dan al llamarla.",
    en: "When a function is created, names go in its parentheses. The values are given when it is called.",
  },
  {
    pattern: /(?:^|;)\s*(#)(?!!)|\s(#) /d,
    es: "# es de Python. Aquí un comentario empieza con //",
    en: "# is Python. Here a comment starts with //",
    to: "//",
  },
  {
    pattern: /[\d"']( )\s*\([^()]*\)\s*=>/d,
    inside: ["call"],
    es: "Falta una coma antes de la función. Los valores de una llamada se separan con comas.",
    en: "A comma is missing before the function. The values of a call are separated by commas.",
    to: ", ",
  },
  {
    pattern: /(=>)\s*[^\s{]/d,
    inside: ["condition", "for"],
    es: "=> sirve para crear funciones. «Mayor o igual» se escribe >=.",
    en: "=> is for making functions. “Greater or equal” is written >=.",
    to: ">=",
  },
  {
    pattern: /[^=!<>](=<|< +=|<==)/d,
    es: "«Menor o igual» se escribe <=, en ese orden y sin espacio.",
    en: "“Less or equal” is written <=, in that order and with no space.",
    to: "<=",
  },
  {
    pattern: /(> +=|= +>|>==)/d,
    inside: ["condition", "for"],
    es: "«Mayor o igual» se escribe >=, en ese orden y sin espacio.",
    en: "“Greater or equal” is written >=, in that order and with no space.",
    to: ">=",
  },
  {
    pattern: /(<>|! +==?|=\/=|!===)/d,
    es: "«Es distinto de» se escribe !==, sin espacios.",
    en: "“Is not equal to” is written !==, with no spaces.",
    to: "!==",
  },
  {
    pattern: /(={4,}|=+ +=+| is )/d,
    inside: ["condition", "for"],
    es: "Para comparar se escribe ===: tres signos, sin espacios.",
    en: "To compare, write ===: three signs, with no spaces.",
  },
  {
    pattern: /\)\s*(= +>|->|>=|=|>)\s*\{/d,
    inside: ["call"],
    es: "La flecha de una función se escribe =>, sin espacio.",
    en: "A function's arrow is written =>, with no space.",
    to: "=>",
  },
  {
    pattern: /[(,]\s*\([^()]*(\))\s*\{/d,
    es: "Entre los paréntesis y la llave de esta función falta la flecha: () => { … }.",
    en: "The arrow is missing between this function's parentheses and its brace: () => { … }.",
    to: ") =>",
  },
  {
    pattern: /\b(?:const|let|var)\s+[\p{L}\d_$]+\s*(===?)/du,
    es: "Para dar un valor se usa un solo =. Con más de uno, se compara.",
    en: "To give a value, use a single =. More than one compares.",
    to: "=",
  },
  {
    pattern: /\b(?:const|let|var)\s+[\p{L}\d_$]+(\s*:\s*| +)(?=[-\d"'])[^=]*$/du,
    es: "Entre el nombre y su valor va un =.",
    en: "An = goes between the name and its value.",
    to: " = ",
  },
  {
    pattern:
      /\b(?:const|let|var|function)\s+(new|class|default|case|delete|in|do|break|continue|switch|this|super|catch|return|final|static|public|private|package)\b/d,
    es: "Esta palabra ya es del lenguaje, y no puede ser un nombre. Elige otro.",
    en: "This word belongs to the language, and cannot be a name. Choose another.",
  },
  {
    pattern: /\b(?:const|let|var|function)\s+(\d[\p{L}\d_]*)/du,
    es: "Un nombre no puede empezar por una cifra. Ponla al final: player2.",
    en: "A name cannot start with a digit. Put it at the end: player2.",
  },
  {
    pattern: /\bfunction\s+[\p{L}\d_$]+(\s*)\{/du,
    es: "Tras el nombre de una función van sus paréntesis, aunque estén vacíos: ().",
    en: "A function's name is followed by its parentheses, even if they are empty: ().",
    to: "() ",
  },
  {
    pattern: /\belse(\s*)\(/d,
    es: "else no lleva condición. Para probar otra, escribe else if (…).",
    en: "else takes no condition. To try another one, write else if (…).",
    to: " if ",
  },
  {
    pattern: /\b(?:if|while)\s*\((?:[^()]|\([^()]*\))*\)\s*(&&|\|\|)/d,
    es: "Toda la condición va dentro del mismo par de paréntesis: if (a && b).",
    en: "The whole condition goes inside one pair of parentheses: if (a && b).",
  },
  {
    pattern: /\bif\b.*\s(then|entonces)\b/d,
    es: "Aquí no se escribe «entonces». Lo que hace el if va entre llaves: if (…) { … }.",
    en: "There is no “then” here. What the if does goes in braces: if (…) { … }.",
  },
  {
    pattern: /^\s*(for)\s+[^(\s]+\s+in\b/d,
    es: "Este for es de Python. Aquí se escribe for (let i = 0; i < 10; i++) { … }, o for (const item of list) { … }.",
    en: "This for is Python. Here it is written for (let i = 0; i < 10; i++) { … }, or for (const item of list) { … }.",
  },
  {
    pattern: /^\s*(?:\}\s*)?(?:(?:else )?if\s*\(.*\)|while\s*\(.*\)|for\s*\(.*\)|else)\s*(:)\s*$/d,
    es: "Los dos puntos son de Python. Aquí un bloque va entre llaves: { … }.",
    en: "The colon is Python. Here a block goes in braces: { … }.",
  },
  {
    pattern: /\b(for)\s*\((?![^;{]*;[^;{]*;)(?!.*\b(?:of|in)\b)/d,
    es: "Un for tiene tres partes, separadas con punto y coma: for (let i = 0; i < 10; i++).",
    en: "A for has three parts, with semicolons between them: for (let i = 0; i < 10; i++).",
  },
  {
    pattern: /^\s*(repeat|repetir)\b/di,
    es: "El «repetir» de Scratch se escribe así: for (let i = 0; i < 10; i++) { … }.",
    en: "Scratch's “repeat” is written like this: for (let i = 0; i < 10; i++) { … }.",
  },
  {
    pattern: /^\s*(forever|por siempre|siempre)\b/di,
    es: "El «por siempre» de Scratch se escribe así: onUpdate(() => { … });",
    en: "Scratch's “forever” is written like this: onUpdate(() => { … });",
  },
  {
    pattern: /^\s*(?:[\w.]+\.)?(on[A-Z]\w*|wait|loop|scene)\s*\([^()]*\)\s*\{/d,
    ...NEEDS_FUNCTION,
  },
  {
    pattern:
      /^\s*(?!(?:if|for|while|switch|catch|function)\b)([\p{L}\d_$]+)\s*\([\p{L}\d_$, :]*\)\s*\{/du,
    inside: ["block"],
    es: "Para crear una función, escribe function delante de su nombre. Para llamarla, no hacen falta llaves.",
    en: "To create a function, write function in front of its name. To call one, no braces are needed.",
  },
  {
    pattern: /(?:^|[{,])\s*[\p{L}\d_$]+(\s*=)(?![=>])/du,
    inside: ["object"],
    ...NAME_NEEDS_COLON,
  },
  {
    pattern: /\d(\s*%)\s*(?:[;,)\]}]|$)/d,
    es: "En el código, % no es un porcentaje: da el resto de una división. El 50 % se escribe 0.5.",
    en: "In code, % is not a percentage: it gives the remainder of a division. 50% is written 0.5.",
  },
  {
    pattern: /(\d+(?:\.\d{3}){2,}|\d+ \d{3}\b(?=\s*;)|=\s*\d+,000\b)/d,
    es: "Los números grandes se escriben sin puntos, comas ni espacios: 1000000.",
    en: "Large numbers are written with no points, commas or spaces: 1000000.",
  },
  {
    pattern: /(?:\bconst\s[^=]*=[^([]*|\blet\s[^=]*=[^([]*|:\s*-?)\d(,)\d/d,
    ...DECIMAL_POINT,
    to: ".",
  },
];

export function wrongShape({ line, lineStart, inside }: Surroundings): Advice | undefined {
  for (const { pattern, es, en, to, ...shape } of SHAPES) {
    if (shape.inside && !shape.inside.includes(inside)) continue;
    const [start, end] = pattern.exec(line)?.indices?.slice(1).find(Boolean) ?? [];
    if (start === undefined || end === undefined) continue;
    const fix = to === undefined ? to : changeTo(to, lineStart + start, lineStart + end);
    return { explanation: { es, en }, offset: lineStart + start, length: end - start || 1, fix };
  }
  return undefined;
}

/** `onUpdate({ … })` reads as an object, until some line inside it cannot be part of one. */
export function blockForFunction({ code, opener }: Surroundings): Advice | undefined {
  for (let at = opener; at >= 0; at = openerOf(code, at)) {
    const upTo = code.slice(Math.max(0, at - 80), at + 1);
    if (/\b(?:on[A-Z]\w*|wait|loop|scene)\s*\((?:[^(){}]*,)?\s*\{$/.test(upTo))
      return { explanation: NEEDS_FUNCTION, offset: at, length: 1 };
  }
  return undefined;
}
