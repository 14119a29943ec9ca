// What the screen tells the player about the count and the goal.

import type { Box, Picture, Point, Rgb } from "../../../play.ts";
import { GOAL } from "./level.ts";

const FIRST_TARGET = 1600;
/** How texts state a goal, with its number and, if it is one of points, that word. */
const CLAIMS = [
  /(?:target|goal|meta|objetivo|collect|consigue|re[uú]ne|junta|recoge)\s*:?\s*(\d+)( points| puntos| ?pto?s\b)?/i,
  /^score (\d+)( points)/i,
  new RegExp(`\\b(${GOAL})( points| puntos| ?pto?s\\b)`, "i"),
];
/** The left end of the starter's bar, which the first points fill. */
const BAR_START: Box = { x: 36, y: 104, width: 16, height: 12 };
const TEXT_MARGIN = 2;
const FRAME_MARGIN = 8;
/** A spark or a snowflake in front of a bar does not cut it in two. */
const SPECK = 7;

const alike = (a: Rgb, b: Rgb): boolean => a.every((part, i) => Math.abs(part - b[i]) < 8);

function within({ x, y }: Point, box: Box, margin: number): boolean {
  const across = x >= box.x - margin && x < box.x + box.width + margin;
  return across && y >= box.y - margin && y < box.y + box.height + margin;
}

export function numbersIn(text: string): number[] {
  const inFigures = text.replace(/fifteen|quince/gi, ` ${GOAL} `);
  return (inFigures.match(/\d+/g) ?? []).map(Number);
}

/** A text off the screen, under a card or in the colour of its ground leaves no trace. */
export function canBeRead(picture: Picture, box: Box): boolean {
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  if (!within(middle, { x: 0, y: 0, width: picture.width, height: picture.height }, 0))
    return false;
  const above = picture.colorAt({ x: middle.x, y: box.y - TEXT_MARGIN });
  for (let x = box.x; x < box.x + box.width; x += 2) {
    if (!alike(picture.colorAt({ x, y: middle.y }), above)) return true;
  }
  return !alike(picture.colorAt({ x: middle.x, y: box.y + box.height + TEXT_MARGIN }), above);
}

/** A text that gives another goal than the gems, as the starter's do. */
export function findFalseGoal(
  picture: Picture,
  collected: number,
  score: unknown,
): string | undefined {
  const truths = [GOAL, GOAL - collected, collected];
  return picture.texts
    .map(({ text }) => text)
    .find((text) => {
      const numbers = numbersIn(text);
      if (numbers.includes(FIRST_TARGET) && score !== FIRST_TARGET) return true;
      const [, number, points] = CLAIMS.map((claim) => claim.exec(text)).find(Boolean) ?? [];
      if (number === undefined || (points && Number(number) === score)) return false;
      return Boolean(points) || !truths.includes(Number(number));
    });
}

/** What differs beside the board and the texts. */
export function barPixels(real: Picture, control: Picture, board: Box): Point[] {
  const texts = [...real.texts, ...control.texts];
  return real
    .differences(control)
    .filter((pixel) => !within(pixel, board, FRAME_MARGIN))
    .filter((pixel) => !texts.some(({ box }) => within(pixel, box, TEXT_MARGIN)));
}

/** Whether the starter's bar has begun to fill since `before`, and its surroundings have not. */
export function barHasGrown(before: Picture, after: Picture): boolean {
  const changed = (box: Box): boolean =>
    after.differences(before, box).length > (box.width * box.height) / 2;
  return changed(BAR_START) && !changed({ ...BAR_START, x: BAR_START.x - BAR_START.width });
}

/** Whether nearly all of these pixels have kept their colour. */
export function staysAlike(pixels: Point[], before: Picture, after: Picture): boolean {
  const kept = pixels.filter((pixel) => alike(before.colorAt(pixel), after.colorAt(pixel)));
  return kept.length > pixels.length * 0.9;
}

/** How far the colour at `from` goes on, both ways along `step`. */
function lengthOfColor(picture: Picture, from: Point, step: Point): number {
  const color = picture.colorAt(from);
  const reach = (way: number): number => {
    const at = (i: number): Point => ({
      x: from.x + step.x * way * i,
      y: from.y + step.y * way * i,
    });
    let length = 0;
    for (let i = 1; i <= length + SPECK && i < picture.width; i++) {
      if (alike(picture.colorAt(at(i)), color)) length = i;
    }
    return length;
  };
  return reach(-1) + 1 + reach(1);
}

/** The share of its track that a plain bar has filled. Undefined for any other design. */
export function filledShare(pixels: Point[], empty: Picture): number | undefined {
  const span = (values: number[]): [number, number] => {
    const least = values.reduce((a, b) => Math.min(a, b));
    return [least, values.reduce((a, b) => Math.max(a, b)) - least + 1];
  };
  const [[, width], [y, height]] = [span(pixels.map((p) => p.x)), span(pixels.map((p) => p.y))];
  const row = pixels.filter((pixel) => pixel.y === Math.floor(y + height / 2));
  const middle = row[Math.floor(row.length / 2)];
  if (middle === undefined) return undefined;
  const labelled = empty.texts.some(
    ({ box }) => box.y - TEXT_MARGIN < middle.y && middle.y < box.y + box.height + TEXT_MARGIN,
  );
  const solid = row.length >= width * 0.85 && pixels.length >= width * height * 0.6;
  const onTrack = lengthOfColor(empty, middle, { x: 0, y: 1 }) <= height + FRAME_MARGIN;
  if (labelled || !solid || !onTrack) return undefined;
  return width / lengthOfColor(empty, middle, { x: 1, y: 0 });
}
