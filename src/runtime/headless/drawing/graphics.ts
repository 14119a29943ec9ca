import { measure } from "./glyphs.ts";
import { inert } from "../stand-ins/inert.ts";

export interface Size {
  width: number;
  height: number;
}

/** What canvases draw with: nothing in a simulation, the frame's canvases in a replay. */
export interface Graphics {
  ImageData: unknown;
  pixelDensity: number;
  context2d(canvas: Size): object;
  webgl(canvas: Size): object;
  /** Tells what an `Image`, or a font, that the game has begun to load is made of. */
  openImage?(image: Size, bytes: Uint8Array, mediaType: string): void;
  openFont?(family: string, bytes: Uint8Array): void;
}

/** Kaplay asks for big ones and reads only their size, so the pixels are made on demand. */
export class BlankImageData {
  readonly width: number;
  readonly height: number;
  /** Undefined until someone has given or asked for them. */
  pixels?: Uint8ClampedArray;

  constructor(...args: [number, number] | [Uint8ClampedArray, number, number?]) {
    const [first, second] = args;
    this.pixels = typeof first === "number" ? undefined : first;
    this.width = typeof first === "number" ? first : second;
    this.height = typeof first === "number" ? second : first.length / 4 / second;
  }

  get data(): Uint8ClampedArray {
    return (this.pixels ??= new Uint8ClampedArray(this.width * this.height * 4));
  }
}

const gradient = (): object => inert({});

/** A WebGL constant stands for itself, and every call succeeds. */
function webglMember(name: string): unknown {
  if (name === name.toUpperCase()) return name;
  return name.startsWith("create") || name === "getProgramParameter" ? () => ({}) : () => null;
}

export const NO_GRAPHICS: Graphics = {
  ImageData: BlankImageData,
  pixelDensity: 1,
  context2d: (canvas) =>
    inert({
      canvas,
      font: "10px sans-serif",
      measureText(text: string) {
        return measure(text, this.font);
      },
      getImageData: (_x: number, _y: number, width: number, height: number) =>
        new BlankImageData(width, height),
      createImageData: (width: number, height: number) => new BlankImageData(width, height),
      createLinearGradient: gradient,
      createRadialGradient: gradient,
    }),
  webgl: (canvas) =>
    inert(
      {
        get drawingBufferWidth() {
          return canvas.width;
        },
        get drawingBufferHeight() {
          return canvas.height;
        },
      },
      webglMember,
    ),
};
