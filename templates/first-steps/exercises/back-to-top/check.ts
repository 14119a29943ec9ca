import { fail, type Check, type Game } from "../../../play.ts";
import { holdFruit, OFF_ROUND, type Fall } from "../../fruit.ts";
import {
  basketOf,
  cloudOf,
  failWithoutLines,
  HEIGHT,
  MIDDLE,
  open,
  speedOf,
  WIDTH,
} from "../../screen.ts";

async function fallAndReturn(game: Game, neverReturns: () => never): Promise<Fall> {
  const fall = await holdFruit(game)("beside", 10);
  if (fall.end !== "back") neverReturns();
  return fall;
}

const comesBack: Check = async (start) => {
  await fallAndReturn(await open(start), () =>
    failWithoutLines({
      es: "La fruta cae y no vuelve.",
      en: "The fruit falls and does not come back.",
    }),
  );
  return { es: "La fruta vuelve arriba.", en: "The fruit goes back to the top." };
};

const comesBackFromTheBottom: Check = async (start) => {
  const { lowest, landing } = await fallAndReturn(await open(start), () =>
    fail({
      es: "La fruta cae y no vuelve. La pantalla termina en y: 360; compara con `>` y un número cercano.",
      en: "The fruit falls and does not come back. The screen ends at y: 360; compare with `>` and a number near that.",
    }),
  );
  if (lowest < HEIGHT - 26) {
    fail({
      es: `La fruta vuelve demasiado pronto, cerca de y: ${Math.round(lowest)}. El borde de abajo está en 360.`,
      en: `The fruit goes back too soon, near y: ${Math.round(lowest)}. The bottom edge is at 360.`,
    });
  }
  if (landing > 60) {
    fail({
      es: `La fruta vuelve a y: ${Math.round(landing)}, y no arriba del todo, que es y: 0.`,
      en: `The fruit goes back to y: ${Math.round(landing)}, and not to the very top, which is y: 0.`,
    });
  }
  return {
    es: "La fruta llega abajo y vuelve arriba.",
    en: "The fruit reaches the bottom and goes back up.",
  };
};

const onlySpaceCentres: Check = async (start) => {
  const game = await open(start);
  const basket = basketOf(game);
  async function centres(key: string): Promise<boolean> {
    basket.pos.x = 120;
    await game.press(key);
    if (Math.abs(basket.pos.x - MIDDLE) < 40) return true;
    // It may glide there. One that only slides past the middle does not count.
    await game.wait(1);
    return Math.abs(basket.pos.x - MIDDLE) < 10;
  }
  if ((await centres("left")) || (await centres("right"))) {
    fail({
      es: "Las flechas también mandan la cesta al centro. Solo tiene que hacerlo la barra espaciadora.",
      en: "The arrows send the basket to the middle too. Only the space bar should.",
    });
  }
  if (!(await centres("space"))) {
    fail({
      es: 'La barra espaciadora no manda la cesta al centro. Pon las líneas en tu juego. El `if` compara, con `key === "space"`, y la línea de dentro guarda, con un solo `=`.',
      en: 'The space bar does not send the basket to the middle. Put the lines in your game. The `if` compares, with `key === "space"`, and the line inside it stores, with a single `=`.',
    });
  }
  return {
    es: "Solo la barra espaciadora centra la cesta.",
    en: "Only the space bar centres the basket.",
  };
};

const cloudComesBack: Check = async (start) => {
  const game = await open(start);
  const cloud = cloudOf(game);
  let furthest = (cloud.pos.x = WIDTH - 150 + OFF_ROUND);
  const jumped = (): boolean => cloud.pos.x < furthest - 100;
  await game.until(() => {
    furthest = Math.max(furthest, cloud.pos.x);
    return jumped() || furthest > WIDTH + 400;
  }, 60);
  if (!jumped() || cloud.pos.x > 100) {
    fail({
      es: "La nube no vuelve al borde izquierdo. Su `if` compara `pos.x` con `>`, y va dentro de un `onUpdate`.",
      en: "The cloud does not come back to the left edge. Its `if` looks at `pos.x`, compares with `>`, and goes inside an `onUpdate`.",
    });
  }
  if (furthest < WIDTH - 90) {
    fail({
      es: "La nube vuelve demasiado pronto. El borde derecho está en x: 640.",
      en: "The cloud comes back too soon. The right edge is at x: 640.",
    });
  }
  if ((await speedOf(game, cloud)).x <= 0) {
    fail({
      es: "La nube vuelve, pero se queda quieta. Tiene que seguir avanzando.",
      en: "The cloud comes back, but then stands still. It has to drift on.",
    });
  }
  // The fruit's `if` may have been turned into the cloud's, and not copied.
  await fallAndReturn(game, () =>
    fail({
      es: "La nube vuelve, pero la fruta ya no. Cada una necesita su propio `if`, y el de la fruta compara `fruit.pos.y`.",
      en: "The cloud comes back, but the fruit no longer does. Each needs an `if` of its own, and the fruit's looks at `fruit.pos.y`.",
    }),
  );
  return {
    es: "La nube sale por la derecha y vuelve por la izquierda.",
    en: "The cloud leaves on the right and comes back on the left.",
  };
};

export const steps: Check[] = [comesBack, comesBackFromTheBottom, onlySpaceCentres, cloudComesBack];
