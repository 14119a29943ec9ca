import type { Box, Picture, Point, Rgb } from "../../../../templates/play.ts";
import { cornerOf, rasterise, STRIDE, type Drawing, type Mesh } from "./raster.ts";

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

export class DrawnPicture implements Picture {
  readonly width: number;
  readonly height: number;
  readonly texts: Picture["texts"];
  readonly #drawing: Drawing;
  #painted?: Uint8ClampedArray;

  constructor(drawing: Drawing, texts: DrawnText[]) {
    this.width = drawing.width;
    this.height = drawing.height;
    this.#drawing = drawing;
    this.texts = texts.flatMap(({ text, letters }) => {
      const box = boxAround(drawing, letters);
      return box ? [{ text, box }] : [];
    });
  }

  /** Painted on first use: many looks read only the texts. */
  get #pixels(): Uint8ClampedArray {
    return (this.#painted ??= rasterise(this.#drawing));
  }

  /** A point off the screen gives the nearest pixel on it. */
  colorAt({ x, y }: Point): Rgb {
    const column = Math.min(this.width - 1, Math.max(0, Math.floor(x)));
    const row = Math.min(this.height - 1, Math.max(0, Math.floor(y)));
    const at = (row * this.width + column) * 3;
    const pixels = this.#pixels;
    return [pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0];
  }

  differences(other: Picture, box?: Box): Point[] {
    if (!(other instanceof DrawnPicture)) throw new TypeError("Compare pictures from look().");
    const { x, y, width, height } = box ?? { x: 0, y: 0, width: this.width, height: this.height };
    const right = Math.min(this.width, other.width, Math.ceil(x + width));
    const bottom = Math.min(this.height, other.height, Math.ceil(y + height));
    const [mine, theirs] = [this.#pixels, other.#pixels];
    const points: Point[] = [];
    for (let row = Math.max(0, Math.floor(y)); row < bottom; row++) {
      for (let column = Math.max(0, Math.floor(x)); column < right; column++) {
        const here = (row * this.width + column) * 3;
        const there = (row * other.width + column) * 3;
        for (let channel = 0; channel < 3; channel++) {
          const gap = (mine[here + channel] ?? 0) - (theirs[there + channel] ?? 0);
          if (gap < CLEAR_DIFFERENCE && gap > -CLEAR_DIFFERENCE) continue;
          points.push({ x: column, y: row });
          break;
        }
      }
    }
    return points;
  }
}
