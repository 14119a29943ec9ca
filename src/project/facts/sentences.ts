// Facts in plain words. Names are in backticks, which the page shows as code.

import type { Language, Localized } from "../language.ts";
import { formatNumber } from "../numbers.ts";
import { NO_SCENE, type Fact, type Moment, type Value } from "./check.ts";
import type { Miss } from "./judge.ts";
import { isColour } from "./series.ts";

/** In steps. Sooner than this after a moment is "when". */
const AT_ONCE = 15;

const KEYS = new Map<string, Localized>([
  [" ", { es: "Espacio", en: "Space" }],
  ["ArrowLeft", { es: "←", en: "←" }],
  ["ArrowRight", { es: "→", en: "→" }],
  ["ArrowUp", { es: "↑", en: "↑" }],
  ["ArrowDown", { es: "↓", en: "↓" }],
]);

const HEADINGS = new Map<Value | null, Localized>([
  ["left", { es: "va hacia la izquierda", en: "moves left" }],
  ["right", { es: "va hacia la derecha", en: "moves right" }],
  ["up", { es: "sube", en: "moves up" }],
  ["down", { es: "baja", en: "moves down" }],
  ["across", { es: "no se mueve hacia los lados", en: "does not move sideways" }],
  ["along", { es: "no sube ni baja", en: "does not move up or down" }],
]);

const MEASURES = new Map<string, Localized & { unit?: string }>([
  ["@x", { es: "la x", en: "the x" }],
  ["@y", { es: "la y", en: "the y" }],
  ["@speed", { es: "la velocidad", en: "the speed", unit: " px/s" }],
  ["@width", { es: "el ancho", en: "the width", unit: " px" }],
  ["@height", { es: "el alto", en: "the height", unit: " px" }],
  ["@angle", { es: "el ángulo", en: "the angle", unit: "°" }],
  ["@opacity", { es: "la opacidad", en: "the opacity" }],
  ["@color", { es: "el color", en: "the colour" }],
  ["@sprite", { es: "el sprite", en: "the sprite" }],
  ["@hp", { es: "la vida", en: "the health" }],
]);

const both = (say: (language: Language) => string): Localized => ({ es: say("es"), en: say("en") });
const code = (name: string): string => `\`${name.replaceAll("`", "'")}\``;

function quoted(text: string, language: Language): string {
  const plain = text.replaceAll("`", "'");
  return language === "es" ? `«${plain}»` : `“${plain}”`;
}

/** For "when…" and for "2 s after…". */
function happening({ kind, name, detail }: Moment): { now: Localized; since: Localized } {
  const key = KEYS.get(name) ?? both(() => (name.length === 1 ? name.toUpperCase() : name));
  const [one, other] = [code(name), code(detail)];
  const [es, esSince, en, enSince] = {
    start: ["Al empezar", "empezar", "At the start", "the start"],
    press: [
      `Al pulsar ${key.es}`,
      `pulsar ${key.es}`,
      `On pressing ${key.en}`,
      `pressing ${key.en}`,
    ],
    release: [
      ...[`Al soltar ${key.es}`, `soltar ${key.es}`],
      ...[`On letting go of ${key.en}`, `letting go of ${key.en}`],
    ],
    click: ["Al hacer clic", "hacer clic", "On clicking", "clicking"],
    scene: [
      ...[`Al empezar la escena ${one}`, `empezar la escena ${one}`],
      ...[`When the scene ${one} starts`, `the scene ${one} starts`],
    ],
    touch: [
      ...[`Cuando ${one} y ${other} se tocan`, `que ${one} y ${other} se toquen`],
      ...[`When ${one} and ${other} touch`, `${one} and ${other} touch`],
    ],
    gone: [
      ...[`Cuando desaparece un ${one}`, `que desaparezca un ${one}`],
      ...[`When one ${one} disappears`, `one ${one} disappears`],
    ],
    appears: [
      ...[`Cuando aparece un ${one}`, `que aparezca un ${one}`],
      ...[`When one ${one} appears`, `one ${one} appears`],
    ],
  }[kind] as [string, string, string, string];
  return { now: { es, en }, since: { es: esSince, en: enSince } };
}

function when({ moment, step }: Fact): Localized {
  const { now, since } = happening(moment);
  const { nth } = moment;
  const seconds = both((language) => formatNumber((step - moment.step) / 60, language, 1));
  const text =
    step - moment.step < AT_ONCE
      ? now
      : { es: `${seconds.es} s después de ${since.es}`, en: `${seconds.en} s after ${since.en}` };
  if (nth === 1) return text;
  const rule = new Intl.PluralRules("en", { type: "ordinal" }).select(nth);
  const suffix = new Map(Object.entries({ one: "st", two: "nd", few: "rd" })).get(rule) ?? "th";
  return { es: `${text.es} por ${nth}.ª vez`, en: `${text.en} for the ${nth}${suffix} time` };
}

