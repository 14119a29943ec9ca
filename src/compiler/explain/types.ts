// Explanations of TypeScript's messages, by their numbers.

import type { Localized } from "../../project/language.ts";
import { wordAt } from "../lines.ts";
import {
  AWAIT_OUTSIDE_ASYNC,
  declaredTwice,
  didYouMean,
  missingComponent,
  say,
  usedTooEarly,
  type Advice,
  type Spot,
} from "./advice.ts";
import { constantAssigned } from "./constants.ts";
import { oldName } from "./old-names.ts";
import { unknownName } from "./unknown-names.ts";

interface Context extends Spot {
  message: string;
}

/** It is given what the message's first line has in quotes, in order. */
type Advise = (context: Context, ...quoted: string[]) => Advice | undefined;

const MAX_TYPE_SHOWN = 40;

function kindOf(type: string): Localized {
  if (type === "number") return { es: "un número", en: "a number" };
  if (type === "string") return { es: "un texto", en: "a text" };
  if (type === "boolean") return { es: "true o false", en: "true or false" };
  if (type === "void") return { es: "algo que no da ningún valor", en: "something with no value" };
  if (/^GameObj\b/.test(type)) return { es: "un objeto del juego", en: "a game object" };
  if (/^Key\b/.test(type))
    return { es: 'una tecla entre comillas, como "left"', en: 'a key in quotes, such as "left"' };
  if (type === "Vec2") return { es: "un vector, vec2(x, y)", en: "a vector, vec2(x, y)" };
  if (/^(?:".*"|-?[\d.]+|null|undefined)$/.test(type) && type.length <= MAX_TYPE_SHOWN) {
    return { es: type, en: type };
  }
  if (/^\(.*\) => /.test(type)) return { es: "una función", en: "a function" };
  if (type.length > MAX_TYPE_SHOWN)
    return { es: "un valor de otro tipo", en: "another kind of value" };
  return { es: `un valor de tipo ${type}`, en: `a value of type ${type}` };
}

const wrongType: Advise = (_, given = "", wanted = "") => {
  if (wanted.includes("Anchor")) return WRONG_ANCHOR;
  if (wanted === "Color") return WRONG_COLOUR;
  const [found, needed] = [kindOf(given), kindOf(wanted)];
  if (found.en === needed.en) return WRONG_ARGUMENTS;
  const quotes =
    given === "string" && wanted === "number"
      ? { es: " Los números van sin comillas.", en: " Numbers have no quotes." }
      : { es: "", en: "" };
  return say(
    `Aquí hace falta ${needed.es}, pero has puesto ${found.es}.${quotes.es}`,
    `This needs ${needed.en}, but it is given ${found.en}.${quotes.en}`,
  );
};

const ANCHORS =
  '"center", "top", "bot", "left", "right", "topleft", "topright", "botleft", "botright"';
const WRONG_ANCHOR = say(
  `El punto de anclaje es uno de estos textos, con sus comillas: ${ANCHORS}.`,
  `The anchor is one of these texts, with its quotes: ${ANCHORS}.`,
);

const WRONG_COLOUR = say(
  "Aquí hace falta un color, como rgb(255, 0, 0) o RED.",
  "This needs a colour, such as rgb(255, 0, 0) or RED.",
);

const WRONG_ARGUMENTS = say(
  "Estos valores no son los que se esperan aquí. Pasa el ratón sobre el nombre para ver qué necesita.",
  "These are not the values that are expected here. Point at the name to see what it needs.",
);

const argumentCount: Advise = ({ message }) => {
  const [, least, wanted, given] =
    /(at least )?([\d-]+) arguments?, but got (\d+)/.exec(message) ?? [];
  if (wanted === undefined) return WRONG_ARGUMENTS;
  const one = wanted === "1";
  const es = `${least ? "al menos " : ""}${wanted.replace(/(.+)-/, "de $1 a ")} ${one ? "valor" : "valores"}`;
  const en = `${least ?? ""}${wanted.replace("-", " to ")} ${one ? "value" : "values"}`;
  return say(
    `Esta función recibe ${es} entre sus paréntesis, y le das ${given}.`,
    `This function takes ${en} in its parentheses, and you give it ${given}.`,
  );
};

const oddCount: Advise = ({ message }) => {
  const [given, fewer, more] = message.match(/\d+/g) ?? [];
  return say(
    `Esta función recibe ${fewer} o ${more} valores entre sus paréntesis, y le das ${given}.`,
    `This function takes ${fewer} or ${more} values in its parentheses, and you give it ${given}.`,
  );
};

const strayComma: Advise = () =>
  say(
    "Aquí una coma separa dos cosas, y la primera se pierde. Puede que vaya un punto, o que falte el nombre de una función, como vec2(x, y).",
    "A comma parts two things here, and the first is lost. It may stand for a dot, or a function's name may be missing, as in vec2(x, y).",
  );

const badIndex: Advise = () =>
  say(
    "Los corchetes tras un nombre piden un elemento por su número. Para llamar a una función hacen falta paréntesis: add([…]).",
    "Square brackets after a name ask for an item by its number. Calling a function takes parentheses: add([…]).",
  );

const noBody: Advise = () =>
  say(
    "A esta función le faltan sus llaves: function jump() { … }.",
    "This function lacks its braces: function jump() { … }.",
  );

