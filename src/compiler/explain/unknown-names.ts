// Why a name does not exist. The type checker and the running game both report that.

import type { Localized } from "../../project/language.ts";
import { closestName } from "../names.ts";
import { scan } from "../scan.ts";
import { addition, changeTo, didYouMean, say, type Advice, type Spot } from "./advice.ts";
import { KAPLAY_NAMES, KIT_NAMES } from "./engine-names.ts";
import { keywordFor, withoutAccents, wrongKeyword } from "./keywords.ts";
import { lineNumberAt, NAME, openerOf, surroundingsOf, type Surroundings } from "./surroundings.ts";

interface Use extends Surroundings {
  name: string;
  /** The code that follows the name. */
  after: string;
}

/** The orders of Scratch and Python, in both languages, and what does their job here. */
const ORDERS = new Map(
  Object.entries({
    "debug.log(…)": "print imprimir escribir mostrar say decir log",
    "rand(1, 10)": "random randint aleatorio azar pickrandom",
    "wait(1, () => { … })": "esperar sleep delay",
    "onUpdate(() => { … })": "forever siempre porsiempre",
    "for (let i = 0; i < 10; i++) { … }": "repeat repetir range",
    "player.move(x, y)": "mover moverse",
    "player.moveTo(x, y)": "goto ira",
    'play("…")': "playsound sonar reproducir",
    "list.length": "len longitud",
    "String(…)": "str",
  }).flatMap(([code, words]) => words.split(" ").map((word) => [word, code] as const)),
);
const MATH = ["abs", "floor", "ceil", "round", "sqrt", "sin", "cos", "min", "max"];
const TAKES_NAME =
  /^(?:(?:on|is)(?:Key|Button|Collide)\w*|go|scene|sprite|play|get|anchor|destroyAll)$/;
const KEYS = /^(?:left|right|up|down|space|enter|escape|[a-z])$/;

const DECLARATION = new RegExp(String.raw`\b(?:const|let|var|function|class)\s+(${NAME})`, "gu");

const LISTED = new RegExp(String.raw`[(,]\s*(${NAME})(?=\s*[,):=])`, "gu");

