// Measures the paddle as a player knows it: by eye, and by where the ball bounces.

import { markOfObject } from "../../../marks.ts";
import type { Court } from "../../court.ts";

export interface Size {
  /** The pixels that the paddle covers on screen, from end to end. */
  width: number;
  /** How far from the paddle's middle the ball still bounces. */
  reach: number;
}

/** What the object says of itself. It costs no time, so it tells when the paddle changes. */
export function statedWidth({ paddle }: Court): number {
  return paddle.width * (paddle.scale?.x ?? 1);
}

function drawnWidthNow({ game, paddle, middle }: Court): number {
  // Its lower half: the fan is drawn behind the upper one.
  const strip = { x: 0, y: Math.round(paddle.pos.y), width: 2 * middle, height: 6 };
  const columns = new Set(markOfObject(game, paddle, strip).pixels.map(({ x }) => x));
  const width = Math.max(...columns) - Math.min(...columns) + 1;
  // The fan's lines still show while a blinking paddle does not.
  return columns.size > 0 && columns.size > width / 2 ? width : 0;
}

/** 0 for a paddle that does not show, even after a blink. */
export async function drawnWidth(court: Court): Promise<number> {
  await court.centerPaddle();
  let width = drawnWidthNow(court);
  for (let frames = 2; width === 0 && frames < 10; frames++) {
    await court.game.step(frames);
    width = drawnWidthNow(court);
  }
  return width;
}

/** Whether the ball bounces this far out, on both sides. */
export async function bouncesAt(court: Court, offset: number): Promise<boolean> {
  await court.centerPaddle();
  return (
    (await court.dropOnPaddle(offset)) !== null && (await court.dropOnPaddle(-offset)) !== null
  );
}

export async function sizeOf(court: Court): Promise<Size> {
  const width = await drawnWidth(court);
  let [hits, misses] = [0, 256];
  while (misses - hits > 1) {
    const middle = (hits + misses) / 2;
    if (await bouncesAt(court, middle)) hits = middle;
    else misses = middle;
  }
  return { width, reach: hits };
}
