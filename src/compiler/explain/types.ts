// Explanations of TypeScript's messages, by their numbers.

import type { Localized } from "../../project/language.ts";
import { wordAt } from "../lines.ts";
import {
  AWAIT_OUTSIDE_ASYNC,
  constantAssigned,
  declaredTwice,
  didYouMean,
  missingComponent,
  say,
  unknownName,
  usedTooEarly,
  type Advice,
  type Spot,
} from "./advice.ts";
import { oldName } from "./old-names.ts";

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
  if (given === "void" && wanted.includes("=>")) {
    return say(
      "Aquí hace falta una función, y esto la ejecuta en el acto. Escribe () => delante, o quita sus paréntesis.",
      "A function is needed here, and this runs it at once. Write () => in front, or take away its parentheses.",
    );
  }
  const [found, needed] = [kindOf(given), kindOf(wanted)];
  if (found.en === needed.en) return WRONG_ARGUMENTS;
  return say(
    `Aquí hace falta ${needed.es}, pero has puesto ${found.es}.`,
    `This needs ${needed.en}, but it is given ${found.en}.`,
  );
};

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

const noProperty: Advise = (_, name = "", type = "", meant) => {
  const component = type.startsWith("GameObj") ? missingComponent(name) : undefined;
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

const maybeEmpty: Advise = ({ message }, name) => {
  const named = message.startsWith("'");
  return say(
    `${named ? name : "Este valor"} podría no tener nada (null o undefined) en este momento. Compruébalo antes con un if.`,
    `${named ? name : "This value"} might hold nothing (null or undefined) at this point. Check it first with an if.`,
  );
};

const missingProperties: Advise = () =>
  say(
    "A este valor le faltan propiedades que aquí hacen falta. El mensaje dice cuáles.",
    "This value lacks properties that are needed here. The message says which.",
  );

const notANumber: Advise = () =>
  say(
    "Esta operación solo funciona con números. Con vectores se usa a.add(b), a.sub(b) o a.scale(2).",
    "This operation only works on numbers. With vectors, use a.add(b), a.sub(b) or a.scale(2).",
  );

const untyped: Advise = (_, name) =>
  say(
    `TypeScript no sabe qué tipo de valor es ${name}. Díselo tras el nombre, por ejemplo ${name}: number o ${name}: GameObj.`,
    `TypeScript cannot tell what kind of value ${name} is. Say so after the name, as in ${name}: number or ${name}: GameObj.`,
  );

const notCallable: Advise = () =>
  say(
    "Esto no es una función, así que no puede llevar paréntesis detrás. Si está en una lista, puede faltar una coma.",
    "This is not a function, so it cannot be followed by parentheses. If it is in a list, a comma may be missing.",
  );

const neverEqual: Advise = () =>
  say(
    "Estos dos valores nunca pueden ser iguales, así que la comparación siempre da lo mismo. Revisa cómo están escritos.",
    "These two values can never be equal, so the comparison always gives the same. Check how they are written.",
  );

const neverCalled: Advise = () =>
  say(
    "Esto es una función y no la estás llamando. Ponle () detrás.",
    "This is a function, and you are not calling it. Put () after it.",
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
  [[2769, 2575], () => WRONG_ARGUMENTS],
  [[2554, 2555], argumentCount],
  [[2339, 2551], noProperty],
  [[2353, 2561], unknownOption],
  [[2531, 2532, 2533, 18047, 18048, 18049], maybeEmpty],
  [[2739, 2740, 2741], missingProperties],
  [[2362, 2363, 2365], notANumber],
  [[7005, 7006, 7031, 7034], untyped],
  [[2349], notCallable],
  [[2367], neverEqual],
  [[2774], neverCalled],
  [[2355, 2366], missingReturn],
  [[2305, 2459, 2614, 2724], notExported],
  [[2588], (spot, name = "") => constantAssigned(spot, name)],
  [[2448, 2449, 2454], (_, name = "") => usedTooEarly(name)],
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
