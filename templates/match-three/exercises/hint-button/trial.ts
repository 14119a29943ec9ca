// Plays one script twice, with and without clicks on the button, to see what the button draws.

import type { GameObj } from "kaplay";
import { film, textsIn, type Film } from "../../../marks.ts";
import { clickIf, median, withControl, type Sample } from "../../../measure.ts";
import { fail, type Game, type Picture, type Point, type Rgb, type Start } from "../../../play.ts";
import { isPoint } from "../../board.ts";
import { Table } from "../../table.ts";

/** Long enough for a slow blink to come round. */
const FILM_SECONDS = 1.1;
const PICTURE_SECONDS = 0.18;
/** Enough for the few moves of a trial to leave the game going. */
const ROOM = { moves: 5, points: 200 };
/** Pixels round the button, against which a plain one shows. */
const RIM = 4;
/** The share of a button's place that must stand out: more than a few sparks cover. */
const DRAWN = 0.05;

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

/**
 * Whether anything at all is drawn where the button is. The object itself may be only an area,
 * under a button that the scene draws.
 */
export function buttonShows(game: Game): boolean {
  const button = game.all("hint").find((object) => object.has("area"));
  if (button === undefined) return true;
  const { pos, width, height } = button.worldArea().bbox();
  const picture = game.still();
  if (textsIn(picture, { x: pos.x, y: pos.y, width, height }).length > 0) return true;
  const colors: Rgb[] = [];
  for (let y = Math.max(0, pos.y - RIM); y < Math.min(picture.height, pos.y + height + RIM); y++) {
    for (let x = Math.max(0, pos.x - RIM); x < Math.min(picture.width, pos.x + width + RIM); x++) {
      colors.push(picture.colorAt({ x, y }));
    }
  }
  const usual = [0, 1, 2].map((part) => median(colors.map((color) => color[part])));
  const others = colors.filter((color) => color.some((part, i) => Math.abs(part - usual[i]) > 8));
  return others.length > colors.length * DRAWN;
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
async function openLongEnough(start: Start): Promise<Table> {
  const table = await Table.open(start);
  const { constants, exports } = table.game;
  const raised: Record<string, number> = {};
  if (Number(exports.movesLeft) < ROOM.moves) {
    const alike = Object.keys(constants).filter((name) => constants[name] === exports.movesLeft);
    for (const name of "MOVES" in constants ? ["MOVES"] : alike) raised[name] = ROOM.moves;
  }
  // A target of gems is low by design.
  if (Number(constants.TARGET) < ROOM.points && !("collected" in exports))
    raised.TARGET = ROOM.points;
  if (Object.keys(raised).length === 0) return table;
  return Table.open((options) => start({ ...options, constants: raised }));
}

/** The script judges as it goes, so that a failure stops the game at the moment that it names. */
export async function inTrial<Seen>(
  start: Start,
  script: (trial: Trial) => Promise<Seen>,
): Promise<Seen> {
  const controls: Film[] = [];
  const { real } = await withControl(start, async (twin, acting) => {
    const table = await openLongEnough(twin);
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
