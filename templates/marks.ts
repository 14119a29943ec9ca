// Tells what a student drew for a purpose from the sparks, bobbing and blinking around it.

import type { GameObj } from "kaplay";
import { lifeOf, watch, type Life, type Sample } from "./measure.ts";
import type { Box, Game, Picture, Point } from "./play.ts";

/** An eye tells a small spot in a very different colour, or a large patch in a slightly different one. */
const SPOT = { pixels: 8, contrast: 40 };
const PATCH = { pixels: 60, contrast: 16 };
/** Pixels off the screen. */
const WINGS = 100_000;

/** How two pictures differ within a box. */
export interface Mark {
  pixels: Point[];
  /** Whether a player would notice. */
  visible: boolean;
}

export function boxAround({ x, y }: Point, radius: number): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

/** The texts that reach into a box. */
export function textsIn(picture: Picture, box: Box): string[] {
  return picture.texts
    .filter(({ box: text }) => text.x < box.x + box.width && box.x < text.x + text.width)
    .filter(({ box: text }) => text.y < box.y + box.height && box.y < text.y + text.height)
    .map(({ text }) => text);
}

/** How `picture` differs from every one of `controls`, which show the same moment without the mark. */
export function markBetween(picture: Picture, controls: Picture[], box: Box): Mark {
  function differing(contrast: number): Point[] {
    const [first, ...others] = controls.map((other) => picture.differences(other, box, contrast));
    const key = ({ x, y }: Point): number => y * picture.width + x;
    const sets = others.map((points) => new Set(points.map(key)));
    return first.filter((point) => sets.every((set) => set.has(key(point))));
  }
  // Letters are only boxes in a picture, so a 1 that became a 2 shows in the texts alone.
  const words = (of: Picture): string => textsIn(of, box).sort().join("\n");
  const pixels = differing(PATCH.contrast);
  const visible =
    pixels.length >= PATCH.pixels ||
    (pixels.length >= SPOT.pixels && differing(SPOT.contrast).length >= SPOT.pixels) ||
    controls.every((other) => words(other) !== words(picture));
  return { pixels, visible };
}

/**
 * What a change to the game's state does to this very moment's picture. `change` returns its
 * undoing. No time passes, so nothing that moves or blinks by itself is taken for the mark.
 */
export function markOfChange(game: Game, change: () => () => void, box: Box): Mark {
  let before = game.still();
  function tryOnce(): Mark {
    const undo = change();
    const changed = game.still();
    undo();
    const controls = [before, (before = game.still())];
    return markBetween(changed, controls, box);
  }
  const first = tryOnce();
  if (!first.visible) return first;
  // A game may advance something each time that it is drawn, but that does not come twice alike.
  const second = tryOnce();
  const again = new Set(second.pixels.map(({ x, y }) => `${x},${y}`));
  const pixels = first.pixels.filter(({ x, y }) => again.has(`${x},${y}`));
  const enough = pixels.length >= Math.min(SPOT.pixels, first.pixels.length);
  return { pixels, visible: second.visible && enough };
}

/** What shows of an object now, whether it draws itself or the scene draws it at its `pos`. */
export function markOfObject(game: Game, object: GameObj, box: Box): Mark {
  function takeAway(): () => void {
    const { pos, hidden } = object;
    Object.assign(object, { pos: game.k.vec2(pos.x - WINGS, pos.y), hidden: true });
    return () => void Object.assign(object, { pos, hidden });
  }
  return markOfChange(game, takeAway, box);
}

export type Film = Sample<Picture>[];

/** Pictures of the coming seconds, about `every` so often. Take one in each half of `withControl`. */
export function film(game: Game, seconds: number, every = 0.25): Promise<Film> {
  return watch(game, seconds, () => game.look(), every);
}

/** The mark within `box` in each picture of a film, against the same moment of its control. */
export function marksIn(real: Film, control: Film, box: Box): Sample<Mark>[] {
  return real.map(({ time, value }, index) => ({
    time,
    value: markBetween(value, [control[index].value], box),
  }));
}

/** Sparks and a mark that fades have the course "ends". One that lasts or blinks has "stays". */
export function lifeOfMark(real: Film, control: Film, box: Box): Life {
  return lifeOf(marksIn(real, control, box), (mark) => mark.visible);
}
