// The real canvas. It has the game's own size, and the browser scales it to the frame.

import type { KAPLAYCtx, KAPLAYOpt } from "kaplay";
import type { Point } from "../../../templates/play.ts";
import { evaluateScript } from "../../protocol/script.ts";
import type { Drawing } from "../core/drawing.ts";
import type { World } from "../core/world.ts";
import type * as Engine from "../engine.ts";
import { fitCanvas, webglOf } from "../kaplay-insides.ts";
import { keepAccents } from "../web/accents.ts";
import { sendSpritesAlone, withoutEmptySheet } from "./atlas.ts";

let kaplay: typeof Engine.kaplay;
let warmCanvas: HTMLCanvasElement | undefined;

/** Does, while the frame is still a spare, the slow part of starting that no game affects. */
export function warmUp(engine: string): void {
  ({ kaplay } = evaluateScript<typeof Engine>(engine));
  warmCanvas = document.createElement("canvas");
  // A canvas keeps its first context. Kaplay draws into a buffer of its own and only copies that
  // here, so the antialiasing, depth and stencil that it would ask for cost time and change nothing.
  warmCanvas.getContext("webgl", {
    antialias: false,
    depth: false,
    stencil: false,
    alpha: true,
    preserveDrawingBuffer: true,
  });
}

export interface Screen {
  boot(options: KAPLAYOpt, given: KAPLAYOpt): KAPLAYCtx;
  /** The frame's real size, if the game takes its own from it and has another now. */
  wantedSize(): [width: number, height: number] | undefined;
  resize(width: number, height: number): void;
}

const { get: realWidth } = Object.getOwnPropertyDescriptor(window, "innerWidth") ?? {};
const { get: realHeight } = Object.getOwnPropertyDescriptor(window, "innerHeight") ?? {};
const frameSize = (): [number, number] => [realWidth?.call(window), realHeight?.call(window)];

export function createScreen({ fact }: World): Screen {
  let size = [fact("width", () => frameSize()[0]), fact("height", () => frameSize()[1])];
  let filling: KAPLAYCtx | undefined;

  function report(owner: object, width: string, height: string): void {
    Object.defineProperty(owner, width, { get: () => size[0], configurable: true });
    Object.defineProperty(owner, height, { get: () => size[1], configurable: true });
  }
  report(window, "innerWidth", "innerHeight");

  return {
    boot(steady, given) {
      const options = { ...steady };
      const inBody = !options.canvas && !options.root;
      if (inBody)
        options.canvas = document.body.appendChild(warmCanvas ?? document.createElement("canvas"));
      warmCanvas = undefined;
      const fixed = Boolean(options.width && options.height);
      if (inBody && !fixed) report(document.body, "offsetWidth", "offsetHeight");
      if (options.canvas && (inBody || fixed))
        report(options.canvas, "offsetWidth", "offsetHeight");
      const k = withoutEmptySheet(() => kaplay(options) as KAPLAYCtx);
      sendSpritesAlone(k);
      filling = inBody && !fixed ? k : undefined;
      Object.assign(k.canvas.style, { width: "100%", height: "100%" });
      if (!given.stretch || given.letterbox) k.canvas.style.objectFit = "contain";
      if (given.texFilter === "nearest") k.canvas.style.imageRendering = "pixelated";
      const gl = webglOf(k);
      // A context made before its canvas was sized keeps the old viewport.
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
      keepAccents(k);
      return k;
    },
    wantedSize() {
      const real = frameSize();
      return filling && real.every(Boolean) && real.join() !== size.join() ? real : undefined;
    },
    resize(width, height) {
      size = [width, height];
      if (filling) fitCanvas(filling);
    },
  };
}

/** A step that is not painted must not wipe the last picture, nor keep the graphics card busy. */
export function spareGraphicsCard(k: KAPLAYCtx, drawing: Drawing): void {
  const gl = webglOf(k) as unknown as Record<string, (...args: unknown[]) => void>;
  for (const name of ["clear", "bindFramebuffer", "bindRenderbuffer", "viewport"]) {
    const call = gl[name]?.bind(gl);
    gl[name] = (...args) => void (drawing.painting && call?.(...args));
  }
}

/** Where the game's picture is in the frame. */
export function pictureBox({ canvas }: KAPLAYCtx): DOMRect {
  const box = canvas.getBoundingClientRect();
  if (canvas.style.objectFit !== "contain") return box;
  const scale = Math.min(box.width / canvas.width, box.height / canvas.height);
  const [width, height] = [canvas.width * scale, canvas.height * scale];
  return new DOMRect(
    box.x + (box.width - width) / 2,
    box.y + (box.height - height) / 2,
    width,
    height,
  );
}

/** In quarters of a pixel, whose sums are exact on every machine. */
export function inGame(
  k: KAPLAYCtx,
  { clientX, clientY }: Pick<Touch, "clientX" | "clientY">,
): Point {
  const box = pictureBox(k);
  const quarters = (value: number): number => Math.round(value * 4) / 4 || 0;
  return {
    x: quarters(((clientX - box.x) / box.width) * k.width()),
    y: quarters(((clientY - box.y) / box.height) * k.height()),
  };
}
