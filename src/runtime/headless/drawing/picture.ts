import type { Box, Picture, Point, Rgb } from "../../../../templates/play.ts";
import { cornerOf, rasterise, STRIDE, type Area, type Drawing, type Mesh } from "./raster.ts";

/** Two colours clearly differ when one of their channels, out of 255, is this far apart. */
const CLEAR_DIFFERENCE = 16;

export interface DrawnText {
  text: string;
  letters: Mesh[];
}

/** Undefined when nothing of the meshes can be seen. */
function boxAround(drawing: Drawing, meshes: Mesh[]): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const mesh of meshes) {
    for (let index = 0; index < mesh.vertices.length / STRIDE; index++) {
      const { x, y, channels } = cornerOf(drawing, mesh, index);
      if (!channels[3]) continue;
      [left, right] = [Math.min(left, x), Math.max(right, x)];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
    }
  }
  if (!(left < right)) return undefined;
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function contains(outer: Area, inner: Area): boolean {
  const across = outer.left <= inner.left && inner.right <= outer.right;
  return across && outer.top <= inner.top && inner.bottom <= outer.bottom;
}

export class DrawnPicture implements Picture {
  readonly width: number;
  readonly height: number;
  readonly texts: Picture["texts"];
  readonly #drawing: Drawing;
  #painted?: { area: Area; pixels: Uint8ClampedArray };

  constructor(drawing: Drawing, texts: DrawnText[]) {
    this.width = drawing.width;
    this.height = drawing.height;
    this.#drawing = drawing;
    this.texts = texts.flatMap(({ text, letters }) => {
      const box = boxAround(drawing, letters);
      return box ? [{ text, box }] : [];
    });
  }

  /** Most looks read only the texts or one box. Whoever asks for a second place gets it all. */
  #pixelsIn(wanted: Area): Uint8ClampedArray {
    if (this.#painted && contains(this.#painted.area, wanted)) return this.#painted.pixels;
    const whole = { left: 0, top: 0, right: this.width, bottom: this.height };
    const area = this.#painted ? whole : wanted;
    this.#painted = { area, pixels: rasterise(this.#drawing, area) };
    return this.#painted.pixels;
  }

  /** A point off the screen gives the nearest pixel on it. */
  colorAt({ x, y }: Point): Rgb {
    const column = Math.min(this.width - 1, Math.max(0, Math.floor(x)));
    const row = Math.min(this.height - 1, Math.max(0, Math.floor(y)));
    const at = (row * this.width + column) * 3;
    const pixels = this.#pixelsIn({ left: column, top: row, right: column + 1, bottom: row + 1 });
    return [pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0];
  }

  differences(other: Picture, box?: Box, contrast = CLEAR_DIFFERENCE): Point[] {
    if (!(other instanceof DrawnPicture)) throw new TypeError("Compare pictures from look().");
    const { x, y, width, height } = box ?? { x: 0, y: 0, width: this.width, height: this.height };
    const right = Math.min(this.width, other.width, Math.ceil(x + width));
    const bottom = Math.min(this.height, other.height, Math.ceil(y + height));
    const area = {
      left: Math.max(0, Math.floor(x)),
      top: Math.max(0, Math.floor(y)),
      right,
      bottom,
    };
    const [mine, theirs] = [this.#pixelsIn(area), other.#pixelsIn(area)];
    const points: Point[] = [];
    for (let row = area.top; row < bottom; row++) {
      for (let column = area.left; column < right; column++) {
        const here = (row * this.width + column) * 3;
        const there = (row * other.width + column) * 3;
        for (let channel = 0; channel < 3; channel++) {
          const gap = (mine[here + channel] ?? 0) - (theirs[there + channel] ?? 0);
          if (gap < contrast && gap > -contrast) continue;
          points.push({ x: column, y: row });
          break;
        }
      }
    }
    return points;
  }
}
