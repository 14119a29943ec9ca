// Measures the paddle as a player knows it: by eye, and by where the ball bounces.

import type { Game } from "../../../play.ts";
import { thePaddle } from "../../pieces.ts";
import { dropOnPaddle, movePaddleTo } from "../../trick-shots.ts";

export interface Ruler {
  /** The pixels that the paddle covers on screen, from end to end. */
  drawnWidth(): Promise<number>;
  /** How far from the paddle's middle the ball still bounces. */
  reach(): Promise<number>;
  bouncesAt(offset: number): Promise<boolean>;
}

export async function makeRuler(game: Game): Promise<Ruler> {
  const half = game.k.width() / 2;
  // The paddle is measured in the left half of the screen, against a picture of that half empty.
  await movePaddleTo(game, 2 * half - 1);
  const empty = await game.look();

  async function drawnWidth(): Promise<number> {
    await movePaddleTo(game, half / 2);
    const paddle = thePaddle(game);
    const strip = { x: 0, y: Math.round(paddle.pos.y), width: half, height: 1 };
    return (await game.look()).differences(empty, strip).length;
  }

  async function bouncesAt(offset: number): Promise<boolean> {
    await movePaddleTo(game, half / 2);
    return (await dropOnPaddle(game, offset)) !== null;
  }

  async function reach(): Promise<number> {
    let hits = 0;
    let misses = 256;
    while (misses - hits > 1) {
      const middle = (hits + misses) / 2;
      if (await bouncesAt(middle)) hits = middle;
      else misses = middle;
    }
    return hits;
  }

  return { drawnWidth, reach, bouncesAt };
}
