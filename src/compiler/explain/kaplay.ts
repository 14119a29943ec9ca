// Explanations of Kaplay's messages.

import { READY_MADE } from "../../catalog/ready-made.ts";
import type { Localized } from "../../project/language.ts";
import { decoded, FILE_ORIGIN, findAsset, mediaTypeOf } from "../../project/paths.ts";
import type { Place } from "../../project/problem.ts";
import type { Project } from "../../project/project.ts";
import type { Fault } from "../../protocol/fault.ts";
import { closestName, listNames } from "../names.ts";
import { changeTo, didYouMean, firstAdvice, say, type Advice, type Rule } from "./advice.ts";
import { findText, type FoundText } from "./literals.ts";
import { NO_NETWORK } from "./run.ts";

type Known = Extract<Fault, { kind: "error" }>["known"];

interface Context {
  project: Project;
  known: Known;
  /** The nearest line of the student's on the stack. */
  place: Place | undefined;
}

interface NamedThing {
  /** "There is no …", ready for the name. */
  none: Localized;
  /** The code that comes just before such a name. */
  introduction: RegExp;
  /** The call that makes one. */
  maker?: string;
  list?: keyof Known;
}

const THINGS: Record<string, NamedThing> = {
  Scene: {
    none: { es: "ninguna escena llamada", en: "no scene called" },
    introduction: /\bgo\s*\($/,
    maker: "scene",
    list: "scenes",
  },
  Sprite: {
    none: { es: "ningún sprite llamado", en: "no sprite called" },
    introduction: /\bsprite\s*[(:=]$/,
    maker: "loadSprite",
    list: "sprites",
  },
  Sound: {
    none: { es: "ningún sonido llamado", en: "no sound called" },
    introduction: /\bplay\s*\($/,
    maker: "loadSound",
    list: "sounds",
  },
  Font: {
    none: { es: "ninguna fuente llamada", en: "no font called" },
    introduction: /\bfont\s*[:=]$/,
    maker: "loadFont",
    list: "fonts",
  },
  Shader: {
    none: { es: "ningún shader llamado", en: "no shader called" },
    introduction: /\b(?:shader|usePostEffect)\s*[(:]$/,
  },
  Anim: {
    none: {
      es: "en este sprite ninguna animación llamada",
      en: "in this sprite no animation called",
    },
    introduction: /\b(?:play\s*\(|anim\s*:)$/,
  },
  State: {
    none: {
      es: "en la lista de state() ningún estado llamado",
      en: "in the list of state() no state called",
    },
    introduction: /\benterState\s*\($/,
  },
};

function at(advice: Advice, found: FoundText | undefined, meant?: string): Advice {
  if (found === undefined) return advice;
  const { file, start, end } = found;
  const fix = meant === undefined ? undefined : changeTo(JSON.stringify(meant), start, end);
  return { ...advice, file, offset: start, length: end - start, fix };
}

const quoted = (name: string | undefined): string | undefined => name && `"${name}"`;

const usesReadyMade = ({ files }: Project): boolean =>
  Object.values(files).some((source) => source.includes("loadReadyMade("));

function notFound(
  { project, known, place }: Context,
  kind: string,
  name: string,
): Advice | undefined {
  const thing = THINGS[kind];
  if (thing === undefined) return undefined;
  const { none, maker, list, introduction } = thing;
  const names = list === undefined ? [] : known[list];
  if (maker && names.includes(name)) {
    return say(
      `Aquí se usa "${name}" antes de que exista. Pon ${maker}("${name}", …) más arriba.`,
      `"${name}" is used here before it exists. Put ${maker}("${name}", …) further up.`,
    );
  }
  const found = findText(project.files, place, (text) => text === name, introduction);
  if (
    kind === "Sprite" &&
    usesReadyMade(project) &&
    READY_MADE.some((sprite) => sprite.name === name)
  ) {
    const advice = say(
      `El sprite "${name}" todavía no está cargado. Escribe loadReadyMade("${name}"); más arriba.`,
      `The sprite "${name}" is not loaded yet. Write loadReadyMade("${name}"); further up.`,
    );
    return at(advice, found);
  }
  const meant = closestName(name, names);
  const hint = didYouMean(quoted(meant));
  const existing = names.length > 0 && {
    es: ` Estos nombres sí existen: ${listNames(names)}.`,
    en: ` These names do exist: ${listNames(names)}.`,
  };
  const making = maker &&
    meant === undefined && {
      es: ` Para usar ese nombre, llama antes a ${maker}("${name}", …).`,
      en: ` To use that name, call ${maker}("${name}", …) first.`,
    };
  const rest = [hint, existing, making].filter((part) => typeof part === "object");
  const advice = say(
    `No hay ${none.es} "${name}".${rest.map((part) => part.es).join("")}`,
    `There is ${none.en} "${name}".${rest.map((part) => part.en).join("")}`,
  );
  return at(advice, found, meant);
}

const baseName = (path: string): string => path.replace(/^.*\/|\.[^.]*$/g, "").toLowerCase();
const familyOf = (path: string): string | undefined => mediaTypeOf(path)?.split("/")[0];

function fileNotLoaded({ project, place }: Context, asked: string): Advice {
  const address = decoded(asked.replace(FILE_ORIGIN, "/"));
  // After `loadRoot` or an import, the code holds only the end of the address.
  const endOf = (text: string): string => text.replace(/^(?:\.{1,2}\/|[@~]\/)+|\?\w+$/g, "");
  const isWritten = (text: string): boolean =>
    text === asked || (/\.\w+$/.test(endOf(text)) && address.endsWith(endOf(text)));
  const found = findText(
    project.files,
    place,
    isWritten,
    /\b(?:load\w*|fetch|URL)\s*\([^()]*$|\bfrom$/,
  );
  if (/^(?:\w+:)?\/\//.test(address)) return at(NO_NETWORK, found);
  if (address.startsWith("data:") || findAsset(project.assets, address) !== undefined) {
    const name = address.slice(0, 60);
    const damaged = say(
      `"${name}" existe, pero no se puede leer. Puede estar dañado, o no ser del tipo que espera esta función.`,
      `"${name}" exists, but cannot be read. It may be damaged, or not of the kind that this function expects.`,
    );
    return at(damaged, found);
  }
  const all = Object.keys(project.assets);
  const alike = all.filter((path) => familyOf(path) === familyOf(address));
  const meant =
    alike.find((path) => baseName(path) === baseName(address)) ??
    alike.find((path) => closestName(baseName(address), [baseName(path)]));
  const hint = didYouMean(quoted(meant));
  const listed = listNames([...new Set([...alike, ...all])]);
  const advice = say(
    `El proyecto no tiene ningún archivo "${address}".${hint.es} ${listed ? `Tiene estos: ${listed}.` : "Todavía no tiene imágenes ni sonidos: añade primero el archivo."}`,
    `The project has no file "${address}".${hint.en} ${listed ? `It has these: ${listed}.` : "It has no pictures or sounds yet: add the file first."}`,
  );
  return at(advice, found, found?.text === address ? meant : undefined);
}

function styleTags({ project, place }: Context, tags: string): Advice {
  const written = tags.split(",").map((tag) => `[${tag}]`);
  const offsetsIn = (text: string): number[] =>
    [...text.matchAll(/(?<!\\\\)\[\/?\w+\]/g)]
      .filter((match) => written.includes(match[0]))
      .map((match) => match.index);
  const hasTag = (text: string): boolean => offsetsIn(text).length > 0;
  const found = findText(project.files, place, hasTag, /\b(?:text\s*[(:=]|e[sn]\s*:)$/);
  const [tag] = written;
  const advice = say(
    `En un texto de Kaplay los corchetes son etiquetas de estilo, como [rojo]hola[/rojo], y ${tag} no tiene pareja. Para que se vea el corchete, escribe \\\\${tag}.`,
    `In a Kaplay text, square brackets are style tags, as in [red]hello[/red], and ${tag} has no partner. To show the bracket itself, write \\\\${tag}.`,
  );
  if (found === undefined) return advice;
  const edits = offsetsIn(found.text).map((index) => {
    const start = found.start + 1 + index;
    return { start, end: start, text: "\\\\" };
  });
  const label = { es: "Mostrar los corchetes", en: "Show the brackets" };
  return { ...at(advice, found), fix: { label, edits } };
}

const needsComponent = (needer: string, component: string): Advice =>
  say(
    `${needer}() necesita que el objeto lleve también el componente ${component}(). Añádelo a su lista en add([…]).`,
    `${needer}() needs the object to have the ${component}() component too. Add it to its list in add([…]).`,
  );

function badShader({ project, place }: Context, kind: string): Advice {
  const isVertex = kind.toLowerCase() === "vertex";
  const main = isVertex ? /\bvec4\s+vert\s*\(/ : /\bvec4\s+frag\s*\(/;
  const found = findText(
    project.files,
    place,
    (text) => main.test(text),
    /\bloadShader\s*\([^()]*$/,
  );
  const advice = say(
    `El shader de ${isVertex ? "vértices" : "fragmentos"} no compila. El mensaje es del compilador de GLSL del navegador.`,
    `The ${kind.toLowerCase()} shader does not compile. The message is from the browser's GLSL compiler.`,
  );
  return found ? { ...at(advice, found), length: 1 } : advice;
}

/** `throw "hola"` has no stack, so its line can only be found by its text. */
function thrownText({ project, place }: Context, message: string): Advice | undefined {
  if (place !== undefined) return undefined;
  const introduction = /\b(?:throw|reject\s*\()$/;
  const found = findText(project.files, place, (text) => text === message, introduction);
  if (!found?.introduced) return undefined;
  const advice = say(
    "Tu código lanza este texto como un error, y nada lo recoge con catch.",
    "Your code throws this text as an error, and nothing catches it.",
  );
  return at(advice, found);
}

const RULES: Rule<Context>[] = [
  [/^(\w+) not found: (.*)$/, notFound],
  [/^Failed to (?:fetch|load \w+ from) "(.*?)"(?::|$)/, fileNotLoaded],
  [/^Styled text error: unclosed tags (.*)/, styleTags],
  [/^Styled text error: .*\[(\/\w+)\]$/, styleTags],
  [
    /^Styled text error: \\/,
    () =>
      say(
        "Un texto de Kaplay no puede terminar en una barra \\. Para que se vea, escribe \\\\\\\\.",
        "A Kaplay text cannot end in a backslash. To show one, write \\\\\\\\.",
      ),
  ],
  [/^Component "(\w+)" requires component "(\w+)"/, (_, a, b) => needsComponent(a, b)],
  [/^(\w+)\(\) requires the object to have (\w+)\(\)/, (_, a, b) => needsComponent(a, b)],
  [
    /^Duplicate component property: "(.*?)"/,
    (_, property) =>
      say(
        `Dos componentes de este objeto quieren la propiedad ${property}. Quita uno (un objeto solo tiene una forma: rect, circle, sprite o text), o cambia el nombre si es tuya.`,
        `Two of this object's components want the property ${property}. Take one away (an object has only one shape: rect, circle, sprite or text), or rename it if it is yours.`,
      ),
  ],
  [
    /^You can only pass a component or a string/,
    () =>
      say(
        "En la lista de add([…]) hay algo que no es un componente. Revisa que no sobre una coma y que cada uno lleve sus paréntesis: area(), no area.",
        "Something in the list of add([…]) is not a component. Check for a comma too many, and that each has its parentheses: area(), not area.",
      ),
  ],
  [
    /^Invalid (?:color arguments|hex color)/,
    () =>
      say(
        'Un color son tres números de 0 a 255, como color(255, 128, 0), o un texto como "#ff8000".',
        'A colour is three numbers from 0 to 255, as in color(255, 128, 0), or a text such as "#ff8000".',
      ),
  ],
  [
    /^(\w+\(\)) requires propert\w+ (.*?)\.?$/,
    (_, call, names) =>
      say(
        `A ${call} le falta alguna de estas opciones: ${names.replace(" and ", ", ")}.`,
        `${call} is missing one of these options: ${names.replace(" and ", ", ")}.`,
      ),
  ],
  [
    /^Frame not found: (.*)/,
    (_, frame) =>
      say(
        `El sprite no tiene el fotograma ${frame}. Se cuentan desde 0, y salen de sliceX y sliceY en loadSprite.`,
        `The sprite has no frame ${frame}. They count from 0, and come from sliceX and sliceY in loadSprite.`,
      ),
  ],
  [
    /decode audio|decodeAudioData|^Decoding failed/,
    () =>
      say(
        "Uno de los sonidos no se puede leer. Puede estar dañado; prueba con un .mp3 o un .wav.",
        "One of the sounds cannot be read. It may be damaged; try an .mp3 or a .wav.",
      ),
  ],
  [/^(vertex|fragment) shader /i, badShader],
  [
    /^Must provide tileWidth and tileHeight/,
    () =>
      say(
        'addLevel necesita { tileWidth, tileHeight, tiles: { "=": () => […] } }. Los tutoriales de Kaboom escriben width y height, y ponen los símbolos fuera de tiles.',
        'addLevel needs { tileWidth, tileHeight, tiles: { "=": () => […] } }. Kaboom tutorials write width and height, and put the symbols outside tiles.',
      ),
  ],
  [
    /^Level symbol def must be a function/,
    () =>
      say(
        'Cada símbolo de tiles es una función que da una lista: "=": () => [rect(32, 32), area()].',
        'Each symbol in tiles is a function that gives a list: "=": () => [rect(32, 32), area()].',
      ),
  ],
  [
    /^WebGL not supported/,
    () =>
      say(
        "No es un fallo de tu código: este navegador tiene WebGL desactivado, y el juego lo necesita para dibujar.",
        "Your code is not at fault: this browser has WebGL turned off, and the game needs it to draw.",
      ),
  ],
  [/^(.+)$/, thrownText],
];

export const adviseOnKaplay = (message: string, context: Context): Advice | undefined =>
  firstAdvice(RULES, message, context);
