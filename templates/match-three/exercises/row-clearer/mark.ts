// Whether a special gem can be told from an ordinary one of its kind.

import { film, markBetween, textsIn } from "../../../marks.ts";
import { watch, withControl } from "../../../measure.ts";
import type { Box, Picture, Point, Start } from "../../../play.ts";
import { boxOf, type Gem } from "../../board.ts";
import { across, moveFor, Table } from "../../table.ts";
import { makeOrdinary, makeSpecial, put } from "./specials.ts";

/** One on each of the board's two colours, and off the diagonal, where x and y are alike. */
const CELLS = [
  { x: 4, y: 2 },
  { x: 3, y: 2 },
];
/** Seconds. A flash when the gem is made, or a mark that fades, is over by then. */
const AGE = 12;
const SLOW_BLINK = 1.5;
const PICTURE_SECONDS = 0.15;
/** A small spot in quite another colour, or a large patch in a slightly different one. */
const SPOT = { pixels: 20, contrast: 56 };
const PATCH = { pixels: 150, contrast: 28 };
/** An edge that has moved by this many pixels goes unnoticed, unless it keeps moving. */
const SHIFT = 2;
const MOVING_EDGE = 40;
const NEARBY = [0, -1, 1, -SHIFT, SHIFT].flatMap((y, _, all) => all.map((x) => ({ x, y })));

/** Whether `marked` has colours in places where none of the `plain` pictures has them nearby. */
function showsMark(marked: Picture, plain: Picture[], box: Box): boolean {
  const novelties = markBetween(marked, plain, box).pixels.map((pixel) => {
    const color = marked.colorAt(pixel);
    const gapTo = (picture: Picture, { x, y }: Point): number => {
      const other = picture.colorAt({ x: pixel.x + x, y: pixel.y + y });
      return Math.max(...color.map((part, i) => Math.abs(part - other[i])));
    };
    return Math.min(...plain.flatMap((picture) => NEARBY.map((step) => gapTo(picture, step))));
  });
  // A letter is pictured as a half-transparent box, so it has half of its real contrast.
  const lettered = plain.every((it) => textsIn(it, box).length < textsIn(marked, box).length);
  const gain = lettered ? 2 : 1;
  return [SPOT, PATCH].some(
    ({ pixels, contrast }) => novelties.filter((gap) => gap * gain >= contrast).length >= pixels,
  );
}

/** A gem that pulses or wobbles differs from a still one by much at times, and by little at others. */
function isAnimated(changes: number[]): boolean {
  const most = Math.max(...changes);
  return most >= MOVING_EDGE && Math.min(...changes) <= most * 0.4;
}

async function ageSpecial(table: Table, kind: number): Promise<Gem> {
  const special = await makeSpecial(table, kind);
  // A mark must outlast the next move too, where the game is long enough to have one.
  if (!table.isOver && Number(table.game.exports.movesLeft) > 1) {
    put(table, special, CELLS[0]);
    await table.clear(moveFor(table.kinds[1], across(0, 1, 3)));
  }
  table.needGameOn();
  await table.game.wait(AGE);
  return special;
}

function asOrdinary(table: Table, special: Gem): Picture {
  const restore = makeOrdinary(table, special);
  const picture = table.game.still();
  restore();
  return picture;
}

/** The texts in a box, and the colours that cover at least a spot of it. */
function partsIn(picture: Picture, box: Box): string[] {
  const areas = new Map<string, number>();
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const color = picture.colorAt({ x, y }).join();
      areas.set(color, (areas.get(color) ?? 0) + 1);
    }
  }
  const colors = [...areas].filter(([, area]) => area >= SPOT.pixels).map(([color]) => color);
  return [...colors, ...textsIn(picture, box)];
}

