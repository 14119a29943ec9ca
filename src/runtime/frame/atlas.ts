// Kaplay keeps its sprites on a sheet of 2048 × 2048, and sends all of it to the graphics card when
// it starts and again for each sprite. That was a third of the wait after an edit.

import type { KAPLAYCtx } from "kaplay";
import { replaceTextureUpdate, spriteSheetOf } from "../kaplay-insides.ts";

/** The only canvas that Kaplay sends as it starts is the empty sheet, and a texture is born empty. */
export function withoutEmptySheet(boot: () => KAPLAYCtx): KAPLAYCtx {
  const webgl = WebGLRenderingContext.prototype;
  const { texSubImage2D } = webgl;
  webgl.texSubImage2D = function (...args: unknown[]) {
    if (!(args.at(-1) instanceof HTMLCanvasElement)) Reflect.apply(texSubImage2D, this, args);
  };
  try {
    return boot();
  } finally {
    webgl.texSubImage2D = texSubImage2D;
  }
}

/** Sends each new sprite alone, to its place on the sheet. */
export function sendSpritesAlone(k: KAPLAYCtx): void {
  const sheet = spriteSheetOf(k);
  const piece = document.createElement("canvas");
  // This keeps it off the graphics card, from which it would have to be read back.
  const pen = piece.getContext("2d", { willReadFrequently: true });
  let place: [x: number, y: number] | undefined;

  function draw(image: ImageData | HTMLImageElement, x: number, y: number): void {
    [piece.width, piece.height, place] = [image.width, image.height, [x, y]];
    if (image instanceof ImageData) pen?.putImageData(image, 0, 0);
    else pen?.drawImage(image, 0, 0);
  }
  Object.assign(sheet, { drawImage: draw, putImageData: draw });

  replaceTextureUpdate(k, (_texture, update, picture, x, y) => {
    if (picture !== sheet.canvas) return update(picture, x, y);
    if (place) update(piece, ...place);
    place = undefined;
  });
}
