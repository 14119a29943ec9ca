// Explanations of the browser's own errors, as Chromium, Firefox and Safari word them.

import { wordAt } from "../lines.ts";
import {
  firstAdvice,
  missingComponent,
  say,
  usedTooEarly,
  type Advice,
  type Rule,
  type Spot,
} from "./advice.ts";
import { KAPLAY_NAMES } from "./engine-names.ts";
import { oldName } from "./old-names.ts";
import { unknownName } from "./unknown-names.ts";

export interface RunContext extends Spot {
  /** The error was thrown in the engine or the kit, whose variables mean nothing to the student. */
  inLibrary: boolean;
}

export const ENDLESS_LOOP = say(
  "Este bucle se repite sin terminar, así que el juego se detuvo. Revisa que su condición llegue a ser falsa. Para repetir algo en cada fotograma, usa onUpdate.",
  "This loop repeats without ending, so the game was stopped. Check that its condition becomes false at some point. To repeat something on every frame, use onUpdate.",
).explanation;

export const NO_NETWORK = say(
  "Aquí los juegos no pueden usar internet. Descarga el archivo, añádelo a tu proyecto y cárgalo por su nombre.",
  "Games cannot use the internet here. Download the file, add it to your project and load it by its name.",
);

function notDefined(spot: Spot, name: string): Advice {
  if (!KAPLAY_NAMES.includes(name)) return oldName(spot, name) ?? unknownName(spot, name);
  if (/\bglobal\s*:\s*false/.test(spot.source)) {
    return say(
      `Con global: false, ${name} está dentro de lo que devuelve kaplay(): escribe k.${name}.`,
      `With global: false, ${name} is inside what kaplay() returns: write k.${name}.`,
    );
  }
  return say(
    `${name} no existe hasta que arranca el motor. Llama a kaplay() antes de esta línea.`,
    `${name} does not exist until the engine has started. Call kaplay() before this line.`,
  );
}

function emptyValue(property: string | undefined, value: string): Advice {
  const what = property === undefined ? undefined : `.${property}`.replace(/^\.(\d+)$/, "[$1]");
  const start = what
    ? { es: `Lo que va antes de ${what}`, en: `What comes before ${what}` }
    : { es: "Un valor de esta línea", en: "A value on this line" };
  return say(
    `${start.es} es ${value}: ahí no hay nada. Puede ser una variable sin valor todavía, una posición que la lista no tiene o un objeto al que le falta un componente.`,
    `${start.en} is ${value}: there is nothing there. It may be a variable with no value yet, a position that the list does not have, or an object that lacks a component.`,
  );
}

function notAFunction(spot: Spot, callee: string): Advice {
  const member = /\.(\w+)$/.exec(callee)?.[1];
  return (
    oldName(spot, callee) ??
    (member === undefined ? undefined : missingComponent(member)) ??
    say(
      `${callee} no es una función, así que no se puede llamar con (). Revisa cómo se escribe, y que ninguna variable tuya use ese mismo nombre.`,
      `${callee} is not a function, so it cannot be called with (). Check the spelling, and that no variable of yours has taken that name.`,
    )
  );
}

const BAD_ARGUMENT = say(
  "El error saltó dentro de una función de Kaplay o del kit, que no encontró algo que esperaba. Puede que le falte un valor, que uno sea de otro tipo o que al objeto le falte un componente, como pos().",
  "The error came up inside a function of Kaplay or the kit, which did not find something that it expected. A value may be missing or of the wrong kind, or the object may lack a component, such as pos().",
);

const UNKNOWN_CAUSE = say(
  "Este mensaje viene de Kaplay o del navegador, y Recreo no conoce su causa.",
  "This message comes from Kaplay or the browser, and Recreo does not know its cause.",
);

/** What browsers say of a value that is missing, or of the wrong kind. */
const WRONG_VALUE =
  /properties of (?:null|undefined)|is (?:null|undefined)|can't access property|is not (?:an object|a function|iterable)|Cannot destructure|convert undefined or null/;

