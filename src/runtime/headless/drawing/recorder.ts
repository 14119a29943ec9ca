import type { GameObj, KAPLAYCtx } from "kaplay";
import type { Picture, Rgb } from "../../../../templates/play.ts";
import { onTriangles, screenBufferOf, webglOf, withoutShake } from "../../kaplay-insides.ts";
import { replace } from "../../replace.ts";
import { DrawnPicture, type DrawnText } from "./picture.ts";
import type { Masking, Mesh } from "./raster.ts";

/** The average of the chequerboard that a game without a background gets. */
const NO_BACKGROUND: Rgb = [159, 159, 159];

/** Runs `draw`, and gives what it drew. */
export type Recorder = (draw: () => void) => Picture;

/** Listens in on a game's renderer. It changes `drawText`, so call it before the game runs. */
export function createRecorder(k: KAPLAYCtx): Recorder {
  const gl = webglOf(k);
  let meshes: Mesh[] | undefined;
  let texts: DrawnText[] = [];
  let letters: Mesh[] | undefined;
  let masking: Masking = "none";
  let mask = 0;
  let onScreen = true;

  function overhear(name: keyof WebGLRenderingContext, hear: (...args: unknown[]) => void): void {
    const call = gl[name] as (...args: unknown[]) => void;
    Reflect.set(gl, name, (...args: unknown[]) => {
      hear(...args);
      call(...args);
    });
  }
  overhear("stencilFunc", (test) => {
    if (test === gl.NEVER) mask++;
    masking = test === gl.NEVER ? "mask" : test === gl.EQUAL ? "inside" : "outside";
  });
  overhear("disable", (feature) => {
    if (feature === gl.STENCIL_TEST) masking = "none";
  });
  overhear("bindFramebuffer", (_target, buffer) => {
    onScreen = buffer === screenBufferOf(k).glFramebuffer;
  });
  onTriangles(k, (vertices, indices, texture) => {
    if (!meshes || !onScreen) return;
    const mesh = { vertices, indices, textured: texture !== undefined, masking, mask };
    meshes.push(mesh);
    if (mesh.textured) letters?.push(mesh);
  });

  function drawAsText(text: () => string, draw: () => void): void {
    const outer = letters;
    const own: Mesh[] = (letters = []);
    draw();
    letters = outer;
    if (meshes) texts.push({ text: text(), letters: own });
  }

  const { drawText, drawFormattedText, formatText } = k;
  replace(k, "drawFormattedText", (formatted) =>
    drawAsText(
      () => formatted.renderedText,
      () => drawFormattedText(formatted),
    ),
  );
  replace(k, "drawText", (options) =>
    meshes ? k.drawFormattedText(formatText(options)) : drawText(options),
  );

  /** A `text()` object draws inside the engine, on its `draw` event. Gives the undoing. */
  function watchTextObject(object: GameObj): () => void {
    const { trigger } = object;
    object.trigger = (name: string, ...args: unknown[]) => {
      const fire = (): void => trigger.call(object, name, ...args);
      if (name === "draw") drawAsText(() => String(object.renderedText), fire);
      else fire();
    };
    return () => (object.trigger = trigger);
  }

  return (draw) => {
    const drawn: Mesh[] = (meshes = []);
    texts = [];
    mask = 0;
    const watched = k.get("text", { recursive: true, only: "comps" }).map(watchTextObject);
    try {
      withoutShake(k, draw);
    } finally {
      meshes = undefined;
      for (const undo of watched) undo();
    }
    const bgColor = k.getBackground();
    const background: Rgb = bgColor ? [bgColor.r, bgColor.g, bgColor.b] : NO_BACKGROUND;
    const [width, height] = [Math.round(k.width()), Math.round(k.height())];
    return new DrawnPicture({ width, height, background, meshes: drawn }, texts);
  };
}
