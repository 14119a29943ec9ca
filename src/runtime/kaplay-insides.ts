// Every use of `_k`, the state that Kaplay keeps to itself. After an upgrade of the engine, this is
// the one file to check against its source.

import type { GameObj, KAPLAYCtx } from "kaplay";

type Insides = KAPLAYCtx["_k"];
type Texture = Insides["gfx"]["defTex"];

/** The size of the pattern that a game with no background gets. */
const BACKGROUND_SQUARES = 64;

export function sceneNames(k: KAPLAYCtx): string[] {
  return Object.keys(k._k.game.scenes);
}

/** The layer of an object that names none. */
export function defaultLayerIndex(k: KAPLAYCtx): number {
  return k._k.game.defaultLayerIndex;
}

/** Whether the loading screen is over. */
export function hasLoaded(k: KAPLAYCtx): boolean {
  return k._k.assets.loaded;
}

/** Leaves out the sprites that were loaded with no name, which Kaplay numbers. */
export function spriteNames(k: KAPLAYCtx): string[] {
  const { assets, lastUID } = k._k.assets.sprites;
  return [...assets.keys()].filter((name) => !(Number(name) < lastUID));
}

export function soundNames(k: KAPLAYCtx): string[] {
  const { sounds, music } = k._k.assets;
  return [...sounds.assets.keys(), ...Object.keys(music)];
}

export function fontNames(k: KAPLAYCtx): string[] {
  const { fonts, bitmapFonts } = k._k.assets;
  return [...fonts.assets.keys(), ...bitmapFonts.assets.keys()];
}

/**
 * Calls `crashed` in place of Kaplay's blue screen. Kaplay has by then given the error to
 * `console.error`. Once started, it uses `app.run` for nothing else.
 */
export function replaceErrorScreen(k: KAPLAYCtx, crashed: () => void): void {
  k._k.app.run = crashed;
}

/** Whether this `requestAnimationFrame` id is that of Kaplay's own loop. */
export function isEngineFrame(k: KAPLAYCtx, id: number): boolean {
  return id === k._k.app.state.loopID;
}

/** Makes the next frame last exactly as long as the timestamp that it is given. */
export function zeroLastTimestamp(k: KAPLAYCtx): void {
  k._k.app.state.realTime = 0;
}

/** Kaplay queues a resize as input, and `go` empties that queue. This one cannot get lost. */
export function fitCanvas(k: KAPLAYCtx): void {
  k._k.app.state.events.trigger("resize");
}

/** The game's own size, and the part of the canvas that shows it. */
export function viewOf(k: KAPLAYCtx): Pick<Insides["gfx"], "width" | "height" | "viewport"> {
  const { width, height, viewport } = k._k.gfx;
  return { width, height, viewport };
}

export function webglOf(k: KAPLAYCtx): WebGLRenderingContext {
  return k._k.gfx.ggl.gl;
}

/** What Kaplay draws a frame into, before it copies that to the canvas. */
export function screenBufferOf(k: KAPLAYCtx): Insides["gfx"]["frameBuffer"] {
  return k._k.gfx.frameBuffer;
}

/**
 * Shows `look` the triangles of every shape, on their way to the graphics card. It may move their
 * vertices, or drop the shape by returning false. A plain colour has no `texture`.
 */
export function onTriangles(
  k: KAPLAYCtx,
  look: (vertices: number[], indices: number[], texture?: Texture) => boolean | void,
): void {
  const { renderer, defTex } = k._k.gfx;
  const push = renderer.push.bind(renderer);
  renderer.push = (primitive, vertices, indices, shader, texture, uniform) => {
    if (look(vertices, indices, texture && texture !== defTex ? texture : undefined) === false)
      return;
    push(primitive, vertices, indices, shader, texture, uniform);
  };
}