/** Whether ordinary gems of every kind share a mark, and a special one is just a gem without it. */
function marksTheOthers(table: Table, special: Gem, kinds: number[]): boolean {
  const box = boxOf(table.game, CELLS[0]);
  put(table, special, CELLS[0]);
  const lacked: string[][] = [];
  const looks = new Set<string>();
  for (const kind of kinds) {
    special.kind = kind;
    const pictures = [table.game.still(), asOrdinary(table, special)];
    const [own, usual] = pictures.map((picture) => partsIn(picture, box));
    // A letter's box tints the colours under it.
    const lettered = textsIn(pictures[0], box).length < textsIn(pictures[1], box).length;
    if (!lettered && own.some((part) => !usual.includes(part))) return false;
    lacked.push(usual.filter((part) => !own.includes(part)));
    looks.add(own.join(" "));
  }
  // A gem that blinks looks alike in every kind while it is off.
  return looks.size > 1 && lacked[0].some((part) => lacked.every((it) => it.includes(part)));
}

async function isReversed(table: Table, special: Gem): Promise<boolean> {
  const two = table.kinds.slice(0, 2);
  const stillSo = (): boolean => marksTheOthers(table, special, two);
  if (!stillSo() || !marksTheOthers(table, special, table.kinds)) return false;
  // A special gem may go without an ornament of the others, and have a blinking mark of its own.
  return (await watch(table.game, SLOW_BLINK, stillSo, 0.5)).every(({ value }) => value);
}

/** Draws this moment with the gem special and not, so that nothing else can differ. */
function compareNow(table: Table, special: Gem, cell: Point): { shows: boolean; changed: number } {
  const { game } = table;
  const box = boxOf(game, cell);
  put(table, special, cell);
  const plain = (): Picture => asOrdinary(table, special);
  // Twice, for a game that moves things on each time that it is drawn.
  const [before, marked, after] = [plain(), game.still(), plain()];
  const changed = markBetween(marked, [before, after], box).pixels.length;
  return { shows: showsMark(marked, [before, after], box), changed };
}

async function showsWhenDrawn(table: Table, special: Gem): Promise<boolean> {
  for (const cell of CELLS) {
    const moments = [compareNow(table, special, cell)];
    const shown = (): boolean => moments.some(({ shows }) => shows);
    const lookAgain = (): unknown => shown() || moments.push(compareNow(table, special, cell));
    if (!shown()) await watch(table.game, SLOW_BLINK, lookAgain, PICTURE_SECONDS);
    if (!shown() && !isAnimated(moments.map(({ changed }) => changed))) return false;
  }
  return true;
}

/** For a mark that takes time to follow the gem, such as sparks that it gives off. */
async function showsInPlay(start: Start, kind: number): Promise<boolean> {
  const { control, real } = await withControl(start, async (twin, acting) => {
    const table = await Table.open(twin);
    const special = await ageSpecial(table, kind);
    put(table, special, CELLS[0]);
    if (!acting) makeOrdinary(table, special);
    return { box: boxOf(table.game, CELLS[0]), pictures: await film(table.game, SLOW_BLINK) };
  });
  return real.pictures.some(({ value }, i) =>
    showsMark(value, [control.pictures[i].value], real.box),
  );
}

/** "reversed" if the ordinary gems have the mark, "all" if none has, or else the first kind without. */
export async function findUnmarked(start: Start): Promise<"reversed" | "all" | number | null> {
  const table = await Table.open(start);
  const special = await ageSpecial(table, table.kinds[0]);
  if (await isReversed(table, special)) return "reversed";
  for (const kind of table.kinds) {
    special.kind = kind;
    if (await showsWhenDrawn(table, special)) continue;
    const showsOnOthers =
      kind !== table.kinds[0] ||
      table.kinds.some((other) => {
        special.kind = other;
        return other !== kind && compareNow(table, special, CELLS[0]).shows;
      });
    if (showsOnOthers) return kind;
    return (await showsInPlay(start, kind)) ? null : "all";
  }
  return null;
}
