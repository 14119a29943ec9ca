// Plays one script twice, with and without clicks on the button, to see what the button draws.

import type { GameObj } from "kaplay";
import { film, type Film } from "../../../marks.ts";
import { clickIf, withControl, type Sample } from "../../../measure.ts";
import {
  fail,
  type Game,
  type Picture,
  type Point,
  type Start,
  type StartOptions,
} from "../../../play.ts";
import { isPoint } from "../../board.ts";
import { Table } from "../../table.ts";

/** Long enough for a slow blink to come round. */
const FILM_SECONDS = 1.1;
const PICTURE_SECONDS = 0.18;
/** Enough for the few moves of a trial to leave the game going. */
const ROOM = { MOVES: 6, TARGET: 200 };

export type Moment = Sample<{ real: Picture; control: Picture }>;

export interface Trial {
  table: Table;
  /** Clicks the button, or `elsewhere`. The control only points there. */
  click(elsewhere?: Point): Promise<void>;
  /** The coming moments, each beside the control's. Undefined in the control itself. */
  watch(seconds?: number): Promise<Moment[] | undefined>;
}

function middleOf(button: GameObj): unknown {
  if (button.has("area")) return button.worldArea().bbox().center();
  if (!isPoint(button.pos)) return undefined;
  // With no area, the game tests the pointer by hand.
  const centred = button.anchor === "center" || button.has("circle");
  if (centred) return button.pos;
  return { x: button.pos.x + (button.width ?? 8) / 2, y: button.pos.y + (button.height ?? 8) / 2 };
}

function buttonOf(game: Game): Point {
  const tagged = game.all("hint");
  const button = tagged.find((object) => object.has("area")) ?? tagged[0];
  if (button === undefined) {
    fail({
      es: 'En la escena `game` no hay ningún objeto con la etiqueta `"hint"`. El botón se añade dentro de esa escena, y debe seguir ahí toda la partida.',
      en: 'The `game` scene has no object with the tag `"hint"`. Add the button inside that scene, and keep it there for the whole game.',
    });
  }
  const middle = middleOf(button);
  if (!isPoint(middle)) {
    fail({
      es: "El objeto con la etiqueta `hint` no tiene dónde hacer clic; dale `pos()` y `area()`.",
      en: "The object tagged `hint` has nowhere to click; give it `pos()` and `area()`.",
    });
  }
  const { x, y } = middle;
  if (x >= 0 && y >= 0 && x <= game.k.width() && y <= game.k.height()) return { x, y };
  return fail({
    es: `El centro del botón queda fuera de la pantalla, que mide ${game.k.width()} × ${game.k.height()}; cambia su \`pos()\`.`,
    en: `The middle of the button is off the screen, which is ${game.k.width()} × ${game.k.height()}; change its \`pos()\`.`,
  });
}

/** A student may have made the game very short, to get to a new one sooner. */
async function lengthened(start: Start, options?: StartOptions): Promise<Game> {
  const game = await start(options);
  const { constants, exports } = game;
  const raised = Object.entries(ROOM)
    .filter(([name, least]) => Number(constants[name]) < least)
    // A target of gems is low by design.
    .filter(([name]) => name !== "TARGET" || !("collected" in exports));
  return raised.length === 0 ? game : start({ ...options, constants: Object.fromEntries(raised) });
}

/** The script judges as it goes, so that a failure stops the game at the moment that it names. */
export async function inTrial<Seen>(
  start: Start,
  script: (trial: Trial) => Promise<Seen>,
): Promise<Seen> {
  const controls: Film[] = [];
  const { real } = await withControl(start, async (twin, acting) => {
    const table = await Table.open((options) => lengthened(twin, options));
    const { game } = table;
    return script({
      table,
      click: (elsewhere) => clickIf(game, acting, elsewhere ?? buttonOf(game)),
      async watch(seconds = FILM_SECONDS) {
        const pictures = await film(game, seconds, PICTURE_SECONDS);
        if (!acting) return void controls.push(pictures);
        const control = controls.shift() ?? pictures;
        return pictures.map(({ time, value }, i) => ({
          time,
          value: { real: value, control: control[i].value },
        }));
      },
    });
  });
  return real;
}