/** The drawing of Kaplay's frame, with none of the rest: no time passes and the camera stays. */
export function paintAgain(k: KAPLAYCtx): void {
  const { gfx, game, pixelDensity } = k._k;
  const gl = webglOf(k);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gfx.frameBuffer.bind();
  gl.clear(gl.COLOR_BUFFER_BIT);
  Object.assign(gfx, { fixed: false, transformStack: [], transform: new k.Mat4() });
  const { width, height, viewport, bgTex, postShader, postShaderUniform: uniform } = gfx;
  if (!gfx.bgColor) {
    const quad = new k.Quad(
      0,
      0,
      viewport.width / BACKGROUND_SQUARES,
      viewport.height / BACKGROUND_SQUARES,
    );
    k.drawUVQuad({ width, height, quad, tex: bgTex, fixed: true });
  }
  try {
    game.root.draw();
  } finally {
    gfx.renderer.flush();
    gfx.frameBuffer.unbind();
  }
  gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
  [gfx.width, gfx.height] = [
    gl.drawingBufferWidth / pixelDensity,
    gl.drawingBufferHeight / pixelDensity,
  ];
  k.drawUVQuad({
    ...{ tex: gfx.frameBuffer.tex, flipY: true, fixed: true, shader: postShader },
    ...{ pos: k.vec2(viewport.x, viewport.y), width: viewport.width, height: viewport.height },
    uniform: (typeof uniform === "function" ? uniform() : uniform) ?? undefined,
  });
  gfx.renderer.flush();
  Object.assign(gfx, { width, height });
}

/** Runs `draw` with the camera where it would be if nothing shook it. */
export function withoutShake(k: KAPLAYCtx, draw: () => void): void {
  const { cam } = k._k.game;
  const { transform } = cam;
  const middle = k.center();
  cam.transform = new k.Mat4()
    .translate(middle)
    .scale(cam.scale)
    .rotate(cam.angle)
    .translate((cam.pos ?? middle).scale(-1));
  try {
    draw();
  } finally {
    cam.transform = transform;
  }
}

/** Tells of every object that joins the game. `onAdd` would be forgotten at each `go`. */
export function onObjectAdded(k: KAPLAYCtx, added: (object: GameObj) => void): void {
  const { events } = k._k.game;
  const trigger = events.trigger.bind(events) as (name: string, ...args: unknown[]) => void;
  events.trigger = (name, ...args) => {
    if (name === "add") added(args[0] as GameObj);
    trigger(name, ...args);
  };
}

/** Where Kaplay draws each letter once, before it copies it to its font's atlas. */
export function letterCanvasOf(k: KAPLAYCtx): CanvasRenderingContext2D {
  return k._k.fontCacheC2d as CanvasRenderingContext2D;
}

/** Where Kaplay gathers the sprites, before it copies them to a texture. */
export function spriteSheetOf(k: KAPLAYCtx): CanvasRenderingContext2D {
  return Reflect.get(k._k.assets.packer, "c2d");
}

type Update = Texture["update"];

/** Puts `instead` in the way of each picture that is copied into a texture. */
export function replaceTextureUpdate(
  k: KAPLAYCtx,
  instead: (texture: Texture, update: Update, ...copy: Parameters<Update>) => void,
): void {
  const textures: Texture = Object.getPrototypeOf(k._k.gfx.defTex);
  const { update } = textures;
  textures.update = function (...copy) {
    instead(this, update.bind(this), ...copy);
  };
}

/** The node that all of Kaplay's sound goes through, on its way to the speakers. */
export function masterVolumeOf(k: KAPLAYCtx): GainNode {
  return k._k.audio.masterNode;
}

/** Where a game object's `onKeyPress` and the like come from. They bypass the context's own. */
export function objectInputOf(k: KAPLAYCtx): object {
  return k._k.app;
}

/** The keys that Kaplay listens to for itself, anew in every scene. */
export function engineKeys(k: KAPLAYCtx): string[] {
  const { debugKey = "f1", burp } = k._k.globalOpt;
  return [debugKey, "f2", "f7", "f8", "f9", "f10", ...(burp ? ["b"] : [])];
}

export function buttonNames(k: KAPLAYCtx): string[] {
  return Object.keys(k._k.app.state.buttons);
}
