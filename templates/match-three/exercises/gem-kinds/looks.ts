// What a kind of gem looks like, and whether an eye tells two of them apart.

import type { DrawSpriteOpt } from "kaplay";
import { textsIn } from "../../../marks.ts";
import { byFrequency } from "../../../measure.ts";
import type { Box, Picture, Point, Rgb } from "../../../play.ts";
import { boxOf, centerOf } from "../../board.ts";
import type { Table } from "../../table.ts";

/** Distances between colours, as points of red, green and blue. */
const SAME_COLOR = 55;
const SAME_TINT = 90;
/** How far two outlines lie apart on average, as a share of the radius: ten sides from a circle. */
const SAME_OUTLINE = 0.0155;
/** As loose as this, since a corner or a shadow may stick out of a plate. */
const SAME_PLATE = 0.05;
const SMALL_TURN = 12; // degrees
const SAME_SIZE = 1.4; // times as wide
const SMALL_MARK = 0.04; // share of a gem
const BACKDROP = 0.1; // share of a gem: more than a glint
const EMOJI = /\p{Extended_Pictographic}/u;
/** At its own size, the steps of the pixels are larger than what sets eight sides from twelve. */
const ZOOM = 6;
const LIGHT_CELL = { x: 2, y: 2 };
const DARK_CELL = { x: 3, y: 2 };

export interface Look {
  kind: number;
  color: Rgb;
  /** The commonest colour near its edge. */
  rim: Rgb;
  size: number;
  /** For each degree, how far out the gem reaches, as a multiple of `size`. */
  outline: number[];
  /** For spots spread evenly over the gem, whether each is a hole or in quite another colour. */
  marks: boolean[];
  letters: string;
  /** The names and frames of the sprites that it is drawn with. */
  sprites: string;
  /** What lies on the plate, if every kind has one of the same shape, such as a coin or a halo. */
  figure?: Look;
}

const distance = (a: Rgb, b: Rgb): number => Math.hypot(...a.map((part, i) => part - b[i]));
const alike = (a: Rgb, b: Rgb): boolean => distance(a, b) < 8;
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** The same moment twice: with a gem of this kind in the cell, and with a hole. */
function drawnAndEmpty({ game, board }: Table, kind: number, { x, y }: Point): Picture[] {
  const gem = board[y][x];
  board[y][x] = gem && { ...gem, kind };
  const drawn = game.still();
  board[y][x] = null;
  const empty = game.still();
  board[y][x] = gem;
  return [drawn, empty];
}

/** A picture shows every sprite as a box, so sprites are told apart by what the game asks for. */
function spritesOf(table: Table, kind: number): string {
  const { game, board } = table;
  const { drawSprite } = game.k;
  const owners = [game.k, globalThis];
  const { x, y } = LIGHT_CELL;
  const gem = board[y][x];
  function askedFor(content: typeof gem): string[] {
    const names: string[] = [];
    const note = ({ sprite, frame = 0 }: DrawSpriteOpt): void =>
      void names.push(`${typeof sprite === "string" ? sprite : kind} ${frame}`);
    board[y][x] = content;
    for (const owner of owners) Reflect.set(owner, "drawSprite", note);
    game.still();
    for (const owner of owners) Reflect.set(owner, "drawSprite", drawSprite);
    board[y][x] = gem;
    return names;
  }
  const own = askedFor(gem && { ...gem, kind });
  if (own.length === 0) return "";
  for (const name of askedFor(null)) if (own.includes(name)) own.splice(own.indexOf(name), 1);
  return own.join();
}

/** Whether most of the gem differs clearly from the board, on both of the board's colours. */
export function standsOut(table: Table, kind: number): boolean {
  return [LIGHT_CELL, DARK_CELL].every((cell) => {
    const box = boxOf(table.game, cell);
    const [drawn, empty] = drawnAndEmpty(table, kind, cell);
    const clear = drawn.differences(empty, box, 24).length;
    const all = drawn.differences(empty, box, 8).length;
    return clear >= box.width * box.height * 0.05 && clear >= all * 0.35;
  });
}

interface CloseUp {
  kind: number;
  drawn: Picture;
  empty: Picture;
  box: Box;
}

function closeUp(table: Table, kind: number): CloseUp {
  const { game } = table;
  const { k } = game;
  const [position, scale] = [k.getCamPos(), k.getCamScale()];
  const { x, y } = centerOf(game, LIGHT_CELL);
  const side = boxOf(game, LIGHT_CELL).width;
  const zoom = Math.min(ZOOM, k.height() / (side * 1.25));
  k.setCamPos(x, y);
  k.setCamScale(zoom);
  const [drawn, empty] = drawnAndEmpty(table, kind, LIGHT_CELL);
  k.setCamPos(position);
  k.setCamScale(scale);
  const width = Math.floor(side * 1.25 * zoom);
  const corner = { x: (k.width() - width) / 2, y: (k.height() - width) / 2 };
  return { kind, drawn, empty, box: { ...corner, width, height: width } };
}