const RULES: Rule<RunContext>[] = [
  [
    /^Maximum call stack size exceeded|^too much recursion/,
    () =>
      say(
        "Una función se llama a sí misma sin parar, directamente o a través de otra. Necesita un caso en el que termine sin volver a llamarse.",
        "A function keeps calling itself, directly or through another one. It needs a case in which it ends without calling again.",
      ),
  ],
  [
    /^Failed to fetch|^NetworkError|^Load failed|^A network error|Content Security Policy|WebSocket/,
    () => NO_NETWORK,
  ],
  [
    /^(?!.*(?:is not|is undefined|properties of)).*fullscreen|^Permissions check failed/i,
    () =>
      say(
        "El navegador no dejó que el juego pasara a pantalla completa. Aquí el juego va dentro de un marco: usa el botón de pantalla completa de Recreo, o expórtalo.",
        "The browser did not let the game go full screen. Here the game is inside a frame: use Recreo's own full-screen button, or export it.",
      ),
  ],
  [
    /(?:local|session)Storage|indexedDB|IDBFactory|'cookie' property|Document\.cookie/,
    () =>
      say(
        "Aquí los juegos no pueden usar el almacenamiento del navegador. Para guardar algo, usa setData y getData.",
        "Games cannot use the browser's storage here. To keep something, use setData and getData.",
      ),
  ],
  [
    /^The operation is insecure|document is sandboxed|permissions policy/i,
    () =>
      say(
        "Aquí los juegos van en un marco aislado, y el navegador no permite esto dentro de él.",
        "Games run in an isolated frame here, and the browser does not allow this inside it.",
      ),
  ],
  [
    /^this\.renderArea is not a function/,
    () =>
      say(
        "area() toma su tamaño de la forma del objeto, y este no tiene. Añade rect(), circle(), sprite() o text(), o usa area({ shape: … }).",
        "area() takes its size from the object's shape, and this one has none. Add rect(), circle(), sprite() or text(), or use area({ shape: … }).",
      ),
  ],
  // One of Kaplay's components, reaching for another that the object does not have.
  [
    /^this\.(\w+) is not a function/,
    ({ inLibrary }, member) => (inLibrary ? missingComponent(member) : undefined),
  ],
  [WRONG_VALUE, ({ inLibrary }) => (inLibrary ? BAD_ARGUMENT : undefined)],
  [/^/, ({ inLibrary }) => (inLibrary ? UNKNOWN_CAUSE : undefined)],
  [/^(\S+) is not defined|^Can't find variable: (\S+)|undeclared variable (\S+)/, notDefined],
  [/^Cannot access '(.+)' before init|lexical declaration '(.+)' before init/, usedTooEarly],
  [
    /^Cannot access uninitialized variable/,
    (spot) => usedTooEarly(spot, wordAt(spot.source, spot.offset) ?? "…"),
  ],
  [
    /^Cannot (?:read|set) properties of (null|undefined) \(\w+ '(.*)'\)/,
    (_, value, property) => emptyValue(property, value),
  ],
  [
    /^can't access property "?(.*?)"?(?:, .* is| of) (null|undefined)$/,
    (_, property, value) => emptyValue(property, value),
  ],
  [
    /^(null|undefined) is not an object \(evaluating '.*\.(\w+)(?: = .*)?'\)/,
    (_, value, property) => emptyValue(property, value),
  ],
  [
    /is not iterable|Symbol\.iterator|^undefined is not a function \(near '.* of /,
    () =>
      say(
        "Aquí hace falta una lista para recorrerla, y este valor no lo es.",
        "A list is needed here, to go through it, and this value is not one.",
      ),
  ],
  [
    /^(null|undefined) is not an object| is (null|undefined)\.?$/,
    (_, value) => emptyValue(undefined, value),
  ],
  [/^(.+?) is not a function/, notAFunction],
  [
    /^Assignment to constant|^invalid assignment to const|readonly property|read.only/,
    () =>
      say(
        "Este valor no se puede cambiar. Si es una constante tuya, créala con let.",
        "This value cannot be changed. If it is a constant of yours, create it with let.",
      ),
  ],
  [
    /^invalid (?:array|string) length|^Array length must be|^Out of memory|allocation size/i,
    () =>
      say(
        "El tamaño de esta lista o de este texto es imposible: negativo, con decimales o demasiado grande.",
        "The size of this list or text is impossible: negative, not whole, or far too large.",
      ),
  ],
  [
    /is not valid JSON|^JSON\.parse|^JSON Parse error|in JSON at|end of JSON input/,
    () =>
      say(
        "Este texto no es JSON válido. Revisa sus comillas, comas y llaves.",
        "This text is not valid JSON. Check its quotes, commas and braces.",
      ),
  ],
];

export const adviseOnError = (message: string, context: RunContext): Advice | undefined =>
  firstAdvice(RULES, message, context);
