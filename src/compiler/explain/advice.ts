// What the explanations share: their shape, and the words for mistakes that show up in several ways.

import type { Localized } from "../../project/language.ts";
import { placeAt, type Problem } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import { closestName } from "../names.ts";
import { scan } from "../scan.ts";
import { COMPONENT_OF, KAPLAY_NAMES, KIT_NAMES } from "./engine-names.ts";

export interface Advice {
  explanation: Localized;
  fix?: Problem["fix"];
  /** A better spot than the problem's own. `file` is needed only when it is another. */
  file?: string;
  offset?: number;
  length?: number;
}

/** Where a problem is. With no place, `source` is empty. */
export interface Spot {
  source: string;
  offset: number;
}

/** The first rule that matches a message and has something to say is used. */
export type Rule<Context> = [
  pattern: RegExp,
  advise: (context: Context, ...groups: string[]) => Advice | undefined,
];

export function firstAdvice<Context>(
  rules: Rule<Context>[],
  message: string,
  context: Context,
): Advice | undefined {
  for (const [pattern, advise] of rules) {
    // Where browsers word an error differently, each wording has its own groups.
    const groups = pattern.exec(message)?.filter((group) => group !== undefined);
    const advice = groups && advise(context, ...groups.slice(1));
    if (advice !== undefined) return advice;
  }
  return undefined;
}

export function withAdvice(problem: Problem, advice: Advice | undefined, files: Files): Problem {
  if (advice === undefined) return problem;
  const { explanation, fix, offset, length, file = problem.place?.file } = advice;
  const moved =
    offset === undefined || file === undefined
      ? {}
      : { place: placeAt(file, files[file] ?? "", offset), length };
  return { ...problem, ...moved, explanation, ...(fix && !problem.fix && { fix }) };
}

export const say = (es: string, en: string): Advice => ({ explanation: { es, en } });

export function changeTo(text: string, start: number, end: number): Problem["fix"] {
  const label = { es: `Cambiar por ${text}`, en: `Change to ${text}` };
  return { label, edits: [{ start, end, text }] };
}

export function addition(text: string, at: number): Problem["fix"] {
  const label = { es: `Añadir ${text.trim()}`, en: `Add ${text.trim()}` };
  return { label, edits: [{ start: at, end: at, text }] };
}

export function didYouMean(name: string | undefined): Localized {
  if (name === undefined) return { es: "", en: "" };
  return { es: ` ¿Querías decir ${name}?`, en: ` Did you mean ${name}?` };
}

/** Words that students bring from Python and from Scratch. */
const FOREIGN = new Map(
  Object.entries({ True: "true", False: "false", None: "null", print: "debug.log" }),
);

function likelyName(name: string, source: string): string | undefined {
  const declarations = scan(source).code.matchAll(
    /\b(?:const|let|var|function|class)\s+([\p{L}_$][\p{L}\d_$]*)/gu,
  );
  const declared = Array.from(declarations, (match) => match[1] ?? "");
  if (declared.includes(name)) return undefined;
  return FOREIGN.get(name) ?? closestName(name, [...declared, ...KAPLAY_NAMES, "Math", "console"]);
}

export function unknownName({ source, offset }: Spot, name: string, likely?: string): Advice {
  if (KIT_NAMES.includes(name)) {
    const line = `import { ${name} } from "../common";\n`;
    const advice = say(
      `${name} viene del kit, y este archivo no lo importa.`,
      `${name} comes from the kit, and this file does not import it.`,
    );
    return { ...advice, ...(source !== "" && { fix: addition(line, 0) }) };
  }
  const meant = likely ?? likelyName(name, source);
  const hint = didYouMean(meant);
  const advice = say(
    `Aquí no existe nada llamado ${name}.${hint.es || " Revisa las mayúsculas, o créalo con const o let. Lo que se crea entre { } solo existe ahí dentro."}`,
    `Nothing here is called ${name}.${hint.en || " Check the capitals, or create it with const or let. What is created between { } exists only in there."}`,
  );
  if (meant === undefined || !source.startsWith(name, offset)) return advice;
  return { ...advice, fix: changeTo(meant, offset, offset + name.length) };
}

export function constantAssigned({ source, offset }: Spot, name: string): Advice {
  const advice = say(
    `${name} es una constante (const), así que no puede cambiar. Si tiene que cambiar, créala con let.`,
    `${name} is a constant (const), so it cannot change. If it has to change, create it with let.`,
  );
  const declarations = [...scan(source).code.matchAll(/\bconst\s+([\p{L}\d_$]+)/gu)].filter(
    (match) => match[1] === name,
  );
  const declaration = declarations.findLast(({ index }) => index < offset) ?? declarations[0];
  if (declaration === undefined) return advice;
  const label = { es: `Crear ${name} con let`, en: `Create ${name} with let` };
  const edit = { start: declaration.index, end: declaration.index + "const".length, text: "let" };
  return { ...advice, fix: { label, edits: [edit] } };
}

export const usedTooEarly = (name: string): Advice =>
  say(
    `Aquí se usa ${name} antes de la línea que le da su valor. Sube esa línea, o baja esta.`,
    `${name} is used here before the line that gives it its value. Move that line up, or this one down.`,
  );

export const declaredTwice = (name: string): Advice =>
  say(
    `Ya hay algo llamado ${name}. Usa otro nombre, o quita const o let si solo quieres cambiar su valor.`,
    `There is already something called ${name}. Use another name, or leave out const or let if you only want to change its value.`,
  );

export const AWAIT_OUTSIDE_ASYNC = say(
  "await solo funciona dentro de una función async. Escribe async delante de la función: async () => { … }.",
  "await only works inside an async function. Write async in front of the function: async () => { … }.",
);

/** Undefined when no component of Kaplay's gives that member. */
export function missingComponent(member: string): Advice | undefined {
  const component = COMPONENT_OF.get(member);
  if (component === undefined) return undefined;
  return say(
    `Un objeto del juego solo tiene ${member} si lleva el componente ${component}(). Añádelo a su lista en add([…]).`,
    `A game object only has ${member} if it has the ${component}() component. Add it to its list in add([…]).`,
  );
}
