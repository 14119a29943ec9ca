// Drawing has effects on a game: `onDraw` handlers run, children are sorted, texts take their size.
// Those happen once in every step. Only the painting is left out of a step that nobody sees.

import type { DrawTextOpt, GameObj, KAPLAYCtx } from "kaplay";
import { defaultLayerIndex, onTriangles } from "../kaplay-insides.ts";
import { replace } from "../replace.ts";

const SHAPES = ["rect", "circle", "polygon", "sprite", "uvquad", "particles"] as const;
const DRAW_CALLS = [
  ...["drawRect", "drawCircle", "drawEllipse", "drawLine", "drawLines", "drawTriangle"],
  ...["drawPolygon", "drawCurve", "drawBezier", "drawSprite", "drawUVQuad", "drawFormattedText"],
] as const;

type Drawn = { draw?(this: GameObj): void };

export interface Drawing {
  painting: boolean;
  /** Stands around the next pass over the objects, once. */
  aroundNext?: (pass: () => void) => void;
}

/** The callbacks of a styled text are the game's own code, which has to run. */
const hasCallbacks = (options: Partial<DrawTextOpt>): boolean =>
  options.transform !== undefined || options.styles !== undefined;

function sizeKeyOf(text: GameObj): string {
  const { textSize, font, width, height, scale, letterSpacing, lineSpacing } = text;
  return `${textSize} ${font} ${width} ${height} ${scale?.x} ${scale?.y} ${letterSpacing} ${lineSpacing}`;
}

/** Call it before the game runs: it replaces the drawing functions and components. */
export function controlDrawing(k: KAPLAYCtx): Drawing {
  const drawing: Drawing = { painting: true };
  const root = k.getTreeRoot();
  const paintAll = root.draw.bind(root);

  function visit(object: GameObj): void {
    if (object.hidden) return;
    const { children } = object;
    if (children.length > 1) {
      const usual = defaultLayerIndex(k);
      children.sort(
        (one, other) =>
          (one.layerIndex ?? usual) - (other.layerIndex ?? usual) || (one.z ?? 0) - (other.z ?? 0),
      );
    }
    object.trigger("draw");
    children.forEach(visit);
  }

  const pass = (): void => (drawing.painting ? paintAll() : visit(root));
  root.draw = () => {
    const around = drawing.aroundNext;
    drawing.aroundNext = undefined;
    if (around) around(pass);
    else pass();
  };
  onTriangles(k, () => drawing.painting);

  for (const name of DRAW_CALLS) {
    const draw = k[name as "drawRect"];
    replace(k, name as "drawRect", (options) => void (drawing.painting && draw(options)));
  }
  const { drawText, formatText, drawMasked, drawSubtracted, makeCanvas } = k;
  replace(k, "drawText", (options) => {
    if (drawing.painting) drawText(options);
    else if (hasCallbacks(options)) formatText(options);
  });
  for (const [name, draw] of Object.entries({ drawMasked, drawSubtracted })) {
    replace(k, name as "drawMasked", (content, mask) => {
      if (drawing.painting) return draw(content, mask);
      mask();
      content();
    });
  }

  /** `unpainted` stands for a component's own drawing in a step that is not painted. */
  function skipPainting(
    name: "rect",
    unpainted?: (object: GameObj, draw: () => void) => void,
  ): void {
    const make = k[name] as (...args: unknown[]) => Drawn;
    const quiet = (...args: unknown[]): Drawn => {
      const component = make(...args);
      const { draw } = component;
      component.draw = function () {
        if (drawing.painting) draw?.call(this);
        else unpainted?.(this, () => draw?.call(this));
      };
      return component;
    };
    replace(k, name, quiet as KAPLAYCtx["rect"]);
  }
  for (const name of SHAPES) skipPainting(name as "rect");
  const sizeKeys = new WeakMap<GameObj, string>();
  skipPainting("text" as "rect", (text, draw) => {
    const styled = hasCallbacks({ transform: text.textTransform, styles: text.textStyles });
    if (!styled && sizeKeys.get(text) === sizeKeyOf(text)) return;
    draw();
    sizeKeys.set(text, sizeKeyOf(text));
  });

  // What is drawn on a canvas of the game's own stays there, so it is painted in every step.
  replace(k, "makeCanvas", (width, height) => {
    const canvas = makeCanvas(width, height);
    const { draw } = canvas;
    canvas.draw = (action) => {
      const { painting } = drawing;
      drawing.painting = true;
      try {
        draw(action);
      } finally {
        drawing.painting = painting;
      }
    };
    return canvas;
  });
  return drawing;
}
