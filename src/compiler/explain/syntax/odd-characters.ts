import type { Localized } from "../../../project/language.ts";
import { isSourcePath } from "../../../project/paths.ts";
import type { Problem, TextEdit } from "../../../project/problem.ts";
import type { Files } from "../../../project/project.ts";
import { CURLY_QUOTES, scan, type QuotedText } from "../../scan.ts";
import { removal, say, withAdvice, type Advice } from "../advice.ts";

interface Oddity {
  pattern: RegExp;
  plain: string;
  name: Localized;
}

const curly = (plain: keyof typeof CURLY_QUOTES): Oddity => ({
  pattern: new RegExp(`[${CURLY_QUOTES[plain]}]`),
  plain,
  name: { es: "una comilla tipográfica", en: "a curly quote" },
});

const SIGN: Localized = { es: "un signo tipográfico", en: "a typographic sign" };

/** What documents, slides and chats put into code that is copied from them. */
const ODDITIES: Oddity[] = [
  curly('"'),
  curly("'"),
  {
    pattern: /[\u00a0\u2007\u202f]/,
    plain: " ",
    name: { es: "un espacio de no separación", en: "a no-break space" },
  },
  {
    pattern: /[\u1680\u2000-\u200a\u205f\u3000]/,
    plain: " ",
    name: { es: "un espacio tipográfico", en: "a typographic space" },
  },
  {
    pattern: /[\u200b-\u200d\u2060\ufeff]/,
    plain: "",
    name: { es: "un espacio invisible de ancho cero", en: "an invisible zero-width space" },
  },
  {
    pattern: /[\u00ad\u200e\u200f\u202a-\u202e\u2066-\u2069]/,
    plain: "",
    name: { es: "una marca de formato invisible", en: "an invisible formatting mark" },
  },
  {
    pattern: /[\u2010-\u2015\u2212]/,
    plain: "-",
    name: { es: "una raya tipográfica", en: "a typographic dash" },
  },
  ...Object.entries({ "…": "...", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!==" }).map(
    ([sign, plain]) => ({ pattern: new RegExp(sign), plain, name: SIGN }),
  ),
];

/** The ones that esbuild takes for a space or for part of a name, and does not complain of. */
const SILENT = /[^\S \t-\r\u2028\u2029]|[\u200c-\u200d]/;

const oddityOf = (character: string): Oddity | undefined =>
  ODDITIES.find(({ pattern }) => pattern.test(character));

/** Straight quotes between curly ones would end the text once those are straightened. */
function escapesIn(source: string, { start, text }: QuotedText): TextEdit[] {
  const quote = oddityOf(source.charAt(start))?.plain;
  return [...text.matchAll(/\\.|["']/g)]
    .filter((match) => match[0] === quote)
    .map(({ index }) => ({ start: start + 1 + index, end: start + 2 + index, text: `\\${quote}` }));
}

/** Edits for every odd character outside strings and comments. */
function mendings(source: string): TextEdit[] {
  const { code, strings } = scan(source);
  const edits = [...code.matchAll(/[\u00a0-\uffff]/g)].flatMap(({ 0: character, index }) => {
    const isByteOrderMark = index === 0 && character === "\ufeff";
    const oddity = isByteOrderMark ? undefined : oddityOf(character);
    return oddity ? [{ start: index, end: index + 1, text: oddity.plain }] : [];
  });
  return [...edits, ...strings.flatMap((quoted) => escapesIn(source, quoted))];
}

function labelOf(character: string): string {
  const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return /[\p{P}\p{S}]/u.test(character) ? character : `U+${code}`;
}

function adviceFor(source: string, at: number, edits: TextEdit[]): Advice | undefined {
  const oddity = oddityOf(source.charAt(at));
  if (oddity === undefined) return undefined;
  const { name, plain } = oddity;
  const label = labelOf(source.charAt(at));
  const remedy =
    plain === ""
      ? { es: "Hay que borrar ese carácter.", en: "It has to be deleted." }
      : plain === " "
        ? { es: "El código usa espacios normales.", en: "Code uses ordinary spaces." }
        : { es: `En el código se escribe ${plain}`, en: `In code, write ${plain}` };
  return {
    offset: at,
    length: 1,
    explanation: {
      es: `Aquí hay ${name.es} (${label}). Suele pasar al pegar desde un documento. ${remedy.es}`,
      en: `There is ${name.en} (${label}) here, as often after pasting from a document. ${remedy.en}`,
    },
    fix: {
      label:
        edits.length === 1
          ? { es: "Corregir el carácter", en: "Fix the character" }
          : {
              es: `Corregir los ${edits.length} caracteres`,
              en: `Fix all ${edits.length} characters`,
            },
      edits,
    },
  };
}

/** A sign that means nothing in code. The keyboards of Spain have º where others have °. */
const FOREIGN_SIGN = /\d ?([°ºª])|([^\s\p{ASCII}\p{ID_Continue}]|[@\\])/du;

function foreignSign(source: string, lineStart: number, offset: number): Advice | undefined {
  const found = FOREIGN_SIGN.exec(scan(source).code.slice(lineStart, offset + 2));
  const [start, end] = found?.indices?.slice(1).find(Boolean) ?? [];
  if (!found || start === undefined || end === undefined) return undefined;
  const sign = found[1] ?? found[2] ?? "";
  const spot = { offset: lineStart + start, length: sign.length };
  if (found[1] === undefined) {
    const advice = say(
      `El signo ${sign} no significa nada aquí. Solo puede ir dentro de un texto, entre comillas, o en un comentario.`,
      `The sign ${sign} means nothing here. It can only go inside a text, in quotes, or in a comment.`,
    );
    return { ...advice, ...spot };
  }
  const advice = say(
    `El signo ${sign} no se escribe en el código: los números van sin unidades. Deja solo el número.`,
    `The sign ${sign} is not written in code: numbers have no units. Write just the number.`,
  );
  return { ...advice, ...spot, fix: removal(sign, spot.offset) };
}

/** Advice for a syntax error at `offset`, if an odd character up to there on its line caused it. */
export function adviseOnOddCharacter(source: string, offset: number): Advice | undefined {
  const edits = mendings(source);
  const lineStart = source.slice(0, offset).lastIndexOf("\n") + 1;
  const culprit = edits.find(
    ({ start }) => start >= lineStart && start <= offset && !SILENT.test(source.charAt(start)),
  );
  return culprit ? adviceFor(source, culprit.start, edits) : foreignSign(source, lineStart, offset);
}

/** One problem for each file with odd characters that compile, such as no-break spaces. */
export function findOddCharacters(files: Files): Problem[] {
  return Object.entries(files).flatMap(([file, source]): Problem[] => {
    if (!isSourcePath(file) || !SILENT.test(source)) return [];
    const edits = mendings(source);
    const at = edits.find(({ start }) => SILENT.test(source.charAt(start)))?.start;
    const advice = at === undefined ? undefined : adviceFor(source, at, edits);
    if (at === undefined || advice === undefined) return [];
    const message = `Unusual character ${labelOf(source.charAt(at))}`;
    return [withAdvice({ kind: "build", message }, { ...advice, file }, files)];
  });
}