/** Of variables, functions and parameters. The first group of each is its name. */
function declarationsIn(code: string, isWanted: (name: string) => boolean): RegExpExecArray[] {
  const wanted = (pattern: RegExp): RegExpExecArray[] =>
    [...code.matchAll(pattern)].filter((match) => isWanted(match[1] ?? ""));
  const isParameter = ({ index }: RegExpExecArray): boolean =>
    /^[^()]*\)\s*(?::[^={]+)?(?:=>|\{)/.test(code.slice(index + 1, index + 200)) &&
    /^(?:call|group)$/.test(surroundingsOf({ source: code, offset: index + 1 }).inside);
  return [...wanted(DECLARATION), ...wanted(LISTED).filter(isParameter)];
}

/** Whether what is declared at `start` can be used at `offset`. */
function reaches(code: string, start: number, offset: number): boolean {
  let opener = openerOf(code, start);
  // A parameter, or a loop's variable, lives in the block after its parentheses.
  if (code[opener] === "(" && !code.slice(start, offset).includes("\n")) return start < offset;
  if (code[opener] === "(") opener = code.indexOf("{", start);
  for (let at = offset; at >= 0; at = openerOf(code, at)) if (at === opener) return true;
  return opener === -1;
}

function fromKit({ name, source }: Use): Advice | undefined {
  if (!KIT_NAMES.includes(name)) return undefined;
  const advice = say(
    `${name} viene del kit, y este archivo no lo importa.`,
    `${name} comes from the kit, and this file does not import it.`,
  );
  const line = `import { ${name} } from "../common";\n`;
  return { ...advice, ...(source !== "" && { fix: addition(line, 0) }) };
}

function outsideItsBlock({ name, code, offset }: Use): Advice | undefined {
  const [made] = declarationsIn(code, (other) => other === name).sort(
    (a, b) => Math.abs(a.index - offset) - Math.abs(b.index - offset),
  );
  if (made === undefined) return undefined;
  const line = lineNumberAt(code, made.index + made[0].length);
  return say(
    `${name} se crea en la línea ${line}, y solo existe dentro de las llaves { } de esa función o de ese bloque. Para usarlo también aquí, créalo fuera de ellas, o trae esta línea adentro.`,
    `${name} is created on line ${line}, and exists only inside the braces { } of that function or block. To use it here too, create it outside them, or move this line inside.`,
  );
}

const isLoopStart = (code: string, offset: number, after: string): boolean =>
  /\bfor\s*\(\s*$/.test(code.slice(Math.max(0, offset - 20), offset)) &&
  /^\s*(?:=|of\b|in\b)/.test(after);

function loopWithoutLet({ name, code, offset, after }: Use): Advice | undefined {
  if (!isLoopStart(code, offset, after)) return undefined;
  const advice = say(
    `La variable del bucle hay que crearla: for (let ${name} …).`,
    `The loop's variable has to be created: for (let ${name} …).`,
  );
  return { ...advice, fix: addition("let ", offset) };
}

function borrowedWord({ name, offset, after }: Use): Advice | undefined {
  const keyword = keywordFor(name) ?? "";
  const isValue = /^(?:true|false|null)$/.test(keyword) && !/^\s*[(.=]/.test(after);
  const opensBlock =
    /^(?:if|else|while|else if)$/.test(keyword) && /^\s*(?:\(.*\))?\s*\{/.test(after);
  if (isValue || opensBlock) return wrongKeyword(name, keyword, offset);
  const code = MATH.includes(name) ? `Math.${name}(…)` : ORDERS.get(withoutAccents(name));
  if (code === undefined || !after.startsWith("(")) return undefined;
  return say(
    `Aquí no existe ${name}. Lo que buscas se escribe así: ${code}`,
    `There is no ${name} here. What you are after is written like this: ${code}`,
  );
}

function unquoted({ name, source, offset, callee, inside, after }: Use): Advice | undefined {
  if (inside !== "call" || !TAKES_NAME.test(callee) || !/^\s*[,)]/.test(after)) return undefined;
  const isKnown = callee.includes("Key")
    ? KEYS.test(name)
    : scan(source).strings.some(({ text }) => text === name);
  if (!isKnown) return undefined;
  const advice = say(
    `Sin comillas, ${name} sería una variable, y no existe. Este nombre es un texto: escribe "${name}".`,
    `With no quotes, ${name} would be a variable, and there is none. This name is a text: write "${name}".`,
  );
  return { ...advice, fix: changeTo(`"${name}"`, offset, offset + name.length) };
}

/** Kaplay has a word near nearly any other: `player` is no slip for `layer`. */
function likelyName({ name, code, offset, after }: Use, suggested?: string): string | undefined {
  const isChanged = /^\s*(?:[-+*/]?=(?!=)|\+\+|--)/.test(after);
  const near = declarationsIn(code, (other) => closestName(name, [other]) !== undefined)
    .filter(({ 0: written }) => !isChanged || !/^(?:const|function)\b/.test(written))
    .filter(({ index }) => reaches(code, index + 1, offset));
  const own = closestName(
    name,
    near.map((match) => match[1] ?? ""),
  );
  if (isChanged) return own;
  const isCalled = after.startsWith("(");
  const builtIn = [...KAPLAY_NAMES, "Math", "console", ...(suggested ? [suggested] : [])];
  const sameLetters = builtIn.find((other) => other.toLowerCase() === name.toLowerCase());
  // A function that is not called is hardly what was meant.
  const isFunction =
    /^[a-z]/.test(sameLetters ?? "") && !/^(?:console|debug|easings)$/.test(sameLetters ?? "");
  return (
    own ??
    (isCalled || !isFunction ? sameLetters : undefined) ??
    (isCalled ? closestName(name, builtIn) : closestName(name, ["Math", "console", "debug"]))
  );
}

function remedy({ name, after, inside }: Use): Localized {
  if (after.startsWith("(")) {
    return {
      es: ` Revisa cómo se escribe, o crea la función: function ${name}() { … }.`,
      en: ` Check the spelling, or create the function: function ${name}() { … }.`,
    };
  }
  const mayBeText = inside !== "block" && /^\s*[,)\]}]/.test(after);
  return {
    es: ` Una variable se crea antes de usarla: let ${name} = ….${mayBeText ? ` Si es un texto, va entre comillas: "${name}".` : ""}`,
    en: ` A variable is created before it is used: let ${name} = ….${mayBeText ? ` If it is a text, it goes in quotes: "${name}".` : ""}`,
  };
}

function misspelling(use: Use, suggested?: string): Advice {
  const { name, offset } = use;
  const meant = likelyName(use, suggested);
  const hint = meant === undefined ? remedy(use) : didYouMean(meant);
  const capitals =
    meant?.toLowerCase() === name.toLowerCase()
      ? { es: " Las mayúsculas cuentan.", en: " Capitals matter." }
      : { es: "", en: "" };
  const advice = say(
    `Aquí no existe nada llamado ${name}.${hint.es}${capitals.es}`,
    `Nothing here is called ${name}.${hint.en}${capitals.en}`,
  );
  return meant ? { ...advice, fix: changeTo(meant, offset, offset + name.length) } : advice;
}

/** `suggested` is TypeScript's guess. */
export function unknownName(spot: Spot, name: string, suggested?: string): Advice {
  // A browser may point at the start of the statement, or at its `=`.
  const { lineStart, line } = surroundingsOf(spot);
  const words = [...line.matchAll(new RegExp(NAME, "gu"))].filter(([word]) => word === name);
  const start = (words.find(({ index }) => lineStart + index >= spot.offset) ?? words.at(-1))
    ?.index;
  const around = surroundingsOf({
    ...spot,
    offset: start === undefined ? spot.offset : lineStart + start,
  });
  const use = { ...around, name, after: around.code.slice(around.offset + name.length) };
  const advice =
    fromKit(use) ??
    loopWithoutLet(use) ??
    unquoted(use) ??
    outsideItsBlock(use) ??
    borrowedWord(use) ??
    misspelling(use, suggested);
  return start === undefined ? { explanation: advice.explanation } : advice;
}
