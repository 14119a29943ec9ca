// What the explanations share: their shape, and the words for mistakes that show up in several ways.

import type { Localized } from "../../project/language.ts";
import { placeAt, type Problem } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import { COMPONENT_OF } from "./engine-names.ts";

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
  const label = { es: `Cambiar por ${text.trim()}`, en: `Change to ${text.trim()}` };
  return { label, edits: [{ start, end, text }] };
}

export function addition(text: string, at: number): Problem["fix"] {
  const label = { es: `Añadir ${text.trim()}`, en: `Add ${text.trim()}` };
  return { label, edits: [{ start: at, end: at, text }] };
}

export function removal(text: string, at: number): Problem["fix"] {
  const label = { es: `Quitar ${text}`, en: `Remove ${text}` };
  return { label, edits: [{ start: at, end: at + text.length, text: "" }] };
}

export function didYouMean(name: string | undefined): Localized {
  if (name === undefined) return { es: "", en: "" };
  return { es: ` ¿Querías decir ${name}?`, en: ` Did you mean ${name}?` };
}

export function usedTooEarly({ source, offset }: Spot, name: string): Advice {
  const line = source.slice(0, offset).split("\n").at(-1) ?? "";
  const [, keyword, declared] = /\b(const|let)\s+([\p{L}\d_$]+)[^;]*$/u.exec(line) ?? [];
  if (declared === name) {
    return say(
      `${keyword} crea otra variable ${name}, que aún no tiene valor. Para cambiar la que ya tienes, quita ${keyword}.`,
      `${keyword} creates another ${name}, which has no value yet. To change the one that you have, leave out ${keyword}.`,
    );
  }
  return say(
    `Aquí se usa ${name} antes de la línea que le da su valor. Sube esa línea, o baja esta.`,
    `${name} is used here before the line that gives it its value. Move that line up, or this one down.`,
  );
}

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
