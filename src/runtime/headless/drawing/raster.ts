import type { Rgb } from "../../../../templates/play.ts";

/** Numbers in a vertex: x and y from -1 to 1, u, v, then red, green, blue and opacity to 1. */
export const STRIDE = 8;
const RED = 4;
const OPACITY = 7;

/** How a mesh takes part in a mask: it is the mask, or shows only inside or outside it. */
export type Masking = "none" | "mask" | "inside" | "outside";

/** Triangles as they reach Kaplay's renderer. */
export interface Mesh {
  vertices: number[];
  indices: number[];
  textured: boolean;
  masking: Masking;
  /** Which mask `masking` is about. Counts from 1. */
  mask: number;
}

export interface Drawing {
  width: number;
  height: number;
  background: Rgb;
  meshes: Mesh[];
}

/** Whole pixels of a drawing. The right and bottom edges are not part of it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Corner {
  x: number;
  y: number;
  /** Red, green and blue to 255, and opacity to 1. */
  channels: number[];
}

export function cornerOf(drawing: Drawing, mesh: Mesh, index: number): Corner {
  const read = (field: number): number => mesh.vertices[index * STRIDE + field] ?? NaN;
  const opacity = Math.min(1, Math.max(0, read(OPACITY))) * (mesh.textured ? 0.5 : 1);
  // Snapped as a graphics card does, so that an edge at a whole pixel lands exactly there.
  const snap = (value: number): number => Math.round(value * 256) / 256;
  return {
    x: snap(((read(0) + 1) / 2) * drawing.width),
    y: snap(((1 - read(1)) / 2) * drawing.height),
    channels: [read(RED) * 255, read(RED + 1) * 255, read(RED + 2) * 255, opacity],
  };
}

function edgeX(top: Corner, bottom: Corner, y: number): number {
  return top.x + ((y - top.y) * (bottom.x - top.x)) / (bottom.y - top.y);
}

/** A pixel belongs to the triangle that holds its centre, so neighbours never paint it twice. */
function fill(
  drawing: Drawing,
  clip: Area,
  mesh: Mesh,
  corners: Corner[],
  pixels: Uint8ClampedArray,
  masks: Uint16Array,
): void {
  const [a, b, c] = corners.sort((one, other) => one.y - other.y) as [Corner, Corner, Corner];
  const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  if (!area || !Number.isFinite(area)) return;
  const flat = a.channels.every((value, i) => value === b.channels[i] && value === c.channels[i]);
  let [red = 0, green = 0, blue = 0, opacity = 0] = a.channels;
  const lastRow = Math.min(clip.bottom, Math.ceil(c.y - 0.5));
  for (let row = Math.max(clip.top, Math.ceil(a.y - 0.5)); row < lastRow; row++) {
    const y = row + 0.5;
    const long = edgeX(a, c, y);
    const short = y < b.y ? edgeX(a, b, y) : edgeX(b, c, y);
    const first = Math.max(clip.left, Math.ceil(Math.min(long, short) - 0.5));
    const end = Math.min(clip.right, Math.ceil(Math.max(long, short) - 0.5));
    for (let column = first; column < end; column++) {
      const pixel = row * drawing.width + column;
      if (mesh.masking === "mask") {
        masks[pixel] = mesh.mask;
        continue;
      }
      if (mesh.masking !== "none") {
        if ((masks[pixel] === mesh.mask) !== (mesh.masking === "inside")) continue;
      }
      if (!flat) {
        const x = column + 0.5;
        const toB = ((x - a.x) * (c.y - a.y) - (c.x - a.x) * (y - a.y)) / area;
        const toC = ((b.x - a.x) * (y - a.y) - (x - a.x) * (b.y - a.y)) / area;
        red = blend(a, b, c, toB, toC, 0);
        green = blend(a, b, c, toB, toC, 1);
        blue = blend(a, b, c, toB, toC, 2);
        opacity = blend(a, b, c, toB, toC, 3);
      }
      const at = pixel * 3;
      const kept = 1 - opacity;
      pixels[at] = red * opacity + (pixels[at] ?? 0) * kept;
      pixels[at + 1] = green * opacity + (pixels[at + 1] ?? 0) * kept;
      pixels[at + 2] = blue * opacity + (pixels[at + 2] ?? 0) * kept;
    }
  }
}

function blend(a: Corner, b: Corner, c: Corner, toB: number, toC: number, i: number): number {
  const base = a.channels[i] ?? 0;
  return base + ((b.channels[i] ?? 0) - base) * toB + ((c.channels[i] ?? 0) - base) * toC;
}

function reaches(drawing: Drawing, { vertices }: Mesh, clip: Area): boolean {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < vertices.length; at += STRIDE) {
    const x = (((vertices[at] ?? NaN) + 1) / 2) * drawing.width;
    const y = ((1 - (vertices[at + 1] ?? NaN)) / 2) * drawing.height;
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  return left < clip.right && right > clip.left && top < clip.bottom && bottom > clip.top;
}

/** Red, green and blue of every pixel, row by row. Only those inside `clip` are painted. */
export function rasterise(drawing: Drawing, clip: Area): Uint8ClampedArray {
  const pixels = new Uint8ClampedArray(drawing.width * drawing.height * 3);
  const masks = new Uint16Array(drawing.width * drawing.height);
  pixels.set(drawing.background);
  for (let filled = 3; filled < pixels.length; filled *= 2) pixels.copyWithin(filled, 0, filled);
  for (const mesh of drawing.meshes) {
    if (!reaches(drawing, mesh, clip)) continue;
    for (let first = 0; first + 3 <= mesh.indices.length; first += 3) {
      const corners = mesh.indices.slice(first, first + 3).map((i) => cornerOf(drawing, mesh, i));
      fill(drawing, clip, mesh, corners, pixels, masks);
    }
  }
  return pixels;
}
