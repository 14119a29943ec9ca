import { fail, type Check, type Game, type Rgb, type Start } from "../../../play.ts";
import type { Text } from "../../../template.ts";
import { fruitsOf, holdFruit, hurried, watchRain } from "../../fruit.ts";
import {
  basketOf,
  differ,
  failIfOverlapping,
  failWithoutLines,
  heartsOf,
  open,
  pointsReader,
  scoresOf,
  textsOf,
} from "../../screen.ts";

const FIRST_SKY: Rgb = [48, 96, 160];
const FIRST_FRUITS: unknown[] = ["apple", "grape", "pineapple"];
const FIRST_LIVES = 5;
const FIRST_MESSAGE = "GAME OVER";
/** Each one takes a second of play to lose. */
const MOST_LIVES = 100;
/** More than these are lost at high speed, to keep the check short. */
const MANY_LIVES = 12;

const hasEnded = (game: Game): boolean => game.all("basket").length === 0;

function lastWords(game: Game): string[] {
  const shown = textsOf(game);
  failIfOverlapping(shown);
  const texts = shown.map(({ text }) => text.trim());
  if (texts.every((text) => text === "undefined")) {
    fail({
      es: 'La pantalla final sale sin mensaje. `go` tiene que pasarle un objeto: `{ message: "…", points: score }`.',
      en: 'The last screen has no message. `go` has to hand it an object: `{ message: "…", points: score }`.',
    });
  }
  return texts;
}

/** Catches so many fruits, and lets the rest go until the game ends. */
async function playToTheEnd(
  start: Start,
  catches: number,
): Promise<{ game: Game; lives: number; misses: number; points: number; texts: string[] }> {
  const game = await open(start);
  const drop = holdFruit(game);
  let [points, misses] = [0, 0];
  let beforeLastCatch: number[] = [];
  for (let caught = 0; caught < catches && !hasEnded(game); caught++) {
    beforeLastCatch = scoresOf(game);
    await drop("in");
  }
  const lives = heartsOf(game);
  if (lives > MOST_LIVES) {
    fail({
      es: `Con ${lives} vidas no puedo jugar hasta el final. Pon ${MOST_LIVES} como mucho.`,
      en: `With ${lives} lives I cannot play to the end. Give it ${MOST_LIVES} at most.`,
    });
  }
  if (lives > MANY_LIVES) hurried(game);
  while (!hasEnded(game) && heartsOf(game) > 0 && misses < 2 * MOST_LIVES) {
    const scores = scoresOf(game);
    points = pointsReader(beforeLastCatch, scores)(scores);
    await drop("beside");
    misses += 1;
  }
  game.k.debug.timeScale = 1;
  if (!(await game.until(() => hasEnded(game), 3))) {
    if (fruitsOf(game).length > 0) await drop("beside");
    if (hasEnded(game)) {
      fail({
        es: "Perdí el último corazón y el juego siguió hasta que se escapó otra fruta. El `if` va después de restar la vida, y tiene que mirar si `lives === 0`.",
        en: "I lost the last heart, and the game went on until one more fruit got away. The `if` goes after the life is taken, and has to test `lives === 0`.",
      });
    }
    fail({
      es: 'Dejé escapar las frutas y el juego no terminó. Justo después de restar una vida, un `if` tiene que mirar si `lives === 0` y llamar a `go("end", …)`.',
      en: 'I let the fruit go, and the game did not end. Right after a life is taken, an `if` has to test `lives === 0` and call `go("end", …)`.',
    });
  }
  await game.wait(1);
  return { game, lives, misses, points, texts: lastWords(game) };
}

const hasALastScreen: Check = async (start) => {
  const game = await open(start);
  basketOf(game);
  await game.press("e");
  if (!(await game.until(() => hasEnded(game), 1))) {
    failWithoutLines({
      es: "Presioné la E y no cambió la escena.",
      en: "I pressed E, and the scene did not change.",
    });
  }
  await game.step(2);
  lastWords(game);
  return { es: "La E lleva a la pantalla final.", en: "E leads to the last screen." };
};

const endsWithTheLastLife: Check = async (start) => {
  const { lives, misses } = await playToTheEnd(start, 0);
  if (misses < lives) {
    fail({
      es: `El juego terminó cuando todavía quedaban vidas: ${lives - misses}. Compara con \`lives === 0\`, con tres signos de igual.`,
      en: `The game ended with lives still left: ${lives - misses}. Compare with \`lives === 0\`, with three equals signs.`,
    });
  }
  return { es: "El juego termina con la última vida.", en: "The game ends with the last life." };
};