/** The colour of what is drawn alike behind every kind, such as a disc, if anything is. */
function backdropOf([{ drawn, empty, box }, ...others]: CloseUp[]): Rgb | undefined {
  const spots = drawn.differences(empty, box).filter(({ x, y }) => x % 4 === 0 && y % 4 === 0);
  const shared = spots
    .filter((spot) => others.every((it) => alike(it.drawn.colorAt(spot), drawn.colorAt(spot))))
    .map((spot) => drawn.colorAt(spot));
  const [commonest = []] = byFrequency(shared, alike);
  return commonest.length > spots.length * BACKDROP ? commonest[0] : undefined;
}

export function looksOf(table: Table): Look[] {
  const closeUps = table.kinds.map((kind) => closeUp(table, kind));
  const backdrop = backdropOf(closeUps);
  const looks = closeUps.map((it) => ({
    ...lookOf(it, backdrop),
    sprites: spritesOf(table, it.kind),
  }));
  if (looks.some((look) => apart(look, looks[0], 0) > SAME_PLATE)) return looks;
  return looks.map((look, i) => ({
    ...look,
    figure: { ...look, ...lookOf(closeUps[i], look.rim) },
  }));
}

/** How far two outlines lie apart, with the second turned by some degrees. */
function apart(a: Look, b: Look, turn: number): number {
  return mean(a.outline.map((reach, i) => Math.abs(reach - b.outline[(i + turn + 360) % 360])));
}

function lookOf(
  { kind, drawn, empty, box }: CloseUp,
  backdrop: Rgb | undefined,
): Omit<Look, "sprites"> {
  const all = drawn.differences(empty, box);
  const own = backdrop ? all.filter((pixel) => !alike(drawn.colorAt(pixel), backdrop)) : all;
  const pixels = own.length > 0 ? own : all;
  const covered = new Uint8Array(drawn.width * drawn.height);
  for (const { x, y } of pixels) covered[y * drawn.width + x] = 1;
  const middle = { x: mean(pixels.map(({ x }) => x)), y: mean(pixels.map(({ y }) => y)) };
  const along = (degrees: number, radius: number): Point => ({
    x: Math.round(middle.x + radius * Math.cos((degrees * Math.PI) / 180)),
    y: Math.round(middle.y + radius * Math.sin((degrees * Math.PI) / 180)),
  });
  const isCovered = ({ x, y }: Point): boolean => covered[y * drawn.width + x] === 1;

  const reaches = Array.from({ length: 360 }, (_, degrees) => {
    const step = { x: Math.cos((degrees * Math.PI) / 180), y: Math.sin((degrees * Math.PI) / 180) };
    for (let radius = box.width * 0.7; radius > 0; radius -= 0.5) {
      const [x, y] = [middle.x + radius * step.x, middle.y + radius * step.y].map(Math.round);
      if (isCovered({ x, y })) return radius;
    }
    return 0;
  });
  const rings = [0.2, 0.38, 0.5, 0.6, 0.68, 0.76, 0.83, 0.9];
  const spots = reaches.flatMap((reach, degrees) =>
    degrees % 10 === 0 ? rings.map((share) => along(degrees, reach * share)) : [],
  );
  function commonestAt(places: Point[]): Rgb {
    const colors = places.filter(isCovered).map((spot) => drawn.colorAt(spot));
    return byFrequency(colors, alike)[0]?.[0] ?? [0, 0, 0];
  }
  const color = commonestAt(spots);
  const size = mean(reaches);
  return {
    kind,
    color,
    rim: commonestAt(reaches.map((reach, degrees) => along(degrees, reach * 0.95))),
    size,
    outline: reaches.map((reach) => reach / size),
    marks: spots.map((spot) => distance(drawn.colorAt(spot), color) > SAME_TINT),
    letters: textsIn(drawn, box).join(),
  };
}

export function haveOneColor(a: Look, b: Look): boolean {
  // A sprite or an emoji brings its own colours, which a picture does not show.
  if (a.sprites !== b.sprites) return false;
  if (a.letters !== b.letters && EMOJI.test(a.letters + b.letters)) return false;
  if (a.figure && b.figure) {
    return distance(a.rim, b.rim) < SAME_COLOR && haveOneColor(a.figure, b.figure);
  }
  return distance(a.color, b.color) < SAME_COLOR;
}

/** A mark cut into a gem makes a new shape. A new tint, a little more size or a small turn does not. */
export function haveOneShape(a: Look, b: Look): boolean {
  if (a.letters !== b.letters || a.sprites !== b.sprites) return false;
  if (a.figure && b.figure && !haveOneShape(a.figure, b.figure)) return false;
  if (Math.max(a.size, b.size) > Math.min(a.size, b.size) * SAME_SIZE) return false;
  if (mean(a.marks.map((mark, i) => Number(mark !== b.marks[i]))) > SMALL_MARK) return false;
  const turns = Array.from({ length: 2 * SMALL_TURN + 1 }, (_, i) => i - SMALL_TURN);
  return turns.some((turn) => apart(a, b, turn) < SAME_OUTLINE);
}