function spell(value: Value, { subject }: Fact, language: Language): string {
  if (typeof value === "boolean") return code(String(value));
  if (typeof value === "number")
    return formatNumber(value, language) + (MEASURES.get(subject.detail)?.unit ?? "");
  if (subject.detail !== "@color" || !isColour(value)) return quoted(value, language);
  const channels = [1, 3, 5].map((at) => parseInt(value.slice(at, at + 2), 16));
  return code(`rgb(${channels.join(", ")})`);
}

function nameOf({ subject: { kind, name, detail } }: Fact): Localized {
  if (kind === "scene") return { es: "la escena", en: "the scene" };
  if (kind === "count")
    return { es: `la cantidad de ${code(name)}`, en: `the number of ${code(name)} objects` };
  const measure = MEASURES.get(detail);
  if (measure)
    return { es: `${measure.es} de ${code(name)}`, en: `${measure.en} of ${code(name)}` };
  return both(() => code(detail === "" ? name : `${name}.${detail}`));
}

/** What is the case when the subject has `value`, if "it is" would not say it well. */
function ownWords(fact: Fact, value: Value | null): Localized | undefined {
  const { kind, name, detail } = fact.subject;
  const heading = detail.startsWith("@heading") && HEADINGS.get(value);
  if (heading) return both((language) => `${code(name)} ${heading[language]}`);
  if (kind !== "words" && kind !== "number") return undefined;
  const what =
    kind === "words"
      ? both((language) => quoted(name, language))
      : { es: `el número ${name}`, en: `the number ${name}` };
  return value
    ? { es: `la pantalla muestra ${what.es}`, en: `the screen shows ${what.en}` }
    : { es: `la pantalla no muestra ${what.es}`, en: `the screen does not show ${what.en}` };
}

function verbOf(fact: Fact): Localized {
  const { test, was, tolerance, value } = fact;
  if (test === "above") return { es: "es mayor que", en: "is more than" };
  if (test === "below") return { es: "es menor que", en: "is less than" };
  if (was !== undefined && fact.subject.kind !== "scene") {
    const before = both((language) => spell(was, fact, language));
    return { es: `pasa de ${before.es} a`, en: `goes from ${before.en} to` };
  }
  const is = test === "stays" ? { es: "sigue siendo", en: "is still" } : { es: "es", en: "is" };
  if (tolerance === 0) return is;
  if (isColour(value)) return { es: "se parece a", en: "is close to" };
  return { es: `${is.es} más o menos`, en: `${is.en} about` };
}

function claimOf(fact: Fact): Localized {
  const [name, verb] = [nameOf(fact), verbOf(fact)];
  return (
    ownWords(fact, fact.value) ??
    both((language) => `${name[language]} ${verb[language]} ${spell(fact.value, fact, language)}`)
  );
}

/** "When `coin` and `player` touch, `score` goes from 0 to 5." */
export function sentenceOf(fact: Fact): Localized {
  const [time, claim] = [when(fact), claimOf(fact)];
  return both((language) => `${time[language]}, ${claim[language]}.`);
}

function seenOf(fact: Fact, { why, seen }: Miss): Localized {
  if (why === "late") return { es: "eso pasa demasiado tarde", en: "that happens too late" };
  if (why === "unchanged")
    return {
      es: "el final es ese, pero lo de antes no",
      en: "it ends up so, but not from the right start",
    };
  const { kind, name } = fact.subject;
  if (kind === "scene" && (seen ?? NO_SCENE) === NO_SCENE)
    return { es: "no empieza ninguna escena", en: "no scene starts" };
  if (seen === null && kind === "variable") {
    return {
      es: `no hay una variable ${code(name)} fuera de las funciones, o no tiene valor`,
      en: `there is no variable ${code(name)} outside the functions, or it has no value`,
    };
  }
  if (seen === null) {
    return {
      es: `no hay ningún ${code(name)} que tenga eso, o hay varios y son distintos`,
      en: `no ${code(name)} has that, or there are several and they differ`,
    };
  }
  const value = both((language) => spell(seen, fact, language));
  return ownWords(fact, seen) ?? { es: `es ${value.es}`, en: `it is ${value.en}` };
}

export function failureOf(fact: Fact, miss: Miss): Localized {
  const [wanted, seen] = [sentenceOf(fact), seenOf(fact, miss)];
  return {
    es: `Debería pasar esto: ${lowered(wanted.es)} En tu juego, ${seen.es}.`,
    en: `This should happen: ${lowered(wanted.en)} In your game, ${seen.en}.`,
  };
}

const lowered = (sentence: string): string => sentence.charAt(0).toLowerCase() + sentence.slice(1);

export function successOf(facts: Fact[]): Localized {
  const [first, other] = facts;
  if (first !== undefined && other === undefined) return sentenceOf(first);
  return {
    es: `En tu juego pasan las ${facts.length} cosas que pide el ejercicio.`,
    en: `The ${facts.length} things that the exercise asks for happen in your game.`,
  };
}
