// Kaplay draws each letter hanging from the top of a small picture, and the mark on a capital,
// which stands higher, is cut off: "AÑO" reads "ANO". Such a letter is drawn lower in its picture,
// and the picture is then placed that much higher.

import type { KAPLAYCtx } from "kaplay";
import { letterCanvasOf, onTriangles, replaceTextureUpdate } from "../kaplay-insides.ts";

/** A vertex is x, y, u, v and a colour. A letter's first is its bottom left, and its second its top left. */
const VERTEX = 8;

export function keepAccents(k: KAPLAYCtx): void {
  const pen = letterCanvasOf(k);
  /** For each atlas, by a letter's corner in it: the share of its height that it has to rise. */
  const rises = new WeakMap<object, Map<string, number>>();
  let drop = 0;
  let lowered: { picture: ImageData; rise: number } | undefined;

  const [measure, take] = [pen.measureText.bind(pen), pen.getImageData.bind(pen)];
  pen.measureText = (letter) => {
    const size = measure(letter);
    // Kaplay's picture has room for it: it adds the ascent to the height.
    drop = size.width > 0 ? Math.max(0, Math.ceil(size.actualBoundingBoxAscent)) : 0;
    pen.setTransform(1, 0, 0, 1, 0, drop);
    return size;
  };
  pen.getImageData = (...box) => {
    pen.resetTransform();
    const picture = take(...box);
    lowered = drop > 0 ? { picture, rise: drop / picture.height } : undefined;
    return picture;
  };

  replaceTextureUpdate(k, (atlas, update, picture, x, y) => {
    update(picture, x, y);
    if (lowered === undefined || picture !== lowered.picture) return;
    rises.set(atlas, (rises.get(atlas) ?? new Map()).set(`${x},${y}`, lowered.rise));
  });

  onTriangles(k, (vertices, _indices, atlas) => {
    const letters = atlas && rises.get(atlas);
    if (atlas === undefined || letters === undefined) return;
    const at = (index: number): number => vertices[index] ?? 0;
    const corner = [at(VERTEX + 2) * atlas.width, at(VERTEX + 3) * atlas.height];
    const rise = letters.get(corner.map(Math.round).join());
    if (rise === undefined) return;
    // Along the letter's own left edge, since a text may be turned.
    const [dx, dy] = [(at(VERTEX) - at(0)) * rise, (at(VERTEX + 1) - at(1)) * rise];
    for (let index = 0; index < vertices.length; index += VERTEX) {
      vertices[index] = at(index) + dx;
      vertices[index + 1] = at(index + 1) + dy;
    }
  });
}
