import { fail, type Check, type Game } from "../../../play.ts";
import { fruitsOf } from "../../fruit.ts";
import { countApart, failWithoutLines, open, WIDTH } from "../../screen.ts";

/** How many places across the screen have a fruit of their own. */
function lanesOf(game: Game): number {
  const places = fruitsOf(game).map(({ pos }) => pos.x);
  const outside = places.some((x) => !(x >= 0 && x <= WIDTH));
  if (outside) {
    fail({
      es: "Una fruta queda fuera de la pantalla. Su x tiene que ser un número entre 0 y 640.",
      en: "A fruit is off the screen. Its x has to be a number between 0 and 640.",
    });
  }
  return places.filter((x, at) => places.slice(0, at).every((other) => Math.abs(x - other) >= 20))
    .length;
}

const addsStars: Check = async (start) => {
  const stars = (await open(start)).all("star");
  if (stars.length === 0)
    failWithoutLines({ es: "No veo ninguna estrella.", en: "I see no star." });
  if (countApart(stars) < 2) {
    fail({
      es: "Solo se ve una estrella. Hacen falta dos llamadas a `addStar`, con números distintos.",
      en: "Only one star shows. It takes two calls to `addStar`, with different numbers.",
    });
  }
  return { es: "Cada llamada añadió una estrella.", en: "Each call added a star." };
};

const addsAFruit: Check = async (start) => {
  const game = await open(start);
  if (fruitsOf(game).length < 2) {
    fail({
      es: "No aparece la segunda fruta. Ordena las líneas y pulsa «Probar este orden». La llamada a `addFruit` va fuera de las llaves.",
      en: "The second fruit does not appear. Order the lines and press “Try this order”. The call to `addFruit` goes outside the braces.",
    });
  }
  if (lanesOf(game) < 2) {
    fail({
      es: "Las dos frutas caen por el mismo lugar. La nueva tiene que usar la `x` de la llamada.",
      en: "The two fruits fall in the same place. The new one has to use the call's `x`.",
    });
  }
  return { es: "`addFruit` añadió otra fruta.", en: "`addFruit` added another fruit." };
};

const addsTwoMore: Check = async (start) => {
  const game = await open(start);
  const count = fruitsOf(game).length;
  if (count < 4) {
    fail({
      es: `Frutas que veo: ${count}. Tienen que ser 4 o más. Cada llamada a \`addFruit\`, fuera de sus llaves, añade una.`,
      en: `Fruits that I see: ${count}. There should be 4 or more. Each call to \`addFruit\`, outside its braces, adds one.`,
    });
  }
  if (lanesOf(game) < 4) {
    fail({
      es: "Hay frutas que caen por el mismo lugar. Dale a cada llamada una x bien distinta; la primera manzana ya usa 200.",
      en: "Some fruits fall in the same place. Give each call a clearly different x; the first apple has 200 already.",
    });
  }
  return { es: `Caen ${count} frutas.`, en: `${count} fruits are falling.` };
};

export const steps: Check[] = [addsStars, addsAFruit, addsTwoMore];
