// Starts Kaplay in the one way that every host uses.

import type { KAPLAYCtx, KAPLAYOpt } from "kaplay";
import { STEPS_PER_SECOND } from "../../protocol/recording.ts";
import { letterCanvasOf } from "../kaplay-insides.ts";
import { replace } from "../replace.ts";
import { createRandom, STREAMS } from "./random.ts";
import type { World } from "./world.ts";

const ENGINE_SEEDS = 2 ** 31;

/** The canvas keeps the game's own size, whatever shows it: the browser does the scaling. */
export function steadyOptions(given: KAPLAYOpt): KAPLAYOpt {
  const { width, height, maxFPS = Infinity } = given;
  return {
    ...given,
    ...(width && height && { letterbox: false, stretch: false }),
    focus: false,
    // Kaplay waits for a frame to be longer than the limit, so one that just meets it is skipped.
    maxFPS: maxFPS < STEPS_PER_SECOND ? maxFPS + 0.01 : undefined,
  };
}

export function seedEngine(k: KAPLAYCtx, { recording, fact }: World): void {
  k.randSeed(Math.floor(createRandom(recording.seed, STREAMS.engine).next() * ENGINE_SEEDS));
  const { isTouchscreen } = k;
  replace(k, "isTouchscreen", () => fact("touch", () => Number(isTouchscreen())) === 1);
}

/** Fonts differ between machines, and a game may place things by the width of a text. */
export function recordLetterWidths(k: KAPLAYCtx, { fact }: World): void {
  const pen = letterCanvasOf(k);
  const measure = pen.measureText.bind(pen);
  pen.measureText = (letter) => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = measure(letter);
    const name = `letter ${pen.font.replaceAll('"', "")} ${letter}`;
    const size = {
      width: fact(name, () => width),
      actualBoundingBoxAscent,
      actualBoundingBoxDescent,
    };
    return size as TextMetrics;
  };
}
