import { Target } from "../stand-ins/dom.ts";
import { measure } from "../drawing/glyphs.ts";
import type { Graphics, Size } from "../drawing/graphics.ts";
import type { Screen } from "../spawn.ts";

// Taken before any game replaces them.
const RealImageData = globalThis.ImageData;
const RealFontFace = globalThis.FontFace;

const WEBGL_OPTIONS = { antialias: true, stencil: true, alpha: true, preserveDrawingBuffer: true };

export interface RealGraphics extends Graphics {
  /** While false, the screen keeps its last picture. */
  shown: boolean;
  /** Images and fonts that are still being decoded. The game must not go on until they are. */
  decoding: Promise<unknown>[];
}

/** Glyphs get the widths that they had in the simulation, whatever this machine's fonts. */
function fitGlyphs(context: OffscreenCanvasRenderingContext2D): void {
  const realMeasure = context.measureText.bind(context);
  context.measureText = (text) => measure(text, context.font) as TextMetrics;
  for (const method of ["fillText", "strokeText"] as const) {
    const paint = context[method].bind(context);
    context[method] = (text, x, y) => {
      const { width } = measure(text, context.font);
      paint(text, x + Math.max(0, width - realMeasure(text).width) / 2, y, width);
    };
  }
}

/** Puts a real canvas behind each of the game's stand-ins. */
export function createRealGraphics({ canvas, pixelDensity }: Screen): RealGraphics {
  const sources = new WeakMap<object, ImageBitmap | OffscreenCanvas>();
  const real = (value: unknown): unknown =>
    value instanceof Target ? (sources.get(value) ?? blank(value as Target & Size).canvas) : value;

  function takeStandIns<Context extends object>(context: Context, name: keyof Context): void {
    const method = context[name] as (...args: unknown[]) => void;
    Reflect.set(context, name, (...args: unknown[]) => method.apply(context, args.map(real)));
  }

  function onlyWhenShown(gl: WebGLRenderingContext, name: "clear" | "drawElements"): void {
    const method = gl[name] as (...args: unknown[]) => void;
    gl[name] = (...args: unknown[]) => void (graphics.shown && method.apply(gl, args));
  }

  function blank(standIn: Size): OffscreenCanvasRenderingContext2D {
    const surface = new OffscreenCanvas(standIn.width, standIn.height);
    const context = surface.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("2D canvas not supported");
    sources.set(standIn, surface);
    return context;
  }

  const graphics: RealGraphics = {
    shown: false,
    decoding: [],
    ImageData: RealImageData,
    pixelDensity,
    context2d(standIn) {
      const context = blank(standIn);
      takeStandIns(context, "drawImage");
      fitGlyphs(context);
      return context;
    },
    webgl({ width, height }) {
      Object.assign(canvas, { width, height });
      const gl = canvas.getContext("webgl", WEBGL_OPTIONS);
      if (!gl) throw new Error("WebGL not supported");
      takeStandIns(gl, "texSubImage2D");
      onlyWhenShown(gl, "clear");
      onlyWhenShown(gl, "drawElements");
      return gl;
    },
    openImage(image, bytes) {
      const decoded = createImageBitmap(new Blob([bytes.slice()])).then(
        (bitmap) => sources.set(image, bitmap),
        // A worker cannot decode SVG. A grey box keeps its place, and the game its result.
        () => {
          const context = blank(image);
          context.fillStyle = "#8888";
          context.fillRect(0, 0, image.width, image.height);
        },
      );
      graphics.decoding.push(decoded);
    },
    openFont(family, bytes) {
      const font = new RealFontFace(family, bytes.slice());
      (Reflect.get(globalThis, "fonts") as FontFaceSet).add(font);
      graphics.decoding.push(font.load());
    },
  };
  return graphics;
}