const numbersIn = (texts: string[]): number[] =>
  (texts.join(" ").match(/-?\d+/g) ?? []).map(Number);

const hasMessage = (texts: string[]): boolean => texts.some((text) => /[^\d\s]/.test(text));

const showsThePoints: Check = async (start) => {
  for (const catches of [3, 2]) {
    const { game, points, texts: atFirst } = await playToTheEnd(start, catches);
    if (numbersIn(atFirst).includes(points) && hasMessage(atFirst)) continue;
    // The points may count up, or come after a pause.
    await game.wait(3);
    const texts = lastWords(game);
    const numbers = numbersIn(texts);
    if (!numbers.includes(points) && texts.some((text) => text.includes("undefined"))) {
      fail({
        es: "La pantalla final dice «undefined»: el objeto no tiene ningún valor con ese nombre. Usa `result.points`, y pon `points: score` en cada `go`.",
        en: "The last screen says “undefined”: the object has no value of that name. Use `result.points`, and put `points: score` in each `go`.",
      });
    }
    if (numbers.length === 0) {
      fail({
        es: "La pantalla final no muestra ningún número. Añade dentro de la escena un texto con `String(result.points)`.",
        en: "The last screen shows no number. Inside the scene, add a text with `String(result.points)`.",
      });
    }
    if (!numbers.includes(points)) {
      fail({
        es: `Mi marcador decía ${points} y la pantalla final dice ${numbers[0]}. Muestra \`result.points\`, y pon \`points: score\` en el objeto de \`go\`.`,
        en: `My score was ${points}, and the last screen says ${numbers[0]}. Show \`result.points\`, and put \`points: score\` in the object of \`go\`.`,
      });
    }
    if (!hasMessage([...atFirst, ...texts])) {
      fail({
        es: "La pantalla final muestra los puntos, pero ya no el mensaje. Deja el texto de `result.message`, y añade otro para los puntos.",
        en: "The last screen shows the points, but no longer the message. Keep the text of `result.message`, and add another for the points.",
      });
    }
  }
  return { es: "La pantalla final muestra tus puntos.", en: "The last screen shows your points." };
};

const isTheirOwn: Check = async (start) => {
  const game = await open(start);
  const picture = game.still();
  const sky = [5, 320, 635].map((x) => picture.colorAt({ x, y: 250 }));
  const lives = heartsOf(game);
  const isNew = ({ picture }: { picture: unknown }): boolean => !FIRST_FRUITS.includes(picture);
  const rain = await watchRain(hurried(game), (seen) => seen.length >= 40 || seen.some(isNew));
  const { texts } = await playToTheEnd(start, 0);
  // The points may be joined to the message, with some sign between. That is no new message.
  const words = texts.map((text) => text.replace(/[\s\p{P}]*\d[\d\s\p{P}]*/gu, ""));
  const message = words.some(Boolean) && !words.includes(FIRST_MESSAGE);
  const changes: (Text | false)[] = [
    sky.filter((colour) => differ(colour, FIRST_SKY)).length >= 2 && {
      es: "el fondo",
      en: "the background",
    },
    rain.some(isNew) && { es: "lo que cae", en: "what falls" },
    lives !== FIRST_LIVES && { es: "las vidas", en: "the lives" },
    message && { es: "el mensaje final", en: "the last message" },
  ];
  const made = changes.filter((change) => change !== false);
  const [es, en] = [made.map(({ es }) => es).join(", "), made.map(({ en }) => en).join(", ")];
  if (made.length === 0) {
    fail({
      es: "Todavía no veo ningún cambio de la lista. Elige dos, y que se noten.",
      en: "I see none of the list's changes yet. Pick two, and make them show.",
    });
  }
  if (made.length === 1) {
    fail({
      es: `Ya cambiaste ${es}. Falta una cosa más de la lista.`,
      en: `You have changed ${en}. One more thing from the list to go.`,
    });
  }
  return {
    es: `Cambiaste: ${es}. ¡Este juego es tuyo! Pulsa Compartir y envía el enlace.`,
    en: `You changed: ${en}. This game is yours! Press Share and send the link.`,
  };
};

export const steps: Check[] = [hasALastScreen, endsWithTheLastLife, showsThePoints, isTheirOwn];
