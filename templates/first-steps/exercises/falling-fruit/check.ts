import { fail, type Check, type Game, type Point } from "../../../play.ts";
import { fruitsOf, nextFruit } from "../../fruit.ts";
import { cloudOf, failWithoutLines, isOnScreen, open, speedOf } from "../../screen.ts";

async function fruitSpeed(game: Game): Promise<Point> {
  const fruit = await nextFruit(game);
  fruit.moveTo(200, 40);
  return speedOf(game, fruit);
}

/** Whether a crawl comes from `move(speed * dt())`: time 4 times as fast makes that 16 times as quick. */
async function countsTimeTwice(
  game: Game,
  speed: number,
  measure: () => Promise<number>,
): Promise<boolean> {
  if (speed < 0 || speed >= 20) return false;
  game.k.debug.timeScale = 4;
  const quickened = await measure();
  game.k.debug.timeScale = 1;
  // It may just have been gathering speed. And speeds are rounded, so add half a pixel.
  return quickened > (Math.max(speed, await measure()) + 0.5) * 5;
}

const movesByItself: Check = async (start) => {
  const game = await open(start);
  if (fruitsOf(game).length === 0) {
    failWithoutLines({ es: "No veo ninguna fruta.", en: "I see no fruit." });
  }
  const { x, y } = await fruitSpeed(game);
  if (x === 0 && y === 0) {
    fail({
      es: "La fruta está quieta. Su velocidad no puede ser 0, y la línea que la mueve va dentro de las llaves de `onUpdate`.",
      en: "The fruit stands still. Its speed cannot be 0, and the line that moves it goes inside the braces of `onUpdate`.",
    });
  }
  return { es: "La fruta se mueve sola.", en: "The fruit moves by itself." };
};

const falls: Check = async (start) => {
  const game = await open(start);
  const { x, y } = await fruitSpeed(game);
  if (Math.abs(x) > 5) {
    fail({
      es: "La fruta todavía se mueve de lado. Para caer recta, solo tiene que cambiar su `pos.y`.",
      en: "The fruit still moves sideways. To fall straight, only its `pos.y` should change.",
    });
  }
  if (y <= 0) {
    fail({
      es: "La fruta no baja. Aquí `y` crece hacia abajo, así que hay que sumarle con `+=`.",
      en: "The fruit does not go down. Here `y` grows downwards, so add to it with `+=`.",
    });
  }
  game.k.debug.timeScale = 0.5;
  const slowed = await fruitSpeed(game);
  if (slowed.y > y * 0.9) {
    fail({
      es: "Falta `* dt()`. Sin eso, la velocidad de la fruta depende de cuántos fotogramas se dibujen.",
      en: "`* dt()` is missing. Without it, the fruit's speed depends on how many frames are drawn.",
    });
  }
  if (await countsTimeTwice(game, y, async () => (await fruitSpeed(game)).y)) {
    fail({
      es: "La fruta casi no se mueve, porque `dt()` cuenta dos veces: `move` ya lo incluye. Usa `fruit.pos.y += FRUIT_SPEED * dt();`",
      en: "The fruit hardly moves, because `dt()` counts twice: `move` has it built in. Use `fruit.pos.y += FRUIT_SPEED * dt();`",
    });
  }
  if (y < 100 || y > 300) {
    fail({
      es: `La fruta cae a ${y} píxeles por segundo. Cambia \`FRUIT_SPEED\` para que esté entre 100 y 300.`,
      en: `The fruit falls at ${y} pixels a second. Change \`FRUIT_SPEED\` so that it is between 100 and 300.`,
    });
  }
  return {
    es: `La fruta cae recta, a ${y} píxeles por segundo.`,
    en: `The fruit falls straight, at ${y} pixels a second.`,
  };
};

/** The fruit's lines may have been turned into the cloud's, and not copied. */
async function stillFalls(game: Game): Promise<boolean> {
  return (await game.until(() => fruitsOf(game).length > 0, 5)) && (await fruitSpeed(game)).y > 0;
}

const cloudDrifts: Check = async (start) => {
  const fruitFalls = await stillFalls(await open(start));
  const game = await open(start);
  const cloud = cloudOf(game);
  if (cloud.sprite !== "cloud") {
    fail({
      es: 'Tu nube no lleva el disfraz de nube. Entre sus piezas tiene que estar `sprite("cloud")`.',
      en: 'Your cloud does not wear the cloud costume. One of its parts has to be `sprite("cloud")`.',
    });
  }
  let seen = false;
  game.eachFrame(() => void (seen ||= isOnScreen(cloud.pos)));
  const { x } = await speedOf(game, cloud);
  // Long enough to tell sinking from bobbing.
  if ((await speedOf(game, cloud, 3)).y > 10) {
    fail({
      es: 'La nube cae como una fruta. Su etiqueta es `"cloud"`, no `"fruit"`, y lo que cambia es su `pos.x`.',
      en: 'The cloud falls like a fruit. Its tag is `"cloud"`, not `"fruit"`, and what changes is its `pos.x`.',
    });
  }
  if (await countsTimeTwice(game, x, async () => (await speedOf(game, cloud)).x)) {
    fail({
      es: "La nube casi no se mueve, porque `dt()` cuenta dos veces: `move` ya lo incluye. Usa `cloud.pos.x += 40 * dt();`",
      en: "The cloud hardly moves, because `dt()` counts twice: `move` has it built in. Use `cloud.pos.x += 40 * dt();`",
    });
  }
  if (x <= 0) {
    fail({
      es: 'La nube no avanza hacia la derecha. Necesita la etiqueta `"cloud"` y su propio `onUpdate("cloud", …)`, que sume a `pos.x`.',
      en: 'The cloud does not drift to the right. It needs the tag `"cloud"` and its own `onUpdate("cloud", …)`, which adds to `pos.x`.',
    });
  }
  if (x > 400) {
    fail({
      es: `La nube va a ${x} píxeles por segundo y casi no se ve pasar. ¿Falta \`* dt()\`?`,
      en: `The cloud moves at ${x} pixels a second, almost too fast to see. Is \`* dt()\` missing?`,
    });
  }
  if (!(await game.until(() => seen, 10))) {
    fail({
      es: "La nube está fuera de la pantalla. Prueba con `pos(0, 120)`.",
      en: "The cloud is off the screen. Try `pos(0, 120)`.",
    });
  }
  if (!fruitFalls) {
    fail({
      es: "La nube avanza, pero ya no cae ninguna fruta. Cada una necesita su propio `add` y su propio `onUpdate`.",
      en: "The cloud drifts, but no fruit falls any more. Each needs an `add` and an `onUpdate` of its own.",
    });
  }
  return { es: "La nube cruza el cielo.", en: "The cloud crosses the sky." };
};

export const steps: Check[] = [movesByItself, falls, cloudDrifts];
