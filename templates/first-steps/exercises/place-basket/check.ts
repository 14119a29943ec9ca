import { fail, type Check, type Rgb } from "../../../play.ts";
import { basketOf, boxOf, differ, fitsOnScreen, isOnScreen, MIDDLE, open } from "../../screen.ts";

const YELLOW: Rgb = [255, 196, 61];

const goesWherePredicted: Check = async (start) => {
  const { pos } = basketOf(await open(start));
  const [x, y] = [Math.round(pos.x), Math.round(pos.y)];
  if (x === 300 && y === 100) {
    fail({
      es: "Los dos números están al revés: primero va `x`, que es 100, y después `y`, que es 300.",
      en: "The two numbers are the wrong way round: x comes first, 100, and then y, 300.",
    });
  }
  if (Math.hypot(x - 100, y - 300) > 5) {
    fail({
      es: `La cesta está en x: ${x}, y: ${y}. Cambia su línea para que diga \`pos(100, 300)\`.`,
      en: `The basket is at x: ${x}, y: ${y}. Change its line so that it says \`pos(100, 300)\`.`,
    });
  }
  return { es: "La cesta está en x: 100, y: 300.", en: "The basket is at x: 100, y: 300." };
};

const sitsAtTheBottom: Check = async (start) => {
  const game = await open(start);
  const box = boxOf(game, basketOf(game));
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  if (!fitsOnScreen(box)) {
    fail({
      es: `La cesta se sale de la pantalla: su centro está en x: ${x}, y: ${y}. La pantalla mide 640 de ancho y 360 de alto.`,
      en: `The basket sticks out of the screen: its middle is at x: ${x}, y: ${y}. The screen is 640 wide and 360 high.`,
    });
  }
  if (Math.abs(x - MIDDLE) > 20) {
    fail({
      es: `La cesta no está en el centro: su x es ${x}. El centro es la mitad de 640.`,
      en: `The basket is not in the middle: its x is ${x}. The middle is half of 640.`,
    });
  }
  if (y < 280) {
    fail({
      es: `La cesta está muy arriba: su \`y\` es ${y}. Para bajarla, usa un número más grande.`,
      en: `The basket is too high: its y is ${y}. To bring it down, use a bigger number.`,
    });
  }
  return {
    es: "La cesta está abajo, en el centro.",
    en: "The basket is at the bottom, in the middle.",
  };
};

const hasItsOwnColour: Check = async (start) => {
  const game = await open(start);
  const basket = basketOf(game);
  const box = boxOf(game, basket);
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const colour = game.still().colorAt(middle);
  basket.hidden = true;
  if (!isOnScreen(middle) || !differ(colour, game.still().colorAt(middle))) {
    fail({
      es: "La cesta casi no se ve. Déjala dentro de la pantalla, con un color distinto al del fondo.",
      en: "The basket can hardly be seen. Keep it on the screen, in a colour unlike the background.",
    });
  }
  basket.hidden = false;
  if (!differ(colour, YELLOW)) {
    fail({
      es: "La cesta sigue siendo amarilla. Cambia más los tres números de `color(…)`. Si hay dos líneas `color`, solo cuenta la última.",
      en: "The basket is still yellow. Change the three numbers of `color(…)` by more. If there are two `color` lines, only the last one counts.",
    });
  }
  return { es: "La cesta ya tiene tu color.", en: "The basket has your colour now." };
};

export const steps: Check[] = [goesWherePredicted, sitsAtTheBottom, hasItsOwnColour];
