import { fail, type Check, type Game, type Point } from "../../../play.ts";
import { basketOf, failWithoutLines, MIDDLE, open, speedOf } from "../../screen.ts";

/** The basket's speed while a key is held. It has to stop afterwards. */
async function speedWith(game: Game, key: string): Promise<Point> {
  const basket = basketOf(game);
  game.hold(key);
  await game.wait(0.2);
  basket.pos.x = MIDDLE;
  const speed = await speedOf(game, basket, 0.1);
  game.release(key);
  await game.wait(0.5);
  basket.pos.x = MIDDLE;
  const drift = await speedOf(game, basket, 0.1);
  if (Math.abs(drift.x) > 20) {
    fail({
      es: "La cesta se mueve aunque no presiones ninguna tecla. `basket.move` va dentro de las llaves de `onKeyDown`.",
      en: "The basket moves with no key down. `basket.move` goes inside the braces of `onKeyDown`.",
    });
  }
  return speed;
}

async function leftSpeed(game: Game, failIfStill = failWithoutLines): Promise<number> {
  const { x } = await speedWith(game, "left");
  if (x > 0) {
    fail({
      es: "Con la flecha izquierda, la cesta va a la derecha. Para ir a la izquierda hace falta un número negativo: `-SPEED` en `move`, y ningún signo menos en `const SPEED`.",
      en: "With the left arrow, the basket goes right. Going left takes a negative number: `-SPEED` in `move`, and no minus sign in `const SPEED`.",
    });
  }
  if (x === 0) {
    failIfStill({
      es: "Mantengo la flecha izquierda y la cesta no va a la izquierda.",
      en: "I hold the left arrow, and the basket does not go left.",
    });
  }
  return -x;
}

const goesLeft: Check = async (start) => {
  await leftSpeed(await open(start));
  return { es: "La flecha izquierda mueve la cesta.", en: "The left arrow moves the basket." };
};

const isQuick: Check = async (start) => {
  const speed = await leftSpeed(await open(start));
  if (speed < 300) {
    fail({
      es: `La cesta va a ${speed} píxeles por segundo: todavía es lenta. Tiene que ir a 300 o más.`,
      en: `The basket moves at ${speed} pixels a second: it is still slow. It needs 300 or more.`,
    });
  }
  if (speed > 800) {
    fail({
      es: `La cesta va a ${speed} píxeles por segundo: así es muy difícil controlarla. El máximo es 800.`,
      en: `The basket moves at ${speed} pixels a second: too fast to steer. The most is 800.`,
    });
  }
  return {
    es: `La cesta va a ${speed} píxeles por segundo.`,
    en: `The basket moves at ${speed} pixels a second.`,
  };
};

const goesRightToo: Check = async (start) => {
  const game = await open(start);
  // The right arrow goes first: if its event lies inside the left one's, it does nothing yet.
  const right = await speedWith(game, "right");
  if (Math.abs(right.y) > 30) {
    fail({
      es: "Con la flecha derecha, la cesta sube o baja. En `move(x, y)`, el segundo número tiene que ser 0.",
      en: "With the right arrow, the basket goes up or down. In `move(x, y)`, the second number has to be 0.",
    });
  }
  if (right.x === 0) {
    fail({
      es: 'Mantengo la flecha derecha y la cesta no avanza. Necesita su propio `onKeyDown("right", …)`, escrito tal cual y fuera de las llaves del otro.',
      en: 'I hold the right arrow, and the basket does not keep moving. It needs its own `onKeyDown("right", …)`, spelt just so and outside the braces of the other.',
    });
  }
  if (right.x < 0) {
    fail({
      es: "Con la flecha derecha, la cesta va a la izquierda. Fíjate en el signo menos.",
      en: "With the right arrow, the basket goes left. Look at the minus sign.",
    });
  }
  const left = await leftSpeed(game, (seen) =>
    fail({
      es: `${seen.es} Hacen falta dos eventos: uno para \`"left"\` y otro para \`"right"\`.`,
      en: `${seen.en} It takes two events: one for \`"left"\` and one for \`"right"\`.`,
    }),
  );
  if (Math.abs(right.x - left) > left / 10) {
    fail({
      es: `Va a ${left} hacia la izquierda y a ${right.x} hacia la derecha. Usa la misma velocidad en las dos.`,
      en: `It goes left at ${left} and right at ${right.x}. Use the same speed for both.`,
    });
  }
  return { es: "Las dos flechas funcionan igual.", en: "Both arrows work alike." };
};

export const steps: Check[] = [goesLeft, isQuick, goesRightToo];
