import type { KAPLAYCtx, KAPLAYOpt } from "kaplay";
import { evaluateScript } from "../../protocol/script.ts";
import type * as Engine from "../engine.ts";
import { masterVolumeOf, screenBufferOf, webglOf } from "../kaplay-insides.ts";
import { keepAccents } from "../web/accents.ts";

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

/** Starts Kaplay with the game's options, adjusted to live in a pane beside an editor. */
export function bootEngine(given: KAPLAYOpt = { tagsAsComponents: true }): KAPLAYCtx {
  const options: KAPLAYOpt = { ...given, focus: false };
  // A canvas of fixed size would be cropped by the pane.
  if (options.width && options.height && !options.stretch) options.letterbox = true;
  if (warmCanvas !== undefined && !options.canvas && !options.root) {
    options.canvas = document.body.appendChild(warmCanvas);
    warmCanvas = undefined;
  }
  const k = kaplay(options) as KAPLAYCtx;
  keepAccents(k);
  const gl = webglOf(k);
  // A context made before its canvas was sized keeps the old viewport.
  gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
  if (!options.crisp && !options.texFilter) scaleSmoothly(k);
  if (options.letterbox && !given.canvas && !given.root) shadeMargins(k.width() / k.height());
  return k;
}

/** A pane is seldom a whole multiple of the game's size, and dropped pixels eat thin letters. */
function scaleSmoothly(k: KAPLAYCtx): void {
  const gl = webglOf(k);
  const { tex } = screenBufferOf(k);
  tex.bind();
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
    gl.texParameteri(gl.TEXTURE_2D, filter, gl.LINEAR);
  }
  tex.unbind();
}

/** Kaplay paints a letterbox's margins in the background colour, which hides the game's edges. */
function shadeMargins(aspect: number): void {
  const margins = document.body.appendChild(document.createElement("div"));
  margins.style.cssText = `position:fixed;inset:0;box-sizing:border-box;pointer-events:none;
    border:solid #08090d;border-width:max(0px,50vh - 50vw/${aspect}) max(0px,50vw - 50vh*${aspect})`;
}

/**
 * Runs a frame that only draws. Kaplay's own pause goes on reporting collisions, and belongs to
 * the game, so the objects are kept out of the engine's sight until it comes to draw them.
 */
export function drawOnly(k: KAPLAYCtx, frame: () => void): void {
  const root = k.getTreeRoot();
  const { children, draw, paused } = root;
  const restore = (): void => void Object.assign(root, { children, draw, paused });
  Object.assign(root, {
    children: [],
    paused: true,
    draw() {
      restore();
      root.draw();
    },
  });
  try {
    frame();
  } finally {
    if (root.draw !== draw) restore();
  }
}

export function setSound(k: KAPLAYCtx, sound: { muted: boolean; still: boolean }): void {
  const [ctx, masterNode] = [k.audioCtx, masterVolumeOf(k)];
  // Unplugged, not turned down: the volume is the game's to set.
  masterNode.disconnect();
  if (!sound.muted && !sound.still) masterNode.connect(ctx.destination);
  if (sound.still) void ctx.suspend();
  else if (!k.debug.paused) void ctx.resume();
}
