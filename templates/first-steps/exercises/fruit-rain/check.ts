import { fail, figure, type Check } from "../../../play.ts";
import { failWithoutRain, fruitsOf, holdFruit, watchRain, type Fall } from "../../fruit.ts";
import { failWithoutLines, open, scoresOf, WIDTH } from "../../screen.ts";

const SAMPLE = 16;
/** Pixels. Even `rand(100, 540)` spreads less than this only once in some 400 games. */
const LEAST_SPREAD = 300;
/** Seconds. The gaps of one timer differ by a frame at most. */
const UNEVEN = 0.2;

const keepsComing: Check = async (start) => {
  const arrivals = await watchRain(await open(start), ({ length }) => length >= 3);
  if (arrivals.length === 0) {
    failWithoutLines({ es: "No llega ninguna fruta nueva.", en: "No new fruit comes." });
  }
  if (arrivals.length < 3) failWithoutRain();
  return { es: "Siguen llegando frutas nuevas.", en: "New fruit keeps coming." };
};

const rainsAtRandom: Check = async (start) => {
  const other = await watchRain(await open(start, { seed: 2 }), ({ length }) => length >= 6);
  const arrivals = await watchRain(await open(start), ({ length }) => length >= SAMPLE);
  if (arrivals.length < SAMPLE) failWithoutRain();
  const gap = (arrivals[SAMPLE - 1].time - arrivals[0].time) / (SAMPLE - 1);
  const gaps = arrivals.slice(1).map(({ time }, at) => time - arrivals[at].time);
  if (gap < 0.8 && Math.max(...gaps) - Math.min(...gaps) > UNEVEN) {
    fail({
      es: "Llega más de una fruta por segundo, y a veces llegan juntas. Deja un solo `loop`, con una sola llamada a `addFruit` dentro.",
      en: "More than one fruit comes each second, and some come together. Keep just one `loop`, with just one call to `addFruit` inside.",
    });
  }
  if (gap < 0.8 || gap > 1.2) {
    fail({
      es: `Llega una fruta cada ${figure(gap).es} segundos, y tiene que ser una por segundo. Mira el primer número de \`loop\`.`,
      en: `A fruit comes every ${figure(gap).en} seconds, and it should be one a second. Look at the first number of \`loop\`.`,
    });
  }
  const places = arrivals.map(({ x }) => x);
  if ([...arrivals, ...other].some(({ x }) => !(x >= 0 && x <= WIDTH))) {
    fail({
      es: "Algunas frutas caen fuera de la pantalla. Los dos números de `rand` tienen que estar entre 0 y 640.",
      en: "Some fruit falls off the screen. Both numbers of `rand` have to be between 0 and 640.",
    });
  }
  if (new Set(places).size === 1 || other.every(({ x }, at) => x === places[at])) {
    fail({
      es: "Las frutas no caen en lugares al azar. Usa `rand(…)` dentro de las llaves de `loop`, para que elija un número nuevo cada vez.",
      en: "The fruit does not fall in random places. Use `rand(…)` inside the braces of `loop`, so that it picks a new number each time.",
    });
  }
  const seen = [...arrivals, ...other].map(({ x }) => Math.round(x));
  const [left, right] = [Math.min(...seen), Math.max(...seen)];
  if (left > WIDTH / 3 || right < (2 * WIDTH) / 3 || right - left < LEAST_SPREAD) {
    fail({
      es: `Las frutas solo caen entre x: ${left} y x: ${right}, y la pantalla mide 640. Separa más los dos números de \`rand\`.`,
      en: `The fruit only falls between x: ${left} and x: ${right}, and the screen is 640 wide. Set the two numbers of \`rand\` further apart.`,
    });
  }
  return {
    es: "Cae una fruta por segundo, en un lugar al azar.",
    en: "One fruit falls each second, in a random place.",
  };
};

const fruitGoesAway: Check = async (start) => {
  const game = await open(start);
  const drop = holdFruit(game);
  /** Drops one while another waits, which has to be left alone. */
  async function dropOne(where: "in" | "beside", from?: number): Promise<Fall> {
    await game.until(() => fruitsOf(game).length > 1, 3);
    const others = fruitsOf(game).slice(1);
    const fall = await drop(where, from);
    if (others.length > 0 && !others.some((fruit) => fruit.exists())) {
      fail({
        es: "Desaparecen todas las frutas a la vez. `destroy(fruit);` borra solo una.",
        en: "All the fruit goes away at once. `destroy(fruit);` removes only the one.",
      });
    }
    if (game.all("basket").length === 0) {
      fail({
        es: "¡Desapareció la cesta! Lo que hay que borrar es la fruta: `destroy(fruit);`",
        en: "The basket went away! It is the fruit that has to go: `destroy(fruit);`",
      });
    }
    return fall;
  }
  const missed = await dropOne("beside", 10);
  if (missed.end !== "gone") {
    fail({
      es: "La fruta que llega al suelo sigue en el juego. Usa `destroy(fruit);` en el `if` de la parte `back`.",
      en: "A fruit that reaches the ground stays in the game. Use `destroy(fruit);` in the `if` of the `back` part.",
    });
  }
  if (missed.lowest < 280) {
    fail({
      es: "La fruta desaparece antes de llegar abajo. `destroy(fruit);` va dentro de las llaves del `if`.",
      en: "The fruit goes away before it gets down. `destroy(fruit);` goes inside the braces of the `if`.",
    });
  }
  const before = scoresOf(game);
  const caught = await dropOne("in");
  if (caught.end !== "gone" || caught.lowest >= missed.lowest - 10) {
    fail({
      es: "La fruta que atrapas no desaparece. Usa `destroy(fruit);` también en la parte `score`.",
      en: "A fruit that you catch does not go away. Use `destroy(fruit);` in the `score` part too.",
    });
  }
  if (!scoresOf(game).some((number, at) => number > before[at])) {
    fail({
      es: "Atrapar una fruta ya no da puntos. Deja las líneas que cambian `score` y el marcador.",
      en: "Catching a fruit no longer gives points. Keep the lines that change `score` and its label.",
    });
  }
  if ((await watchRain(game, ({ length }) => length >= 2)).length < 2) failWithoutRain();
  return {
    es: "Cada fruta desaparece al tocar la cesta o el suelo.",
    en: "Each fruit goes away at the basket or the ground.",
  };
};

export const steps: Check[] = [keepsComing, rainsAtRandom, fruitGoesAway];
