import { watch } from "../../../measure.ts";
import { fail, type Check } from "../../../play.ts";
import { failWithoutRain, holdFruit, hurried, watchRain, type Arrival } from "../../fruit.ts";
import { countApart, failWithoutLines, heartsOf, open } from "../../screen.ts";

/** So many that a list of three misses one of them about once in 200,000 games. */
const MOST_ARRIVALS = 33;

const drawsHearts: Check = async (start) => {
  const hearts = (await open(start)).all("heart");
  if (hearts.length === 0)
    failWithoutLines({ es: "No veo ningún corazón.", en: "I see no heart." });
  if (countApart(hearts) < 2) {
    fail({
      es: "Solo se ve un corazón. El bucle tiene que dar varias vueltas, y usar `i` para poner cada uno en otro lugar.",
      en: "Only one heart shows. The loop has to go round several times, and use `i` to put each one in another place.",
    });
  }
  return { es: "El bucle dibujó la fila de corazones.", en: "The loop drew the row of hearts." };
};

const aMissCostsAHeart: Check = async (start) => {
  const game = await start();
  const drop = holdFruit(game);
  // Hearts may be drawn in the first frames, or be lost in them.
  const full = Math.max(
    ...(await watch(game, 0.05, () => heartsOf(game))).map(({ value }) => value),
  );
  if (full === 0) {
    fail({
      es: "No veo ningún corazón. Vuelve al paso 1 y pon sus líneas en tu juego.",
      en: "I see no heart. Go back to step 1 and put its lines in your game.",
    });
  }
  await drop("in", 10);
  if (heartsOf(game) < full) {
    fail({
      es: "Perdí vidas sin que se escapara ninguna fruta. Las líneas nuevas van dentro del `if` de la parte `back`.",
      en: "I lost lives with no fruit getting away. The new lines go inside the `if` of the `back` part.",
    });
  }
  for (let misses = 0; misses < 2 && heartsOf(game) > 0; misses++) {
    const before = heartsOf(game);
    await drop("beside");
    const now = heartsOf(game);
    if (now === before) {
      fail({
        es: "Se escapó una fruta y siguen los mismos corazones. En el mismo `if` que borra la fruta, primero resta 1 a `lives`, y después llama a `showLives()`.",
        en: "A fruit got away, and the hearts are the same. In the same `if` that destroys the fruit, first take 1 from `lives`, and then call `showLives()`.",
      });
    }
    if (now !== before - 1) {
      fail({
        es: `Se escapó una fruta y los corazones pasaron de ${before} a ${now}. Tiene que irse solo uno: usa \`lives -= 1;\` y deja el \`destroy\`.`,
        en: `A fruit got away, and the hearts went from ${before} to ${now}. Only one should go: use \`lives -= 1;\`, and keep the \`destroy\`.`,
      });
    }
  }
  return {
    es: "Cada fruta que se escapa cuesta un corazón.",
    en: "Each fruit that gets away costs a heart.",
  };
};

const kindsIn = (arrivals: Arrival[]): number =>
  new Set(arrivals.map(({ picture }) => picture)).size;

const picksFromAList: Check = async (start) => {
  const other = await watchRain(
    hurried(await open(start, { seed: 2 })),
    ({ length }) => length >= 9,
  );
  const arrivals = await watchRain(
    hurried(await open(start)),
    (seen) => seen.length >= MOST_ARRIVALS || (seen.length >= other.length && kindsIn(seen) >= 3),
  );
  if (arrivals.length < 9) failWithoutRain();
  const kinds = kindsIn(arrivals);
  if (kinds === 1) {
    fail({
      es: "Siempre cae la misma fruta. Usa `choose(FRUITS)` dentro de las llaves de `loop`, en lugar de su nombre.",
      en: "The same fruit falls every time. Use `choose(FRUITS)` inside the braces of `loop`, in place of its name.",
    });
  }
  if (kinds === 2) {
    fail({
      es: "Solo caen dos frutas distintas. La lista necesita tres o más.",
      en: "Only two different fruits fall. The list needs three or more.",
    });
  }
  if (other.every(({ picture }, at) => picture === arrivals[at].picture)) {
    fail({
      es: "Las frutas salen siempre en el mismo orden. Deja que `choose` elija una al azar.",
      en: "The fruits always come in the same order. Let `choose` pick one at random.",
    });
  }
  return {
    es: "Caen frutas distintas, elegidas al azar.",
    en: "Different fruits fall, picked at random.",
  };
};

export const steps: Check[] = [drawsHearts, aMissCostsAHeart, picksFromAList];
