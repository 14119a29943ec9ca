import { fail, type Check, type Game } from "../../../play.ts";
import {
  basketOf,
  boxOf,
  failIfOverlapping,
  failWithoutLines,
  fitsOnScreen,
  open,
  textsOf,
} from "../../screen.ts";

/** Each constant that is tried costs a game. */
const MOST_CONSTANTS = 12;

function shownTexts(game: Game): ReturnType<typeof textsOf> {
  const texts = textsOf(game);
  const name = texts.find(({ text }) => Object.keys(game.constants).includes(text))?.text;
  if (name !== undefined && game.constants[name] !== name) {
    fail({
      es: `En la pantalla sale el nombre ${name}, y no lo que guarda. Escribe \`text(${name})\`, sin comillas.`,
      en: `The screen shows the name ${name}, and not what it holds. Write \`text(${name})\`, with no quotes.`,
    });
  }
  return texts;
}

const showsATitle: Check = async (start) => {
  const [title] = shownTexts(await open(start));
  if (!title) failWithoutLines({ es: "No veo ningún texto.", en: "I see no text." });
  return { es: "El título sale en la pantalla.", en: "The title is on the screen." };
};

const hasItsOwnTitle: Check = async (start) => {
  const texts = shownTexts(await open(start));
  if (texts.length === 0) {
    fail({
      es: "No veo ningún título. Escríbelo entre las comillas de `TITLE`.",
      en: "I see no title. Write it between the quotes of `TITLE`.",
    });
  }
  if (texts.some(({ text }) => /^tutti frutti$/i.test(text.trim()))) {
    fail({
      es: "Todavía dice «Tutti frutti». Cambia lo que hay entre las comillas.",
      en: "It still says “Tutti frutti”. Change what is between the quotes.",
    });
  }
  if (!texts.every(({ box }) => fitsOnScreen(box))) {
    fail({
      es: "El título no cabe en la pantalla. Hazlo más corto o muévelo.",
      en: "The title does not fit on the screen. Make it shorter, or move it.",
    });
  }
  return { es: "Tu juego ya tiene su título.", en: "Your game has its own title now." };
};

const showsItsAuthor: Check = async (start) => {
  const game = await open(start);
  const texts = shownTexts(game);
  failIfOverlapping(texts);
  if (texts.length < 2 && "AUTHOR" in game.constants) {
    fail({
      es: "Solo se ve un texto. Tu apodo va entre las comillas de `AUTHOR`, y su `pos` tiene que quedar dentro de la pantalla.",
      en: "Only one text shows. Your nickname goes between the quotes of `AUTHOR`, and its `pos` has to be on the screen.",
    });
  }
  if (texts.length < 2) {
    failWithoutLines({
      es: "Tienen que verse dos textos: el título y tu apodo.",
      en: "Two texts have to show: the title and your nickname.",
    });
  }
  return { es: "Se ven los dos textos.", en: "Both texts show." };
};

const namesTheWidth: Check = async (start) => {
  const widthIn = (game: Game): number => boxOf(game, basketOf(game)).width;
  const game = await open(start);
  const width = widthIn(game);
  const numbers = Object.entries(game.constants)
    .filter((entry): entry is [string, number] => typeof entry[1] === "number")
    .sort(([, a], [, b]) => Math.abs(a - width) - Math.abs(b - width));
  if (numbers.length === 0) {
    fail({
      es: "Ninguna constante guarda un número. Empieza con `const`, y escribe un solo número, sin comillas ni cuentas.",
      en: "No constant holds a number. Begin with `const`, and write one number, with no quotes and no sums.",
    });
  }
  for (const [name, value] of numbers.slice(0, MOST_CONSTANTS)) {
    if (widthIn(await open(start, { constants: { [name]: value + 50 } })) > width + 10) {
      return {
        es: `Cambié \`${name}\` y la cesta cambió de ancho. Pruébalo tú en el panel Valores.`,
        en: `I changed \`${name}\`, and the basket's width changed. Try it yourself in the Tweak panel.`,
      };
    }
  }
  const [[name]] = numbers;
  fail({
    es: `Cambié \`${name}\` y la cesta sigue igual de ancha. Escribe ese nombre en lugar del primer número de \`rect(…)\`.`,
    en: `I changed \`${name}\`, and the basket is as wide as before. Write that name in place of the first number of \`rect(…)\`.`,
  });
};

export const steps: Check[] = [showsATitle, hasItsOwnTitle, showsItsAuthor, namesTheWidth];
