// Explanations of what the kit says about sprites and sounds that are written in the code.

import { CLEAR, PIXEL_COLORS, PLAIN_BEEP, WAVES } from "../../catalog/art.ts";
import { READY_MADE } from "../../catalog/ready-made.ts";
import type { Place } from "../../project/problem.ts";
import type { Files } from "../../project/project.ts";
import { offsetOf } from "../lines.ts";
import { closestName, listNames } from "../names.ts";
import { scan } from "../scan.ts";
import { changeTo, didYouMean, firstAdvice, say, type Advice, type Rule } from "./advice.ts";
import { findText, type FoundText } from "./literals.ts";

interface Context {
  files: Files;
  /** The call of the kit's function. */
  place: Place | undefined;
}

type Where = Pick<Advice, "file" | "offset" | "length">;

const LETTERS = Object.keys(PIXEL_COLORS).join(" ");

/** The call's file with its strings and comments blanked, and where the call's brackets are. */
function callAt({ files, place }: Context): { code: string; start: number; end: number } {
  const source = (place && files[place.file]) ?? "";
  const { code } = scan(source);
  const start = place === undefined ? 0 : offsetOf(source, place);
  return { code, start, end: code.indexOf(")", start) };
}

/** Among the call's own strings, or else anywhere: the rows may be in a constant. */
function findString(context: Context, text: string): FoundText | undefined {
  const { files, place } = context;
  const { start, end } = callAt(context);
  const own = scan((place && files[place.file]) ?? "").strings.find(
    (quoted) => quoted.start > start && quoted.start < end && quoted.text === text,
  );
  if (own && place) return { ...own, file: place.file, introduced: true };
  return findText(files, place, (other) => other === text, /[[,]$/);
}

function on(found: FoundText | undefined): Where {
  return found ? { file: found.file, offset: found.start, length: found.end - found.start } : {};
}

function unknownLetter(context: Context, row: string, letter: string): Advice {
  const advice = say(
    `Esta fila del sprite tiene «${letter}», que no es ningún color. Usa un punto para lo transparente, o una de estas letras: ${LETTERS}.`,
    `This row of the sprite has “${letter}”, which is not a colour. Use a dot for see-through, or one of these letters: ${LETTERS}.`,
  );
  const found = findString(context, row);
  if (found === undefined) return advice;
  const offset = found.start + 1 + row.indexOf(letter);
  const meant = Object.hasOwn(PIXEL_COLORS, letter.toLowerCase()) ? letter.toLowerCase() : CLEAR;
  const fix = changeTo(`"${row.replaceAll(letter, meant)}"`, found.start, found.end);
  return { ...advice, file: found.file, offset, length: letter.length, fix };
}

function unevenRow(context: Context, row: string, width: string): Advice {
  const found = findString(context, row);
  const advice = say(
    `Todas las filas de un sprite deben medir lo mismo. Esta mide ${row.length}, y las demás, ${width}.`,
    `All the rows of a sprite must be the same length. This one is ${row.length} long, and the others are ${width}.`,
  );
  const even = row.replace(/\.+$/, "").padEnd(Number(width), CLEAR);
  const losesNothing = found !== undefined && even.length === Number(width);
  const fix = losesNothing ? changeTo(`"${even}"`, found.start, found.end) : undefined;
  return { ...advice, ...on(found), fix };
}

function unevenFrame(context: Context, frame: string, height: string): Advice {
  const { code, start, end } = callAt(context);
  const call = code.slice(start, end);
  // A frame that is kept in a constant would put the count of brackets out.
  const allInPlace = !/,\s*[^\s[,][^]*\[/.test(call.replace(/\[[^\]]*\]/g, "[]"));
  const opening = allInPlace ? [...call.matchAll(/\[/g)][Number(frame) - 1] : undefined;
  return {
    ...say(
      `Todos los fotogramas de un sprite deben tener las mismas filas. El fotograma ${frame} debería tener ${height}.`,
      `All the frames of a sprite must have the same number of rows. Frame ${frame} should have ${height}.`,
    ),
    ...(opening && { offset: start + opening.index, length: 1 }),
  };
}

function badSetting(context: Context, key: string): Advice {
  const { code, start } = callAt(context);
  const offset = code.indexOf(key, code.indexOf("{", start));
  const where = offset < start ? {} : { offset, length: key.length };
  const [settings, waves] = [Object.keys(PLAIN_BEEP), listNames([...WAVES])];
  if (key === "wave") {
    const advice = say(`wave debe ser una de estas: ${waves}.`, `wave must be one of ${waves}.`);
    return { ...advice, ...where };
  }
  const advice = settings.includes(key)
    ? say(`${key} debe ser un número.`, `${key} must be a number.`)
    : say(
        `Un sonido no tiene ningún ajuste llamado ${key}. Tiene estos: ${settings.join(", ")}.`,
        `A sound has no setting called ${key}. It has these: ${settings.join(", ")}.`,
      );
  return { ...advice, ...where };
}

function unknownReadyMade(context: Context, name: string): Advice {
  const names = READY_MADE.map((sprite) => sprite.name);
  const [meant, found] = [closestName(name, names), findString(context, name)];
  const hint = didYouMean(meant && `"${meant}"`);
  return {
    ...say(
      `La galería no tiene ningún sprite llamado "${name}".${hint.es} Puedes verlos todos en el panel Recursos.`,
      `The gallery has no sprite called "${name}".${hint.en} You can see them all in the Assets panel.`,
    ),
    ...on(found),
    fix: meant && found ? changeTo(`"${meant}"`, found.start, found.end) : undefined,
  };
}

const RULES: Rule<Context>[] = [
  [/^Pixel row "(.*)" has the unknown letter "(.+)"$/s, unknownLetter],
  [/^Pixel row "(.*)" should have (\d{1,4}) letters$/, unevenRow],
  [/^Pixel frame (\d+) should have (\d+) rows$/, unevenFrame],
  [
    /^Pixels need a list of rows$/,
    () =>
      say(
        'loadPixels necesita un nombre y una lista de filas entre comillas, como en loadPixels("cruz", [".r.", "rrr", ".r."]).',
        'loadPixels needs a name and a list of rows in quotes, as in loadPixels("cross", [".r.", "rrr", ".r."]).',
      ),
  ],
  [/^Beep setting "(.*)" is not valid$/, badSetting],
  [/^Ready-made sprite "(.*)" does not exist$/, unknownReadyMade],
  [
    /^Art needs the engine$/,
    () =>
      say(
        "Esta línea debe ir después de kaplay(). Si el juego usa global: false, pásale además k como último argumento.",
        "This line must come after kaplay(). If the game has global: false, also pass it k as its last argument.",
      ),
  ],
];

export const adviseOnArt = (message: string, context: Context): Advice | undefined =>
  firstAdvice(RULES, message, context);