const noProperty: Advise = (_, name = "", type = "", meant) => {
  const isObject = type.startsWith("GameObj");
  if (isObject && /^[xy]$/.test(name)) {
    return say(
      `Un objeto del juego guarda su posición en pos. Escribe .pos.${name} en vez de .${name}.`,
      `A game object keeps its position in pos. Write .pos.${name} in place of .${name}.`,
    );
  }
  if (type.endsWith("[]") && /^(?:add|append|añadir|agregar)$/.test(name)) {
    return say(
      "Para añadir algo a una lista se usa push(…).",
      "To add something to a list, use push(…).",
    );
  }
  const component = isObject ? missingComponent(name) : undefined;
  const hint = didYouMean(meant);
  return (
    component ??
    say(
      `Este valor no tiene nada llamado ${name}.${hint.es || " Revisa cómo se escribe."}`,
      `This value has nothing called ${name}.${hint.en || " Check the spelling."}`,
    )
  );
};

const unknownOption: Advise = (_, name = "", _type, meant) => {
  const hint = didYouMean(meant);
  return say(
    `Aquí no hay ninguna opción llamada ${name}.${hint.es}`,
    `There is no option called ${name} here.${hint.en}`,
  );
};

const missingProperties: Advise = () =>
  say(
    "A este valor le faltan propiedades que aquí hacen falta. El mensaje dice cuáles.",
    "This value lacks properties that are needed here. The message says which.",
  );

const notANumber: Advise = ({ message }) =>
  message.includes("'Vec2'") || !message.includes("'string'")
    ? say(
        "Esta operación solo funciona con números. Un número no lleva comillas, y de un vector se usa su .x o su .y, o bien a.add(b), a.sub(b) o a.scale(2).",
        "This operation only works on numbers. A number has no quotes, and of a vector you use its .x or its .y, or else a.add(b), a.sub(b) or a.scale(2).",
      )
    : say(
        "Aquí se mezcla un texto con un número. Los números van sin comillas.",
        "A text is mixed with a number here. Numbers have no quotes.",
      );

const notCallable: Advise = () =>
  say(
    "Esto no es una función, así que no puede llevar paréntesis detrás. Quítalos, o mira si antes falta una coma o un *. Un elemento de una lista se pide con corchetes: list[0].",
    "This is not a function, so it cannot be followed by parentheses. Take them away, or see whether a comma or a * is missing before them. An item of a list is asked for with square brackets: list[0].",
  );

const neverEqual: Advise = () =>
  say(
    "Estos dos valores nunca pueden ser iguales, así que la comparación siempre da lo mismo. Revisa cómo están escritos: un número no lleva comillas.",
    "These two values can never be equal, so the comparison always gives the same. Check how they are written: a number has no quotes.",
  );

const givesNothing: Advise = () =>
  say(
    "Esta función no da ningún resultado, así que no hay nada que comprobar. Si es tuya, le falta un return.",
    "This function gives no result, so there is nothing to test. If it is yours, it lacks a return.",
  );

const fallsThrough: Advise = () =>
  say(
    "Este case no termina con break, así que después se ejecuta también el siguiente.",
    "This case does not end with break, so the next one runs after it too.",
  );

const missingReturn: Advise = () =>
  say(
    "Esta función promete un resultado, pero puede terminar sin llegar a un return.",
    "This function promises a result, but it can end without reaching a return.",
  );

const notExported: Advise = (_, file, name) =>
  say(
    `${file} no exporta ${name}. Revisa el nombre, y que allí lleve export delante.`,
    `${file} does not export ${name}. Check the name, and that it has export in front of it there.`,
  );

const RULES: [codes: number[], advise: Advise][] = [
  [[2304, 2552, 18004], (spot, name = "", meant) => unknownName(spot, name, meant)],
  [[2322, 2345], wrongType],
  [[2769], () => WRONG_ARGUMENTS],
  [[2575], oddCount],
  [[2695], strayComma],
  [[2538], badIndex],
  [[2391], noBody],
  [[2554, 2555], argumentCount],
  [[2339, 2551], noProperty],
  [[2353, 2561], unknownOption],
  [[2739, 2740, 2741], missingProperties],
  [[2362, 2363, 2365], notANumber],
  [[2349], notCallable],
  [[2367, 2678], neverEqual],
  [[1345], givesNothing],
  [[7029], fallsThrough],
  [[2355, 2366], missingReturn],
  [[2305, 2459, 2614, 2724], notExported],
  [[2588], (spot, name = "") => constantAssigned(spot, name)],
  [[2448, 2449], (spot, name = "") => usedTooEarly(spot, name)],
  [[2300, 2451], (_, name = "") => declaredTwice(name)],
  [[1308], () => AWAIT_OUTSIDE_ASYNC],
];

/** A name that does not exist, or that the browser has for something else, as it has `origin`. */
const NOT_THERE = [2304, 2552, 2339, 2551, 2349];

/** The name at the spot, with the one before its dot. */
function calleeAt({ source, offset }: Spot): string {
  const owner = /[\w$]*\.$/.exec(source.slice(Math.max(0, offset - 40), offset))?.[0] ?? "";
  return owner + (wordAt(source, offset) ?? "");
}

export function adviseOnType(code: number, message: string, spot: Spot): Advice | undefined {
  const old = NOT_THERE.includes(code) ? oldName(spot, calleeAt(spot)) : undefined;
  if (old !== undefined) return old;
  const firstLine = message.split("\n", 1)[0] ?? "";
  const quoted = Array.from(firstLine.matchAll(/'([^']*)'/g), (match) => match[1] ?? "");
  return RULES.find(([codes]) => codes.includes(code))?.[1]({ ...spot, message }, ...quoted);
}
